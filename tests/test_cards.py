import codecs
import pickle
from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridpoker import BadInput, Card, Cards, Category
from gridpoker._core.text import amount, decode, lines, printable, read_file
from gridpoker.cards import DECK
from gridpoker.hands import rank_five


@pytest.mark.parametrize(
    "text", ["As Td", "as td", "AS,10D", "AsTd", "A♠10♦", "a♠️ t♦️", " \ufeffA♤;\t10♢ ", "As\u00a0Td"]
)
def test_cards_as_people_write_them(text):
    assert Cards(text) == (Card("As"), Card("Td"))


@pytest.mark.parametrize(
    ("text", "cause"),
    [("As As", "As is given twice"), ("As 1x", "'1x' is not"), ("?", "not a card")],
)
def test_bad_cards_are_named(text, cause):
    with pytest.raises(BadInput, match=cause):
        Cards(text)


def test_cards_print_pickle_and_draw():
    assert Cards(str(Cards(DECK))) == DECK == pickle.loads(pickle.dumps(Cards(DECK)))
    assert Card("2c") and f"{Card('2c'):>3}" == " 2c"
    assert Cards("Th")._repr_svg_().count("♥") == 1


@given(st.text() | st.text("AKT10shd♠? ,$.-_"), st.binary())
def test_any_input_is_read_or_refused(text, data):
    for read, given_input in ((Cards, text), (amount, text), (decode, data)):
        try:
            read(given_input)
        except BadInput as error:
            assert printable(str(error)) == str(error)


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (b"", "utf-8"),
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
        (codecs.BOM_UTF32_LE, "utf-32-le"),
        (b"", "utf-16-le"),
        (b"", "utf-16-be"),
        (b"", "cp1252"),
    ],
)
def test_files_in_any_encoding(mark, encoding):
    text = decode(mark + "one # é\r\n\r\n\ttwö \rthree".encode(encoding))
    assert list(lines(text)) == [(1, "one"), (3, "twö"), (4, "three")]


def test_a_stray_zero_byte_is_not_taken_for_utf_16():
    with pytest.raises(BadInput, match="not a text file"):
        decode(b"rack: As Kd\0")


def test_unreadable_files_are_named(tmp_path):
    (tmp_path / "big").write_bytes(b"." * 300_000)
    for name, cause in (
        ("big", "larger than 256 KB"),
        ("gone", "Cannot read .*gone"),
        ("", "Cannot"),
    ):
        with pytest.raises(BadInput, match=cause):
            read_file(tmp_path / name)


def test_amounts():
    assert {amount(text) for text in ("1000", "$1,000", " 1_000 ", "$ 1 000", "1000.00")} == {1000}
    assert amount("-$5") == amount("−5") == -5
    for ambiguous in ("1.000", "1,00", "2.5", "", "--5"):
        with pytest.raises(BadInput, match="not a whole amount"):
            amount(ambiguous)


def test_names_cannot_steer_a_terminal():
    assert printable("A\x1b[2Jn\u202en\r\n B") == "A[2Jnn B"


def test_hand_frequencies_in_a_short_deck():
    # Twenty cards, ten to ace, counted by hand: for example 5 * 16 = 80 fours of a kind.
    counts = Counter(rank_five(hand).category for hand in combinations(DECK[32:], 5))
    assert counts == {
        Category.STRAIGHT_FLUSH: 4,
        Category.FOUR_OF_A_KIND: 80,
        Category.FULL_HOUSE: 480,
        Category.STRAIGHT: 1020,
        Category.THREE_OF_A_KIND: 1920,
        Category.TWO_PAIR: 4320,
        Category.PAIR: 7680,
    }


def test_hands_rank_and_name_themselves():
    hands = {
        "Qs Kd Ah 2c 3c": "ace high",
        "6s 6d Jh Jc 3c": "two pair, jacks and 6s",
        "As 2d 3h 4c 5c": "straight, 5 high",
        "2s 3d 4h 5c 6c": "straight, 6 high",
        "2s 3s 4s 5s 7s": "flush, 7 high",
        "6s 6d Jh Jc Js": "full house, jacks over 6s",
        "Ts Js Qs Ks As": "royal flush",
    }
    ranks = [rank_five(Cards(hand)) for hand in hands]
    assert ranks == sorted(ranks)
    assert list(map(str, ranks)) == list(hands.values())
    assert [ranks[2].ranks, ranks[5].ranks] == ["5432A", "JJJ66"]
