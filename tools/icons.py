"""Draw the home-screen icons from `web/icon.svg`: `python -m tools.icons`. It needs Chromium."""

import re
import shutil

from playwright.sync_api import sync_playwright

from gridpoker.server.client import WEB

SIZES = (180, 192, 512)
# A phone cuts the icon to a shape of its own, so the felt fills it and the cross keeps clear.
MARGIN = "12%"


def main() -> None:
    drawing = (WEB / "icon.svg").read_text("utf-8")
    felt = re.findall(r'<rect[^>]* fill="(#\w+)"', drawing)[0]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for size in SIZES:
            page = browser.new_page(viewport={"width": size, "height": size})
            page.set_content(f'<body style="margin: {MARGIN}; background: {felt}">{drawing}')
            page.screenshot(path=WEB / "icons" / f"{size}.png")


if __name__ == "__main__":
    main()
