"""Whether cards may lie where they are put, and what they score. The one place that decides."""

from dataclasses import dataclass
from math import prod
from operator import mul

from gridpoker.crosscards._rules.board import Board, Placed
from gridpoker.crosscards._rules.hands import LONGEST_RUN, Hand, hand_of, why_no_hand
from gridpoker.crosscards._rules.layout import MULTIPLIERS, Square
from gridpoker.crosscards._rules.move import direction_of
from gridpoker.crosscards._rules.tiles import JOKER, Tile, labels
from gridpoker.errors import IllegalAction


@dataclass(frozen=True)
class ScoredHand:
    """One hand that a move makes or changes, with the multipliers that count in it."""

    hand: Hand
    squares: tuple[Square, ...]
    tiles: tuple[Tile, ...]
    by_card: tuple[int, ...]
    by_hand: tuple[int, ...]
    bonus: int

    @property
    def total(self) -> int:
        cards = sum(map(mul, [tile.value for tile in self.tiles], self.by_card))
        return cards * prod(self.by_hand) + self.bonus

    @property
    def arithmetic(self) -> str:
        """The sum written out, such as `(7×2 + 7) × 3`."""
        text = " + ".join(
            f"{tile.value}×{times}" if times > 1 else str(tile.value)
            for tile, times in zip(self.tiles, self.by_card, strict=True)
        )
        if self.by_hand:
            text = " × ".join([f"({text})", *map(str, self.by_hand)])
        return f"{text} + {self.bonus} bonus" if self.bonus else text

    def __str__(self) -> str:
        return f"{self.hand}: {self.arithmetic} = {self.total}"


@dataclass(frozen=True)
class Score:
    """What a move scores, hand by hand. An exchange or a pass makes none."""

    hands: tuple[ScoredHand, ...] = ()

    @property
    def total(self) -> int:
        return sum(hand.total for hand in self.hands)

    def __str__(self) -> str:
        return "\n".join(map(str, self.hands))


def score_play(board: Board, placed: Placed) -> Score:
    """Score cards put on the board, or say why they cannot go there."""
    runs = runs_made(board, placed)
    for square, tile in placed:
        if tile is JOKER:
            raise IllegalAction(f"Name the joker on {square}, like ?Kh.")
    return Score(tuple(_score_run(board, run) for run in runs))


def runs_made(board: Board, placed: Placed) -> list[Placed]:
    """The runs that cards in a legal place make or change, the one along their line first."""
    placed = tuple(sorted(placed))
    squares = [square for square, _ in placed]
    _require_one_line(board, squares)
    after = board.placing(placed)
    down, across = along = direction_of(after, placed)
    line = after.run(squares[0], along)
    if line[-1][0] < squares[-1]:
        raise IllegalAction("The cards must have no empty square between them.")
    hooks = [
        square
        for square in squares
        if board[square.row - across, square.column - down]
        or board[square.row + across, square.column + down]
    ]
    if not hooks and len(line) == len(placed):
        _require_first_move(board, squares)
    return [line, *(after.run(square, (across, down)) for square in hooks)]


def require_hand(run: Placed, ace_low: bool) -> Hand:
    tiles = [tile for _, tile in run]
    if hand := hand_of(tiles, ace_low):
        return hand
    where = f"{run[0][0]}–{run[-1][0]}"
    reason = f"{labels(tiles)} at {where} is not a hand: {why_no_hand(tiles, ace_low)}."
    raise IllegalAction(reason, at=[square for square, _ in run])


def _require_first_move(board: Board, squares: list[Square]) -> None:
    if not board.is_empty:
        raise IllegalAction("The move must touch a card already on the board.")
    if (start := board.rules.layout.start) not in squares:
        raise IllegalAction(f"The first move must cover the start square, {start}.", at=[start])
    if len(squares) == 1:
        raise IllegalAction("One card is not a hand.")


def _require_one_line(board: Board, squares: list[Square]) -> None:
    if not 1 <= len(squares) <= LONGEST_RUN:
        raise IllegalAction(f"A move places one to five cards, not {len(squares)}.")
    for square in squares:
        if square not in board.rules.layout:
            raise IllegalAction("A card is off the board.")
        if tile := board[square]:
            raise IllegalAction(f"{square} already holds {tile.label}.", at=[square])
        if squares.count(square) > 1:
            raise IllegalAction(f"Only one card fits on {square}.", at=[square])
    if len({s.row for s in squares}) > 1 and len({s.column for s in squares}) > 1:
        raise IllegalAction("The cards must lie in one row or one column.")


def _score_run(board: Board, run: Placed) -> ScoredHand:
    rules = board.rules
    hand = require_hand(run, rules.ace_low)
    squares, tiles = zip(*run, strict=True)
    by_card, by_hand, all_fresh = [], [], True
    for square in squares:
        at = rules.layout.index(square)
        fresh = board.cells[at] is None
        card, whole = MULTIPLIERS[rules.layout.premiums[at] if fresh else "."]
        by_card.append(card)
        if whole > 1:
            by_hand.append(whole)
        all_fresh &= fresh
    bonus = hand.bonus if rules.bonus == "hand" or all_fresh else 0
    return ScoredHand(hand, squares, tiles, tuple(by_card), tuple(by_hand), bonus)
