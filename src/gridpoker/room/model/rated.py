"""Whether a round counts towards its players' ratings."""

from typing import Any

from gridpoker._core.abilities import IsRated
from gridpoker._core.game import Result
from gridpoker.room.model.change import Change
from gridpoker.room.model.round import Round
from gridpoker.room.model.table import Table
from gridpoker.room.refusals import Stale
from gridpoker.room.wire import Unrated


def may_count(table: Table) -> bool:
    """Whether a round is being played that could yet be rated."""
    round_ = table.live_round
    return round_ is not None and round_.unrated is None and isinstance(table.game, IsRated)


def note_record_read(change: Change, number: int) -> None:
    """A live round's record shows every rack, so whoever has read it is not rated."""
    table = change.table
    if not (table.round and table.round.number == number and may_count(table)):
        raise Stale("That round is not rated.")
    table.round = table.round.unrated_by("record_read")


def why_unrated(game: IsRated[Any, Any], round_: Round, result: Result) -> Unrated | None:
    people = [each.player for each in round_.participants.values() if each.player]
    if any(each.bot for each in round_.participants.values()):
        return "bot"
    if len(round_.participants) != 2:
        return "not_two_players"
    if len(set(people)) < len(people):
        return "shared_screen"
    if not game.is_standard(round_.options):
        return "other_rules"
    if round_.unrated:
        return round_.unrated
    if not result.winners:
        return "no_winner"
    return None if game.was_contested(round_.state) else "too_short"
