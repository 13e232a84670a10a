"""The header: titles and rules in force, tabs, notices, news and the menu."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.casino import button, menu_item
from tests.screens.crowd import (
    HOUSE_RULES,
    NAMES,
    SMALLEST,
    all_in_sight,
    at_table,
    gather,
    house,
    page_of,
)

__all__ = ["house"]

HEADER = "header.top"
IN_SIGHT = "element => !element.closest('.sr-only, [hidden]')"


def showing(page, *selectors):
    """A check that these parts of the header have not given way."""
    return lambda size: [
        f"{selector} has given way"
        for selector in selectors
        if not page.locator(selector).evaluate(IN_SIGHT)
    ]


def test_the_longest_rules_stay_in_the_header(visit, visitor, inspect):
    people, (host, _) = gather(visitor, "slot", 2, options=HOUSE_RULES)
    host.do("start")
    page = at_table(people[0], visit, host)
    inspect(page, "room-header-rules", showing(page, ".top .section small"), within=HEADER)


def test_every_tab_of_the_study_pages_is_in_sight(visit, visitor, inspect):
    people, _ = gather(visitor, "crisscross", 1)
    page = page_of(people[0], visit, "/crisscross/card")
    expect(page.locator(".top nav a")).to_have_text(
        ["Table", "Drills", "Strategy card", "Statistics", "Lab"]
    )

    inspect(page, "room-header-tabs", all_in_sight(page, ".top nav"), within=HEADER)


@pytest.mark.parametrize("room", [{"patience_seconds": 0}], indirect=True)
def test_notices(visit, visitor, inspect):
    people, tables = gather(visitor, "slot", 3, options=HOUSE_RULES)
    tables[0].do("start")
    slow = next(i for i, table in enumerate(tables) if table.sync()["you"]["decision"])
    waiting = at_table(people[slow - 1], visit, tables[0])

    def look(page, name, text):
        expect(page.locator(".notice")).to_contain_text(text)
        inspect(page, f"room-notice-{name}", showing(page, ".notice"), within=HEADER)

    look(waiting, "waiting", "Waiting for")
    tables[slow - 1].do("call_clock")
    look(waiting, "clock-called", "Clock called on")
    look(at_table(people[slow], visit, tables[0]), "urgent", "Clock called on you")
    watching = at_table(visitor("Di"), visit, tables[0])
    button(watching, "Just watch").click()
    look(watching, "watching", "Sit down")
    tables[slow - 1].do("sit_out", out=True)
    look(waiting, "sitting-out", "You sit out from the next round")
    waiting.context.set_offline(True)
    look(waiting, "offline", "Connection lost")


def test_the_offer_of_a_rebuy(room, visit, visitor, inspect):
    people, tables = gather(visitor, "slot", 2, options={"limit": "no", "stack": 50_000})
    room.rig("Kc 4d 9s  2h 7h Jc  Qs 5c Kd  Kh 7d 9c 9d  As 3d 6h Tc")
    tables[0].do("start")
    first = next(i for i, table in enumerate(tables) if table.sync()["you"]["decision"])
    tables[first].act(type="raise", to=50_000)
    tables[1 - first].sync()
    tables[1 - first].act(type="call")
    loser = next(i for i, table in enumerate(tables) if table.sync()["you"]["broke"])
    page = at_table(people[loser], visit, tables[0])
    expect(page.locator(".notice")).to_contain_text("Out of chips")
    inspect(page, "room-notice-rebuy", showing(page, ".notice"), within=HEADER)


def test_the_longest_news(visit, visitor, inspect):
    people, (host, _) = gather(visitor, "slot", 2)
    host.do("start")
    page = at_table(people[1], visit, host, **SMALLEST)
    # A line stays for as long as it takes to read, by this clock.
    page.evaluate("performance.now = () => 0")
    host.do("configure", options=HOUSE_RULES)
    expect(page.locator(".news")).to_contain_text("From the next hand")
    inspect(page, "room-news", showing(page, ".news"), within=HEADER)


def test_the_fullest_menu(visit, visitor, inspect):
    seats = [{"kind": "me"}, {"kind": "computer", "level": 0}]
    ann = visitor("Ann")
    settings = {"take_backs": True, "computers_wait": True}
    table = ann.open("crosscards", seats=seats, settings=settings, start=True)
    page = at_table(ann, visit, table)
    button(page, "Menu").click()
    assert page.locator("[role^=menuitem]:visible").count() <= 8
    inspect(page, "room-menu")
    menu_item(page, "History")
    inspect(page, "room-menu-table")


def test_the_card_picker_shows_the_whole_deck(visit, inspect):
    page = visit("/crosscards/analysis", **SMALLEST)
    expect(page.get_by_role("grid")).to_be_visible()
    page.evaluate("""async () => {
        const app = document.querySelector("script[type=module]").src;
        const { pickCard } = await import(new URL("shared/card-picker.js", app));
        pickCard({ title: "A card for the rack", taken: ["Ks"], joker: true, clear: true });
    }""")

    inspect(page, "room-card-picker", all_in_sight(page, ".dialog-body"))


def test_the_banner_on_another_page(visit, visitor, inspect):
    me, other = visitor("Ann"), visitor(NAMES[2])
    for _ in range(2):
        mine = me.open("crisscross", settings={"clock": 900})
        theirs = other.join(mine.id)
        theirs.do("ready", decision=theirs.sync()["you"]["decision"], wagers={"ante": 5})
    page = page_of(me, visit, "/")
    expect(page.locator(".turn-banner")).to_contain_text(re.compile(r"\(2\).*Criss Cross Poker"))
    inspect(page, "room-banner")


def test_the_longest_banner(visit, visitor, inspect):
    people, tables = gather(visitor, "crosscards", 2, settings={"take_backs": True})
    tables[0].do("start")
    first = next(i for i, table in enumerate(tables) if table.sync()["you"]["decision"])
    tables[first].act(type="exchange", cards=tables[first].view["rack"][:1])
    tables[first].do("take_back")
    page = page_of(people[1 - first], visit, "/")
    expect(page.locator(".turn-banner")).to_contain_text("asks for a take-back")
    inspect(page, "room-banner-take-back")


def test_the_banner_over_a_criss_cross_table(visit, visitor, inspect):
    people, tabs = gather(visitor, "crisscross", 3)
    for tab in tabs:
        tab.do("ready", decision=tab.sync()["you"]["decision"], wagers={"ante": 25})
    elsewhere = people[1].join(people[0].open("crisscross", settings={"clock": 900}).id)
    elsewhere.do("ready", decision=elsewhere.sync()["you"]["decision"], wagers={"ante": 5})
    page = at_table(people[0], visit, tabs[0])
    expect(page.locator(".turn-banner")).to_be_visible()
    inspect(page, "room-banner-crisscross")
