"""The cards of CrossCards, where there are twins and jokers, and a rack of them."""

from __future__ import annotations

import re
from collections.abc import Iterable

from gridpoker._core import svg
from gridpoker._core.card_spelling import card_runs
from gridpoker._core.text import quote, tidy
from gridpoker.cards import DECK, Card
from gridpoker.errors import BadInput, IllegalAction

RACK_SIZE = 8


class Tile(int):
    """A card `Tile("Kh")`, a joker `Tile("?")`, or a joker with its name `Tile("?Kh")`.

    A card has its number as a `Card`, a named joker that number plus 52, and the bare joker 104.
    """

    __slots__ = ()

    def __new__(cls, tile: str | int) -> Tile:
        if isinstance(tile, str):
            return _BY_NAME.get(tile) or _parse(tile)
        if not 0 <= tile < len(TILES):
            raise BadInput(f"A tile's number runs from 0 to 104, not {tile}.")
        return TILES[tile]

    @property
    def is_joker(self) -> bool:
        return self >= 52

    @property
    def card(self) -> Card | None:
        """The card that it is or stands for. A joker has none until it is named."""
        return None if self is JOKER else DECK[self % 52]

    @property
    def value(self) -> int:
        """Its points: the pips, 11 to 14 from jack to ace, and 0 for a joker."""
        return 0 if self >= 52 else (self >> 2) + 2

    @property
    def in_rack(self) -> Tile:
        """The same tile off the board, where a joker has no name."""
        return JOKER if self >= 52 else self

    @property
    def label(self) -> str:
        """As it is printed for people, such as `10♥` or `?K♠`."""
        return "?" * self.is_joker + (self.card.label if self.card else "")

    def __bool__(self) -> bool:
        return True

    def __str__(self) -> str:
        return _NAMES[self]

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __repr__(self) -> str:
        return f"Tile('{self}')"


TILES: tuple[Tile, ...] = tuple(int.__new__(Tile, number) for number in range(105))
JOKER = TILES[104]
NAMED_JOKERS = TILES[52:104]
_NAMES = (*map(str, DECK), *(f"?{card}" for card in DECK), "?")
_BY_NAME = dict(zip(_NAMES, TILES, strict=True))


class Rack(tuple[Tile, ...]):
    """Cards off the board, in order of rank with jokers last: `Rack("Kd 7s 7s ?")`."""

    __slots__ = ()

    def __new__(cls, tiles: str | Iterable[Tile | Card | str] = ()) -> Rack:
        given = _loose_tiles(tiles) if isinstance(tiles, str) else tiles
        return super().__new__(cls, sorted([t if type(t) is Tile else Tile(t) for t in given]))

    @property
    def value(self) -> int:
        return sum(tile.value for tile in self)

    def without(self, tiles: Iterable[Tile]) -> Rack:
        """What is left when these leave the rack."""
        left = list(self)
        for tile in tiles:
            wanted = tile.in_rack
            if wanted not in left:
                which = "no more" if wanted in self else "no"
                name = "joker" if wanted is JOKER else wanted.label
                raise IllegalAction(f"The rack holds {which} {name}.")
            left.remove(wanted)
        # They are still in order.
        return tuple.__new__(Rack, left)

    def __str__(self) -> str:
        return spelled(self)

    def __repr__(self) -> str:
        return f"Rack('{self}')"

    def _repr_svg_(self) -> str:
        step = svg.CARD_WIDTH + svg.GAP
        faces = [
            svg.card(svg.GAP + i * step, svg.GAP, tile.label, wild=tile.is_joker)
            for i, tile in enumerate(self)
        ]
        return svg.picture(svg.GAP + len(self) * step, svg.CARD_HEIGHT + 2 * svg.GAP, faces)


def names(tiles: Iterable[Tile]) -> list[str]:
    return [_NAMES[tile] for tile in tiles]


def spelled(tiles: Iterable[Tile]) -> str:
    return " ".join([_NAMES[tile] for tile in tiles])


def labels(tiles: Iterable[Tile]) -> str:
    return " ".join(tile.label for tile in tiles)


def words(text: str) -> list[str]:
    """Split on whatever people put between cards."""
    return re.findall(r"[^\s,;]+", tidy(text))


def parse_squares(text: str) -> list[Tile | None]:
    """What lies on a line of squares: cards, named jokers, and `None` for each dot."""
    found: list[Tile | None] = []
    for between_dots in text.replace("…", "...").split("."):
        for parts in map(iter, card_runs(between_dots)):
            found += (Tile(part + next(parts, "") if part == "?" else part) for part in parts)
        found.append(None)
    return found[:-1]


def _loose_tiles(text: str) -> list[Tile]:
    found: list[Tile] = []
    for parts in card_runs(text):
        if len(parts) == 2 and parts[0] == "?" and parts[1] != "?":
            raise BadInput(
                f"{quote(''.join(parts))} is a named joker, but a joker has no name until it is "
                "played. Write ? by itself."
            )
        found += map(Tile, parts)
    return found


def _parse(word: str) -> Tile:
    word = tidy(word).strip()
    if word == "?":
        return JOKER
    return NAMED_JOKERS[Card(word[1:])] if word.startswith("?") else TILES[Card(word)]
