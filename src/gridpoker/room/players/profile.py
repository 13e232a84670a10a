"""What a player carries from table to table."""

from dataclasses import dataclass

NEW_BANKROLL = 5000


@dataclass(frozen=True)
class Profile:
    name: str | None = None
    bankroll: int = NEW_BANKROLL
    # Chips taken from the bankroll for rounds that are not settled yet.
    staked: int = 0
    refills: int = 0


@dataclass(frozen=True)
class Transfer:
    """Amounts to add to a player's profile."""

    player: str
    bankroll: int
    staked: int = 0
    refills: int = 0
