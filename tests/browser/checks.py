"""What every screen must pass."""

from axe_playwright_python.sync_playwright import Axe

STILL = """() => document.getAnimations().every(
    (each) => each.playState !== "running" || each.effect.getTiming().iterations === Infinity)"""


def settle(page):
    """Wait until nothing is fading or flying."""
    for _ in range(200):
        if page.evaluate(STILL):
            return
        page.wait_for_timeout(50)


def assert_accessible(page):
    settle(page)
    found = Axe().run(page, options={"resultTypes": ["violations"]}).response["violations"]
    serious = [
        f"{each['id']}: {node['target']} {node['failureSummary']}"
        for each in found
        for node in each["nodes"]
        if each["impact"] in ("serious", "critical")
    ]
    assert not serious, "\n".join(serious)


def assert_fits(page, scrolls_down=False):
    """Nothing scrolls sideways, and a table does not scroll at all."""
    settle(page)
    width, height = page.evaluate(
        "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
    )
    assert width <= page.viewport_size["width"]
    assert scrolls_down or height <= page.viewport_size["height"]
