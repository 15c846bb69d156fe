"""What to play in one position, and what the choices of a deal cost."""
