"""Checking saved strategies. It uses the plain rules, and nothing of the search."""
