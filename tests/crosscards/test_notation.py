from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridpoker import BadInput, Card
from gridpoker.crosscards import PASS, QUICK, STANDARD, Layout, Position, Rack, Record, Square
from tests.crosscards.games import position
from tests.crosscards.sample import SMALL_BOARD
from tests.reference import DATA

POSITION = position("7d Tc Th ?", "6E 7s ?7h", layout=QUICK, ace_low=True, bonus="hand")
TEXT = str(POSITION)
RECORD = (DATA / "crosscards-record-1.gcg").read_text("utf-8")


@pytest.mark.parametrize("layout", [STANDARD, QUICK], ids=lambda layout: layout.name)
def test_the_built_in_boards_are_the_reference_ones(layout):
    reference = Layout.load(DATA / f"crosscards-{layout.name}.board")
    assert (reference.premiums, reference.start) == (layout.premiums, layout.start)
    assert Layout.parse(str(layout)) == layout


def test_a_board_file_sets_the_deck_and_the_start():
    layout = Layout.parse(SMALL_BOARD)
    assert (layout.height, layout.width, len(layout.deck)) == (6, 7, 55)
    assert layout.start == Square(2, 2)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "3 to 25 squares"),
        (". . .\n" * 26, "not 26 rows by 3"),
        (". . .\n. 4h .\n. . .", "line 2: '4h' is not a square"),
        (". . .\n\n. .\n. . .", "line 3: This row has 2 squares and the first 3"),
        (". . . .\n" * 4, "no centre"),
        ("start: D1\n" + ". . .\n" * 3, "line 1: The start square D1 is off the board"),
        ("decks: 1,000\n" + ". . .\n" * 3, "line 1: 'decks' must be from 1 to 4"),
        ("jokers: -1\n" + ". . .\n" * 3, "line 1: 'jokers' must be from 0 to 8"),
        ("deck: 1\n" + ". . .\n" * 3, "line 1: 'deck' is not a key"),
        ("decks: 1\ndecks: 2", "line 2: 'decks' was already given on line 1"),
    ],
)
def test_a_bad_board_file_names_the_line_and_the_cause(text, message):
    with pytest.raises(BadInput, match=message):
        Layout.parse(text)


@pytest.mark.parametrize(
    "saved",
    [
        TEXT.encode(),
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.replace("\n", "  \r\n\r\n").encode(),
        TEXT.replace(" ", "\t").encode(),
        TEXT.replace(" ", "").encode(),
        TEXT.upper().encode(),
        TEXT.replace("\n", " # a comment: yes\n").encode(),
        TEXT.replace("Tc Th", "10♣, 10♥️").replace("ace_low: true", "Ace-Low = yes").encode(),
    ],
)
def test_a_position_reads_the_same_however_it_was_saved(tmp_path, saved):
    (tmp_path / "position.txt").write_bytes(saved)
    assert Position.load(tmp_path / "position.txt") == POSITION


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("rack: 7d Tc Th ?\n", "", "needs a line like 'rack:"),
        ("7d Tc Th ?", "", "line 1: A rack holds 1 to 8 cards, not 0"),
        ("7d Tc", "2c 3c 4c 5c 6c 7c 8c", "line 1: A rack holds 1 to 8 cards, not 9"),
        ("7d", "7s", "line 1: 7s is given twice, and the deck holds 1"),
        ("7d", "?", "line 1: A joker is given 3 times, and the deck holds 2"),
        ("7d", "?7d", "line 1: '.7d' is a named joker"),
        ("7d", "1d", "line 1: '1d' is not a card"),
        ("quick", "standard", "line 5: This row has 11 squares, and the standard board 15"),
        ("quick", "pyproject.toml", "line 2: The board is 'pyproject.toml'"),
        ("true", "maybe", "line 3: 'ace_low' is 'maybe'"),
        ("hand", "both", "line 4: 'bonus' is 'both'"),
        ("?7h", "?", "line 10: A joker on the board needs its name"),
        ("?7h", "8h", "line 10: 7♠ 8♥ at E6–F6 is not a hand"),
        ("hand\n", "hand\n" + "." * 11 + "\n", "line 16: The quick board has only 11 rows"),
        (TEXT[TEXT.rindex("\n", 0, -1) :], "", "line 14: .* this is only row 10"),
    ],
)
def test_a_bad_position_names_the_line_and_the_cause(old, new, message):
    with pytest.raises(BadInput, match=message):
        Position.parse(TEXT.replace(old, new, 1) if len(old) < 30 else TEXT.removesuffix(old))


def test_a_position_file_finds_the_board_file_beside_it(tmp_path):
    (tmp_path / "My board.txt").write_text(SMALL_BOARD)
    (tmp_path / "position.txt").write_text("board: My board.txt\nrack: 7s 7h")
    assert Position.load(tmp_path / "position.txt").score("3C 7s 7h").total == 28


@pytest.mark.parametrize(
    "text", ["6E . . 7d", "6e ..7D", " 6E, ., ., 7♦ ", "6G 7d", "G6 7d", "6E\t.\t.\t7d\n"]
)
def test_a_move_reads_the_same_however_it_is_written(text):
    assert POSITION.write(POSITION.move(text)) == "6E . . 7d"


def test_exchanges_and_passes():
    assert POSITION.move("-") == POSITION.move(" – ") == PASS
    assert POSITION.move("-?,10h").thrown == Rack("Th ?")
    assert POSITION.write(POSITION.move("- ? Th")) == "- Th ?"


@pytest.mark.parametrize("text", ["", "7d", "hello", "0E 7d", "100E 7d", "6E . .", "6E . . 7x"])
def test_what_is_no_move_is_refused(text):
    with pytest.raises(BadInput):
        POSITION.score(text)


PIECES = st.sampled_from([*"?.-+:#>(), \n0789", "7s", "?Kh", "H8", "8H", "3h", "10", "rack:"])
NOISE = st.lists(PIECES | st.text(max_size=3), max_size=6).map("".join)


@pytest.mark.parametrize(
    ("parse", "text"),
    [
        (Position.parse, TEXT),
        (Layout.parse, SMALL_BOARD),
        (POSITION.score, "6E . . 7d"),
        (Record.parse, RECORD),
    ],
    ids=["position", "board", "move", "record"],
)
@given(data=st.data())
def test_damaged_text_is_read_or_refused(parse, text, data):
    for _ in range(data.draw(st.integers(1, 3))):
        at = data.draw(st.integers(0, len(text)))
        text = text[:at] + data.draw(NOISE) + text[at + data.draw(st.integers(0, 40)) :]
    with suppress(BadInput):
        assert parse(text) is not None


def test_the_library_takes_cards_in_any_form_and_refuses_what_is_no_move():
    assert Rack(["?", Card("7s"), "10h"]) == Rack("7s Th ?")
    with pytest.raises(BadInput, match="'None' is not a move"):
        POSITION.score(None)


def test_a_move_is_readable_at_the_prompt():
    shown = [repr(POSITION.move(text)) for text in ("6E . . 7d", "- ? Th", "-")]
    assert shown == ["<Move: 7d on G6>", "<Move: exchange Th ?>", "PASS"]


SHEET = "3h,,2c,,3h\n,3c,2h,3c,\n3h,,2c,,3h\n"
DOTTED = "3h . 2c . 3h\n. 3c 2h 3c .\n3h . 2c . 3h\n"


@pytest.mark.parametrize("end", [",", ";", "\t"])
@pytest.mark.parametrize(
    ("sheet", "plain"),
    [
        (SHEET, DOTTED),
        (SHEET.replace(",,", ",.,", 1), DOTTED),
        (SHEET.replace("3h", '"3h"').replace("\n", "\r\n"), DOTTED),
        ("decks: 1,,,,\njokers,3,,,\n# mine,,,,\n" + SHEET, "decks: 1\njokers: 3\n" + DOTTED),
        (",,\n,2h,\n,,\n", ". . .\n. 2h .\n. . .\n"),
        ("3h,,2c,,3h\n" * 3, "3h . 2c . 3h\n" * 3),
        ("decks: 2\n,,,,,,\n" + ",3h,.,2c,.,3h,\n" * 3, "3h . 2c . 3h\n" * 3),
        (DOTTED.replace("\n", ",,\n"), DOTTED),
    ],
)
def test_a_blank_cell_of_a_spreadsheet_is_a_plain_square(sheet, plain, end):
    assert Layout.parse(sheet.replace(",", end)) == Layout.parse(plain)


def test_a_blank_row_under_a_boards_keys_is_not_guessed_at():
    with pytest.raises(BadInput, match="line 2: This blank row could be a gap"):
        Layout.parse("start: C2,,,,\n,,,,\n" + SHEET)
    assert Layout.parse("start: C2,,,,\n.,,,,\n" + SHEET).height == 4


def test_a_position_from_a_spreadsheet_has_blank_cells_for_its_empty_squares():
    keys, rows = TEXT.splitlines()[:4], TEXT.splitlines()[4:]
    sheet = [key + "," * 10 for key in keys] + [",".join(r.split()).replace(".", "") for r in rows]
    assert Position.parse("\n".join(sheet)) == POSITION


def test_a_position_carries_a_board_of_ones_own(tmp_path):
    own = position("7d Tc", "3C 7s 7h", layout=Layout.parse(SMALL_BOARD))
    (tmp_path / "position.txt").write_text(str(own))
    assert Position.load(tmp_path / "position.txt") == own
    assert Position.parse(str(own), QUICK) == own
    with pytest.raises(BadInput, match="belongs only with 'board: custom'"):
        Position.parse(str(own).replace("custom", "quick"))


def test_a_position_of_the_first_release_only_names_its_board():
    text, layout = "rack: 7s 7h\nboard: custom\n", Layout.parse(SMALL_BOARD)
    assert Position.parse(text, layout).rules.layout == layout
    with pytest.raises(BadInput, match="line 2: This position does not carry its board"):
        Position.parse(text)


@pytest.mark.parametrize(
    "text", ["6E 7s ?7h 7d", "6E 7s 7h 7d", "6E (7s) (?7h) 7d", "6E (7s ?) 7d", "6E . 7h 7d"]
)
def test_cards_already_on_the_board_may_be_named(text):
    assert POSITION.move(text) == POSITION.move("6E . . 7d")


def test_another_card_than_the_one_on_the_board_is_refused():
    with pytest.raises(BadInput, match="E6 already holds 7♠"):
        POSITION.score("6E 7c . 7d")
    with pytest.raises(BadInput, match="places no card"):
        POSITION.score("6E 7s 7h")
