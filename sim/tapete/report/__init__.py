"""Reports: Markdown with figures, and the same as a self-contained HTML page."""
