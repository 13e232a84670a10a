"""The errors that a person can act on. Their messages are written to be shown as they are."""

from collections.abc import Iterable


class BadInput(ValueError):
    """Input that cannot be used. The message names the cause and, in a file, the line."""


class IllegalAction(BadInput):
    """A well-formed action that the rules do not allow now.

    `at` names the squares of a board that the message is about, if there are any.
    """

    def __init__(self, *args: object, at: Iterable[object] = ()) -> None:
        super().__init__(*args)
        self.at = tuple(map(str, at))
