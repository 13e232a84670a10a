"""Playing Criss Cross in a page, as a person would."""

from playwright.sync_api import Locator, expect

# Decks are dealt left, right, top, bottom, middle, and then two cards to each player.
# Jc Kh make a pair of jacks across and a pair of kings down; the cross alone makes nothing.
TWO_WINNERS = "Jh 9s Kd 4c Qh Jc Kh"
# 7c 2d make nothing either way; the cross alone is three of a kind.
BONUS_ONLY = "Qh Qs Qd 4c 9h 7c 2d"
CALM = {"reduced_motion": "reduce"}


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def spot(page, name):
    return page.locator(f"[data-spot={name}]")


def sit_down(visit, **options):
    page = visit(**CALM | options)
    button(page, "Play Criss Cross Poker").click()
    expect(button(page, "Deal")).to_be_enabled()
    return page


def join(visit, url, name, **options):
    page = visit(url, **CALM | options)
    page.get_by_label("Your name").fill(name)
    button(page, "Take a seat").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    return page


def menu_item(page, item, press=Locator.click):
    """An item of the open menu, once the group that holds it has been opened."""
    row = page.locator("[role^=menuitem]").filter(has=page.get_by_text(item, exact=True))
    if group := row.locator("..").get_attribute("aria-label"):
        press(page.get_by_role("menuitem", name=group, exact=True))
    return row


def from_menu(page, item):
    button(page, "Menu").click()
    menu_item(page, item).click()


def set_coach(page, mode):
    button(page, "Coach").click()
    page.get_by_role("menuitemcheckbox", name=mode).click()


def bet(page, *sizes):
    for size in sizes:
        button(page, size).click()
        button(page, "Bet").click()


def expect_prompt(page, text):
    expect(page.locator(".cc-prompt")).to_contain_text(text)


def expect_bankroll(page, amount):
    expect(page.locator(".cc-bankroll")).to_have_text(amount)


def expect_chips(page, **amounts):
    for name, amount in amounts.items():
        expect(spot(page, name).locator("chip-stack")).to_have_attribute("data-amount", str(amount))


def cards_in(place):
    return place.locator("playing-card").evaluate_all(
        "cards => cards.map(card => card.dataset.card ?? '?').join(' ')"
    )
