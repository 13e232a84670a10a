"""The one HTML page, with what the front page needs written into its head."""

import json
import re
from collections.abc import Iterable
from pathlib import Path

from gridpoker.room import catalog, limits

WEB = Path(__file__).resolve().parent.parent / "web"

# The formatter starts every static import on a line of its own. Dynamic ones do not match.
_IMPORT = re.compile(r'^(?:import|export)\s[^;"]*?"(\.[^"]+\.js)";', re.MULTILINE)


def index_page() -> str:
    games = catalog()
    entries = ["app.js", "home/home.js", *(f"{name}/index.js" for name in games)]
    # Asked for at once, the modules load in one round trip instead of one for each level.
    head = [f'<link rel="modulepreload" href="/static/{path}">' for path in _modules(entries)]
    for name, data in (("catalog", games), ("limits", limits())):
        text = json.dumps(data).replace("<", r"\u003c")
        head.append(f'<script type="application/json" id="{name}">{text}</script>')
    template = (WEB / "index.html").read_text("utf-8")
    return template.replace("</head>", "\n".join([*head, "</head>"]))


def _modules(entries: Iterable[str]) -> list[str]:
    """All that these modules of the client import before they can run."""
    found: set[Path] = set()
    unread = [WEB / entry for entry in entries if (WEB / entry).is_file()]
    while unread:
        module = unread.pop()
        paths = _IMPORT.findall(module.read_text("utf-8"))
        new = {(module.parent / path).resolve() for path in paths} - found
        found |= new
        unread += new
    return sorted(module.relative_to(WEB).as_posix() for module in found)
