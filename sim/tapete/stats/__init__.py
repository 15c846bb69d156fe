"""The estimator and the verdicts, on plain arrays. Knows no game and no file."""
