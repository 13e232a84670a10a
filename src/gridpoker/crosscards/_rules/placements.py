"""Every legal placement, in plain Python. The compiled generator is tested against this one."""

from collections import Counter
from collections.abc import Iterator

from gridpoker.crosscards._rules.board import ACROSS, DOWN, Board, Direction, Placed
from gridpoker.crosscards._rules.hands import LONGEST_RUN, Patterns, hand_of, patterns
from gridpoker.crosscards._rules.layout import Square
from gridpoker.crosscards._rules.move import Move
from gridpoker.crosscards._rules.tiles import JOKER, NAMED_JOKERS, Rack, Tile

# An empty square of a line, its place in the line, and the tiles that the run across it allows.
_Gap = tuple[Square, int, list[Tile]]


def legal_plays(board: Board, rack: Rack) -> Iterator[Move]:
    """Each placement once. Every name of a joker counts; twin cards are alike."""
    held = Counter(rack)
    tiles = [tile for tile in held if tile is not JOKER] + list(NAMED_JOKERS) * (JOKER in held)
    singles: set[Placed] = set()
    for along, across in ((ACROSS, DOWN), (DOWN, ACROSS)):
        allowed: dict[Square, list[Tile]] = {}
        for line in _lines(board, along):
            table = patterns(len(line), board.rules.ace_low)
            gaps = []
            for place, square in enumerate(line):
                if not board[square]:
                    if square not in allowed:
                        allowed[square] = fitting(board, square, across, tiles)
                    gaps.append((square, place, allowed[square]))
            found = table.matching([board[square] or JOKER for square in line])
            for placed in _fill(gaps, held, table, found):
                # A single card can lie in a hand each way.
                if placed not in singles:
                    yield Move(placed)
                if len(placed) == 1:
                    singles.add(placed)


def fitting(board: Board, square: Square, direction: Direction, tiles: list[Tile]) -> list[Tile]:
    """The tiles that, on an empty square, leave a hand or nothing in one direction."""
    run = board.placing([(square, JOKER)]).run(square, direction)
    if len(run) == 1:
        return tiles
    return [
        tile
        for tile in tiles
        if hand_of([tile if at == square else old for at, old in run], board.rules.ace_low)
    ]


def _lines(board: Board, direction: Direction) -> Iterator[list[Square]]:
    """The stretches that would be a whole run once filled, and that a move may fill."""
    layout, (down, across) = board.rules.layout, direction
    anchors = {s for s in layout.squares if not board[s] and board.touches(s)}
    if board.is_empty:
        anchors = {layout.start}
    for row, column in layout.squares:
        if board[row - down, column - across]:
            continue
        line = [Square(row + i * down, column + i * across) for i in range(LONGEST_RUN + 1)]
        if anchors.isdisjoint(line):
            continue
        for length in range(2, LONGEST_RUN + 1):
            whole = line[length - 1] in layout and not board[line[length]]
            if whole and not anchors.isdisjoint(line[:length]):
                yield line[:length]


def _fill(gaps: list[_Gap], held: Counter[Tile], table: Patterns, found: int) -> Iterator[Placed]:
    if not gaps:
        yield ()
        return
    if not found or not all(tiles for _, _, tiles in gaps):
        return
    square, place, tiles = gaps[0]
    for tile in tiles:
        still = found & table.fits[place][tile]
        if still and held[tile.in_rack]:
            held[tile.in_rack] -= 1
            for rest in _fill(gaps[1:], held, table, still):
                yield ((square, tile), *rest)
            held[tile.in_rack] += 1
