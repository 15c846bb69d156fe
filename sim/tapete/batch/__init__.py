"""Experiment -> shards -> executor -> Parquet, and reading it back."""
