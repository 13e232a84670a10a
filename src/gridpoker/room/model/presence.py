"""Who is at a table. A player is away when none of their devices is connected."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Presence:
    """This is not stored. After a restart, an absence counts from when the table was read."""

    players: frozenset[str] = frozenset()
    # When players last came or went. For anyone else, it is `known_since`.
    changed_at: Mapping[str, float] = field(default_factory=dict)
    known_since: float = 0.0

    def __contains__(self, player: object) -> bool:
        return player in self.players

    def since(self, player: str) -> float:
        """When the player arrived, or went away."""
        return self.changed_at.get(player, self.known_since)

    def updated(self, players: frozenset[str], now: float, remember: set[str]) -> "Presence":
        """Of those who are away, only the times of the players to `remember` are kept."""
        times = {**self.changed_at, **dict.fromkeys(players ^ self.players, now)}
        kept = {player: at for player, at in times.items() if player in players | remember}
        return Presence(players, kept, self.known_since)
