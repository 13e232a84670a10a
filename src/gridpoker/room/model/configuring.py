"""The host's changes to a table's options and settings."""

from gridpoker._core.game import Json
from gridpoker.room.model import clocks, seating
from gridpoker.room.model.change import Change
from gridpoker.room.refusals import Refusal
from gridpoker.room.requests import Settings


def change_options(change: Change, data: Json) -> None:
    """New options apply from the next round."""
    table = change.table
    before = table.terms
    table.set_options(table.game.parse_options(data))
    if not table.terms.has_format_of(before):
        raise Refusal("Those rules are played with other chips. Open a new table for them.")
    if any(number >= table.terms.max_players for number in table.seats):
        raise Refusal(f"Those options seat only {table.terms.max_players}.")
    if table.options == change.before.options:
        return
    waiting = [n for n, s in table.seats.items() if s.wagers is not None and not table.playing(n)]
    for number in waiting:
        seating.return_wagers(change, table.seats[number])
    if table.round is None:
        for seat in table.seats.values():
            table.format.bank.buy_in(table, seat)
    change.announce(
        {
            "type": "options",
            "after_this_round": table.live_round is not None,
            "buy_in": None if table.terms.buy_in == before.buy_in else table.terms.buy_in,
            "stacks_reset": table.round is None,
            "wagers_returned": waiting,
        }
    )


def change_settings(change: Change, given: Settings) -> None:
    """The settings that were given apply at once."""
    table = change.table
    table.settings = table.settings.model_copy(update=given.model_dump(exclude_unset=True))
    if table.settings.clock != change.before.settings.clock:
        clocks.restart(change)
    if changed := [
        name for name, now in table.settings if now != getattr(change.before.settings, name)
    ]:
        change.announce({"type": "settings", "changed": changed})
