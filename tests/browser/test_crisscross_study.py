import json
import re
from fractions import Fraction
from itertools import product

import pytest
from playwright.sync_api import expect

from gridpoker.crisscross import Position, Rules, advise
from gridpoker.crisscross._rules.bets import ACTION_NAMES
from tests.browser.checks import assert_accessible, assert_fits

pytestmark = pytest.mark.long


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def assert_sound(page):
    assert_fits(page, scrolls_down=True)
    assert_accessible(page)


def downloaded(page, button):
    with page.expect_download() as download:
        press(page, button)
    return download.value.path().read_text("utf-8")


def test_a_drill_by_keyboard(visit):
    page = visit("/crisscross/stats")
    expect(page.get_by_text("No rounds yet")).to_be_visible()
    with page.expect_response("**/api/crisscross/drill?*") as dealt:
        page.get_by_role("link", name="Drills").click()
    lost = 0
    for number, shown in enumerate(dealt.value.json()["positions"]):
        expect(page.get_by_text(f"{number + 1} of 10")).to_be_visible()
        parts = {key: shown[key] for key in ("hole", "across", "down", "bets", "ante")}
        advice = advise(Position(**parts))
        action = max(advice.ev, key=advice.cost) if number == 1 else advice.best[0]
        lost += advice.cost(action) * shown["ante"]
        page.keyboard.press(ACTION_NAMES[action][0])
        expect(page.locator(".cc-verdict")).to_contain_text("costs" if number == 1 else "is right")
        if number == 1:
            assert_sound(page)
        page.keyboard.press("Enter")
    expect(page.locator(".study-score")).to_contain_text("9 of 10")
    expect(page.locator(".study-score")).to_contain_text(f"${float(lost):.2f}")
    assert_sound(page)
    page.keyboard.press("Enter")
    expect(page.get_by_text("1 of 10")).to_be_visible()


def test_statistics_lead_to_a_drill_of_the_worst_mistake(visit, room, visitor):
    player = visitor("Ann")
    table = player.open("crisscross")
    for hole, times in (("Jc 4d", [1, 3, 3]), ("Ac Ad", [])):
        room.rig(f"Jh 9s 2c 7d Kh {hole}")
        table.do("ready", decision=table.decision, wagers={"ante": 10})
        for action in [{"type": "bet", "times": n} for n in times] or [{"type": "fold"}]:
            table.act(**action)

    page = visit("/healthz", phone=True)
    secret = player.http.cookies["gridpoker"]
    page.context.add_cookies([{"name": "gridpoker", "value": secret, "url": room.url}])
    page.goto("/crisscross/stats")
    expect(page.locator(".study-figures")).to_contain_text("50.0%of 4 decisions")
    expect(
        page.get_by_role("img", name="You are at −$10; perfect play would be at +$140")
    ).to_be_visible()
    expect(page.locator(".study-mistakes li").first).to_contain_text("$195.37")
    assert_sound(page)

    page.get_by_role("link", name="Drill my mistakes").tap()
    expect(page.get_by_role("img", name="Hole first card: ace of clubs")).to_be_visible()
    page.get_by_role("button", name="3x").tap()
    expect(page.locator(".cc-verdict")).to_have_text("3x is right.")
    assert_sound(page)


def test_a_changed_pay_table_is_solved_exported_and_played(visit, room):
    page = visit("/crisscross/lab?tool=solve&ante=none")
    expect(page.get_by_text("4.3285%")).to_be_visible()
    page.get_by_label("Flush pays", exact=True).fill("-6")
    expect(page.get_by_text("The flush payout cannot be negative.")).to_be_visible()

    text = "[PAYS]\r\nstraight = 4\r\nflush = 6\r\n".encode("utf-16")
    with page.expect_file_chooser() as chooser:
        press(page, "Load")
    chooser.value.set_files({"name": "short.toml", "mimeType": "text/plain", "buffer": text})
    expect(page.get_by_label("Straight pays", exact=True)).to_have_value("4")
    page.get_by_label("Full house pays").fill("10")
    press(page, "Solve")
    expect(page.get_by_text("8.3052%")).to_be_visible()
    assert_sound(page)

    exported = json.loads(downloaded(page, "Export JSON"))
    assert Fraction(exported["ev_exact"]) == Fraction(-14000001408, 84284272800)
    assert "odds,full_house,pays,10" in downloaded(page, "Export CSV")
    rules = Rules(pays={"straight": 4, "flush": 6, "full_house": 10})
    assert Rules.parse(downloaded(page, "Save")) == rules

    page.reload()
    expect(page.get_by_label("Full house pays")).to_have_value("10")
    room.rig("2c 3d 4s 8c 9d Qh Jh")
    press(page, "Play with these rules")
    page.wait_for_url("**/t/*")
    page.get_by_role("button", name="Deal").click()
    page.get_by_role("button", name="Hint").click()
    # Under the standard table this hand bets 3x.
    expect(page.locator(".cc-values .best")).to_have_attribute("data-action", "1x")


def test_a_solve_can_be_cancelled(visit):
    page = visit("/crisscross/lab")
    page.route("**/api/crisscross/solve", lambda route: None)
    page.get_by_role("radio", name="Solve the game").check()
    with page.expect_event("requestfailed"):
        press(page, "Cancel")
    expect(page.get_by_text("Cancelled.")).to_be_visible()


def test_the_lab_values_a_hand_and_a_bankroll_on_a_phone(visit):
    page = visit("/crisscross/lab?hole=7c2d&ante=5", phone=True)
    page.get_by_role("button", name="Across right card").tap()
    for number, name in enumerate(("jack of hearts", "jack of spades"), start=1):
        picker = page.get_by_role("dialog", name=f"Across card {number} of 2")
        picker.get_by_role("button", name=name).tap()
    expect(page.locator(".cc-values .best")).to_contain_text("+4.898 antes")
    assert_sound(page)

    page.get_by_role("radio", name="Bankroll").check()
    page.get_by_label("Bankroll ($)").fill("$500")
    page.get_by_label("Rounds").fill("100")
    press(page, "Work it out")
    expect(page.locator(".study-figures")).to_contain_text("21.3%within 100 rounds")
    assert_sound(page)


def test_the_strategy_card_prints_on_one_page(visit):
    page = visit("/crisscross/card", phone=True)
    expect(page.get_by_text("This card costs 0.113% of both antes")).to_be_visible()
    expect(page.get_by_role("img", name="QJs: 3x")).to_be_visible()
    assert_sound(page)
    for paper, landscape, inches in product(("A4", "Letter"), (False, True), (0.5, 1)):
        margin = dict.fromkeys(("top", "bottom", "left", "right"), f"{inches}in")
        pdf = page.pdf(format=paper, landscape=landscape, margin=margin)
        assert len(re.findall(rb"/Type /Page\b", pdf)) == 1, (paper, landscape, inches)
