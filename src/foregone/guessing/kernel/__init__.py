"""The compiled search over a table of replies.

The floors and the staged refutation of a guess follow ideas of Alex Selby, rbmr and fancitron.
"""
