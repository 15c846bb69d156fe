"""Searching a strategy's knobs."""
