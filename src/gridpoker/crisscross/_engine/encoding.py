"""Criss Cross Poker as arrays. An action is the bet in antes, as it is in the library."""

from collections.abc import Sequence

from gridpoker._core.encoding import Encoding, Mask, Observation, Part, Steps
from gridpoker.cards import DECK, Card
from gridpoker.crisscross._rules.bets import ACTIONS, SPOTS
from gridpoker.crisscross._rules.notation import parse_action
from gridpoker.crisscross._rules.position import Position
from gridpoker.crisscross._rules.round import Round


class RoundEncoding(Encoding[Position | Round, int]):
    """A finished `Round` has no position and no secret, and so it stands for its own view."""

    def __init__(self) -> None:
        cards = {name: Part((len(DECK),)) for name in ("hole", *SPOTS)}
        bets = {"bets": Part((len(SPOTS),), max(ACTIONS)), "spot": Part((len(SPOTS),))}
        super().__init__(len(ACTIONS), cards | bets)

    def move(self, view: Position | Round, steps: Steps) -> int:
        return steps[0]

    def steps(self, view: Position | Round, move: int) -> Steps:
        return (parse_action(move),)

    def _fill(self, parts: dict[str, Observation], view: Position | Round, steps: Steps) -> None:
        arms: Sequence[Sequence[Card]]
        if isinstance(view, Position):
            arms = view.known
            parts["spot"][len(view.bets)] = 1
        else:
            cross = view.cross
            arms = (cross[:2], cross[2:4], cross[4:])
        for name, cards in zip(("hole", *SPOTS), (view.hole, *arms), strict=True):
            for card in cards:
                parts[name][card] = 1
        parts["bets"][: len(view.bets)] = view.bets

    def _allow(self, mask: Mask, view: Position | Round, steps: Steps) -> None:
        if isinstance(view, Position):
            mask[: len(view.legal)] = 1
