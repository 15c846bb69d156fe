"""The studies: each plans what to measure, has it played, and returns a result."""
