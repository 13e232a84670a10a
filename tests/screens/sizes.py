"""Looking at a screen at every page size that the client is laid out for.

With `SCREENSHOTS=FOLDER`, each screen is also saved there, as one sheet of all its sizes.
`SIZES=375x553,844x340` looks at only those.
"""

import base64
import os
from pathlib import Path
from typing import NamedTuple

from tests.browser.checks import settle

AUDIT = Path(__file__).with_name("audit.js").read_text("utf-8").replace("export ", "", 1)
TWO_FRAMES = "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
# The sheet shows the larger sizes at this scale, and the phones' as they are.
LARGE_SCALE = 0.6


class Size(NamedTuple):
    width: int
    height: int
    kind: str

    def __str__(self):
        return f"{self.width}x{self.height}"


# What a phone's browser bars leave of its screen.
SIZES = [
    *(Size(*each, "upright") for each in [(390, 664), (375, 553), (360, 640), (320, 568)]),
    *(Size(*each, "sideways") for each in [(844, 340), (667, 331)]),
    Size(768, 1024, "tablet"),
    *(Size(*each, "laptop") for each in [(1280, 720), (1366, 768)]),
]


def resize(page, size):
    page.set_viewport_size({"width": size.width, "height": size.height})
    page.evaluate(TWO_FRAMES)
    settle(page)
    page.evaluate(TWO_FRAMES)


def problems(page, size, within=None):
    floors = {"leastButton": 32 if size.kind == "sideways" else 40, "within": within}
    return page.evaluate(f"(floors) => {{ {AUDIT}; return audit(floors); }}", floors)


class Inspector:
    """Call it with each screen of a test. The test fails at its end, with all that was found."""

    def __init__(self):
        self.found, self._sessions = [], {}

    def __call__(self, page, name, also=lambda size: (), within=None):
        """`also` gives the screen's own further problems at a size.

        `within` selects the one part to audit, if it floats or the rest has its own test.
        """
        chosen, before, shots = os.environ.get("SIZES"), page.viewport_size, {}
        for size in SIZES:
            if chosen and str(size) not in chosen.split(","):
                continue
            self._touch(page, size.kind != "laptop")
            resize(page, size)
            found = [*problems(page, size, within), *also(size)]
            self.found += [f"{name} at {size}: {problem}" for problem in found]
            if os.environ.get("SCREENSHOTS"):
                shots[size] = page.screenshot()
        resize(page, Size(**before, kind=""))
        if shots:
            _save_sheet(page.context.browser, shots, Path(os.environ["SCREENSHOTS"], f"{name}.png"))

    def _touch(self, page, enabled):
        if page not in self._sessions:
            self._sessions[page] = page.context.new_cdp_session(page)
        self._sessions[page].send("Emulation.setTouchEmulationEnabled", {"enabled": enabled})


def _save_sheet(browser, shots, path):
    pictures = "".join(
        f'<img src="data:image/png;base64,{base64.b64encode(shot).decode()}" '
        f'width="{size.width * (LARGE_SCALE if size.height > 700 else 1)}">'
        for size, shot in shots.items()
    )
    sheet = browser.new_page(viewport={"width": 2100, "height": 100})
    style = "margin:0; background:#888; display:flex; flex-wrap:wrap; gap:8px; align-items:start"
    sheet.set_content(f'<body style="{style}">{pictures}')
    sheet.screenshot(path=path, full_page=True)
    sheet.close()
