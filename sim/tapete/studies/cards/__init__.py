"""What being dealt each card is worth."""
