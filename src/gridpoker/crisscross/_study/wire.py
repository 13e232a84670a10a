"""The types of the results that the commands print with `--json` and that the routes answer.

The order of the fields matters: a route that answers with one of these sends them in that order.
"""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from gridpoker.crisscross._rules.bets import ActionName, Spot
from gridpoker.crisscross._rules.settlement import WagerName, WagerResult


class Rules(TypedDict):
    """The keys of a rules file."""

    max_payout: int | Literal["none"]
    pays: dict[str, int]
    bonus: dict[str, int]


class Limits(TypedDict):
    min_ante: int
    max_ante: int
    max_bonus: int
    antes_to_cover: int


class CheckedRules(TypedDict):
    """The lab's rules in full, and as the text of a rules file."""

    rules: Rules
    limits: Limits
    ante: int | None
    standard: bool
    file: str


class GivenLines(TypedDict):
    """The line that each setting came from. Whatever has none was left standard."""

    max_payout: int | None
    pays: dict[str, int]
    bonus: dict[str, int]


class Understood(TypedDict):
    """How a pay table was read. A warning says that this may not be what was meant."""

    rules: Rules
    lines: GivenLines
    summary: list[str]
    notes: list[str]
    warnings: list[str]


class Settled(TypedDict):
    """One wager of a finished round."""

    wager: WagerName
    label: str
    stake: int
    result: WagerResult
    odds: int | None
    net: int
    cards: list[str]
    hand: str
    outcome: str


class Settlement(TypedDict):
    """`cut` is the winnings withheld by the maximum payout."""

    net: int
    cut: int
    wagers: list[Settled]


class Position(TypedDict):
    """A decision. `legal` holds 0 for a fold, and each bet that the stack allows.

    `rules` is null under the standard rules. `dead` and `seen` are there only if they hold a card.
    """

    spot: Spot
    hole: list[str]
    across: list[str]
    down: list[str]
    bets: list[int]
    ante: int | None
    budget: int
    legal: list[int]
    rules: Rules | None
    dead: NotRequired[list[str]]
    seen: NotRequired[dict[Spot, list[str]]]


class CardRule(TypedDict):
    """A rule of the strategy card. `number` is its place among those for its spot, from 1."""

    spot: Spot
    number: int
    action: ActionName
    when: str


class CardAdvice(TypedDict):
    """What the strategy card says. `note` tells how its rule applies, and may be empty.

    Where perfect play differs, `perfect` says how. The card then gives up `cost` antes.
    """

    actions: list[ActionName]
    rule: CardRule
    note: str
    perfect: str | None
    cost: float
    cost_dollars: float | None


class Hint(TypedDict):
    """Each action's value in antes and in dollars, or null where the stack cannot afford it."""

    spot: Spot
    max_payout: int | None
    ev: dict[ActionName, float | None]
    dollars: dict[ActionName, float | None] | None
    best: list[ActionName]
    # This is there only when the strategy card is the standard.
    card: NotRequired[CardAdvice]


class Outs(TypedDict):
    """The unseen cards that would make one line of the pay table."""

    label: str
    result: Literal["win", "push"]
    count: int
    cards: list[str]


class Coaching(Hint):
    """The coach's verdict on one action. `cost` is in antes."""

    action: ActionName
    right: bool
    cost: float
    cost_dollars: float | None
    verdict: str
    why: list[str]
    outs: list[Outs]
    position: Position


class Grade(TypedDict):
    decisions: list[Coaching]
    mistakes: int
    cost: float
    cost_dollars: float


class Terms(TypedDict):
    """What a result was worked out for. With no ante, no maximum payout applies."""

    rules: Rules
    ante: int | None


class AppliedTerms(Terms):
    """`max_payout` is the one that was applied, so it is null without an ante."""

    max_payout: int | None


class Line(TypedDict):
    """A line of a return table."""

    name: str
    deals: int
    probability: float
    returns: float


class HouseEdge(TypedDict):
    one_ante: float
    both_antes: float
    all_wagered: float


class BonusReturns(TypedDict):
    """The bonus by itself, in bonus wagers and with no maximum payout."""

    ev_exact: str
    house_edge: float
    returns: list[Line]
    standard_deviation: float


class EdgeWithBonus(TypedDict):
    """`opening_wagers` is both antes and the bonus. `bonus` is what adding that wager costs."""

    opening_wagers: float
    all_wagered: float
    bonus: float


class WithBonus(TypedDict):
    """A round with a wager of `bonus` dollars, under the one maximum payout. Money is in antes.

    `withheld` is what the maximum takes in an average round, beyond its cut with no bonus.
    """

    bonus: int
    ev: float
    ev_exact: str
    house_edge: EdgeWithBonus
    average_wager: float
    standard_deviation: float
    withheld: float
    correlation: float
    distribution: list[tuple[float, float]]


class FirstBet(TypedDict):
    best: list[ActionName]
    ev: dict[ActionName, float]


class SolutionFigures(AppliedTerms):
    """The game under perfect play, in antes. `distribution` pairs a result with its chance."""

    seen: Spot | None
    ev: float
    ev_exact: str
    house_edge: HouseEdge
    average_wager: float
    standard_deviation: float
    fold_rates: dict[Spot, float]
    deals: int
    returns: list[Line]
    bonus: BonusReturns
    with_bonus: WithBonus | None
    first_bets: dict[str, FirstBet]
    distribution: list[tuple[float, float]]


class Solution(SolutionFigures):
    """The route also gives the figures as CSV."""

    csv: str


class Compared(TypedDict):
    """A figure under two pay tables. `shown` is the three numbers as text."""

    name: str
    first: float | None
    second: float | None
    change: float | None
    shown: list[str]


class ComparedGroup(TypedDict):
    key: str
    title: str
    rows: list[Compared]


class ChangedBet(TypedDict):
    hand: str
    first: ActionName
    second: ActionName


class ComparedFigures(TypedDict):
    """Two solves. `changed_bets` are the starting hands that no one first action suits in both."""

    first: SolutionFigures
    second: SolutionFigures
    groups: list[ComparedGroup]
    changed_bets: list[ChangedBet]


class Comparison(ComparedFigures):
    """The route also gives the rows as CSV."""

    csv: str


class Report(TypedDict):
    html: str


class NeighboursEdge(TypedDict):
    """`ev`, `gain` and their standard `error` are in antes. The edge is on both antes."""

    neighbours: int
    ev: float
    gain: float
    error: float
    house_edge: float
    house_edge_error: float
    samples: int


class Neighbours(AppliedTerms):
    """The sampled edge with neighbours' cards in view, beside the exact one of blind play."""

    seed: int
    blind_ev: float
    blind_house_edge: float
    edges: list[NeighboursEdge]


class CardStep(TypedDict):
    spot: Spot
    action: ActionName
    when: str


class Card(AppliedTerms):
    """The strategy card. Its cost and both edges are shares of both antes."""

    grid: dict[str, ActionName]
    steps: list[CardStep]
    points: str
    cost: float
    cost_exact: str
    house_edge: float
    perfect_house_edge: float


class Outlook(TypedDict):
    """A bankroll after some rounds, in dollars."""

    rounds: int
    broke: float
    ahead: float
    mean: float
    percentiles: dict[int, int]


# This is written as a call because `from` is a keyword. The last bar has no `below`.
Bar = TypedDict("Bar", {"from": int, "below": int | None, "probability": float})


class Risk(Outlook):
    """The outlook after the last round, the way there, and the final bankroll's histogram.

    `stopped` and `reached_goal` are the chances of ending at or past the stop-loss and the win
    goal, and `rounds_played` is the session's average length.
    """

    path: list[Outlook]
    spread: list[Bar]
    stopped: float
    reached_goal: float
    rounds_played: float
    play: str
    bonus: int
    stop_loss: int | None
    win_goal: int | None


class KeptDeal(TypedDict):
    """A line of `match --keep`: the dollars won and the bets made, by each of two strategies."""

    deal: int
    result: list[int]
    hole: list[str]
    cross: list[str]
    bets: list[list[int]]
