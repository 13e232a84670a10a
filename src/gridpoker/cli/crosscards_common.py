"""Reading a CrossCards position and drawing its board, for every CrossCards command."""

from typing import TYPE_CHECKING, Annotated

import typer

from gridpoker.cli.common import file_text

if TYPE_CHECKING:
    from rich.text import Text

    from gridpoker.crosscards import Board, Move, Position

# What a scoresheet shows for the clock's pass.
TIMED_OUT = "out of time"

PositionFile = Annotated[str, typer.Argument(help="A position file, or - for standard input.")]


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
