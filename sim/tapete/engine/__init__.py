"""Plays card games without knowing any: records, kernels, the game contract and the match loop."""
