"""Watching what the room asks of a game, through the game's own protocol."""

from gridpoker import BadInput


class Spy:
    """Notes which methods took their input and which refused it, and the latest state."""

    def __init__(self, monkeypatch, game, *methods):
        self.accepted, self.refused, self.state = set(), set(), None
        for name in methods:
            monkeypatch.setattr(game, name, self._watched(name, getattr(game, name)))

    def _watched(self, name, method):
        def call(*arguments, **options):
            try:
                result = method(*arguments, **options)
            except BadInput:
                self.refused.add(name)
                raise
            self.accepted.add(name)
            if name in ("start", "apply"):
                self.state = result.state
            return result

        return call
