"""Reading CrossCards' rules and positions and drawing a board, for every CrossCards command."""

from typing import TYPE_CHECKING, Annotated

import typer

from gridpoker._core.text import place, quote
from gridpoker.cli.common import file_text
from gridpoker.errors import BadInput

if TYPE_CHECKING:
    from rich.text import Text

    from gridpoker.crosscards import Board, Move, Position, Rules

# What a scoresheet shows for the clock's pass.
TIMED_OUT = "out of time"

PositionFile = Annotated[str, typer.Argument(help="A position file, or - for standard input.")]
BoardName = Annotated[str, typer.Option(help="standard, quick or a board file.")]
AceLow = Annotated[bool, typer.Option("--ace-low", help="Allow A-2-3-4-5.")]
BonusName = Annotated[str, typer.Option(help="For five cards from the rack, or any hand.")]


def rules_from(board: str, ace_low: bool, bonus: str) -> "Rules":
    from gridpoker.crosscards import Layout, Rules
    from gridpoker.crosscards._rules import BONUSES

    chosen = next((known for known in BONUSES if known == bonus.lower()), None)
    if chosen is None:
        raise BadInput(f"--bonus is {quote(bonus)}. Choose from {', '.join(BONUSES)}.")
    with place("--board"):
        return Rules(Layout.load(board), ace_low, chosen)


def read_position(name: str) -> "Position":
    from gridpoker.crosscards._rules import layouts_beside, parse_position

    with file_text(name) as text:
        return parse_position(text, layouts_beside(name))


def board_text(board: "Board", move: "Move | None" = None) -> "Text":
    """The board for a terminal, with the cards of a move on it picked out."""
    from rich.text import Text

    from gridpoker.crosscards._rules import COLUMNS

    layout = board.rules.layout
    fresh = dict(move.placed) if move else {}
    text = Text("  " + "".join(letter.rjust(4) for letter in COLUMNS[: layout.width]), end="\n\n")
    for square, premium, tile in zip(layout.squares, layout.premiums, board.cells, strict=True):
        if square.column == 0:
            text.append(f"\n{square.row + 1:2}")
        if tile and tile.card:
            mark = tile.label.replace("?10", "?T")
            style = "bold" + " red" * (tile.card.suit in (1, 2)) + " reverse" * (square in fresh)
        else:
            mark = "*" if square == layout.start else premium.replace(".", "·")
            style = {"c": "dim cyan", "h": "dim yellow"}.get(premium[-1], "dim")
        text.append(" " * (4 - len(mark))).append(mark, style)
    return text
