"""Training a net by self-play, with an actor and a critic. Compiled once, for all games."""

from pathlib import Path

FOLDER = Path(__file__).parent
