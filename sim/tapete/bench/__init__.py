"""Speed and memory, as ratios within one run. Every figure of ours is of a whole `tapete run` process, logs and all."""
