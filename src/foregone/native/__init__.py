"""The little language that kernels are written in.

A kernel is an annotated Python function. It works on 64-bit integers, on spans of memory that
Python owns and on vector lanes, and it never allocates. `Program` turns kernels into machine
code, with the instructions that `lowering.py` gives each primitive. Its Python body says what those
must do, and it runs when `FOREGONE_INTERPRET` is set, so that a debugger can step through.
"""
