"""A game as text, after the GCG records of Scrabble: `#` headers, then a `>` line for each turn."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path

from gridpoker._core.text import place, printable, read_file
from gridpoker.crosscards._rules.ending import counted
from gridpoker.crosscards._rules.layout import described
from gridpoker.crosscards._rules.record_reader import (
    LEVELS,
    VERSION,
    Mark,
    read_record,
    unstated_levels,
)
from gridpoker.crosscards._rules.state import Game
from gridpoker.crosscards._rules.tiles import Rack, names
from gridpoker.crosscards._rules.view import Resignation, Turn
from gridpoker.errors import BadInput


@dataclass(frozen=True)
class Record:
    """A game and its players' names, in the order of play. `str(record)` is the file's text.

    A record holds every rack but not the order of the bag, which is shuffled on loading.
    `levels` has a computer's level, or `None` for a person.
    """

    game: Game
    names: tuple[str, ...] = ()
    levels: tuple[int | None, ...] = ()

    def __post_init__(self) -> None:
        count = len(self.game.racks)
        if self.names and len(self.names) != count:
            raise BadInput(f"The game has {count} players, so it needs {count} names.")
        # Only a # with a space on both sides starts a comment after a name.
        tidied = [re.sub(r"#\s+", "#", printable(name)) for name in self.names or [""] * count]
        named = tuple(name or f"Player {n}" for n, name in enumerate(tidied, start=1))
        object.__setattr__(self, "names", named)
        levels = tuple(self.levels or [None] * count)
        if len(levels) != count or not all(str(n) in LEVELS for n in levels if n is not None):
            raise BadInput(f"Give each of the {count} players a level from 0 to 9, or None.")
        object.__setattr__(self, "levels", levels)

    @staticmethod
    def parse(text: str) -> Record:
        """Read a record, checking every turn against the rules."""
        return Record(*read_record(text))

    @staticmethod
    def load(path: str | PathLike[str]) -> Record:
        text = read_file(path)
        with place(printable(str(path))):
            return Record.parse(text)

    def save(self, path: str | PathLike[str]) -> None:
        Path(path).write_text(str(self), encoding="utf-8")

    def after(self, turns: int) -> Record:
        """The record of only the first so many turns."""
        return replace(self, game=self.game.before(turns))

    def __str__(self) -> str:
        nicknames = _nicknames(self.names)
        players = zip(nicknames, self.names, strict=True)
        lines = [
            f"#crosscards {VERSION}",
            *(f"#player{n} {nick} {name}" for n, (nick, name) in enumerate(players, start=1)),
            *_computers(self),
            *_rules(self.game),
            *_note(self.game.note),
            *_turns(self.game, nicknames),
            *(f"#rack{n} {_word(rack)}".strip() for n, rack in enumerate(self.game.racks, start=1)),
        ]
        return "\n".join(lines) + "\n"


def _nicknames(players: tuple[str, ...]) -> list[str]:
    """One word for each player, and no two alike."""
    nicks = ["_".join(re.findall(r"\w+", name)) or "Player" for name in players]
    if len({nick.casefold() for nick in nicks}) == len(nicks):
        return nicks
    return [f"{nick}_{n}" for n, nick in enumerate(nicks, start=1)]


def _computers(record: Record) -> Iterator[str]:
    """A person needs a line only if their name could be taken for a computer's."""
    sides = zip(record.levels, unstated_levels(record.names), strict=True)
    for n, (level, presumed) in enumerate(sides, start=1):
        if level is not None or presumed is not None:
            yield f"#computer{n} {'no' if level is None else level}"


def _rules(game: Game) -> Iterator[str]:
    rules = game.rules
    yield from (f"#{key} {value}" for key, value in described(rules.layout))
    yield f"#ace_low {str(rules.ace_low).lower()}"
    yield f"#bonus {rules.bonus}"


def _note(note: str) -> Iterator[str]:
    """Every line is marked, so that none can be taken for a turn or a header."""
    return (f"#note {printable(line)}".rstrip() for line in note.splitlines())


def _turns(game: Game, nicknames: list[str]) -> Iterator[str]:
    totals = [0] * len(nicknames)

    def line(player: int, what: str, score: int) -> str:
        totals[player] += score
        return f">{nicknames[player]}: {what} {score:+} {totals[player]}"

    for each in in_order(game):
        if isinstance(each, Resignation):
            what, score = str(each.how), 0
        else:
            what, score = Mark.TIMEOUT if each.by_clock else each.text, each.score
        yield line(each.player, f"{_word(each.rack or Rack())} {what}", score)
        if isinstance(each, Turn):
            yield from _note(each.note)
    if game.ending:
        others = Rack(tile for rack in game.racks for tile in rack)
        for player in counted(game.ending, game.resignations):
            cards = _word(game.racks[player] or others)
            yield line(player, f"({cards})", game.ending.adjustments[player])
        if game.ending.reason == "abandoned":
            yield ">abandoned"


def in_order(game: Game) -> list[Turn | Resignation]:
    """The turns, with each resignation where it came among them."""
    entries: list[Turn | Resignation] = list(game.turns)
    for resignation in reversed(game.resignations):
        entries.insert(resignation.turn, resignation)
    return entries


def _word(rack: Rack) -> str:
    return "".join(names(rack))
