"""A page in either browser, used by pointer and keys as a person would."""

import json
from pathlib import Path

from tests.live import eventually

HELPERS = Path(__file__).with_name("page.js").read_text("utf-8")
PATIENCE = 90
LEFT_ARROW, RIGHT_ARROW = "\ue012", "\ue014"


class Page:
    def __init__(self, driver, url):
        self.driver, self.url = driver, url

    def open(self, path):
        self.driver.go(self.url + path)
        self.driver.evaluate(f"(() => {{ {HELPERS} }})()")

    def call(self, helper, *arguments):
        return self.driver.evaluate(f"helpers.{helper}(...{json.dumps(arguments)})")

    def post(self, path, body):
        self.call("post", path, body)
        return self.until("answer")

    def until(self, helper, *arguments):
        try:
            return eventually(lambda: self.call(helper, *arguments), PATIENCE)
        except AssertionError:
            page = self.driver.evaluate("[document.body.innerText, helpers.errors]")
            raise AssertionError(f"No {helper}{arguments} in {page}") from None

    def sees(self, words, selector="body"):
        self.until("has", selector, words)

    def place(self, selector, words=""):
        """The middle of an element, once it is at rest and would take a tap."""
        x, y = self.until("place", selector, words)
        return {"type": "pointerMove", "x": x, "y": y}

    def tap(self, selector, words=""):
        self._point(self.place(selector, words), _DOWN, _UP)

    def press(self, label):
        self.tap("button, a", label)

    def drag(self, source, target):
        start, end = self.place(source), self.place(target)
        self._point(start, _DOWN, start | {"x": start["x"] + 20}, end, _UP)

    def type(self, keys):
        steps = [{"type": kind, "value": key} for key in keys for kind in ("keyDown", "keyUp")]
        self.driver.perform({"type": "key", "id": "keys", "actions": steps})

    def _point(self, *steps):
        self.driver.perform({"type": "pointer", "id": "mouse", "actions": steps})


_DOWN, _UP = {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}
