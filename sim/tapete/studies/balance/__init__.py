"""Each seat's edge, to a promised precision."""
