"""Finding the cards that some JSON names, however they are written."""

import ast
import re
from contextlib import suppress
from functools import cache

_RANK_WORDS = "two three four five six seven eight nine ten jack queen king ace"
_RANKS = {
    spelling: rank
    for spellings in ("23456789tjqka", map(str, range(2, 15)), _RANK_WORDS.split())
    for spelling, rank in zip(spellings, "23456789TJQKA", strict=True)
} | {"deuce": "2"}
_SUIT_WORDS = ("club", "diamond", "heart", "spade")
_SUITS = {
    spelling: suit
    for spellings in ("cdhs", "♣♦♥♠", "♧♢♡♤", _SUIT_WORDS, [f"{word}s" for word in _SUIT_WORDS])
    for spelling, suit in zip(spellings, "cdhs", strict=True)
}

# A card, a named joker or a bare joker. A word counts only if it is made of nothing but these.
_PIECE = re.compile(r"(\??)(10|[2-9tjqka])([cdhs♣♦♥♠♧♢♡♤])|\?", re.I)
_JOINED = re.compile(rf"(?<![a-z0-9])(?:{_PIECE.pattern})+(?![a-z0-9])", re.I)
_IN_WORDS = re.compile(
    rf"(?<![a-z0-9])({'|'.join(_RANKS)})[ _-](?:of[ _-])?({'|'.join(_SUIT_WORDS)}|[♣♦♥♠])", re.I
)
_PRINTED = re.compile(r"[\[({][^][(){}]*[\])}]")
# Plain English that reads as cards: "pair of 2s", "9s over 6s", and "as" beside a plain word.
_ENGLISH = re.compile(
    r"(?:[Pp]air of|pair,|kind,|house,) \w+(?: (?:and|over) \w+)?|(?<=[a-z]{2} )as(?= [a-z]{3})"
)


def cards_in(data, lookalikes=()):
    """The names of the cards, such as `As`, `?` and `?As`, outside text that fits a lookalike."""
    if isinstance(data, str):
        return _in_text(data, lookalikes)
    if isinstance(data, dict):
        found, parts = _in_object(data), [*data, *data.values()]
    elif isinstance(data, list | tuple):
        found, parts = _card(*data) | _card(*data[::-1]) if len(data) == 2 else set(), data
    else:
        return set()
    return found.union(*(cards_in(part, lookalikes) for part in parts))


@cache
def _in_text(text, lookalikes):
    for pattern in (*lookalikes, _ENGLISH):
        text = re.sub(pattern, " ", text)
    found = {name for words in _IN_WORDS.findall(text) for name in _card(*words)}
    # A list or an object may have been printed into the text.
    for printed in _PRINTED.findall(text):
        with suppress(ValueError, SyntaxError, TypeError):
            found |= cards_in(ast.literal_eval(printed), lookalikes)
    for word in _JOINED.finditer(text):
        for joker, rank, suit in _PIECE.findall(word[0]):
            found |= {joker + name for name in _card(rank, suit)} or {"?"}
    return frozenset(found)


def _in_object(data):
    """A rank and a suit under any keys. Under `suit`, a number counts as it does in a `Card`."""
    values = [value for value in data.values() if isinstance(value, str | int)]
    suits = [value for value in values if str(value).lower() in _SUITS]
    if data.get("suit") in range(4):
        suits.append("cdhs"[data["suit"]])
    ranks = [data["rank"]] if "rank" in data else values
    return {name for suit in suits for rank in ranks for name in _card(rank, suit)}


def _card(rank, suit):
    """The one card of this rank and suit, or none if they are something else."""
    if not isinstance(suit, str) or not isinstance(rank, str | int):
        return set()
    rank, suit = _RANKS.get(str(rank).lower()), _SUITS.get(suit.lower())
    return {rank + suit} if rank and suit else set()
