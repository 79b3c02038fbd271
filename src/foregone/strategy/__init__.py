"""Saved strategies: their formats, checking them, following them and drawing them."""
