"""Master at tables unlike the standard one, on a seed that no tuning used."""

from collections.abc import Iterator

from benchmarks.timing import Row
from gridpoker import slot
from gridpoker.slot import IRON_CROSS, SLOT_MACHINE, TIC_TAC_TOE, Options

_SEED = 3001
# A match has so many deals, divided by its seats. The yardsticks lose by more, and need fewer.
_DEALS = {"shark": 6000, "always-call": 2000, "always-raise": 4000}
_TABLES = {
    "Pot limit, five-handed": (Options(limit="pot"), 5),
    "Fixed limit, three-handed": (Options(), 3),
    "Deuces wild, eight or better, no limit, two-handed": (
        Options(SLOT_MACHINE.with_wild(2), hilo=True, eight_or_better=True, limit="no"),
        2,
    ),
    "Iron Cross, jacks wild, exactly two, four-handed": (
        Options(IRON_CROSS.with_wild("J"), hole_cards="exactly_two"),
        4,
    ),
    "Iron Cross, five-handed": (Options(IRON_CROSS), 5),
    "Iron Cross, antes, 15 big blinds, nine-handed": (Options(IRON_CROSS, ante=2, stack=30), 9),
    "Tic-Tac-Toe, high-low, no limit, four-handed": (
        Options(TIC_TAC_TOE, hilo=True, limit="no"),
        4,
    ),
    "Tic-Tac-Toe, exactly two, pot limit, three-handed": (
        Options(TIC_TAC_TOE, hole_cards="exactly_two", limit="pot"),
        3,
    ),
}


def rows() -> Iterator[Row]:
    for name, (options, seats) in _TABLES.items():
        for other, deals in _DEALS.items():
            result = slot.match("master", other, deals // seats, options, seats=seats, seed=_SEED)
            won, error = result.bb_per_100, result.error
            if other == "shark":
                target = "not behind by two errors", won > -2 * error
            else:
                target = "ahead by two errors", won > 2 * error
            yield Row(f"{name}: Master against {other}", f"{won:+.1f} ± {error:.1f}", "", *target)
