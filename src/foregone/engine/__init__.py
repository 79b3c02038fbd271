"""What the searches share: compiling, the table of bounds, splitting, workers, checkpoints."""
