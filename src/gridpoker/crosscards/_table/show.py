"""Options, views, the live score, records and positions as messages."""

from dataclasses import replace

from gridpoker._core.remembered import remembered
from gridpoker.crosscards._rules.board import Board, Placed
from gridpoker.crosscards._rules.ending import counted, winners_of
from gridpoker.crosscards._rules.jokers import namings
from gridpoker.crosscards._rules.layout import BUILT_IN, Layout
from gridpoker.crosscards._rules.options import Rules
from gridpoker.crosscards._rules.record import Record
from gridpoker.crosscards._rules.scoring import score_play
from gridpoker.crosscards._rules.state import earlier_racks
from gridpoker.crosscards._rules.tiles import JOKER, RACK_SIZE, Rack, names
from gridpoker.crosscards._rules.view import Ending, Resignation, Turn, View, allows_exchange
from gridpoker.crosscards._study.report import show_cards, show_hands
from gridpoker.crosscards._study.setups import position_from
from gridpoker.crosscards._study.wire import Cards
from gridpoker.crosscards._table import wire
from gridpoker.errors import BadInput, IllegalAction


@remembered
def show_rules(rules: Rules) -> wire.Options:
    layout = rules.layout
    # A stored layout may have the name of a built-in that has changed since.
    board = layout.name if BUILT_IN.get(layout.name) == layout else str(layout)
    return {"board": board, "ace_low": rules.ace_low, "bonus": rules.bonus}


@remembered
def show_layout(layout: Layout) -> wire.Layout:
    return {
        "name": layout.name,
        "width": layout.width,
        "height": layout.height,
        "start": str(layout.start),
        "rows": list(layout.rows),
        "decks": layout.decks,
        "jokers": layout.jokers,
    }


@remembered
def show_board(board: Board) -> Cards:
    return show_cards(board.tiles)


@remembered
def show_turn(turn: Turn) -> wire.Turn:
    return {
        "player": turn.player,
        "move": turn.text,
        "score": turn.score,
        "hand": turn.hand and turn.hand.value,
        "cards": show_cards(turn.move.placed),
        "thrown": names(turn.move.thrown),
        "thrown_count": turn.thrown_count,
        "rack": None if turn.rack is None else names(turn.rack),
        "by_clock": turn.by_clock,
        "note": turn.note,
    }


def _show_resignation(resignation: Resignation) -> wire.Resignation:
    return {
        "player": resignation.player,
        "turn": resignation.turn,
        "rack": None if resignation.rack is None else names(resignation.rack),
        "removed": resignation.removed,
        "how": resignation.how,
    }


def _show_ending(ending: Ending, view: View) -> wire.Ending:
    return {
        "reason": ending.reason,
        "racks": [names(rack) for rack in ending.racks],
        "adjustments": list(ending.adjustments),
        "counted": counted(ending, view.resignations),
        "winners": list(winners_of(ending, view.scores, view.resignations)),
    }


def show_view(view: View) -> wire.View:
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
        "ending": _show_ending(view.ending, view) if view.ending else None,
        "resignations": [_show_resignation(each) for each in view.resignations],
        "note": view.note,
    }


def preview(board: Board, placed: Placed) -> wire.Preview:
    """The score of a move in the making, or why it has none."""
    joker = next((square for square, tile in sorted(placed) if tile is JOKER), None)
    try:
        fitting = namings(board, placed) if joker else {}
        best = max(fitting.values(), key=lambda s: s.total) if joker else score_play(board, placed)
    except IllegalAction as error:
        return {
            "score": None,
            "reason": str(error),
            "faults": list(error.at),
            "hands": [],
            "joker": None,
            "names": {},
        }
    return {
        "score": best.total,
        "reason": None,
        "faults": [],
        "hands": show_hands(best),
        "joker": joker and str(joker),
        "names": {str(name.card): score.total for name, score in fitting.items()},
    }


def show_setup(board: Board, rack: Rack) -> wire.Setup:
    """A position being set up, with the `problem` that keeps it from being analysed, if any."""
    try:
        text, problem = str(position_from(board, rack)), None
    except BadInput as error:
        text, problem = None, str(error)
    bag = max(len(board.rest_of_deck(rack)) - RACK_SIZE, 0)
    return {
        "options": show_rules(board.rules),
        "layout": show_layout(board.rules.layout),
        "cards": show_board(board),
        "rack": names(rack),
        "bag": bag,
        "can_exchange": allows_exchange(bag),
        "text": text,
        "problem": problem,
    }


def show_record(record: Record) -> wire.Recorded:
    """A record with every rack open, and the size of the bag before each turn."""
    game = record.game
    unplayed, bags = len(game.rules.layout.deck), []
    for turn, racks in zip(game.turns, reversed(list(earlier_racks(game))), strict=True):
        bags.append(unplayed - sum(map(len, racks)))
        unplayed -= len(turn.move.placed)
    view = replace(
        game.view(None), turns=game.turns, resignations=game.resignations, note=game.note
    )
    return {
        "text": str(record),
        "names": list(record.names),
        "options": show_rules(game.rules),
        "view": show_view(view),
        "bags": bags,
        "can_exchange": [allows_exchange(bag) for bag in bags],
        "levels": list(record.levels),
        "rack": [] if game.over else names(game.position.rack),
    }


def show_replay(record: Record) -> wire.Replay:
    game = record.game
    return {
        "players": list(record.names),
        "turns": [show_turn(turn) for turn in game.turns],
        "board": show_board(game.board),
        "racks": [str(rack) for rack in game.racks],
        "scores": list(game.scores),
        "over": game.over,
        "winners": list(game.winners),
        "levels": list(record.levels),
        "resignations": [_show_resignation(each) for each in game.resignations],
        "reason": game.ending.reason if game.ending else None,
        "note": game.note,
    }
