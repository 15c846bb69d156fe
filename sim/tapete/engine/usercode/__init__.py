"""Users' functions: copied, compiled with every check on, and called like ours."""
