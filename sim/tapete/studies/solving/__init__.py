"""Exact results of deals."""
