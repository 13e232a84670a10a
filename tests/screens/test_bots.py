"""Bots at full tables: in the lobby, their seats, the ledger and the history."""

import pytest
from playwright.sync_api import expect

from tests.browser.casino import button, from_menu
from tests.screens.crowd import NAMES, at_table, fold_round, house

__all__ = ["house"]


def with_bots(visitor, game, count, **plan):
    """A person, and the sockets of a table at which every second seat is a bot's."""
    person = visitor(NAMES[0])
    tabs = [person.open(game, **plan)]
    for number, name in enumerate(NAMES[1:count]):
        tabs.append(visitor().watch(tabs[0].id))
        tabs[-1].do("sit", name=name, bot=number % 2 == 0)
    return person, tabs


def test_slot_machine(visit, visitor, inspect):
    person, tabs = with_bots(visitor, "slot", 10, options={"stack": 45_000})
    page = at_table(person, visit, tabs[0])
    expect(page.locator(".roster small", has_text="Bot")).to_have_count(5)
    expect(button(page, f"Make {NAMES[1]} the host")).to_have_count(0)
    inspect(page, "bots-lobby")
    tabs[0].do("start")
    fold_round(tabs)
    tabs[0].until(lambda table: table["round"]["live"])
    expect(page.locator(".slot-seat .bot-tag")).to_have_count(5)
    inspect(page, "bots-slot")
    from_menu(page, "Ledger")
    expect(page.locator(".ledger .bot-tag")).to_have_count(5)
    inspect(page, "bots-ledger")
    button(page, "Close").click()
    from_menu(page, "History")
    expect(page.get_by_role("dialog")).to_contain_text("With 5 bots")
    inspect(page, "bots-history")
    page.get_by_role("link", name="Hand 1").click()
    expect(page).to_have_url(f"/t/{tabs[0].id}/rounds/1")
    expect(page.locator(".slot-seat .bot-tag")).to_have_count(5)


def test_criss_cross(visit, visitor, inspect):
    person, tabs = with_bots(visitor, "crisscross", 6)
    for tab in tabs:
        tab.do("ready", decision=tab.sync()["you"]["decision"], wagers={"ante": 25})
    page = at_table(person, visit, tabs[0])
    expect(page.locator(".bot-tag")).to_have_count(3)
    inspect(page, "bots-crisscross")
    for tab in tabs:
        tab.sync()
        tab.act(type="fold")
    page.goto(f"/t/{tabs[0].id}/rounds/1")
    expect(page.locator(".bot-tag")).to_have_count(3)


@pytest.mark.parametrize("players", [2, 4])
def test_crosscards(visit, visitor, inspect, players):
    person, tabs = with_bots(visitor, "crosscards", players, settings={"game_clock": 2700})
    tabs[0].do("start")
    page = at_table(person, visit, tabs[0])
    expect(page.locator(".xc-players .bot-tag")).to_have_count(players // 2)
    inspect(page, f"bots-crosscards-{players}")
    for tab in tabs[1:]:
        tab.do("resign")
    page.goto(f"/t/{tabs[0].id}/rounds/1")
    expect(page.locator(".xc-players .bot-tag")).to_have_count(players // 2)
