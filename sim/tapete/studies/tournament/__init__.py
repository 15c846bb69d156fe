"""Ranking strategies."""
