"""Who is connected to a table through the room's other servers."""

import time

# Each server repeats who is connected to it this often, and is believed for three times as long.
RENEW_SECONDS = 5.0
_BELIEVED_SECONDS = 3 * RENEW_SECONDS


class OtherServers:
    def __init__(self) -> None:
        # For each server, its players and until when that is believed.
        self._heard: dict[str, tuple[frozenset[str], float]] = {}

    @property
    def players(self) -> frozenset[str]:
        return frozenset().union(*(players for players, _ in self._heard.values()))

    def hear(self, server: str, players: frozenset[str]) -> bool:
        """Take a server's word, and say whether it was news."""
        before = self._heard.get(server)
        self._heard[server] = (players, time.monotonic() + _BELIEVED_SECONDS)
        return before is None or before[0] != players

    def forget_the_silent(self) -> bool:
        """Say whether there were any."""
        now = time.monotonic()
        silent = [server for server, (_, until) in self._heard.items() if until < now]
        for server in silent:
            del self._heard[server]
        return bool(silent)
