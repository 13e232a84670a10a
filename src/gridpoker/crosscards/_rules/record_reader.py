"""Reading a record, by playing it through the rules with the bag stacked to match its racks."""

import re
from bisect import bisect
from dataclasses import dataclass, replace
from enum import StrEnum
from random import Random

from gridpoker._core.game import Forfeit
from gridpoker._core.text import amount, place, printable, quote, tidy
from gridpoker.cards import card_words
from gridpoker.crosscards._rules.board import Board
from gridpoker.crosscards._rules.ending import counted, next_player
from gridpoker.crosscards._rules.grid_text import Line, with_dots
from gridpoker.crosscards._rules.layout import BUILT_IN, LAYOUT_KEYS, layout_from
from gridpoker.crosscards._rules.options import Rules, rules_from
from gridpoker.crosscards._rules.state import (
    MAX_PLAYERS,
    MIN_PLAYERS,
    Game,
    abandon,
    resign,
    shuffled,
    time_out,
)
from gridpoker.crosscards._rules.tiles import RACK_SIZE, Rack, Tile, labels, words
from gridpoker.errors import BadInput, IllegalAction

VERSION = 1
LEVELS = tuple("0123456789")

_KEYS = "|".join(("crosscards", "board", "ace[-_]low", "bonus", "row", *LAYOUT_KEYS))
_HEADER = re.compile(rf"#({_KEYS}|(?:player|computer|rack)\d)(?:[\s:]+(.*))?", re.I | re.S | re.A)
_TURN = re.compile(r">([^:]*):(.*)", re.S)
_NOTE = re.compile(r"#note(?:[\s:]+(.*))?", re.I | re.S)
# A turn that has lost its > must be refused, and not read as more of the note above it.
_UNMARKED_TURN = re.compile(r"[^\s:]+:.*\s[-+]\d+\s+-?\d+", re.S)
_POINTS = re.compile(r"[-+]?[0-9,]+")
_ABANDONED = re.compile(r">\s*abandoned\s*", re.I)
# The first release wrote no #computer lines. At a table of four it had only these computers.
_RELEASED_COMPUTER = re.compile(r"(Clover|Domino|Ember|Jinx)(?: ([0-9]))?")


class Mark(StrEnum):
    """A word that a `>` line may have in place of a move."""

    TIMEOUT = "timeout"
    RESIGNED = "resigned"
    REMOVED = "removed"
    LOST_ON_TIME = "lost_on_time"


_FORFEITS: dict[Mark | None, Forfeit] = {
    Mark.RESIGNED: "resigned",
    Mark.REMOVED: "removed",
    Mark.LOST_ON_TIME: "lost_on_time",
}


@dataclass(frozen=True)
class _Turn:
    """A `>` line. `words` are its rack and move, its rack before a `mark`, or cards counted."""

    number: int
    player: int
    words: list[str]
    mark: Mark | None
    score: int
    total: int

    @property
    def is_count(self) -> bool:
        return any(word.startswith("(") for word in self.words[:1])

    @property
    def gives_up(self) -> bool:
        return self.mark in _FORFEITS

    def rack(self, size: int) -> Rack:
        return Rack(" ".join(self.words)) if self.mark else _split_rack(self.words, size)[0]


def read_record(
    text: str, most_turns: int | None = None
) -> tuple[Game, tuple[str, ...], tuple[int | None, ...]]:
    header, rows, turn_lines, notes = _sort_lines(text)
    nicknames, names = _players(header)
    abandoned = turn_lines.pop() if turn_lines and _ABANDONED.fullmatch(turn_lines[-1][1]) else None
    turns = []
    for number, line in turn_lines:
        with place(f"line {number}"):
            turns.append(_turn(number, line, nicknames))
    moves = [turn for turn in turns if not turn.is_count]
    if most_turns is not None and len(moves) > most_turns:
        raise BadInput(
            f"This record has {len(moves):,} turns. "
            f"A table can play on from one of {most_turns:,} at most."
        )
    game = _Replay(_rules(header, rows), moves, header, names).run()
    if abandoned:
        with place(f"line {abandoned[0]}"):
            game = abandon(game)
    for turn in turns:
        if turn.is_count:
            with place(f"line {turn.number}"):
                if not game.ending:
                    raise BadInput("This line counts a rack, but the game is not over.")
                if turn.player not in counted(game.ending, game.resignations):
                    raise BadInput("This line counts a rack that the game's end did not count.")
                _require_score(turn, game.ending.adjustments[turn.player], game.scores[turn.player])
    played = [turn.number for turn in moves if not turn.gives_up]
    return _annotated(game, played, notes), names, _levels(header, names)


def _annotated(game: Game, turn_numbers: list[int], notes: list[Line]) -> Game:
    """The game with each note on the turn above it, given the line number of every turn."""
    after: list[list[str]] = [[] for _ in range(len(turn_numbers) + 1)]
    for number, line in notes:
        after[bisect(turn_numbers, number)].append(printable(line))
    first, *others = (re.sub(r"\n{3,}", "\n\n", "\n".join(lines).strip()) for lines in after)
    turns = (replace(turn, note=note) for turn, note in zip(game.turns, others, strict=True))
    return replace(game, turns=tuple(turns), note=first)


def unstated_levels(names: tuple[str, ...]) -> tuple[int | None, ...]:
    """The levels in a record with no #computer line, which are told from names like "Clover 3".

    A person whose name was taken got a digit too, so two who share a name count as people.
    """
    found = [_RELEASED_COMPUTER.fullmatch(name) for name in names]
    stems = [match[1] for match in found if match]
    return tuple(int(m[2]) if m and m[2] and stems.count(m[1]) == 1 else None for m in found)


def _levels(header: dict[str, Line], names: tuple[str, ...]) -> tuple[int | None, ...]:
    lines = [header.get(f"computer{n}") for n in range(1, len(names) + 1)]
    if not any(lines):
        return unstated_levels(names)
    for number, value in filter(None, lines):
        if value.lower() not in (*LEVELS, "no"):
            raise BadInput(
                f"line {number}: A computer's level runs from 0 to 9, and is {quote(value)} here. "
                "For a person, leave the line out."
            )
    return tuple(int(line[1]) if line and line[1] in LEVELS else None for line in lines)


def _sort_lines(text: str) -> tuple[dict[str, Line], list[Line], list[Line], list[Line]]:
    """The headers by key, the rows of a custom board, the turns, and the lines of the notes."""
    header: dict[str, Line] = {}
    rows, turns, notes = [], [], []
    in_note = False
    for number, line in enumerate(map(str.strip, tidy(text).split("\n")), start=1):
        note = _NOTE.fullmatch(line)
        runs_on = not line.startswith(("#", ">")) and not _UNMARKED_TURN.fullmatch(line)
        if in_note := bool(note) or (in_note and runs_on):
            notes.append((number, note[1] or "" if note else line))
        elif match := _HEADER.fullmatch(line):
            key = match[1].lower().replace("-", "_")
            comment = r"\s#\s" if key.startswith("player") else "#"
            value = re.split(comment, match[2] or "", maxsplit=1)[0].strip()
            if key == "row":
                rows.append((number, value))
            elif key in header:
                raise BadInput(f"line {number}: #{key} was already given on line {header[key][0]}.")
            else:
                header[key] = number, value
        elif line and not line.startswith("#"):
            turns.append((number, line.partition("#")[0]))
    number, version = header.get("crosscards", (0, str(VERSION)))
    if version != str(VERSION):
        raise BadInput(
            f"line {number}: This record is of version {quote(version)}, "
            f"and this release of gridpoker reads version {VERSION}."
        )
    return header, with_dots(rows), turns, notes


def _players(header: dict[str, Line]) -> tuple[list[str], tuple[str, ...]]:
    count = sum(key.startswith("player") for key in header)
    keys = [f"player{n}" for n in range(1, count + 1)]
    if not MIN_PLAYERS <= count <= MAX_PLAYERS or not header.keys() >= set(keys):
        raise BadInput(
            f"A CrossCards record names {MIN_PLAYERS} to {MAX_PLAYERS} players, "
            "on lines like '#player1 Ann' and '#player2 Bo'."
        )
    nicknames: list[str] = []
    names = []
    for number, value in (header[key] for key in keys):
        parts = value.split(maxsplit=1)
        if not parts or parts[0].casefold() in nicknames:
            raise BadInput(f"line {number}: Each player needs a different nickname of one word.")
        nicknames.append(parts[0].casefold())
        names.append(parts[-1])
    for key, (number, _) in header.items():
        if key[-1].isdigit() and f"player{key[-1]}" not in keys:
            raise BadInput(f"line {number}: There is no player for #{key}.")
    return nicknames, tuple(names)


def _rules(header: dict[str, Line], rows: list[Line]) -> Rules:
    number, name = header.get("board", (0, "custom" if rows else "standard"))
    if name.lower() == "custom":
        return rules_from(header, layout_from(header, rows))
    if name.lower() not in BUILT_IN:
        raise BadInput(f"line {number}: The board is {quote(name)}. Use standard, quick or custom.")
    for number, _ in [*rows, *(header[key] for key in LAYOUT_KEYS if key in header)]:
        raise BadInput(f"line {number}: This line belongs only with '#board custom'.")
    return rules_from(header, BUILT_IN[name.lower()])


def _turn(number: int, line: str, nicknames: list[str]) -> _Turn:
    if _ABANDONED.fullmatch(line):
        raise BadInput("The game is abandoned here, but more turns follow.")
    match = _TURN.fullmatch(line)
    parts = match[2].split() if match else []
    if not match or len(parts) < 3:
        raise BadInput(f"{quote(line)} is not a turn like '>Ann: 3c4d7h7s9sTdKc? 8G 7s 7h +14 14'.")
    if not all(map(_POINTS.fullmatch, parts[-2:])):
        raise BadInput(
            "A turn ends with its score and total, like '+14 14', and this one with "
            f"{quote(' '.join(parts[-2:]))}. A comment starts with #."
        )
    if (nickname := match[1].strip().casefold()) not in nicknames:
        raise BadInput(f"No #player line names {quote(match[1])}.")
    *what, score, total = parts
    mark = next((mark for mark in Mark if mark == what[-1].lower()), None)
    cards = words(" ".join(what[:-1] if mark else what))
    return _Turn(number, nicknames.index(nickname), cards, mark, amount(score), amount(total))


def _require_score(turn: _Turn, score: int, total: int) -> None:
    if (turn.score, turn.total) != (score, total):
        raise BadInput(
            f"The record says {turn.score:+} for a total of {turn.total}, "
            f"but the rules give {score:+} for {total}."
        )


def _split_rack(turn_words: list[str], size: int) -> tuple[Rack, str]:
    """The rack that opens a turn, and the move. Only its size tells square 8H from card 8h."""
    tiles: list[Tile] = []
    for used, word in enumerate(turn_words, start=1):
        cards = card_words(word)
        tiles += map(Tile, cards)
        if len(tiles) == size:
            return Rack(tiles), " ".join(turn_words[used:])
        if len(cards) > 1:
            break
    raise BadInput(f"The rack must hold {size} cards here, not {len(tiles)}.")


def _played(game: Game, turn: _Turn) -> Game:
    if turn.mark is Mark.TIMEOUT:
        return time_out(game)
    return game.play(_split_rack(turn.words, len(game.position.rack))[1])


def _sparing(bag: tuple[Tile, ...], resignations: list[_Turn]) -> tuple[Tile, ...]:
    """The bag for a draw that is not recorded, with the cards that later lines show at the back."""
    cards = list(bag)
    for turn in resignations:
        with place(f"line {turn.number}"):
            for tile in turn.rack(RACK_SIZE):
                if tile in cards:
                    cards.append(cards.pop(cards.index(tile)))
    return tuple(cards)


class _Replay:
    """A player's draw is whatever their next rack adds to the cards that they kept."""

    def __init__(
        self, rules: Rules, turns: list[_Turn], header: dict[str, Line], names: tuple[str, ...]
    ) -> None:
        self._rules, self._turns, self._header, self._names = rules, turns, header, names
        given = [f"rack{n}" for n in range(1, len(names) + 1) if f"rack{n}" in header]
        if 0 < len(given) < len(names):
            raise BadInput(f"line {header[given[0]][0]}: Give every player a #rack line, or none.")
        last, playing = -1, list(range(len(names)))
        for turn in turns:
            with place(f"line {turn.number}"):
                if len(playing) == 1:
                    raise BadInput("The game is over.")
                if turn.player not in playing:
                    raise BadInput(f"{quote(names[turn.player])} is out of the game.")
                if turn.gives_up:
                    playing.remove(turn.player)
                elif turn.player != (last := next_player(last, playing)):
                    raise BadInput(f"It is {quote(names[last])}'s turn.")

    def run(self) -> Game:
        count = len(self._names)
        game = Game(Board.empty(self._rules), (), self._rules.layout.deck, tuple(range(count)))
        game = shuffled(game, Random(len(self._turns)))
        for player in range(count):
            bag = self._stacked(game.bag, player, 0, Rack(), RACK_SIZE)
            game = replace(game, racks=(*game.racks, Rack(bag[:RACK_SIZE])), bag=bag[RACK_SIZE:])
        totals = [0] * count
        for at, turn in enumerate(self._turns):
            player, rack = turn.player, game.racks[turn.player]
            with place(f"line {turn.number}"):
                if turn.gives_up:
                    _require_score(turn, 0, totals[player])
                    game = resign(game, player, Random(at), _FORFEITS[turn.mark])
                    continue
                # The move is tried before the bag is stacked, so a fault names this line.
                played = _played(game, turn)
                totals[player] += played.turns[-1].score
                _require_score(turn, played.turns[-1].score, totals[player])
            kept = rack.without(played.turns[-1].move.tiles)
            bag = self._stacked(game.bag, player, at + 1, kept, len(played.racks[player]))
            game = _played(replace(game, bag=bag), turn)
        return game

    def _stacked(
        self, bag: tuple[Tile, ...], player: int, at: int, kept: Rack, size: int
    ) -> tuple[Tile, ...]:
        """The bag, with the cards in front that turn `kept` into the player's rack from `at` on."""
        later = self._turns[at:]
        turn = next((turn for turn in later if turn.player == player), None)
        if not (line := (turn.number, "") if turn else self._header.get(f"rack{player + 1}")):
            return _sparing(bag, [turn for turn in later if turn.gives_up])
        with place(f"line {line[0]}"):
            rack = turn.rack(size) if turn else Rack(line[1])
            if len(rack) != size:
                raise BadInput(f"The rack must hold {size} cards here, not {len(rack)}.")
            try:
                drawn = rack.without(kept)
            except IllegalAction:
                raise BadInput(f"The rack must hold the cards kept: {labels(kept)}.") from None
            rest = list(bag)
            for tile in drawn:
                if tile not in rest:
                    raise BadInput(f"The bag has no {tile.label} left to draw.")
                rest.remove(tile)
        return (*drawn, *rest)
