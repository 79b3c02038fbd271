"""Hangman: alone, against a cheat, and as a duel."""
