"""Logic that several games share."""
