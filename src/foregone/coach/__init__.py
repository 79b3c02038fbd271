"""Hints, reviews and play, written once for all games."""
