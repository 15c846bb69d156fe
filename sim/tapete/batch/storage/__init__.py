"""Logs as columns, frames and Parquet parts, and a run's folder."""
