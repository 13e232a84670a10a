"""A table's options: the pay tables and the maximum payout."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from os import PathLike

from gridpoker._core.text import place, printable, quote, read_file
from gridpoker._core.unchecked import unchecked
from gridpoker.crisscross._rules.limits import LARGEST_MAX_PAYOUT, MAX_ODDS, whole_number
from gridpoker.crisscross._rules.outcomes import Outcome
from gridpoker.crisscross._rules.rules_file import read_settings
from gridpoker.errors import BadInput

# The standard pay tables run from the best hand down. The bonus has one line for all its pairs.
_WINNERS = [outcome.key for outcome in reversed(Outcome) if outcome.result == "win"]
_PAYS = dict(zip(_WINNERS, (500, 100, 40, 12, 8, 5, 3, 2, 1), strict=True))
_BONUS = dict(zip([*_WINNERS[:-1], "pair"], (250, 100, 40, 15, 10, 6, 4, 3, 1), strict=True))
_KEYS = ("version", "max_payout", "pays", "bonus")


@dataclass(frozen=True, init=False, repr=False)
class Rules:
    """Pay tables and a maximum payout. Whatever is left out keeps its standard value.

    `Rules(pays={"flush": 6}, max_payout=None)` has a shorter flush and no maximum.
    """

    max_payout: int | None
    _pays: tuple[int, ...]
    _bonus: tuple[int, ...]

    def __init__(
        self,
        *,
        pays: Mapping[str, int] | None = None,
        bonus: Mapping[str, int] | None = None,
        max_payout: int | None = 50_000,
    ) -> None:
        vars(self).update(_checked_fields(pays, bonus, max_payout, _as_key))

    @classmethod
    def parse(cls, text: str) -> Rules:
        """The rules in the text of a rules file."""
        return rules_from_json(read_settings(text, rules_from_json))

    @classmethod
    def load(cls, path: str | PathLike[str]) -> Rules:
        """The rules in a rules file."""
        text = read_file(path)
        with place(printable(str(path))):
            return cls.parse(text)

    @property
    def pays(self) -> dict[str, int]:
        """The odds of the three bets, best hand first."""
        return dict(zip(_PAYS, self._pays, strict=True))

    @property
    def bonus(self) -> dict[str, int]:
        """The odds of the 5 Card Bonus, best hand first."""
        return dict(zip(_BONUS, self._bonus, strict=True))

    def odds(self, outcome: Outcome) -> int:
        """What a dollar bet on this outcome nets: its odds, 0 for a push, or -1."""
        wins = outcome >= Outcome.HIGH_PAIR
        return self._pays[Outcome.ROYAL_FLUSH - outcome] if wins else outcome - 1

    def bonus_odds(self, outcome: Outcome) -> int:
        """What a dollar on the bonus nets: its odds, or -1."""
        return self._bonus[Outcome.ROYAL_FLUSH - max(outcome, Outcome.HIGH_PAIR)] if outcome else -1

    def __str__(self) -> str:
        """The text of a rules file."""
        maximum = self.max_payout or '"none"'
        parts = [f"# Criss Cross Poker rules\nversion = 1\nmax_payout = {maximum}\n"]
        for name, table in (("pays", self.pays), ("bonus", self.bonus)):
            parts.append(f"[{name}]\n" + "".join(f"{k} = {v}\n" for k, v in table.items()))
        return "\n".join(parts)

    def __repr__(self) -> str:
        changes = {
            "pays": {k: v for k, v in self.pays.items() if v != _PAYS[k]},
            "bonus": {k: v for k, v in self.bonus.items() if v != _BONUS[k]},
        }
        shown = [f"{name}={table}" for name, table in changes.items() if table]
        if self.max_payout != STANDARD.max_payout:
            shown.append(f"max_payout={self.max_payout}")
        return f"Rules({', '.join(shown)})"


def _as_key(key: str, hand: str = "") -> str:
    """A setting as a rules file or a script writes it: `pays.high_pair`."""
    if key == "max_payout":
        return key
    return f"{key}.{hand}" if hand else f"'{key}'"


def _in_words(key: str, hand: str = "") -> str:
    """A setting as a form labels it: "The pair payout"."""
    if key == "max_payout":
        return "The maximum payout"
    if not hand:
        return "The pay table" if key == "pays" else "The bonus pay table"
    hand = hand.removeprefix("high_").replace("_", " ")
    return f"The {hand} {'payout' if key == 'pays' else 'bonus'}"


def _checked_fields(
    pays: object, bonus: object, max_payout: object, label: Callable[..., str]
) -> dict[str, object]:
    """The fields of `Rules`. `label` gives a setting's name in a refusal."""
    if max_payout is not None:
        max_payout = whole_number(label("max_payout"), max_payout, 1, LARGEST_MAX_PAYOUT)
    return {
        "max_payout": max_payout,
        "_pays": _pay_table("pays", pays, _PAYS, label),
        "_bonus": _pay_table("bonus", bonus, _BONUS, label),
    }


def _pay_table(
    name: str, changes: object, standard: dict[str, int], label: Callable[..., str]
) -> tuple[int, ...]:
    if changes is None:
        return tuple(standard.values())
    title = label(name)
    if not isinstance(changes, Mapping):
        raise BadInput(f"{title} must be a table of hands and their odds, such as flush = 8.")
    table = dict(standard)
    for hand, odds in changes.items():
        if hand not in standard:
            raise BadInput(f"{title} has no hand {quote(hand)}. Choose from {', '.join(standard)}.")
        table[hand] = whole_number(label(name, hand), odds, 0, MAX_ODDS)
    return tuple(table.values())


STANDARD = Rules()


def unchecked_rules(
    pays: Mapping[str, int], bonus: Mapping[str, int], max_payout: int | None
) -> Rules:
    """Rules that were stored whole. Today's limits and standard odds do not apply to them."""
    return unchecked(
        Rules,
        max_payout=max_payout,
        _pays=tuple(pays[hand] for hand in _PAYS),
        _bonus=tuple(bonus[hand] for hand in _BONUS),
    )


def rules_from_json(data: object, *, in_words: bool = False) -> Rules:
    """Rules from the keys of a rules file. No maximum is `"none"`, as TOML has no null.

    Whoever fills in a form never sees the keys, so `in_words` refuses a value without naming one.
    """
    label: Callable[..., str] = _in_words if in_words else _as_key
    if not isinstance(data, Mapping):
        raise BadInput("The rules must be a JSON object.")
    for key in data:
        if key not in _KEYS:
            hint = "Put it under [pays] or [bonus]." if key in _PAYS | _BONUS else ""
            hint = hint or "They take max_payout, [pays] and [bonus]."
            raise BadInput(f"The rules have no key {quote(key)}. {hint}")
    if data.get("version", 1) not in (1, "1"):
        raise BadInput(f"This release reads version 1 of the rules, not {quote(data['version'])}.")
    maximum = data.get("max_payout")
    if maximum is None:
        maximum = STANDARD.max_payout
    elif isinstance(maximum, str) and maximum.strip().lower() == "none":
        maximum = None
    elif maximum in (0, "0"):
        raise BadInput(f'{label("max_payout")} cannot be 0. For no maximum, write "none".')
    return unchecked(Rules, **_checked_fields(data.get("pays"), data.get("bonus"), maximum, label))
