"""Ghost and its variants."""
