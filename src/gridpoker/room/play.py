"""The run of play at a table: deals, actions, time-outs, take-backs and settlement."""

from dataclasses import replace
from typing import Any

from gridpoker._core.game import Entrant, Event, Json, Step
from gridpoker.room import chips, seating
from gridpoker.room.change import Change
from gridpoker.room.refusals import Refusal, Stale
from gridpoker.room.table import Participant, Round, Seat, Table, TakeBack


def deciding_seat(table: Table, player: str | None, decision: int | None) -> int:
    """The seat of this player (of a computer, for `None`) that the decision belongs to."""
    if player:
        seating.own_seat(table, player)
    if table.paused:
        raise Refusal("The table is paused.")
    if decision is None:
        raise Refusal("It is not your turn.")
    for number, seat in table.seats.items():
        if seat.decision == decision and seat.player == player:
            return number
    raise Stale("That decision has already been made.")


def act(change: Change, player: str | None, decision: int | None, action: Json) -> None:
    table = change.table
    number = deciding_seat(table, player, decision)
    if not table.live_round:
        raise Refusal("No round is being played.")
    seat = table.seats[number]
    if seat.timed_out:
        seat.timed_out = seat.out = False
    _apply(change, number, action)


def ready(change: Change, player: str, decision: int | None, wagers: Json) -> None:
    table = change.table
    seat = table.seats[deciding_seat(table, player, decision)]
    if table.live_round:
        raise Refusal("A round is being played. Wait for the next one.")
    chips.stake(change, seat, player, wagers)
    seat.out = False


def unready(change: Change, number: int) -> None:
    if change.table.playing(number):
        raise Stale("The cards have already been dealt.")
    chips.release(change, change.table.seats[number])


def start(change: Change) -> None:
    table = change.table
    terms = table.terms
    if terms.start == "ready":
        raise Refusal("A round starts when the players are ready.")
    if terms.start == "auto" and table.live_round:
        raise Stale("A hand is already being played.")
    if not can_deal(table):
        raise Refusal(f"It takes {terms.min_players} players to start. Invite or add one.")
    table.started, table.paused = True, False
    _deal(change)


def resume(change: Change, state: Any) -> None:
    """Play on from a loaded state, with everyone who is seated."""
    change.table.started = True
    _open_round(change, change.table.seats, Step(state))


def time_out(change: Change, number: int) -> None:
    table = change.table
    seat = table.seats[number]
    assert table.round
    change.announce(Event({"type": "timeout", "seat": number}))
    for action in table.game.on_timeout(table.round.state, number):
        change.played.append({"seat": number, "action": action})
        _apply(change, number, action)
    if table.terms.start == "auto" and seat.player:
        seat.timed_out = seat.out = True


def run_clocks(change: Change) -> None:
    """Do what has come due, apart from computers' moves, which need thinking first."""
    table = change.table
    if table.starts_at is not None and table.starts_at <= change.now:
        _deal(change)
        return
    for number, seat in table.seats.items():
        deadline = table.deadline(seat)
        if deadline is not None and deadline <= change.now and (seat.player or seat.leaving):
            time_out(change, number)
            return
    raise Stale("Nothing is due.")


def restart_clocks(change: Change) -> None:
    for seat in change.table.seats.values():
        seat.deciding_since = change.now


def tell_computer(table: Table) -> None:
    if table.waiting_computer is None:
        raise Stale("No computer is waiting to move.")
    table.seats[table.waiting_computer].told = True


def ask_take_back(change: Change, number: int) -> None:
    table = change.table
    if not table.settings.take_backs:
        raise Refusal("This table does not allow take-backs.")
    if not table.round or not table.playing(number):
        raise Refusal("There is no move to take back.")
    # Tried at once, so that nobody is asked to agree to what cannot be done.
    table.game.take_back(table.round.state, number, change.house.chance)
    asker = table.seats[number].player
    others = [
        other
        for other, seat in table.seats.items()
        if table.playing(other) and seat.player not in (None, asker) and not seat.leaving
    ]
    _await_consent(change, TakeBack(number, others))


def consent(change: Change, player: str, agree: bool) -> None:
    table = change.table
    asked, held = table.take_back, table.seats_of(player)
    if not asked or not set(held) & {asked.seat, *asked.waiting}:
        raise Stale("No take-back is waiting for your answer.")
    if agree:
        _await_consent(change, TakeBack(asked.seat, [n for n in asked.waiting if n not in held]))
    else:
        table.take_back = None
        change.announce(Event({"type": "take_back_declined", "seat": asked.seat}))


def advance(change: Change) -> None:
    """Bring the table to rest after any change: clear seats, plan the deal, ask for decisions."""
    table = change.table
    seating.clear_leavers(change)
    _plan_deal(change)
    if table.live_round:
        deciding = table.game.to_act(table.live_round.state)
    elif table.terms.start == "ready":
        deciding = frozenset(n for n, seat in table.seats.items() if seat.wagers is None)
    else:
        deciding = frozenset()
    for number, seat in table.seats.items():
        if number not in deciding:
            seat.decision = None
        elif seat.decision is None:
            seat.decision = change.next_number()
            seat.deciding_since, seat.told = change.now, False


def can_deal(table: Table) -> bool:
    entering = _entering(table).values()
    # Computers do not deal themselves hand after hand in an empty room.
    attended = table.terms.start != "auto" or any(seat.player for seat in entering)
    return attended and len(entering) >= table.terms.min_players


def _entering(table: Table) -> dict[int, Seat]:
    needs_wagers = table.terms.start == "ready"
    return {
        number: seat
        for number, seat in sorted(table.seats.items())
        if not seat.leaving
        and (
            seat.wagers is not None
            if needs_wagers
            else not (seat.out or chips.is_broke(table, seat))
        )
    }


def _plan_deal(change: Change) -> None:
    table = change.table
    mode = table.terms.start
    dealing = mode == "ready" or (mode == "auto" and table.started)
    if not dealing or table.paused or table.live_round or not can_deal(table):
        table.starts_at = None
    elif mode == "ready" and all(s.wagers is not None or s.out for s in table.seats.values()):
        _deal(change)
    elif table.starts_at is None:
        rest = table.round.rest if table.round else 0.0
        table.starts_at = change.now + (change.house.ready_seconds if mode == "ready" else rest)


def _deal(change: Change) -> None:
    table = change.table
    entering = _entering(table)
    entrants = [Entrant(n, seat.stack, seat.wagers or {}) for n, seat in entering.items()]
    previous = table.round.state if table.round else None
    _open_round(
        change, entering, table.game.start(table.options, entrants, previous, change.chance)
    )


def _open_round(change: Change, seats: dict[int, Seat], step: Step[Any]) -> None:
    table = change.table
    table.starts_at = table.take_back = None
    table.round = Round(
        number=table.round.number + 1 if table.round else 1,
        options=table.game.show_options(table.options),
        participants={
            n: Participant(s.sitting, s.name, s.player, s.level) for n, s in seats.items()
        },
        state=step.state,
    )
    _void_decisions(table)
    _take_step(change, step)


def _apply(change: Change, number: int, action: Json) -> None:
    table = change.table
    assert table.round
    step = table.game.apply(table.round.state, number, action, change.chance)
    table.seats[number].decision = None
    if table.seats[number].player:
        table.take_back = None
    _take_step(change, step)


def _await_consent(change: Change, asked: TakeBack) -> None:
    table = change.table
    assert table.round
    table.take_back = asked if asked.waiting else None
    if not asked.waiting:
        _void_decisions(table)
        _take_step(change, table.game.take_back(table.round.state, asked.seat, change.chance))


def _void_decisions(table: Table) -> None:
    for seat in table.seats.values():
        seat.decision = None


def _take_step(change: Change, step: Step[Any]) -> None:
    table = change.table
    assert table.round
    result = table.game.result(step.state)
    rest = table.game.pause(step.state) * change.house.pace
    table.round = replace(table.round, state=step.state, live=result is None, rest=rest)
    change.announce(*step.events)
    if result is None:
        return
    change.finished.append(table.round)
    table.take_back = None
    _void_decisions(table)
    for number in table.round.participants:
        seat = table.seats[number]
        if table.terms.chips != "none":
            seat.stack += result.scores[number]
        chips.release(change, seat)
        if seat.rebuying or (seat.player is None and chips.is_broke(table, seat)):
            chips.top_up(table, seat)
