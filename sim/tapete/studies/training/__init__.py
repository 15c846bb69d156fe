"""Training a player, and measuring it."""
