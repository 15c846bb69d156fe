"""SearchHints a strategy's knobs."""
