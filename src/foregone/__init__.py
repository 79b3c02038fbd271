"""Exact answers for word and code games."""
