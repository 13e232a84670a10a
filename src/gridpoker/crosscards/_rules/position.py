"""A board and a rack, and the text form of the two."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from gridpoker._core.text import place, printable, quote, read_file
from gridpoker.crosscards._rules.board import Board, draw
from gridpoker.crosscards._rules.grid_text import Line, split_header
from gridpoker.crosscards._rules.layout import BUILT_IN, LAYOUT_KEYS, Layout, described, layout_from
from gridpoker.crosscards._rules.move import Move
from gridpoker.crosscards._rules.notation import parse_move, write_move
from gridpoker.crosscards._rules.options import Rules, rules_from
from gridpoker.crosscards._rules.placements import legal_plays
from gridpoker.crosscards._rules.scoring import Score, require_hand, score_play
from gridpoker.crosscards._rules.tiles import JOKER, RACK_SIZE, Rack, Tile, parse_squares
from gridpoker.errors import BadInput

_KEYS = ("rack", "board", "ace_low", "bonus", *LAYOUT_KEYS, "row")


@dataclass(frozen=True)
class Play:
    """A legal move, with its notation and score."""

    move: Move
    text: str
    score: int

    def __repr__(self) -> str:
        return f"<Play {self.text} for {self.score}>"


@dataclass(frozen=True, repr=False)
class Position:
    """The board, and the rack of the player who is to move."""

    board: Board
    rack: Rack

    @staticmethod
    def parse(text: str, layout: Layout | None = None) -> Position:
        """Read a position. It opens no file: if it only names a board file, pass the `layout`."""
        return parse_position(text, lambda name: layout or _built_in(name))

    @staticmethod
    def load(path: str | PathLike[str]) -> Position:
        """Read a position file, and the board file that it may name."""
        text = read_file(path)
        with place(printable(str(path))):
            return parse_position(text, layouts_beside(path))

    @property
    def rules(self) -> Rules:
        return self.board.rules

    def move(self, move: Move | Play | str) -> Move:
        """A move from its notation."""
        if isinstance(move, str):
            return parse_move(self.board, move)
        if not isinstance(move, Move | Play):
            raise BadInput(f"{quote(move)} is not a move. Give a Move, a Play or its notation.")
        return move.move if isinstance(move, Play) else move

    def write(self, move: Move) -> str:
        """The notation of a legal move."""
        return write_move(self.board, move)

    def score(self, move: Move | Play | str) -> Score:
        """What a move scores. An illegal one raises `IllegalAction` with the reason."""
        move = self.move(move)
        self.rack.without(move.tiles)
        return score_play(self.board, move.placed) if move.placed else Score()

    def plays(self) -> list[Play]:
        """Every legal placement, the highest score first."""
        plays = [
            Play(move, self.write(move), score_play(self.board, move.placed).total)
            for move in legal_plays(self.board, self.rack)
        ]
        return sorted(plays, key=lambda play: (-play.score, play.text))

    def __str__(self) -> str:
        rules = self.rules
        lines = [f"rack: {self.rack}", *map(": ".join, described(rules.layout))]
        lines += ["ace_low: true"] * rules.ace_low + ["bonus: hand"] * (rules.bonus == "hand")
        return "\n".join([*lines, str(self.board)]) + "\n"

    def __repr__(self) -> str:
        return f"<Position: {len(self.board.tiles)} cards on the board, rack {self.rack}>"

    def _repr_svg_(self) -> str:
        return draw(self.board, self.rack)


def parse_position(text: str, find_layout: Callable[[str], Layout]) -> Position:
    header, layout_rows, rows = split_header(text, _KEYS, any_height=False)
    if "rack" not in header:
        raise BadInput("A position needs a line like 'rack: 7d 9c 9h Ts Jc Kd As ?'.")
    layout = _layout(header, layout_rows, find_layout)
    board = _board(rules_from(header, layout), rows)
    number, cards = header["rack"]
    with place(f"line {number}"):
        rack = Rack(cards)
        if not 1 <= len(rack) <= RACK_SIZE:
            raise BadInput(f"A rack holds 1 to {RACK_SIZE} cards, not {len(rack)}.")
        _require_in_deck(layout, [*rack, *(tile for _, tile in board.tiles)])
    return Position(board, rack)


def layouts_beside(path: str | PathLike[str]) -> Callable[[str], Layout]:
    """Finds a board file next to the position that names it, or else from the working folder."""

    def find(name: str) -> Layout:
        beside = Path(path).parent / name
        try:
            nearby = name.lower() not in BUILT_IN and beside.is_file()
        except OSError:
            nearby = False
        return Layout.load(beside if nearby else name)

    return find


def _layout(header: dict[str, Line], rows: list[Line], find: Callable[[str], Layout]) -> Layout:
    """The board that a position carries, or else the one that it names."""
    number, name = header.get("board", (0, "custom" if rows else "standard"))
    if rows and name.lower() == "custom":
        return layout_from(header, rows)
    for stray, _ in [*rows, *(header[key] for key in LAYOUT_KEYS if key in header)]:
        raise BadInput(f"line {stray}: This line belongs only with 'board: custom' and its rows.")
    with place(f"line {number}"):
        return find(name)


def _built_in(name: str) -> Layout:
    if name.lower() == "custom":
        raise BadInput(
            "This position does not carry its board. Choose that board first, "
            "or add a line like 'row: 3h . 2c' for each of its rows."
        )
    if name.lower() not in BUILT_IN:
        raise BadInput(f"The board is {quote(name)}. Choose from {', '.join(BUILT_IN)}.")
    return BUILT_IN[name.lower()]


def _board(rules: Rules, rows: list[Line]) -> Board:
    layout = rules.layout
    if not rows:
        return Board.empty(rules)
    cells: list[Tile | None] = []
    for count, (number, line) in enumerate(rows):
        with place(f"line {number}"):
            row = parse_squares(line)
            if len(row) != layout.width:
                raise BadInput(
                    f"This row has {len(row)} squares, and the {layout.name} board {layout.width}."
                )
            if count == layout.height:
                raise BadInput(f"The {layout.name} board has only {layout.height} rows.")
            if JOKER in row:
                raise BadInput("A joker on the board needs its name, like ?Kh.")
            cells += row
            _require_in_deck(layout, [tile for tile in cells if tile])
    if len(rows) < layout.height:
        raise BadInput(
            f"line {rows[-1][0]}: The {layout.name} board has {layout.height} rows, "
            f"and this is only row {len(rows)}."
        )
    board = Board(rules, tuple(cells))
    for run in board.runs(square for square, _ in board.tiles):
        with place(f"line {rows[run[0][0].row][0]}"):
            require_hand(run, rules.ace_low)
    return board


def _require_in_deck(layout: Layout, tiles: list[Tile]) -> None:
    for tile, count in Counter(tile.in_rack for tile in tiles).items():
        if count > (held := layout.deck.count(tile)):
            name = "A joker" if tile is JOKER else str(tile)
            times = {1: "once", 2: "twice"}.get(count, f"{count} times")
            raise BadInput(f"{name} is given {times}, and the deck holds {held}.")
