"""A table and its seats, and the commands that change them. No I/O: the store runs these."""
