"""Who is connected to a table, through this server or another."""

import time
from collections.abc import Iterable

# Each server repeats who is connected to it this often, and is believed for three times as long.
RENEW_SECONDS = 5.0
_BELIEVED_SECONDS = 3 * RENEW_SECONDS


class Presence:
    def __init__(self) -> None:
        self.here: frozenset[str] = frozenset()
        self.everywhere: frozenset[str] = frozenset()
        # For each other server, its players and until when that is believed.
        self._elsewhere: dict[str, tuple[frozenset[str], float]] = {}

    def set_here(self, players: Iterable[str]) -> None:
        self.here = frozenset(players)
        self._add_up()

    def hear(self, server: str, players: frozenset[str]) -> bool:
        """Take another server's word, and say whether it was news."""
        before = self._elsewhere.get(server)
        self._elsewhere[server] = (players, time.monotonic() + _BELIEVED_SECONDS)
        self._add_up()
        return before is None or before[0] != players

    def forget_silent_servers(self) -> bool:
        """Say whether there were any."""
        now = time.monotonic()
        silent = [server for server, (_, until) in self._elsewhere.items() if until < now]
        for server in silent:
            del self._elsewhere[server]
        if silent:
            self._add_up()
        return bool(silent)

    def _add_up(self) -> None:
        self.everywhere = self.here.union(*(players for players, _ in self._elsewhere.values()))
