"""Compiled enumeration. Importing anything here loads NumPy and Numba."""
