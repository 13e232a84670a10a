"""Chat, for people who come and go."""

import pytest
from playwright.sync_api import expect

from tests.browser.casino import button, join
from tests.browser.checks import assert_accessible

pytestmark = pytest.mark.long

# Both are spelt with a zero-width non-joiner.
NAME = "\u0639\u0644\u06cc\u200c\u0631\u0636\u0627"
LINE = "\u0645\u06cc\u200c\u0631\u0648\u0645"


def test_unread_lines_wait_for_their_reader(visit, visitor):
    ann = visitor("Ann").open("crisscross")
    page = join(visit, f"/t/{ann.id}", "Bo", phone=True)
    opener, log = button(page, "Chat"), page.get_by_role("log", name="Messages")
    ann.do("chat", text="Hello")
    expect(opener).to_have_text("1")
    opener.tap()
    expect(opener).to_have_text("")

    page.goto("about:blank")
    for number in range(12):
        ann.do("chat", text=f"Line {number}.")
    page.go_back()
    expect(opener).to_have_text("12")
    opener.tap()
    expect(log).to_contain_text("HelloNewAnnLine 0.")
    expect(log.get_by_text("Line 0.")).to_be_in_viewport()

    ann.do("chat", text="Are you there?")
    expect(button(page, "13 new messages")).to_be_visible()
    expect(log.get_by_text("Line 0.")).to_be_in_viewport()
    assert_accessible(page)
    button(page, "13 new messages").tap()
    expect(opener).to_have_text("")
    ann.do("chat", text="Good")
    expect(log.get_by_text("Good")).to_be_in_viewport()


def test_a_line_is_marked_until_it_is_sent_and_arrives_as_typed(room, visit, visitor):
    host = visitor("Ann")
    table = host.open("crisscross").id
    page = join(visit, f"/t/{table}", NAME)
    log = page.get_by_role("log", name="Messages")
    button(page, "Chat").click()
    room.stop()
    expect(page.get_by_text("Connection lost")).to_be_visible()
    page.get_by_label("Message", exact=True).fill(LINE)
    page.keyboard.press("Enter")
    expect(log).to_contain_text("Not sent yet")

    room.start()
    expect(log).not_to_contain_text("Not sent yet")
    assert log.text_content() == NAME + LINE
    assert log.locator("span").evaluate("line => getComputedStyle(line).direction") == "rtl"
    ann = host.watch(table)
    ann.sync()
    assert [(line["name"], line["text"]) for line in ann.chat] == [(NAME, LINE)]
