"""A table's messages as a strategy's views, and its moves as messages."""

from dataclasses import replace

from gridpoker._core.bot import Seen, Translator
from gridpoker.crosscards._rules.board import Board, Placed
from gridpoker.crosscards._rules.ending import quiet_turns, still_in
from gridpoker.crosscards._rules.hands import Hand
from gridpoker.crosscards._rules.layout import Layout, parse_square
from gridpoker.crosscards._rules.move import PASS, Move
from gridpoker.crosscards._rules.options import Rules
from gridpoker.crosscards._rules.position import Play
from gridpoker.crosscards._rules.tiles import JOKER, Rack, Tile, names
from gridpoker.crosscards._rules.view import Ending, Resignation, Turn, View
from gridpoker.crosscards._study.report import show_cards
from gridpoker.crosscards._study.wire import Cards
from gridpoker.crosscards._table import wire


class CrossCardsTranslator(Translator[View]):
    def view(self, seen: Seen) -> View:
        shown: wire.View = seen.view
        rules = Rules(_layout(shown["layout"]), shown["ace_low"], shown["bonus"])
        turns = tuple(map(_turn, shown["turns"]))
        gone = tuple(
            Resignation(each["player"], each["turn"], _hidden_rack(each["rack"]), each["how"])
            for each in shown["resignations"]
        )
        # Another's exchange shows no cards, and must not be counted as a pass.
        counted = [replace(t, move=Move(thrown=(JOKER,))) if t.thrown_count else t for t in turns]
        passes, idle = quiet_turns(counted, still_in(len(shown["seats"]), gone))
        return View(
            board=Board.empty(rules).placing(_placed(shown["board"])),
            player=shown["player"],
            rack=_rack(shown["rack"]),
            to_move=shown["to_move"],
            scores=tuple(shown["scores"]),
            rack_sizes=tuple(shown["rack_sizes"]),
            bag=shown["bag"],
            turns=turns,
            passes=passes,
            idle=idle,
            ending=_ending(shown["ending"]) if shown["ending"] else None,
            seats=tuple(shown["seats"]),
            resignations=gone,
        )

    def action(self, view: View, answer: Move | Play | str) -> wire.Action:
        move = view.position.move(answer)
        if move.placed:
            return {"type": "play", "cards": show_cards(move.placed)}
        if move.thrown:
            return {"type": "exchange", "cards": names(move.thrown)}
        return {"type": "pass"}

    def fallback(self, view: View) -> Move:
        return PASS


def _layout(shown: wire.Layout) -> Layout:
    return Layout(
        height=shown["height"],
        width=shown["width"],
        premiums=tuple(" ".join(shown["rows"]).split()),
        start=parse_square(shown["start"]),
        decks=shown["decks"],
        jokers=shown["jokers"],
        name=shown["name"],
    )


def _turn(shown: wire.Turn) -> Turn:
    return Turn(
        player=shown["player"],
        rack=_hidden_rack(shown["rack"]),
        move=Move(_placed(shown["cards"]), tuple(map(Tile, shown["thrown"]))),
        text=shown["move"],
        score=shown["score"],
        thrown_count=shown["thrown_count"],
        hand=Hand(shown["hand"]) if shown["hand"] else None,
        by_clock=shown["by_clock"],
    )


def _ending(shown: wire.Ending) -> Ending:
    return Ending(shown["reason"], tuple(map(_rack, shown["racks"])), tuple(shown["adjustments"]))


def _placed(cards: Cards) -> Placed:
    return tuple((parse_square(square), Tile(card)) for square, card in cards.items())


def _rack(cards: list[str]) -> Rack:
    return Rack(map(Tile, cards))


def _hidden_rack(cards: list[str] | None) -> Rack | None:
    return None if cards is None else _rack(cards)


TRANSLATOR = CrossCardsTranslator()
