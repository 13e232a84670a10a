"""Options, moves, views and the live score as the browser writes and reads them."""

from collections.abc import Mapping

from gridpoker._core.fields import Fields
from gridpoker._core.game import Json
from gridpoker._core.text import place, quote
from gridpoker.crosscards._board import Board, Placed
from gridpoker.crosscards._hands import LONGEST_RUN
from gridpoker.crosscards._jokers import namings
from gridpoker.crosscards._layout import BONUSES, BUILT_IN, Layout, Rules, parse_square
from gridpoker.crosscards._move import PASS, Move, parse_move, write_move
from gridpoker.crosscards._scoring import Score, score_play
from gridpoker.crosscards._tiles import JOKER, RACK_SIZE, Tile, names
from gridpoker.crosscards._view import Turn, View
from gridpoker.errors import BadInput, IllegalAction


def parse_rules(data: object) -> Rules:
    """`board` is a built-in's name or the text of a board file. It is never a path."""
    fields = Fields(data, "The options", ("board", "ace_low", "bonus"))
    board = fields.text("board", "standard")
    layout = BUILT_IN.get(board.strip().lower())
    if not layout and len(board.split()) < 2:
        raise BadInput(f"'board' is {quote(board)}. Give standard, quick or a board file's text.")
    with place("The board"):
        layout = layout or Layout.parse(board)
    return Rules(layout, fields.flag("ace_low", False), fields.choice("bonus", BONUSES, "rack"))


def show_rules(rules: Rules) -> Json:
    layout = rules.layout
    board = layout.name if layout.name in BUILT_IN else str(layout)
    return {"board": board, "ace_low": rules.ace_low, "bonus": rules.bonus}


def parse_action(board: Board, action: object) -> Move:
    fields = Fields(action, "A move", ("type", "cards", "move"))
    match fields.choice("type", ("play", "exchange", "pass", "notation")):
        case "play":
            return Move(parse_cards(fields.raw("cards")))
        case "exchange":
            cards = fields.items("cards")
            if not 1 <= len(cards) <= RACK_SIZE:
                raise BadInput(f"An exchange throws back 1 to {RACK_SIZE} cards.")
            return Move(thrown=tuple(map(_tile, cards)))
        case "notation":
            return parse_move(board, fields.text("move"))
    return PASS


def parse_cards(cards: object) -> Placed:
    """Cards by square, such as `{"H8": "7s", "I8": "?"}`."""
    if not isinstance(cards, Mapping):
        raise BadInput('\'cards\' must give a card for each square, like {"H8": "7s"}.')
    if not 1 <= len(cards) <= RACK_SIZE:
        raise IllegalAction(f"A move places 1 to {LONGEST_RUN} cards, not {len(cards)}.")
    return tuple(sorted((parse_square(str(at)), _tile(card)) for at, card in cards.items()))


def _tile(card: object) -> Tile:
    if not isinstance(card, str):
        raise BadInput(f"{quote(card)} is not a card. Write it as text, like As, ? or ?Kh.")
    return Tile(card)


def show_layout(layout: Layout) -> Json:
    return {
        "name": layout.name,
        "width": layout.width,
        "height": layout.height,
        "start": str(layout.start),
        "rows": list(layout.rows),
        "decks": layout.decks,
        "jokers": layout.jokers,
    }


def show_cards(placed: Placed) -> dict[str, str]:
    return {str(square): str(tile) for square, tile in placed}


def show_board(board: Board) -> dict[str, str]:
    return show_cards(board.tiles)


def show_play(board: Board, move: Move) -> Json:
    """A legal move that has yet to be made."""
    score = score_play(board, move.placed) if move.placed else Score()
    return {
        "move": write_move(board, move),
        "score": score.total,
        "hand": str(score.hands[0].hand) if score.hands else None,
        "cards": show_cards(move.placed),
        "thrown": names(move.thrown),
    }


def show_hands(score: Score) -> list[Json]:
    return [
        {
            "hand": str(hand.hand),
            "squares": [str(square) for square in hand.squares],
            "arithmetic": hand.arithmetic,
            "score": hand.total,
        }
        for hand in score.hands
    ]


def show_turn(turn: Turn) -> Json:
    return {
        "player": turn.player,
        "move": turn.text,
        "score": turn.score,
        "hand": turn.hand and turn.hand.value,
        "cards": show_cards(turn.move.placed),
        "thrown": names(turn.move.thrown),
        "thrown_count": turn.thrown_count,
        "rack": None if turn.rack is None else names(turn.rack),
    }


def show_view(view: View) -> Json:
    ending = view.ending and {
        "reason": view.ending.reason,
        "racks": [names(rack) for rack in view.ending.racks],
        "adjustments": list(view.ending.adjustments),
    }
    return {
        "layout": show_layout(view.rules.layout),
        "ace_low": view.rules.ace_low,
        "bonus": view.rules.bonus,
        "board": show_board(view.board),
        "seats": list(view.seats),
        "player": view.player,
        "to_move": view.to_move,
        "rack": names(view.rack),
        "rack_sizes": list(view.rack_sizes),
        "scores": list(view.scores),
        "bag": view.bag,
        "can_exchange": view.can_exchange,
        "turns": [show_turn(turn) for turn in view.turns],
        "ending": ending,
    }


def preview(board: Board, placed: Placed) -> Json:
    """The score of a move in the making, or why it has none.

    With a joker not yet named it is the best score that a name gives, and `names` holds the
    names that fit the first such `joker`, each with the best score that it leads to.
    """
    joker = next((square for square, tile in sorted(placed) if tile is JOKER), None)
    try:
        fitting = namings(board, placed) if joker else {}
        best = max(fitting.values(), key=lambda s: s.total) if joker else score_play(board, placed)
    except IllegalAction as error:
        return {"score": None, "reason": str(error), "hands": [], "joker": None, "names": {}}
    return {
        "score": best.total,
        "reason": None,
        "hands": show_hands(best),
        "joker": joker and str(joker),
        "names": {str(name.card): score.total for name, score in fitting.items()},
    }
