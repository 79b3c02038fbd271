"""The `foregone` command. It parses, calls the library and shows; it holds no game logic."""
