"""What the coach needs of any game: its rules, a reader, its wording and an analyst."""
