"""What board files and position files share: `key: value` lines, and then a grid.

A grid may come from a spreadsheet, where a blank cell stands for a dot.
"""

import re

from gridpoker._core.text import quote, tidy
from gridpoker.crosscards._rules.tiles import words
from gridpoker.errors import BadInput

Line = tuple[int, str]

_CELL_ENDS = ",;\t"
_AROUND_VALUES = f"{_CELL_ENDS} \"'"
_KEY_AND_VALUE = re.compile(r"([^:=]*)[:=](.*)", re.S)
_KEY_IN_A_CELL = re.compile(rf"([^{_CELL_ENDS}]*)[{_CELL_ENDS}](.*)", re.S)
_BLANK_BETWEEN_CELLS = re.compile(r"[^\s,;]\s*[,;]\s*[,;][\s,;]*[^\s,;]")


def grid_lines(cells: tuple[str, ...], width: int) -> tuple[str, ...]:
    pad = max(map(len, cells))
    rows = (cells[at : at + width] for at in range(0, len(cells), width))
    return tuple(" ".join(cell.ljust(pad) for cell in row).rstrip() for row in rows)


def split_header(
    text: str, keys: tuple[str, ...], *, any_height: bool
) -> tuple[dict[str, Line], list[Line], list[Line]]:
    """A file's `key: value` lines by key, its `row:` lines, and its grid, with their numbers.

    In a grid of `any_height`, nothing would tell a blank first row from a gap under the keys.
    """
    header: dict[str, Line] = {}
    keyed_rows, grid = [], []
    for number, whole in enumerate(tidy(text).split("\n"), start=1):
        line, comment, _ = whole.partition("#")
        if not line.strip(_AROUND_VALUES if comment else " "):
            continue
        key, value = _key_and_value(line, keys)
        if key is None:
            grid.append((number, line))
        elif key not in keys:
            raise BadInput(f"line {number}: {quote(key)} is not a key. Use {', '.join(keys)}.")
        elif key == "row":
            keyed_rows.append((number, value))
        elif key in header:
            raise BadInput(f"line {number}: '{key}' was already given on line {header[key][0]}.")
        else:
            header[key] = number, value.strip().strip(_AROUND_VALUES)
    first = next((number for number, line in grid if words(line)), 0)
    last_key = max((number for number, _ in header.values() if number < first), default=0)
    rows = with_dots([row for row in grid if row[0] > last_key])
    if any_height and last_key and rows[0][0] < first:
        raise BadInput(
            f"line {rows[0][0]}: This blank row could be a gap or a row of plain squares. "
            "Delete it, or put a . in one of its cells."
        )
    return header, with_dots(keyed_rows), rows


def with_dots(rows: list[Line]) -> list[Line]:
    """A grid's rows with a dot for each blank cell."""
    rows = [(number, line.replace('"', "")) for number, line in rows]
    filled = [(number, line) for number, line in rows if words(line)]
    text = "\n".join(line for _, line in filled or rows)
    end = next((mark for mark in _CELL_ENDS if mark in text), None)
    if end is None or not text.strip():
        return filled
    sheet = [
        (number, [cell.strip() for cell in line.split(end)])
        for number, line in rows
        if words(line) or end in line
    ]
    # Where every row is written out in full, blank cells are only the margin around the grid.
    squares = [re.findall(r"\.|[^\s,;.]+", line) for _, line in filled]
    in_full = "." in text and len(set(map(len, squares))) == 1
    several_in_a_cell = any(len(words(cell)) > 1 for _, cells in sheet for cell in cells)
    has_gaps = any(_BLANK_BETWEEN_CELLS.search(line) for _, line in filled)
    if several_in_a_cell or (in_full and not has_gaps):
        return filled
    return [(number, " ".join(cell or "." for cell in cells)) for number, cells in sheet]


def _key_and_value(line: str, keys: tuple[str, ...]) -> tuple[str | None, str]:
    """A known key needs no colon if it has a cell to itself."""
    marked = _KEY_AND_VALUE.fullmatch(line)
    if not (match := marked or _KEY_IN_A_CELL.fullmatch(line)):
        return None, line
    key = re.sub(r"[\s-]+", "_", match[1].strip().strip(_AROUND_VALUES).lower())
    return (key, match[2]) if marked or key in keys else (None, line)
