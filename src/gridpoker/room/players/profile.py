"""What a player carries from table to table."""

from dataclasses import dataclass

NEW_BANKROLL = 5000


@dataclass(frozen=True)
class Profile:
    name: str | None = None
    bankroll: int = NEW_BANKROLL
    # Chips taken from the bankroll for rounds that are not settled yet.
    staked: int = 0
    # The part of those that is not on the felt yet.
    unbet: int = 0
    refills: int = 0

    @property
    def balance(self) -> int:
        """What a player thinks of as theirs, and every page shows."""
        return self.bankroll + self.unbet


@dataclass(frozen=True)
class Transfer:
    """Amounts to add to a player's profile."""

    player: str
    bankroll: int = 0
    staked: int = 0
    unbet: int = 0
    refills: int = 0

    def plus(self, other: "Transfer") -> "Transfer":
        return Transfer(
            self.player,
            self.bankroll + other.bankroll,
            self.staked + other.staked,
            self.unbet + other.unbet,
            self.refills + other.refills,
        )
