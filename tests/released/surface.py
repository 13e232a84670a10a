"""A description of what is public, and what counts as breaking it."""

import re
from collections import defaultdict

# Keys that are data, not field names: seats, amounts, squares, cards and starting hands.
_DATA_KEY = re.compile(r"-?[\d.]+|[A-Y]\d+|\?|\??[2-9TJQKA][cdhs]|[2-9TJQKA]{2}[so]?")
# Fields that hold one of a few fixed words, which a script may compare with.
_WORD_FIELDS = {"chips", "code", "kind", "method", "result", "spot", "stage", "start", "wager"}
_KINDS = {dict: "object", list: "list", str: "text", type(None): "null"}


class Surface:
    """Facts by place. A later release may add places, and must keep the facts of each old one."""

    def __init__(self):
        self._facts = defaultdict(set)

    def note(self, place, *facts):
        self._facts[place].update(map(str, facts))

    def note_json(self, place, data):
        """Note the type of every field. Objects with a `type` are kept apart by it."""
        if isinstance(data, dict) and isinstance(data.get("type"), str):
            place += f"<{data['type']}>"
        self.note(place, _kind(data))
        if isinstance(data, dict):
            for key, value in data.items():
                self.note_json(f"{place}.{'*' if _DATA_KEY.fullmatch(key) else key}", value)
                if key in _WORD_FIELDS and isinstance(value, str):
                    self.note(f"{place}.{key} allows", value)
        elif isinstance(data, list):
            # In a list of unlike things, such as a line of a log, the position is the name.
            unlike = len({_kind(item) for item in data} - {"null"}) > 1
            for index, item in enumerate(data):
                self.note_json(f"{place}[{index if unlike else ''}]", item)

    def facts(self):
        return {place: sorted(facts) for place, facts in sorted(self._facts.items())}


def _kind(value):
    return _KINDS.get(type(value), type(value).__name__)


def breaks(released, today):
    """What a program written for the release could trip over, a sentence for each."""
    found = []
    for place, facts in released.items():
        if place not in today:
            found.append(f"{place} is gone")
        elif not _kept(place, set(facts), set(today[place])):
            found.append(f"{place} was {facts} and is {today[place]}")
    return found


def _kept(place, then, now):
    """What a place "allows" may grow, and what it "needs" may shrink. The rest is fixed."""
    if place.endswith(" allows"):
        return now >= then
    return now <= then if place.endswith(" needs") else now == then
