"""Any game of finding a secret from the replies to moves: its model, and the search over it."""
