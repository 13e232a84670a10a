"""What one browser is told of a table. Built field by field: no player ids, no stored state."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any

from gridpoker._core.game import Event, Json, Result
from gridpoker.room import chips
from gridpoker.room.registry import GAMES
from gridpoker.room.table import Participant, Round, Table


def catalog() -> Json:
    """Each game with its default options, and its terms under them."""
    found = {}
    for name, game in GAMES.items():
        options = game.parse_options({})
        terms = game.terms(options)
        found[name] = {
            "options": game.show_options(options),
            "terms": vars(terms) | {"free_questions": None},
        }
    return found


def watched_seat(table: Table, player: str, peek: int | None) -> int | None:
    """The seat whose cards a connection sees.

    People who share a screen must not see each other's, so there a seat shows only while the
    decision that was asked for (`peek`) is open.
    """
    held = table.seats_of(player)
    if len(held) == 1:
        return held[0]
    return next((n for n in held if peek is not None and table.seats[n].decision == peek), None)


def view_seat(table: Table, watched: int | None) -> int | None:
    """The seat from which the round is seen: none for someone who sat down after the deal."""
    return watched if watched is not None and table.dealt_in(watched) else None


def round_view(table: Table, round_: Round, watched: int | None) -> Any:
    return table.game.view(round_.state, view_seat(table, watched))


def show_result(result: Result | None) -> Json | None:
    if result is None:
        return None
    scores = {str(seat): score for seat, score in result.scores.items()}
    return {"scores": scores, "winners": sorted(result.winners)}


def show_participants(participants: Mapping[int, Participant]) -> Json:
    return {
        "players": {str(seat): each.name for seat, each in participants.items()},
        "levels": {str(seat): each.level for seat, each in participants.items()},
    }


def table_message(
    table: Table,
    player: str,
    watched: int | None,
    events: Iterable[Event],
    present: Collection[str],
) -> Json:
    terms, held = table.terms, table.seats_of(player)
    seat = None if watched is None else table.seats[watched]
    seen_from = view_seat(table, watched)
    return {
        "type": "table",
        "id": table.id,
        "game": table.game.name,
        "seq": table.seq,
        "options": table.game.show_options(table.options),
        "settings": table.settings.model_dump(),
        "terms": {
            "min_players": terms.min_players,
            "max_players": terms.max_players,
            "start": terms.start,
            "chips": terms.chips,
            "buy_in": terms.buy_in,
            "min_stack": terms.min_stack,
            "levels": terms.levels,
        },
        "seats": [_seat(table, number, player, present) for number in sorted(table.seats)],
        "you": {
            "seat": watched,
            "seats": held,
            "host": player == table.host,
            "decision": seat.decision if seat else None,
            "bankroll": table.bankrolls.get(player),
            "can_rebuy": seat is not None and chips.can_rebuy(table, seat),
        },
        "round": table.round and _round(table, table.round, seen_from),
        "events": [event.data for event in events if event.only in (None, seen_from)],
        "starts_at": table.starts_at,
        "started": table.started,
        "paused": table.paused,
        "waiting_computer": table.waiting_computer,
        "take_back": table.take_back and vars(table.take_back),
        "spectators": len(set(present) - table.people),
    }


def _seat(table: Table, number: int, viewer: str, present: Collection[str]) -> Json:
    seat = table.seats[number]
    return {
        "seat": number,
        "name": seat.name,
        "level": seat.level,
        "stack": seat.stack,
        "mine": seat.player == viewer,
        "host": seat.player == table.host,
        "present": seat.player is None or seat.player in present,
        "out": seat.out,
        "leaving": seat.leaving,
        "playing": table.playing(number),
        "wagers": seat.wagers,
        "to_act": table.live_round is not None and seat.decision is not None,
        "deadline": table.deadline(seat) if seat.player else None,
    }


def _round(table: Table, round_: Round, seat: int | None) -> Json:
    game = table.game
    return {
        "number": round_.number,
        "live": round_.live,
        **show_participants(round_.participants),
        "seat": seat,
        "view": game.show(game.view(round_.state, seat)),
        "result": None if round_.live else show_result(game.result(round_.state)),
    }
