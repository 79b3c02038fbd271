"""The exact chance of each reply, to one guess or to a random one."""
