"""The public classes. Each joins one game's rules and search to the coach and to saved files."""
