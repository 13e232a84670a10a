"""The audit finds each kind of fault when one is planted, and none in a sound page."""

import pytest

from tests.screens.sizes import SIZES, problems

BUTTON = '<button style="height:40px; {}">Deal</button>'
LINES = "line<br>" * 20
CARD = '<playing-card data-card="7s" style="display:block; width:40px; height:56px"></playing-card>'
TAG = '<p class="slot-role" style="margin-top:{}px">9h</p>'
FAULTS = [
    ("small text", '<p style="font-size:10px">Pot 25</p>'),
    ("small text", '<div style="zoom:0.5"><p>Pot 25</p></div>'),
    ("small text", '<div style="transform:scale(0.6)"><p>Pot 25</p></div>'),
    ("small text", '<svg viewBox="0 0 200 40" width="100"><text y="20">Pot 25</text></svg>'),
    ("small text", '<chip-stack><span style="font-size:10px">25</span></chip-stack>'),
    ("small text", '<div role="cell" style="font-size:8px">Pot 25</div>'),
    ("small button", BUTTON.format("height:38px")),
    ("small text", '<p aria-hidden="true" style="font-size:8px">Your four cards</p>'),
    ("small card", '<playing-card data-card="As" style="display:block; width:12px; height:17px">'),
    ("cut off", '<p style="width:30px; overflow:hidden; text-overflow:ellipsis">$45,000</p>'),
    ("cut off", '<p class="name" style="width:20px; overflow:hidden">Christopher</p>'),
    ("cut off", '<p style="position:fixed; left:370px">$45,000</p>'),
    ("cut off", '<p style="width:60px; height:20px; overflow:hidden">You lose $45,000</p>'),
    ("spills out", BUTTON.format("width:16px; white-space:nowrap")),
    ("overlap", '<p>You win</p><p style="margin-top:-30px">You lose</p>'),
    ("overlap", f'{CARD}<p style="margin-top:-30px">Away</p>'),
    ("overlap", f"{CARD}{CARD}{TAG.format(-90)}"),
    ("out of reach", BUTTON.format("position:fixed; top:650px")),
    ("out of reach", BUTTON.format("") + '<div style="position:fixed; inset:0"></div>'),
    ("scrolls with no sign", f'<div style="height:100px; overflow:auto">{LINES}</div>'),
    ("list too short", f'<div data-more="down" style="height:17px; overflow:auto">{LINES}</div>'),
    ("the page scrolls sideways", '<div style="width:500px; height:5px"></div>'),
    ("the table scrolls", '<div class="staged" style="height:900px"></div>'),
]
SOUND = (
    f"{CARD}{TAG.format(-20)}"
    '<div role="cell" data-square="A1" style="font-size:8px">2× card</div>'
    '<chip-stack><svg height="20"><text y="9" font-size="5">25</text></svg></chip-stack>'
    '<p class="name" style="width:70px; overflow:hidden">Wolfeschlegelstein</p>'
    '<p class="home-picture" aria-hidden="true" style="font-size:5px">2x hand</p>'
    f'<div data-more="down" style="height:100px; overflow:auto">{LINES}{BUTTON.format("")}</div>'
    f"{LINES * 3}{BUTTON.format('')}"
)


@pytest.fixture(scope="module")
def audit(browser):
    page = browser.new_page(viewport={"width": SIZES[0].width, "height": SIZES[0].height})

    def look(html):
        page.set_content(f"<!doctype html><body>{html}")
        return problems(page, SIZES[0])

    yield look
    page.close()


@pytest.mark.parametrize(("kind", "html"), FAULTS)
def test_a_planted_fault_is_found(audit, kind, html):
    assert any(problem.startswith(kind) for problem in audit(html))


def test_a_sound_page_passes(audit):
    assert audit(SOUND) == []
