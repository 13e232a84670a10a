"""Reading a record, by playing it through the rules with the bag stacked to match its racks."""

import re
from dataclasses import dataclass, replace
from random import Random

from gridpoker._core.text import amount, place, quote, tidy
from gridpoker.cards import card_words
from gridpoker.crosscards._rules.board import Board
from gridpoker.crosscards._rules.layout import BUILT_IN, LAYOUT_KEYS, Line, layout_from
from gridpoker.crosscards._rules.options import Rules, rules_from
from gridpoker.crosscards._rules.state import MAX_PLAYERS, MIN_PLAYERS, Game, shuffled
from gridpoker.crosscards._rules.tiles import RACK_SIZE, Rack, Tile, labels, words
from gridpoker.errors import BadInput, IllegalAction

VERSION = 1

_KEYS = "|".join(("crosscards", "board", "ace[-_]low", "bonus", "row", *LAYOUT_KEYS))
_HEADER = re.compile(rf"#({_KEYS}|player\d|rack\d)(?:[\s:]+(.*))?", re.I | re.S | re.A)
_TURN = re.compile(r">([^:]*):(.*)", re.S)
_POINTS = re.compile(r"[-+]?[0-9,]+")


@dataclass(frozen=True)
class _Turn:
    """A `>` line. `words` are its rack and its move, or the cards counted at the end."""

    number: int
    player: int
    words: list[str]
    score: int
    total: int

    @property
    def is_count(self) -> bool:
        return any(word.startswith("(") for word in self.words[:1])


def read_record(text: str) -> tuple[Game, tuple[str, ...]]:
    header, rows, turn_lines = _sort_lines(text)
    nicknames, names = _players(header)
    turns = []
    for number, line in turn_lines:
        with place(f"line {number}"):
            turns.append(_turn(number, line, nicknames))
    moves = [turn for turn in turns if not turn.is_count]
    game = _Replay(_rules(header, rows), moves, header, names).run()
    for turn in turns:
        if turn.is_count:
            with place(f"line {turn.number}"):
                if not game.ending:
                    raise BadInput("This line counts a rack, but the game is not over.")
                _require_score(turn, game.ending.adjustments[turn.player], game.scores[turn.player])
    return game, names


def _sort_lines(text: str) -> tuple[dict[str, Line], list[Line], list[Line]]:
    """The headers by key, the rows of a custom board, and the turns."""
    header: dict[str, Line] = {}
    rows, turns = [], []
    for number, line in enumerate(map(str.strip, tidy(text).split("\n")), start=1):
        if match := _HEADER.fullmatch(line):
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
    return header, rows, turns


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
        if key.startswith("rack") and key.replace("rack", "player") not in keys:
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
    match = _TURN.fullmatch(line)
    parts = match[2].split() if match else []
    if not match or len(parts) < 3 or not all(map(_POINTS.fullmatch, parts[-2:])):
        raise BadInput(f"{quote(line)} is not a turn like '>Ann: 3c4d7h7s9sTdKc? 8G 7s 7h +14 14'.")
    if (nickname := match[1].strip().casefold()) not in nicknames:
        raise BadInput(f"No #player line names {quote(match[1])}.")
    *what, score, total = parts
    return _Turn(
        number, nicknames.index(nickname), words(" ".join(what)), *map(amount, (score, total))
    )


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


class _Replay:
    """A player's draw is whatever their next rack adds to the cards that they kept."""

    def __init__(
        self, rules: Rules, turns: list[_Turn], header: dict[str, Line], names: tuple[str, ...]
    ) -> None:
        self._rules, self._turns, self._header, self._names = rules, turns, header, names
        given = [f"rack{n}" for n in range(1, len(names) + 1) if f"rack{n}" in header]
        if 0 < len(given) < len(names):
            raise BadInput(f"line {header[given[0]][0]}: Give every player a #rack line, or none.")
        for at, turn in enumerate(turns):
            if turn.player != at % len(names):
                raise BadInput(f"line {turn.number}: It is {quote(names[at % len(names)])}'s turn.")

    def run(self) -> Game:
        count = len(self._names)
        game = Game(Board.empty(self._rules), (), self._rules.layout.deck, tuple(range(count)))
        game = shuffled(game, Random(len(self._turns)))
        for player in range(count):
            bag = self._stacked(game.bag, player, Rack(), RACK_SIZE)
            game = replace(game, racks=(*game.racks, Rack(bag[:RACK_SIZE])), bag=bag[RACK_SIZE:])
        totals = [0] * count
        for at, turn in enumerate(self._turns):
            with place(f"line {turn.number}"):
                position = game.position
                move = position.move(_split_rack(turn.words, len(position.rack))[1])
                # The move is tried before the bag is stacked, so a fault names this line.
                played = game.play(move)
                totals[turn.player] += played.turns[-1].score
                _require_score(turn, played.turns[-1].score, totals[turn.player])
            kept = position.rack.without(move.tiles)
            bag = self._stacked(game.bag, at + count, kept, len(played.racks[turn.player]))
            game = replace(game, bag=bag).play(move)
        return game

    def _stacked(self, bag: tuple[Tile, ...], at: int, kept: Rack, size: int) -> tuple[Tile, ...]:
        """The bag, with the cards in front that turn `kept` into the rack of turn number `at`."""
        turn = self._turns[at] if at < len(self._turns) else None
        last = self._header.get(f"rack{at % len(self._names) + 1}")
        if not (line := (turn.number, "") if turn else last):
            return bag
        with place(f"line {line[0]}"):
            rack = _split_rack(turn.words, size)[0] if turn else Rack(line[1])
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
