"""The errors that a person can act on. Their messages are written to be shown as they are."""


class BadInput(ValueError):
    """Input that cannot be used. The message names the cause and, in a file, the line."""


class IllegalAction(BadInput):
    """A well-formed action that the rules do not allow now."""
