"""Full tables of people with long and alike names, and a page for any one of them."""

import pytest
from playwright.sync_api import expect

from tests.browser.casino import CALM, button

NAMES = [
    "Christopher Robinson",
    "Christopher Robbins",
    "Wolfeschlegelsteinha",
    "Maximiliana Woodward",
    "Bo",
    "Alexandra Montgomery",
    "Alexander Montgomery",
    "Guðmundur Þórðarson",
    "Bartholomew Mwangi",
    "Annemarie Wojciechow",
]
# The longest that Slot Machine's rules can be in the header.
HOUSE_RULES = {
    "layout": "tic_tac_toe",
    "limit": "pot",
    "small_blind": 500,
    "big_blind": 1000,
    "ante": 100,
    "stack": 50_000,
    "wild": "none",
    "hilo": True,
    "eight_or_better": True,
    "hole_cards": "exactly_two",
}
PUBLIC_URL = "http://cards.example.org:8000"
SMALLEST = {"viewport": {"width": 320, "height": 568}}


@pytest.fixture
def house():
    """A room that phones can reach, so that invitations have a QR code, and that hurries nobody."""
    return {"public_url": PUBLIC_URL, "hurry_seconds": 900, "ready_seconds": 900}


def gather(visitor, game, count, **plan):
    """So many people, and their sockets at one table. The first is the host."""
    people = [visitor(name) for name in NAMES[:count]]
    host = people[0].open(game, **plan)
    return people, [host, *(person.join(host.id) for person in people[1:])]


def page_of(person, visit, path, **options):
    page = visit("/healthz", **CALM | options)
    page.context.add_cookies([{"name": "gridpoker", "value": person.secret, "url": person.url}])
    page.goto(path)
    return page


def at_table(person, visit, table, query="", **options):
    page = page_of(person, visit, f"/t/{table.id}{query}", **options)
    expect(button(page, "Menu")).to_be_visible()
    return page


def all_in_sight(page, selector):
    """A check that a part which could scroll has no need to."""
    part = page.locator(selector)
    return lambda size: [f"{selector} scrolls"] if part.get_attribute("data-more") else []


def arrow_if_more(page, selector):
    """A check that a list has an arrow under it when it goes on below, and only then."""
    agree = """list => {
        const more = list.scrollHeight - list.clientHeight - list.scrollTop > 1;
        return more === (getComputedStyle(list.nextElementSibling, "::after").content !== "none");
    }"""
    part = page.locator(selector).last
    return lambda size: [] if part.evaluate(agree) else [f"the arrow under {selector} is wrong"]


def fold_round(tables):
    """Play a hand of Slot Machine out, with everyone folding."""
    number = tables[0].sync()["round"]["number"]
    while (now := tables[0].sync()["round"])["live"] and now["number"] == number:
        next(table for table in tables if table.sync()["you"]["decision"]).act(type="fold")
