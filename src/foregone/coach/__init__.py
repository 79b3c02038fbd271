"""Hints, reviews and play, written once over `Situation`."""
