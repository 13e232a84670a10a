"""CrossCards as arrays. A move takes several actions, since a position can have millions.

A placement is its place, which is the whole hand along its line, and then a card for each empty
square there. An exchange is its cards and then `DONE`, and a pass is `DONE` alone.
"""

from collections import Counter

import numpy as np

from gridpoker._core.encoding import Encoding, Mask, Observation, Part, Steps
from gridpoker.cards import DECK
from gridpoker.crosscards._engine.kernels.state import SIDE
from gridpoker.crosscards._engine.lister import lister_at
from gridpoker.crosscards._engine.places import Place, next_tiles, place_of
from gridpoker.crosscards._rules.ending import IDLE_ROUNDS
from gridpoker.crosscards._rules.hands import LONGEST_RUN
from gridpoker.crosscards._rules.layout import MULTIPLIERS
from gridpoker.crosscards._rules.move import Move
from gridpoker.crosscards._rules.options import Rules
from gridpoker.crosscards._rules.position import Play
from gridpoker.crosscards._rules.state import Game
from gridpoker.crosscards._rules.tiles import JOKER, RACK_SIZE, TILES, Tile
from gridpoker.crosscards._rules.view import View

# Off the board there are 53 kinds of card: the 52, and then the joker.
_KINDS = len(DECK) + 1
_OFF_BOARD = (*TILES[: len(DECK)], JOKER)
# An action below `THROW` lays the tile of that number.
THROW = int(JOKER)
DONE = THROW + _KINDS
PLACE = DONE + 1
_SHORTEST_RUN = 2

# These are the first of the board's planes of each kind.
_SUIT, _JOKER, _PREMIUM, _PLACE, _NEXT, _PLANES = 13, 17, 18, 20, 21, 22
# An empty square is looked up as the bare joker, which is never on the board.
_PLANES_OF_TILE = np.zeros((len(TILES), _PREMIUM), np.float32)
for _tile in TILES[:JOKER]:
    _PLANES_OF_TILE[_tile, [_tile % len(DECK) // 4, _SUIT + _tile % 4]] = 1
    _PLANES_OF_TILE[_tile, _JOKER] = _tile.is_joker

_POINTS_IN_UNIT = 100
# No rack costs this many units, and no board that can be made gives that many.
_LEAST_SCORE, _MOST_SCORE = -2, 1e6


class GameEncoding(Encoding[View, Move | Play | str]):
    def __init__(self, rules: Rules, players: int) -> None:
        layout = rules.layout
        grid = (layout.height, layout.width)
        self._places = (2, LONGEST_RUN - _SHORTEST_RUN + 1, *grid)
        self._premiums = np.array([MULTIPLIERS[each] for each in layout.premiums]) - 1
        self._deck = np.bincount([_kind(tile) for tile in layout.deck], minlength=_KINDS)
        cards = Part((_KINDS,), max(layout.decks, layout.jokers))
        super().__init__(
            PLACE + int(np.prod(self._places)),
            {
                "board": Part((*grid, _PLANES), 2),
                "rack": cards,
                "thrown": cards,
                "unseen": cards,
                "scores": Part((players,), _MOST_SCORE, _LEAST_SCORE),
                "rack_sizes": Part((players,), RACK_SIZE),
                "exchanged": Part((players,), RACK_SIZE),
                "to_move": Part((players,)),
                "bag": Part((1,)),
                "passes": Part((1,), players),
                "idle": Part((1,), IDLE_ROUNDS * players),
            },
        )

    def move(self, view: View, steps: Steps) -> Move | None:
        if steps[-1] == DONE:
            return Move(thrown=tuple(_thrown(steps[:-1])))
        if steps[0] < PLACE:
            return None
        gaps = self._place(steps[0]).gaps(view.board)
        return Move(tuple(zip(gaps, _laid(steps), strict=True))) if len(steps) > len(gaps) else None

    def steps(self, view: View, move: Move | Play | str) -> Steps:
        move = view.position.move(move)
        if not move.placed:
            return (*(THROW + _kind(tile) for tile in move.thrown), DONE)
        down, length, row, column = place_of(view.board, move.placed)
        place = np.ravel_multi_index((down, length - _SHORTEST_RUN, row, column), self._places)
        return (PLACE + int(place), *map(int, move.tiles))

    def _place(self, action: int) -> Place:
        down, longer, row, column = map(int, np.unravel_index(action - PLACE, self._places))
        return Place(down, _SHORTEST_RUN + longer, row, column)

    def _fill(self, parts: dict[str, Observation], view: View, steps: Steps) -> None:
        layout, planes = view.rules.layout, parts["board"].reshape(-1, _PLANES)
        cells = np.array([JOKER if tile is None else tile for tile in view.board.cells])
        on_board = np.bincount(cells[cells != JOKER].clip(max=len(DECK)), minlength=_KINDS)
        for tile in view.rack:
            parts["rack"][_kind(tile)] += 1
        parts["unseen"][:] = self._deck - on_board - parts["rack"]
        if steps and steps[0] >= PLACE:
            place = self._place(steps[0])
            gaps = [layout.index(square) for square in place.gaps(view.board)]
            for at, tile in zip(gaps, _laid(steps), strict=False):
                cells[at] = tile
                parts["rack"][_kind(tile)] -= 1
            planes[[layout.index(square) for square in place.squares], _PLACE] = 1
            planes[gaps[len(steps) - 1], _NEXT] = 1
        else:
            for tile in _thrown(steps):
                parts["thrown"][_kind(tile)] += 1
                parts["rack"][_kind(tile)] -= 1
        planes[:, :_PREMIUM] = _PLANES_OF_TILE[cells]
        planes[:, _PREMIUM:_PLACE] = self._premiums

        count = len(view.scores)
        players = [((view.player or 0) + later) % count for later in range(count)]
        exchanged = {turn.player: turn.thrown_count for turn in view.turns[-count:]}
        parts["scores"][:] = [view.scores[player] / _POINTS_IN_UNIT for player in players]
        parts["rack_sizes"][:] = [view.rack_sizes[player] for player in players]
        parts["exchanged"][:] = [exchanged.get(player, 0) for player in players]
        parts["to_move"][:] = [player == view.to_move for player in players]
        parts["bag"][0] = view.bag / len(layout.deck)
        parts["passes"][0], parts["idle"][0] = view.passes, view.idle

    def _allow(self, mask: Mask, view: View, steps: Steps) -> None:
        if view.to_move is None or view.to_move != view.player:
            return
        if steps and steps[0] >= PLACE:
            mask[next_tiles(view.position, self._place(steps[0]), _laid(steps))] = 1
            return
        mask[DONE] = 1
        if view.can_exchange:
            mask[[THROW + _kind(t) for t in Counter(view.rack) - Counter(_thrown(steps))]] = 1
        if not steps:
            moves = lister_at(view.position).listed(None, every=False)
            down, line, start = moves["line"] >= SIDE, moves["line"] % SIDE, moves["start"]
            row, column = np.where(down, start, line), np.where(down, line, start)
            places = mask[PLACE:].reshape(self._places)
            places[down.astype(np.intp), moves["length"] - _SHORTEST_RUN, row, column] = 1


def rewards(game: Game) -> list[float]:
    """1 for the only winner. Winners share what the losers lose, so the sum is 0."""
    players, winners = len(game.racks), game.winners
    return [((p in winners) * players / len(winners) - 1) / (players - 1) for p in range(players)]


def _kind(tile: Tile) -> int:
    return min(int(tile), len(DECK))


def _laid(steps: Steps) -> list[Tile]:
    return [TILES[step] for step in steps[1:]]


def _thrown(steps: Steps) -> list[Tile]:
    return [_OFF_BOARD[step - THROW] for step in steps]
