"""Who is still in a game, when it ends, and who has won it."""

from collections.abc import Iterable, Sequence
from itertools import takewhile

from gridpoker.crosscards._rules.tiles import Rack
from gridpoker.crosscards._rules.view import Ending, EndReason, Resignation, Turn

IDLE_ROUNDS = 6
# A game that ends for one of these reasons is scored as it stands, with no rack counted.
CUT_SHORT = ("resigned", "removed", "lost_on_time", "abandoned")
_UNWON = ("removed", "abandoned")


def still_in(players: int, resignations: Iterable[Resignation]) -> list[int]:
    gone = [resignation.player for resignation in resignations]
    return [player for player in range(players) if player not in gone]


def next_player(last: int, playing: Sequence[int]) -> int:
    """Which of those still `playing` follows the `last` to move. Before any move, that is -1."""
    return next((player for player in playing if player > last), playing[0])


def quiet_turns(turns: Sequence[Turn], playing: Sequence[int]) -> tuple[int, int]:
    """How many turns in a row those still `playing` have passed, and have placed no card."""
    if not turns or turns[-1].move.placed:
        return 0, 0
    idle = list(takewhile(lambda turn: not turn.move.placed, reversed(turns)))
    passes = takewhile(lambda turn: not turn.move.thrown, idle)
    return sum(t.player in playing for t in passes), sum(t.player in playing for t in idle)


def ending_of(
    racks: tuple[Rack, ...], turns: Sequence[Turn], resignations: Sequence[Resignation]
) -> Ending | None:
    playing = still_in(len(racks), resignations)
    if len(playing) == 1:
        return cut_short(resignations[-1].how, racks)
    passes, idle = quiet_turns(turns, playing)
    out = [player for player in playing if not racks[player]]
    reason: EndReason
    if out:
        reason = "out"
    elif passes >= len(playing):
        reason = "passes"
    elif idle >= IDLE_ROUNDS * len(playing):
        reason = "idle"
    else:
        return None
    left = sum(rack.value for rack in racks)
    return Ending(reason, racks, tuple(left if p in out else -r.value for p, r in enumerate(racks)))


def cut_short(reason: EndReason, racks: tuple[Rack, ...]) -> Ending:
    return Ending(reason, racks, (0,) * len(racks))


def counted(ending: Ending | None, resignations: Iterable[Resignation]) -> list[int]:
    """The players whose racks were counted at the end."""
    if ending is None or ending.reason in CUT_SHORT:
        return []
    return still_in(len(ending.racks), resignations)


def winners_of(
    ending: Ending | None, scores: Sequence[int], resignations: Iterable[Resignation]
) -> tuple[int, ...]:
    if ending is None or ending.reason in _UNWON:
        return ()
    playing = still_in(len(scores), resignations)
    best = max(scores[player] for player in playing)
    return tuple(player for player in playing if scores[player] == best)
