"""A trained player's net: what it is shown, how it scores a move, and its file. Compiled once, for all games."""
