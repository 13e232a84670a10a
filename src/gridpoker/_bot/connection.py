"""A bot's line to a table. It reconnects, and sends a request again until it is answered."""

import json
import logging
import secrets
import time
from contextlib import ExitStack, suppress

import httpx
from websockets.exceptions import ConnectionClosed, WebSocketException
from websockets.sync.client import connect

from gridpoker._bot.identity import Identity
from gridpoker._bot.link import Link
from gridpoker._core.game import Json
from gridpoker._core.text import printable
from gridpoker.errors import BadInput

log = logging.getLogger("gridpoker.sit")

_COOKIE = "gridpoker"
_NO_SUCH_TABLE = 4404
# A room that is silent for this long, when an answer is due, is taken to be gone.
_ANSWER_SECONDS = 20.0
_PARTING_SECONDS = 2.0
# The wait between tries doubles from the first of these to the second.
_FIRST_RETRY_SECONDS, _LAST_RETRY_SECONDS = 0.25, 4.0
_TROUBLE = (OSError, WebSocketException, httpx.HTTPError)

# The library logs a traceback when a line goes dead, which is an everyday event here.
_library_log = logging.Logger("gridpoker.sit.socket", logging.CRITICAL)


class Connection:
    # This is the latest `table` message.
    table: Json

    def __init__(self, link: Link, identity: Identity) -> None:
        self._link, self._identity, self._open_socket = link, identity, ExitStack()
        self._tls = httpx.create_ssl_context()
        self._http = httpx.Client(
            verify=self._tls, timeout=_ANSWER_SECONDS, trust_env=not link.is_local
        )
        try:
            self._open()
        except BaseException as error:
            self.close()
            if isinstance(error, (*_TROUBLE, httpx.InvalidURL, UnicodeError)):
                raise BadInput(f"Cannot reach {printable(link.origin)}: {_cause(error)}") from None
            raise

    def wait(self, seconds: float | None) -> None:
        """Wait this long at most for a message, and take in all that have come."""
        try:
            with suppress(TimeoutError):
                self._receive(seconds)
                while True:
                    self._receive(0)
        except _TROUBLE:
            self._reopen()

    def send(self, kind: str, **fields: object) -> Json | None:
        """Have a request carried out once. If the room will not, this gives its refusal."""
        request = {"id": secrets.token_urlsafe(12), "type": kind, **fields}
        pause = _FIRST_RETRY_SECONDS
        while True:
            try:
                reply = self._exchange(request, _ANSWER_SECONDS)
            except _TROUBLE:
                self._reopen()
                continue
            if reply.get("code") not in ("busy", "unavailable"):
                return reply if reply["type"] == "refused" else None
            pause = _rest(pause)

    def send_in_parting(self, kind: str, **fields: object) -> None:
        """Try a request once, and briefly."""
        with suppress(BadInput, *_TROUBLE):
            request = {"id": secrets.token_urlsafe(12), "type": kind, **fields}
            self._exchange(request, _PARTING_SECONDS)

    def past_round(self, number: int) -> Json | None:
        """A finished round, unless the table's history leaves it out."""
        pause = _FIRST_RETRY_SECONDS
        while True:
            with suppress(*_TROUBLE):
                answer = self._get(f"/api/tables/{self._link.table}/rounds/{number}")
                if not _may_pass(answer):
                    return answer.json() if answer.is_success else None
            pause = _rest(pause)

    def close(self) -> None:
        self._open_socket.close()
        self._http.close()

    def _exchange(self, request: Json, seconds: float) -> Json:
        self._socket.send(json.dumps(request))
        while (reply := self._receive(seconds)).get("id") != request["id"]:
            pass
        return reply

    def _receive(self, seconds: float | None) -> Json:
        try:
            message: Json = json.loads(self._socket.recv(seconds))
        except ConnectionClosed as closed:
            if closed.rcvd and closed.rcvd.code == _NO_SUCH_TABLE:
                raise BadInput(
                    f"The room at {self._link.origin} has no such table. Check the link."
                ) from None
            raise
        if message["type"] == "table":
            self.table = message
        return message

    def _open(self) -> None:
        self._open_socket.close()
        self._fetch_cookie()
        secure = self._link.origin.startswith("https")
        socket = connect(
            self._link.socket,
            ssl=self._tls if secure else None,
            additional_headers=self._headers(),
            proxy=None if self._link.is_local else True,
            open_timeout=_ANSWER_SECONDS,
            close_timeout=_PARTING_SECONDS,
            # While a strategy thinks, messages pile up and the room's pings are still answered.
            max_queue=None,
            logger=_library_log,
        )
        self._socket = self._open_socket.enter_context(socket)
        while self._receive(_ANSWER_SECONDS)["type"] != "table":
            pass

    def _reopen(self) -> None:
        log.warning("The connection is lost. Trying again until the room is back.")
        pause = _FIRST_RETRY_SECONDS
        while True:
            pause = _rest(pause)
            with suppress(*_TROUBLE):
                self._open()
                break
        log.info("Connected again.")

    def _fetch_cookie(self) -> None:
        """A proxy may answer anything while its room is down, so no failure here is final."""
        answer = self._get("/api/me")
        if answer.is_success and (secret := answer.cookies.get(_COOKIE)):
            self._identity.keep(secret)
        elif answer.has_redirect_location:
            target = answer.url.join(answer.headers["location"])
            raise ConnectionError(f"it has moved to {target.scheme}://{target.netloc.decode()}")
        else:
            cause = f"what answers is not a gridpoker room (status {answer.status_code})"
            with suppress(ValueError, LookupError, TypeError):
                cause = str(answer.json()["error"])
            raise ConnectionError(cause)

    def _get(self, path: str) -> httpx.Response:
        return self._http.get(self._link.origin + path, headers=self._headers())

    def _headers(self) -> dict[str, str]:
        return {"cookie": f"{_COOKIE}={self._identity.secret}"}


def _may_pass(answer: httpx.Response) -> bool:
    return answer.is_server_error or answer.status_code == httpx.codes.TOO_MANY_REQUESTS


def _rest(seconds: float) -> float:
    """Sleep, and say how long to sleep the next time."""
    time.sleep(seconds)
    return min(2 * seconds, _LAST_RETRY_SECONDS)


def _cause(error: BaseException) -> str:
    text = printable(str(error)).rstrip(".") or "it does not answer"
    if "CERTIFICATE_VERIFY_FAILED" in text:
        return "its certificate is not trusted. For one of your own, set SSL_CERT_FILE to it."
    if "[SSL" in text:
        return "it does not speak https. Try the link with http."
    if "refused" in text:
        return "nothing answers there. Is the room open?"
    return f"{text}."
