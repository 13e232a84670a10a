"""Slot Machine from Python: play a hand, study one, and enter your own player in a match."""

from random import Random

from gridpoker import Category, slot

OPTIONS = slot.Options(hilo=True)


def play() -> None:
    hand, rng = slot.deal(4, OPTIONS, seed=3), Random(3)
    players = [slot.computer(name) for name in ("shark", "regular", "tourist", "tourist")]
    while (seat := hand.to_act) is not None:
        hand = hand.play(players[seat](hand.view(seat), rng))
    assert hand.outcome
    print("The grid:", hand.board)
    for seat, held in hand.outcome.shown.items():
        print(f"Seat {seat} shows {held.hole}: {held.high}; {held.low}")
    print("Won and lost:", dict(hand.outcome.net))


def study() -> None:
    hands = ["8d 6c Ts 6h", "9c 8c Qc Jd"]
    print("With a column to come:", slot.equity(hands, "7s 7c ? / Ks 5h ? / Qh 7d ?", OPTIONS))
    print("One 7 against five unknown hands:", slot.equity("7h As 2d Kc", opponents=5, seed=1))


def sevens_or_nothing(view: slot.View, rng: Random) -> slot.Action:
    """Raise with a wild card, call with three of a kind or better, and otherwise give up."""
    assert view.choices and view.best
    if view.choices.raises and any(card.rank == 7 for card in view.hole):
        return slot.raise_to(view.choices.raises[0])
    if not view.choices.call or view.best.high.rank.category >= Category.THREE_OF_A_KIND:
        return slot.CALL
    return slot.FOLD


def compete() -> None:
    for rival in ("always-call", "shark"):
        print(f"Against {rival}:", slot.match(sevens_or_nothing, rival, deals=100, seed=1))


if __name__ == "__main__":
    play()
    study()
    compete()
