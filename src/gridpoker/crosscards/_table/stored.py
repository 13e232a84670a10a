"""A game as the room stores it. Loading one applies no rules."""

from typing import Any

from gridpoker._core.game import Json
from gridpoker.crosscards._rules.board import Board
from gridpoker.crosscards._rules.hands import Hand
from gridpoker.crosscards._rules.move import Move
from gridpoker.crosscards._rules.state import Game
from gridpoker.crosscards._rules.tiles import Rack, Tile, names
from gridpoker.crosscards._rules.view import Ending, Turn
from gridpoker.crosscards._table.read import parse_rules
from gridpoker.crosscards._table.show import show_rules
from gridpoker.errors import BadInput

VERSION = 1


def dump(game: Game) -> Json:
    index = game.rules.layout.index
    turns = [
        [
            turn.player,
            str(turn.rack),
            [index(square) for square, _ in turn.move.placed],
            " ".join(names(turn.move.tiles)),
            turn.text,
            turn.score,
            turn.hand and turn.hand.value,
        ]
        for turn in game.turns
    ]
    return {
        "version": VERSION,
        "rules": show_rules(game.rules),
        "seats": list(game.seats),
        "racks": [str(rack) for rack in game.racks],
        "bag": " ".join(names(game.bag)),
        "turns": turns,
        "ending": game.ending and [game.ending.reason, list(game.ending.adjustments)],
    }


def load(data: Json) -> Game:
    if data.get("version") != VERSION:
        raise BadInput("This CrossCards game was stored by a newer release of gridpoker.")
    empty = Board.empty(parse_rules(data["rules"]))
    turns = tuple(_turn(empty, *turn) for turn in data["turns"])
    board = empty.placing(card for turn in turns for card in turn.move.placed)
    racks = tuple(Rack(_tiles(rack)) for rack in data["racks"])
    ending = data["ending"] and Ending(data["ending"][0], racks, tuple(data["ending"][1]))
    return Game(board, racks, _tiles(data["bag"]), tuple(data["seats"]), turns, ending)


def _turn(board: Board, *stored: Any) -> Turn:
    player, rack, indexes, cards, text, score, hand = stored
    squares, tiles = [board.rules.layout.squares[i] for i in indexes], _tiles(cards)
    move = Move(tuple(zip(squares, tiles, strict=True))) if squares else Move(thrown=tiles)
    return Turn(
        player, Rack(_tiles(rack)), move, text, score, len(move.thrown), hand and Hand(hand)
    )


def _tiles(text: str) -> tuple[Tile, ...]:
    return tuple(map(Tile, text.split()))
