"""Strategies: their form in memory and in files, and drawing them."""
