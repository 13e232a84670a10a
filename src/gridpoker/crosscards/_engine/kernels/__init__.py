"""The compiled loops of the CrossCards engine. `state` describes the data that they work on.

`+ 0` after a narrow field widens it to 64 bits, so that Numba gives a variable one type and
compiles a kernel once.
"""
