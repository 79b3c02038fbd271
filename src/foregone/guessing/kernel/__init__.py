"""The code games' compiled search.

The floors and the staged refutation of a guess follow ideas of Alex Selby, rbmr and fancitron.
"""
