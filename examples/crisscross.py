"""Criss Cross Poker from Python: play a round, analyse the game, and try a strategy of your own."""

from gridpoker import crisscross
from gridpoker.crisscross import Position, Round, Rules


def play() -> None:
    hand = Round.deal(ante=25, seed=3)
    while not hand.over:
        advice = crisscross.advise(hand.position)
        print(hand, advice, sep="\n  ")
        hand = hand.play(advice.best[0])
    print(hand)


def analyse() -> None:
    short = Rules(pays={"straight": 4, "flush": 6, "full_house": 10})
    solution = crisscross.solve(short, ante=25)
    print(
        f"\nA short pay table: a house edge of {float(solution.edge_both_antes):.2%} on both antes"
    )
    risk = crisscross.bankroll_risk(2500, ante=25, rounds=100, rules=short)
    print(f"There, $2,500 is gone within 100 rounds {risk.end.broke:.0%} of the time")


def pairs_only(position: Position) -> int:
    """Bet the most with a pair of 6s or better in either hand, and otherwise the least."""
    for arm in (position.across, position.down):
        ranks = [card.rank for card in (*position.hole, *arm)]
        if any(rank >= 6 and ranks.count(rank) > 1 for rank in ranks):
            return 3
    return 1


def compete() -> None:
    lead = crisscross.match(crisscross.card_play, pairs_only, rounds=2000, seed=1).lead
    print(f"\nThe strategy card leads pairs_only by {lead.ev:.2f} ± {lead.error:.2f} antes a round")


if __name__ == "__main__":
    play()
    analyse()
    compete()
