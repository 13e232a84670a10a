"""What each release made public, held against today's code.

`library.py`, `commands.py`, `routes.py` and `messages.py` each use one part of the product and
write down what they meet. `python -m tests.released` stores that as `VERSION.json`: run it once at
each release, and never rewrite the file. To cover something new, add a step under a new name, so
that the old steps go on meeting the same things.
"""
