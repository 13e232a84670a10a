"""What the three `match` commands share: entrants, kept games and the table of results."""

import json
import traceback
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from gridpoker._core.text import printable
from gridpoker.cli.common import check_output, print_json
from gridpoker.errors import BadInput

if TYPE_CHECKING:
    from gridpoker import Standings

OWN_PLAYER = "Or your own, as FILE.py:FUNCTION."

Second = Annotated[str, typer.Argument(metavar="B", help="The same choice.", show_default=False)]
More = Annotated[
    list[str] | None,
    typer.Argument(metavar="C", help="With more, each plays each.", show_default=False),
]
Keep = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="Write every game and its result, as lines of JSON."),
]


@contextmanager
def entrants(
    given: Sequence[str], built_in: Callable[[str], Any], takes: Sequence[str], keep: Path | None
) -> Iterator[dict[str, Any]]:
    """The players by name. An error in one from a file is reported with its own traceback."""
    from gridpoker._core.standings import named
    from gridpoker._core.strategy_file import (
        check_takes,
        load_strategy,
        names_a_file,
        own_traceback,
    )

    if keep:
        check_output(keep)
    players, files = {}, set()
    for name, text in named(given).items():
        if names_a_file(text):
            players[name] = load_strategy(text)
            check_takes(players[name], takes)
            files.add(Path(text.rpartition(":")[0]).expanduser().resolve())
        else:
            players[name] = built_in(text)
    try:
        yield players
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        if not files.intersection(Path(frame.filename) for frame in frames):
            raise
        raise BadInput(f"A strategy failed.\n{own_traceback(error)}") from None


def write_kept(
    path: Path | None,
    matches: Mapping[tuple[str, str], Any],
    show: Callable[[Any], Iterable[Mapping[str, object]]],
) -> None:
    """Write the lines that `show` gives for each match."""
    if path is None:
        return
    try:
        with path.open("w", encoding="utf-8") as file:
            for (first, second), result in matches.items():
                for line in show(result):
                    print(json.dumps({"a": first, "b": second, **line}), file=file)
    except OSError as error:
        raise BadInput(f"Cannot write {printable(str(path))}: {error.strerror}.") from None


def print_standings(standings: "Standings[Any]", as_json: bool) -> None:
    if not as_json:
        print(standings)
        return
    rows = [
        {
            **row._asdict(),
            "against": [
                {"name": name, "score": score, "error": error}
                for name, (score, error) in row.against.items()
            ],
        }
        for row in standings.rows
    ]
    print_json({"standings": rows, "unit": standings.unit, "seed": standings.seed})
