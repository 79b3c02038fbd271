"""Ghost's compiled search."""
