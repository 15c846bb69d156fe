"""Running tasks in this process, in workers or on a cluster."""
