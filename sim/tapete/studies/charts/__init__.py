"""The charts, drawn from a result's rows alone. Loaded only when one is asked for."""
