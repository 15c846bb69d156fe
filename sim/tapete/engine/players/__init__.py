"""Players that serve every game, and reading a player from its label."""
