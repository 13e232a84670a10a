"""Absence, leaving and the host, as the room shows them around every game."""

import re

import pytest
from playwright.sync_api import expect

from gridpoker.crosscards import Record
from tests.browser.casino import CALM, button, from_menu
from tests.browser.checks import assert_accessible, assert_fits
from tests.crosscards.games import dealt

pytestmark = pytest.mark.long

SMALLEST = {"phone": True, "viewport": {"width": 320, "height": 568}}
# A line of news goes by itself, so each is noted as it comes into sight, and then tapped away.
READER = """new MutationObserver(() => {
    const line = document.querySelector(".news[role=status] p");
    if (!line?.checkVisibility()) return;
    const { dataset } = document.documentElement;
    dataset.news = `${dataset.news ?? ""} ${line.textContent}`;
    line.click();
}).observe(document, { childList: true, subtree: true })"""
CLIPPED = "text => text.scrollHeight > text.clientHeight || text.scrollWidth > text.clientWidth"


def page_of(person, visit, table, **options):
    page = visit("/healthz", **CALM | options)
    page.context.add_cookies([{"name": "gridpoker", "value": person.secret, "url": person.url}])
    page.add_init_script(READER)
    page.goto(f"/t/{table.id}")
    expect(button(page, "Menu")).to_be_visible()
    return page


def notice(page):
    return page.locator(".notice")


def read_news(page, text):
    expect(page.locator("html")).to_have_attribute("data-news", re.compile(text))


def deal(*tables):
    for table in tables:
        table.do("ready", decision=table.sync()["you"]["decision"], wagers={"ante": 5})


@pytest.mark.parametrize("room", [{"patience_seconds": 0.3, "hurry_seconds": 900}], indirect=True)
def test_a_slow_player_has_the_clock_called_and_an_absent_one_is_counted_down(visit, visitor):
    ann, bo = visitor("Ann"), visitor("Bo")
    hers = ann.open("crisscross")
    his = bo.join(hers.id)
    waiting, slow = page_of(ann, visit, hers), page_of(bo, visit, his, **SMALLEST)
    deal(hers, his)
    hers.sync()
    hers.act(type="fold")
    expect(notice(waiting)).to_contain_text("Waiting for Bo")
    button(waiting, "Call the clock").click()
    expect(notice(slow)).to_have_text(re.compile(r"Clock called on you1\d:\d\d"))
    expect(notice(waiting)).to_have_text(re.compile(r"Clock called on Bo1[0-4]:\d\d"))
    assert_accessible(slow)

    hers.do("pause", paused=True)
    button(slow, "Resume").tap()
    expect(waiting.get_by_role("heading", name="Paused")).to_have_count(0)
    slow.close()
    his.close()
    expect(notice(waiting)).to_have_text(re.compile(r"Bo is away1\d:\d\d"))


@pytest.mark.parametrize("room", [{"hurry_seconds": 0.1}], indirect=True)
def test_a_player_who_timed_out_comes_back_with_one_tap(visit, visitor):
    ann, bo = visitor("Ann"), visitor("Bo")
    hers = ann.open("slot")
    his = bo.join(hers.id)
    page = page_of(ann, visit, hers)
    hers.do("start")
    his.close()
    if hers.decision:
        hers.act(type="call")
    read_news(page, "Bo ran out of time.")
    back = page_of(bo, visit, his, **SMALLEST)
    expect(notice(back)).to_contain_text("You ran out of time")
    button(back, "I’m back").tap()
    hers.until(lambda table: not table["seats"][1]["out"] and table["round"]["number"] == 2)


def test_the_host_removes_a_player_lets_them_back_and_hands_over(visit, visitor):
    ann, bo = visitor("Ann"), visitor("Bo")
    table = ann.open("slot")
    host, guest = page_of(ann, visit, table), page_of(bo, visit, bo.join(table.id), phone=True)
    table.do("start")
    from_menu(host, "Players and options")
    button(host, "Remove Bo").click()
    expect(host.get_by_role("dialog", name="Remove Bo?")).to_contain_text("Bo was dealt in")
    button(host, "Remove").click()
    expect(notice(guest)).to_have_text("The host removed you from this table")
    if table.sync()["you"]["decision"]:
        table.act(type="fold")
    table.until(lambda table: len(table["seats"]) == 1)
    guest.reload()
    expect(notice(guest)).to_have_text("The host removed you from this table")
    expect(guest.get_by_role("dialog")).to_have_count(0)

    assert_accessible(host)
    button(host, "Let back Bo").click()
    read_news(guest, "The host has let you back.")
    button(guest, "Sit down").tap()
    button(guest, "Take a seat").tap()
    button(host, "Make Bo the host").click()
    button(host, "Make host").click()
    read_news(guest, "You are now the host.")
    expect(host.get_by_label("Turn clock")).to_be_disabled()
    button(host, "Close").click()
    read_news(host, "You removed Bo.")
    read_news(host, "Bo is now the host.")


def test_new_options_are_announced_and_the_hand_in_play_keeps_its_own(visit, visitor):
    ann, bo = visitor("Ann"), visitor("Bo")
    rules = {"layout": "iron_cross", "hilo": True, "eight_or_better": True, "wild": "2"}
    hers = ann.open("slot", options=rules | {"hole_cards": "exactly_two"})
    his = bo.join(hers.id)
    hers.do("start")
    host, guest = page_of(ann, visit, hers), page_of(bo, visit, his, **SMALLEST)
    from_menu(host, "Players and options")
    expect(host.get_by_label("Hints")).to_have_value("off")
    host.get_by_label("Hints").select_option(label="For everyone")
    host.get_by_label("Big blind").fill("6")
    host.get_by_label("Starting stack").fill("500")
    button(host, "Save").click()
    for page in (guest, host):
        read_news(page, "From the next hand: Fixed limit 6/12 .was Fixed limit 2/4")
        read_news(page, "Newcomers and rebuys now get 500 chips. Stacks at the table stay")
        read_news(page, "Hints are now on for everyone.")
    header = guest.locator("h1 small")
    expect(header).to_contain_text("2/4")
    assert_fits(guest)
    assert not header.evaluate(CLIPPED)
    from_menu(guest, "Help")
    expect(guest.get_by_role("dialog")).to_contain_text("2/4")
    button(guest, "Close").tap()

    from_menu(host, "Ledger")
    names = host.get_by_role("dialog").get_by_role("rowheader")
    expect(names).to_have_text(["Ann", "Bo"])
    bo.http.put("/api/me", json={"name": "Bob"})
    expect(names).to_have_text(["Ann", "Bob"])
    next(each for each in (hers, his) if each.sync()["you"]["decision"]).act(type="fold")
    expect(header).to_contain_text("6/12")


@pytest.mark.parametrize("room", [{"abandon_seconds": 0.1}], indirect=True)
def test_games_that_are_given_up_ask_first_and_are_told_truly_in_the_history(visit, visitor):
    ann = visitor("Ann")
    game = dealt("Kc Kd Kh Ks 2c 3d 4h 6s", "7d 7c 9h 9s 2d 3h Ah As").play("8E Kc Kd Kh Ks")
    seats = [{"kind": "me"}, {"kind": "me", "name": "Bo"}]
    hers = ann.open("crosscards", record=str(Record(game)), seats=seats, settings={"hints": True})
    his = visitor().watch(hers.id)
    his.do("claim", token=hers.do("seat_link", seat=1)["url"].split("=")[-1])
    page = page_of(ann, visit, hers)
    his.do("ask", question={"type": "hint"})
    read_news(page, "Bo took a hint.")
    from_menu(page, "Leave table")
    expect(page.get_by_role("dialog")).to_contain_text("Leaving now is resigning. Bo wins")
    button(page, "Stay").click()
    from_menu(page, "Resign")
    button(page, "Resign").click()
    read_news(page, "You resigned.")

    hers.do("start")
    if hers.decision:
        hers.act(type="pass")
    button(page, "End with no winner").click()
    assert hers.sync()["round"]["live"]
    button(page, "End game").click()
    read_news(page, "You ended the game with no winner.")
    from_menu(page, "History")
    expect(page.get_by_role("dialog").get_by_role("link")).to_have_text(
        [re.compile("No winner$"), re.compile("Ann resigned · Bo took 1 hintResigned$")]
    )
