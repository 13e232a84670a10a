"""A table's link, as people paste it."""

import ipaddress
import re
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import urlsplit

from gridpoker._core.text import quote, tidy
from gridpoker.errors import BadInput

_PATH = re.compile(r"/t/([\w-]+)(/.*)?", re.ASCII)


class Link(NamedTuple):
    origin: str
    table: str

    @property
    def socket(self) -> str:
        return f"ws{self.origin.removeprefix('http')}/api/tables/{self.table}/socket"

    @property
    def is_local(self) -> bool:
        """Whether the room is on this computer or its network, where no proxy leads."""
        host = urlsplit(self.origin).hostname or ""
        with suppress(ValueError):
            return ipaddress.ip_address(host).is_private
        return host == "localhost" or host.endswith(".local")


def read_link(url: str) -> Link:
    text = tidy(str(url)).strip().strip("<>\"'")
    with suppress(ValueError):
        parts = urlsplit(text if "://" in text else f"http://{text}")
        path = _PATH.fullmatch(parts.path)
        # Reading the port refuses one that is no number.
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and path:
            return Link(f"{parts.scheme}://{parts.netloc.lower()}", path[1])
    raise BadInput(
        f"{quote(url)} is not a table's link. Copy it from the table's address bar, or from "
        "Invite: it looks like http://127.0.0.1:8737/t/ID."
    )
