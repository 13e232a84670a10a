"""Carrying out a browser's order, and checking that it is theirs to give."""

from gridpoker._core.game import Json
from gridpoker._core.text import quote
from gridpoker.room import chips, play, seating
from gridpoker.room import requests as r
from gridpoker.room.change import Change
from gridpoker.room.refusals import Forbidden, Refusal
from gridpoker.room.registry import GAMES
from gridpoker.room.seating import own_seat
from gridpoker.room.table import Table


def carry_out(change: Change, player: str, order: r.Order) -> None:
    table = change.table
    match order:
        case r.Act():
            play.act(change, player, order.decision, order.action)
        case r.Ready():
            play.ready(change, player, order.decision, order.wagers)
        case r.Plain(type="unready"):
            play.unready(change, own_seat(table, player))
        case r.Sit():
            seating.sit(change, player, order.seat, order.name)
        case r.OfSeat(type="leave"):
            held = own_seat(table, player, order.seat)
            for number in table.seats_of(player) if order.seat is None else [held]:
                seating.leave(change, number)
        case r.SitOut():
            _sit_out(change, own_seat(table, player), order.out)
        case r.Plain(type="rebuy"):
            chips.rebuy(change, own_seat(table, player), player)
        case r.Claim():
            seating.claim(change, player, order.token)
        case r.OfSeat(type="take_back"):
            play.ask_take_back(change, own_seat(table, player, order.seat))
        case r.Consent():
            play.consent(change, player, order.agree)
        case r.Plain(type="go"):
            if player != table.host:
                own_seat(table, player)
            play.tell_computer(table)
        case r.Plain(type="start") if _may_start_rematch(table, player):
            play.start(change)
        case _ if player != table.host:
            raise Forbidden("Only the host can do that.")
        case _:
            _carry_out_for_host(change, order)


def _carry_out_for_host(change: Change, order: r.Order) -> None:
    table = change.table
    match order:
        case r.Plain(type="start"):
            play.start(change)
        case r.Pause() if order.paused != table.paused:
            table.paused = order.paused
            play.restart_clocks(change)
        case r.Configure():
            if order.options is not None:
                _change_options(change, order.options)
            if order.settings is not None:
                given = order.settings.model_dump(exclude_unset=True)
                table.settings = table.settings.model_copy(update=given)
            if table.settings.clock != change.before.settings.clock:
                play.restart_clocks(change)
        case r.AddComputer():
            seating.add_computer(change, order.level, order.seat)
        case r.Remove():
            seating.leave(change, order.seat)


def blank_table(table_id: str, host: str, plan: r.NewTable) -> Table:
    if plan.game not in GAMES:
        raise Refusal(f"There is no game {quote(plan.game)}. Choose from {', '.join(GAMES)}.")
    game = GAMES[plan.game]
    return Table(table_id, game, game.parse_options(plan.options), plan.settings, host)


def set_up(change: Change, plan: r.NewTable) -> None:
    """Seat the players at a new table, and deal or load its first round."""
    table = change.table
    if plan.record is not None:
        table.options, state, players = table.game.resume(plan.record, change.chance)
        if [seat.kind != "open" for seat in plan.seats] != [True] * players:
            raise Refusal(f"This record needs exactly {players} players, with no open seat.")
    if len(plan.seats) > table.terms.max_players:
        raise Refusal(f"This game seats {table.terms.max_players} at most.")
    for number, seat in enumerate(plan.seats):
        if seat.kind == "me":
            seating.sit(change, table.host, number, seat.name)
        elif seat.kind == "computer":
            seating.add_computer(change, seat.level or 0, number)
    if plan.record is not None:
        play.resume(change, state)
    elif plan.start and table.terms.start != "ready":
        table.started = True
        if play.can_deal(table):
            play.start(change)


def _may_start_rematch(table: Table, player: str) -> bool:
    between_games = table.terms.start == "host" and table.round and not table.round.live
    return bool(between_games and not table.paused and table.seats_of(player))


def _sit_out(change: Change, number: int, out: bool) -> None:
    seat = change.table.seats[number]
    seat.out, seat.timed_out = out, False
    if out and not change.table.playing(number):
        chips.release(change, seat)


def _change_options(change: Change, data: Json) -> None:
    table = change.table
    before = table.terms
    table.options = table.game.parse_options(data)
    terms = table.terms
    if terms.chips != before.chips:
        raise Refusal("Those rules are played with other chips. Open a new table for them.")
    if any(number >= terms.max_players for number in table.seats):
        raise Refusal(f"Those options seat only {terms.max_players}.")
    for number, seat in table.seats.items():
        if not table.playing(number):
            chips.release(change, seat)
        if terms.chips == "table" and table.round is None:
            seat.stack = seat.bought = terms.buy_in
