"""Reading a rules file: TOML, with the slips that people make when they type it."""

import re
import tomllib
from collections.abc import Callable, Iterator
from typing import Any

from gridpoker._core.text import place, printable, tidy
from gridpoker.errors import BadInput

_LONGEST_LINE = 1000
_SECTION = re.compile(r"\[([^\[\]]*)\]")
_QUOTES = str.maketrans("“”‘’", "\"\"''")
_PLAIN_KEY = re.compile(r"[a-z_ -]+")
# These values are put in quotes and read later. TOML would refuse $1,000 and `none`, and would
# read 50.000, which is fifty thousand in much of Europe, as 50.
_LOOSE_VALUE = re.compile(r"none|[-+$\d.,_ ]+")
_TO_ONE = re.compile(r"(?:to|:) ?1$")


def read_settings(text: str, check: Callable[[object], object]) -> dict[str, Any]:
    """The file's keys and values. `check` gets each alone, so that a refusal can name its line."""
    lines = [_as_toml(line) for line in tidy(text).translate(_QUOTES).lower().split("\n")]
    for number, line in enumerate(lines, start=1):
        if len(line) > _LONGEST_LINE:
            raise BadInput(f"line {number}: this is too long to be a rule.")
    try:
        data = tomllib.loads("\n".join(lines) + "\n")
    except tomllib.TOMLDecodeError as error:
        raise BadInput(_explain(error)) from None
    except RecursionError:
        raise BadInput("This is not a rules file: its brackets nest too deeply.") from None
    numbers = _line_numbers(lines)
    for path, setting in _settings(data):
        found = numbers.get(path) or numbers.get(path[:1])
        with place(f"line {found}" if found else "the rules"):
            check(setting)
    return data


def _as_toml(line: str) -> str:
    """A line as TOML would have it: `Full House = 10 to 1` becomes `full_house = "10"`."""
    line = " ".join(line.partition("#")[0].split())
    key, equals, value = (part.strip() for part in line.partition("="))
    if not equals:
        return line
    if _PLAIN_KEY.fullmatch(key):
        key = re.sub("[ -]", "_", key)
    if _LOOSE_VALUE.fullmatch(bare := _TO_ONE.sub("", value).strip()):
        value = f'"{bare}"'
    return f"{key} = {value}"


def _explain(error: tomllib.TOMLDecodeError) -> str:
    reason, _, where = printable(str(error)).partition(" (at ")
    if reason.startswith(("Cannot overwrite", "Cannot declare")):
        reason = "this is given twice."
    else:
        reason = f"this is not TOML ({reason[:80]}). Write lines like flush = 8."
    line = re.match(r"line \d+", where)
    return f"{line[0] if line else 'at the end'}: {reason}"


def _line_numbers(lines: list[str]) -> dict[tuple[str, ...], int]:
    numbers: dict[tuple[str, ...], int] = {}
    section: tuple[str, ...] = ()
    for number, line in enumerate(lines, start=1):
        if header := _SECTION.fullmatch(line):
            section = (header[1].strip(),)
            numbers[section] = number
        elif "=" in line:
            keys = (key.strip("\"' ") for key in line.partition("=")[0].split("."))
            numbers[(*section, *keys)] = number
    return numbers


def _settings(data: dict[str, Any]) -> Iterator[tuple[tuple[str, ...], dict[str, Any]]]:
    """Each setting's keys, and the data of a file that holds that setting alone."""
    for key, value in data.items():
        if isinstance(value, dict):
            yield (key,), {key: {}}
            yield from (((key, hand), {key: {hand: odds}}) for hand, odds in value.items())
        else:
            yield (key,), {key: value}
