"""Carrying out a browser's order, and checking that it is theirs to give."""

from gridpoker.room import requests as r
from gridpoker.room.model import clocks, configuring, play, seating, take_backs, wagers
from gridpoker.room.model.change import Change
from gridpoker.room.model.seat import Departure
from gridpoker.room.model.seating import own_seat
from gridpoker.room.refusals import Forbidden


def carry_out(change: Change, player: str, order: r.Order) -> None:
    table = change.table
    match order:
        case r.Act():
            play.act(change, player, order.decision, order.action)
        case r.Ready():
            wagers.ready(change, player, order.decision, order.wagers)
        case r.Plain(type="unready"):
            wagers.unready(change, own_seat(table, player))
        case r.Sit():
            seating.sit(change, player, order.seat, order.name)
        case r.OfSeat(type="leave"):
            held = own_seat(table, player, order.seat)
            for number in table.seats_of(player) if order.seat is None else [held]:
                seating.depart(change, number, Departure.LEFT)
        case r.SitOut():
            seating.sit_out(change, own_seat(table, player), order.out)
        case r.Plain(type="rebuy"):
            table.format.bank.rebuy(change, own_seat(table, player))
        case r.Claim():
            seating.claim(change, player, order.token)
        case r.OfSeat(type="take_back"):
            take_backs.ask(change, own_seat(table, player, order.seat))
        case r.Consent():
            take_backs.answer(change, player, order.agree)
        case r.Plain(type="go"):
            if player != table.host:
                own_seat(table, player)
            clocks.let_computer_move(table)
        case r.Plain(type="start") if table.format.anyone_may_start(table) and table.seats_of(
            player
        ):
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
            clocks.restart(change)
        case r.Configure():
            if order.options is not None:
                configuring.change_options(change, order.options)
            if order.settings is not None:
                configuring.change_settings(change, order.settings)
        case r.AddComputer():
            seating.add_computer(change, order.level, order.seat)
        case r.Remove():
            seating.depart(change, order.seat, Departure.REMOVED)
