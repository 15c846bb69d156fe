from tapete.cli import main

main()
