"""The code games: Mastermind, Bulls and Cows, Bagels, Wordle and Jotto."""
