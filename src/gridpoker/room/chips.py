"""How chips reach a seat and leave it: stakes from a bankroll, or a table's own chips."""

from gridpoker.room.change import NEW_BANKROLL, Change, Transfer
from gridpoker.room.refusals import Refusal
from gridpoker.room.table import Seat, Table


def stake(change: Change, seat: Seat, player: str, wagers: object) -> None:
    """Check the wagers for the next round, and set aside what it can cost."""
    table = change.table
    from_bankroll = table.terms.chips == "bankroll"
    chips = change.profile(player).bankroll if from_bankroll else seat.stack
    entry = table.game.enter(table.options, chips, wagers)
    seat.wagers = entry.wagers
    if from_bankroll:
        seat.stack = seat.bought = entry.stake
        seat.purse = player
        change.transfers.append(Transfer(player, -entry.stake, entry.stake))


def release(change: Change, seat: Seat) -> None:
    """Clear the seat's wagers, and send a bankroll's chips home."""
    seat.wagers = None
    if seat.purse:
        change.transfers.append(Transfer(seat.purse, seat.stack, -seat.bought))
        seat.stack = seat.bought = 0
        seat.purse = None


def top_up(table: Table, seat: Seat) -> None:
    chips = max(0, table.terms.buy_in - seat.stack)
    seat.stack += chips
    seat.bought += chips
    seat.rebuying = False


def is_broke(table: Table, seat: Seat) -> bool:
    terms = table.terms
    return terms.chips == "table" and seat.stack < max(1, terms.min_stack)


def can_rebuy(table: Table, seat: Seat) -> bool:
    terms = table.terms
    if terms.chips == "bankroll":
        bankroll = table.bankrolls.get(seat.player or "", NEW_BANKROLL)
        return seat.purse is None and bankroll < terms.min_stack
    return terms.chips == "table" and seat.stack < terms.buy_in and not seat.rebuying


def rebuy(change: Change, number: int, player: str) -> None:
    table = change.table
    seat, terms = table.seats[number], table.terms
    if terms.chips == "none":
        raise Refusal("This game is played without chips.")
    if terms.chips == "bankroll":
        _refill(change, player)
    elif table.playing(number):
        # Table stakes: the chips arrive when the hand is over.
        seat.rebuying = True
    elif seat.stack >= terms.buy_in:
        raise Refusal(f"You can rebuy only with fewer than {terms.buy_in:,} chips.")
    else:
        top_up(table, seat)


def _refill(change: Change, player: str) -> None:
    profile = change.profile(player)
    if profile.bankroll >= change.table.terms.min_stack:
        raise Refusal("Only an empty bankroll can be refilled.")
    if profile.staked:
        raise Refusal(f"You still have ${profile.staked:,} in a round. Finish that one first.")
    change.transfers.append(Transfer(player, NEW_BANKROLL - profile.bankroll, refills=1))
