"""Guessing games that users make, from a spreadsheet or a function."""
