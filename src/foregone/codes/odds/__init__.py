"""The exact chance of each reply."""
