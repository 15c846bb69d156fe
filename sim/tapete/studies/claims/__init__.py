"""Verdicts on tips and facts."""
