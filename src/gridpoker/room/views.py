"""What one browser is told. Built field by field: no player ids, no stored state."""

import time
from collections.abc import Collection, Iterable, Mapping
from typing import Any

from gridpoker._core.abilities import TakesWagers
from gridpoker._core.game import Event, Json, Result, Terms
from gridpoker.room import wire
from gridpoker.room.formats import format_for
from gridpoker.room.model.format import Format
from gridpoker.room.model.round import Participant, Round
from gridpoker.room.model.seat import Seat
from gridpoker.room.model.table import Table
from gridpoker.room.registry import GAMES
from gridpoker.room.requests import MAX_CHAT, MAX_NAME
from gridpoker.room.storage.history import PAGE, PastRound


def catalog() -> dict[str, wire.CatalogEntry]:
    entries: dict[str, wire.CatalogEntry] = {}
    for name, game in GAMES.items():
        options = game.parse_options({})
        terms = game.terms(options)
        entries[name] = {
            "options": game.show_options(options),
            "terms": _terms(terms),
            "format": _format(format_for(terms), terms),
        }
    return entries


def limits() -> wire.Limits:
    return {"name_length": MAX_NAME, "chat_length": MAX_CHAT, "rounds_a_page": PAGE}


def watched_seat(table: Table, player: str, peek: int | None) -> int | None:
    """The seat whose cards a connection sees.

    People who share a screen must not see each other's, so there a seat shows only while the
    decision that was asked for (`peek`) is open.
    """
    held = table.seats_of(player)
    if len(held) == 1:
        return held[0]
    return next((n for n in held if peek is not None and table.seats[n].decision_id == peek), None)


def view_seat(table: Table, watched: int | None) -> int | None:
    """The seat from which the round is seen: none for someone who sat down after the deal."""
    return watched if watched is not None and table.dealt_in(watched) else None


def round_view(table: Table, round_: Round, watched: int | None) -> Any:
    return table.game.view(round_.state, view_seat(table, watched))


def table_message(
    table: Table,
    player: str,
    watched: int | None,
    events: Iterable[Event],
    present: Collection[str],
    warm: bool,
) -> wire.Table:
    seen_from, asked = view_seat(table, watched), table.take_back
    return {
        "type": "table",
        "id": table.id,
        "game": table.game.name,
        "seq": table.seq,
        "now": time.time(),
        "options": table.game.show_options(table.options),
        "settings": table.settings,
        "terms": _terms(table.terms),
        "format": _format(table.format, table.terms),
        "seats": [_seat(table, number, player, present) for number in sorted(table.seats)],
        "you": _you(table, player, watched),
        "round": _round(table, table.round, seen_from) if table.round else None,
        "events": [event.data for event in events if event.only in (None, seen_from)],
        "starts_at": table.starts_at,
        "started": table.started,
        "paused": table.paused,
        "waiting_computer": table.waiting_computer,
        "take_back": {"seat": asked.seat, "waiting": asked.waiting} if asked else None,
        "spectators": len(set(present) - table.people),
        "warm": warm,
    }


def table_summary(table: Table, changed_at: float, player: str) -> wire.TableSummary:
    live = table.live_round is not None
    return {
        "id": table.id,
        "game": table.game.name,
        "players": [table.seats[number].name for number in sorted(table.seats)],
        "live": live,
        "your_turn": live and any(table.seats[n].decision for n in table.seats_of(player)),
        "at": changed_at,
    }


def round_summary(past: PastRound) -> wire.RoundSummary:
    return {
        "table": past.table,
        "game": past.game.name,
        "number": past.number,
        "at": past.at,
        **_participants(past.participants),
        "seat": past.seat,
        "result": _result(past.result),
    }


def round_in_full(past: PastRound) -> wire.PastRound:
    options, view = past.game.show_options(past.options), past.game.show(past.view)
    return {**round_summary(past), "options": options, "view": view}


def _terms(terms: Terms) -> wire.Terms:
    return {
        "min_players": terms.min_players,
        "max_players": terms.max_players,
        "start": terms.start,
        "chips": terms.chips,
        "buy_in": terms.buy_in,
        "min_stack": terms.min_stack,
        "levels": list(terms.levels),
    }


def _format(format_: Format, terms: Terms) -> wire.Format:
    return {
        "name": format_.name,
        "has_lobby": format_.has_lobby,
        "deals_itself": format_.deals_itself,
        "can_sit_out": format_.can_sit_out,
        "has_ledger": format_.bank.has_ledger,
        "shares_screen": terms.shares_screen,
        "rebuy": format_.bank.rebuy_kind,
    }


def _seat(table: Table, number: int, viewer: str, present: Collection[str]) -> wire.Seat:
    seat = table.seats[number]
    return {
        "seat": number,
        "sitting": seat.sitting,
        "name": seat.name,
        "level": seat.level,
        "stack": seat.stack,
        "mine": seat.player == viewer,
        "host": seat.player == table.host,
        "present": seat.player is None or seat.player in present,
        "out": seat.is_out,
        "leaving": seat.departure is not None,
        "playing": table.playing(number),
        "wagers": seat.wagers,
        "to_act": table.live_round is not None and seat.decision is not None,
        "deadline": table.deadline(seat) if seat.player else None,
    }


def _you(table: Table, player: str, watched: int | None) -> wire.You:
    seat, bank = None if watched is None else table.seats[watched], table.format.bank
    return {
        "seat": watched,
        "seats": table.seats_of(player),
        "host": player == table.host,
        "decision": seat.decision_id if seat else None,
        "bankroll": table.bankrolls.get(player),
        "can_rebuy": seat is not None and bank.can_rebuy(table, seat),
        "broke": seat is not None and bank.is_broke(table, seat),
        "offer": _offer(table, seat) if seat else None,
    }


def _offer(table: Table, seat: Seat) -> Json | None:
    if seat.wagers is not None or not isinstance(table.game, TakesWagers):
        return None
    return table.game.offer(table.options, table.format.bank.available(table, seat))


def _round(table: Table, round_: Round, seat: int | None) -> wire.Round:
    game = table.game
    result = None if round_.live else game.result(round_.state)
    return {
        "number": round_.number,
        "live": round_.live,
        **_participants(round_.participants),
        "seat": seat,
        "view": game.show(game.view(round_.state, seat)),
        "result": _result(result) if result else None,
    }


def _participants(participants: Mapping[int, Participant]) -> wire.Participants:
    return {
        "players": {str(seat): each.name for seat, each in participants.items()},
        "levels": {str(seat): each.level for seat, each in participants.items()},
        "sittings": {str(seat): each.sitting for seat, each in participants.items()},
    }


def _result(result: Result) -> wire.Result:
    scores = {str(seat): score for seat, score in result.scores.items()}
    return {"scores": scores, "winners": sorted(result.winners)}
