"""When the cards run out."""
