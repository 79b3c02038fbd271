"""The checker of certificates, whose rules docs/certificates.md states.

It uses the games' plain rules, NumPy and Numba, and nothing of the search.
"""
