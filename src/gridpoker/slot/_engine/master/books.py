"""Master's books, and the file that holds them."""

from __future__ import annotations

import io
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Any, Literal, NamedTuple
from zipfile import ZIP_LZMA, ZipFile, ZipInfo

import numpy as np
from numpy.typing import NDArray

from gridpoker.slot._engine.kernels.prospects import Chances
from gridpoker.slot._engine.master.kernels.betting import CALL, SIZES
from gridpoker.slot._engine.master.kernels.situations import (
    OUTLINE,
    OUTLINES,
    Book,
    Outline,
    hash_table,
)
from gridpoker.slot._rules.options import Options

# A stored share is a whole number of these parts.
_PARTS = 20
# This is how unlike two outlines are for each step in each digit.
_UNLIKENESS = Outline(round=40, opponents=2, behind=1, last=1, bets=3, price=3, depth=1)
_UNLIKENESS_OF_A_PRICE = 30


class Packed(NamedTuple):
    """A book as it is stored. Each row has a key: the outlines first, and then the details."""

    keys: NDArray[np.int64]
    outline_rows: NDArray[np.int32]
    weights: NDArray[np.uint8]

    @classmethod
    def of(cls, keys: list[int], shares: NDArray[np.float64]) -> Packed:
        """From the rows' keys, in rising order, and each action's share in them."""
        outlines = np.array([key for key in keys if key < OUTLINES])
        return cls(np.array(keys), _most_alike(outlines), np.rint(_PARTS * shares).astype(np.uint8))

    def unpack(self) -> Book:
        details = {key: row for row, key in enumerate(self.keys.tolist()) if key >= OUTLINES}
        return Book(self.outline_rows, hash_table(details), self.weights, SIZES)


def _most_alike(known: NDArray[np.int64]) -> NDArray[np.int32]:
    """For every outline, the place in `known` of the one that is most like it."""
    every = Outline(*np.unravel_index(np.arange(OUTLINES), OUTLINE))
    found, least = np.zeros(OUTLINES, np.int32), np.full(OUTLINES, np.inf)
    digits, weights = np.array(every, np.int16), np.array(_UNLIKENESS, np.int16)[:, None]
    for place, outline in enumerate(known):
        unlike = (abs(digits - digits[:, [outline]]) * weights).sum(axis=0, dtype=np.int16)
        unlike = unlike + _UNLIKENESS_OF_A_PRICE * ((every.price > 0) != (every.price[outline] > 0))
        found[unlike < least], least = place, np.minimum(least, unlike)
    return found


Kind = Literal["wild", "natural", "exactly-two"]
"""How far apart hands begin. Wild cards spread them most, and a book learnt with them folds nearly
everything without. They are closest with no wilds and exactly two hole cards."""


class Subject(NamedTuple):
    """The tables that one book is for. Pot limit uses the book of no limit."""

    hilo: bool
    fixed: bool
    two_handed: bool
    kind: Kind = "wild"

    @property
    def cards(self) -> str:
        """The name of its buckets, which it shares with the books that differ only in betting."""
        pot = "high-low" if self.hilo else "high"
        return pot if self.kind == "wild" else f"{self.kind}/{pot}"

    def __str__(self) -> str:
        limit = "fixed" if self.fixed else "no-limit"
        return f"{self.cards}/{limit}/{'two' if self.two_handed else 'many'}"


def subject_of(options: Options, players: int) -> Subject:
    natural: Kind = "natural" if options.hole_cards == "any" else "exactly-two"
    kind = "wild" if options.layout.wild else natural
    return Subject(options.hilo, options.limit == "fixed", players == 2, kind)


class Shelf:
    """Books and their buckets' centres, each read from a zip of NumPy files when first needed."""

    def __init__(self, data: bytes) -> None:
        self.data = data
        self._read: dict[Subject, tuple[Book, Chances]] = {}

    @classmethod
    def holding(cls, centres: Mapping[str, Chances], books: Mapping[Subject, Packed]) -> Shelf:
        arrays: dict[str, Any] = {f"{cards}/centres": each for cards, each in centres.items()}
        for subject, book in books.items():
            # An action's weights are much the same in neighbouring buckets, so they pack together.
            stored = book._replace(weights=np.ascontiguousarray(book.weights.swapaxes(1, 2)))
            arrays |= {f"{subject}/{name}": array for name, array in stored._asdict().items()}
        data = io.BytesIO()
        with ZipFile(data, "w") as archive:
            for name, array in arrays.items():
                np.save(file := io.BytesIO(), array)
                archive.writestr(ZipInfo(f"{name}.npy"), file.getvalue(), ZIP_LZMA)
        return cls(data.getvalue())

    def book_for(self, options: Options, players: int) -> tuple[Book, Chances]:
        """The book for such a table, and the centres of its buckets in each round."""
        subject = subject_of(options, players)
        if subject not in self._read:
            with np.load(io.BytesIO(self.data)) as arrays:
                keys, rows, weights = (arrays[f"{subject}/{name}"] for name in Packed._fields)
                book = Packed(keys, rows, np.ascontiguousarray(weights.swapaxes(1, 2))).unpack()
                self._read[subject] = book, arrays[f"{subject.cards}/centres"]
        return self._read[subject]


@cache
def always_calling() -> Book:
    """A book of one row, which serves every situation and any bucket."""
    weights = np.zeros((1, 1 << 8, CALL + 1), np.uint8)
    weights[..., CALL] = 1
    return Book(np.zeros(OUTLINES, np.int32), hash_table({}), weights, SIZES)


@cache
def shipped() -> Shelf:
    return Shelf(files(__package__).joinpath("books.npz").read_bytes())
