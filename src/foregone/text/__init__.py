"""Saying things: sentences and tables, and JSON."""
