"""Hangman's compiled search."""
