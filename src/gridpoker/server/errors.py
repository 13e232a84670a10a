"""Every failure, put into one sentence for the client."""

from collections.abc import Mapping, Sequence
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from gridpoker._core.text import printable
from gridpoker.errors import BadInput
from gridpoker.room import Refusal, log_fault

FAULT = "Something went wrong on the server, and nothing was changed."


def explain(problems: Sequence[Mapping[str, Any]]) -> str:
    """The first of Pydantic's complaints."""
    problem = problems[0]
    reason = problem["msg"].removeprefix("Value error, ")
    field = ".".join(str(part)[:40] for part in problem["loc"] if part != "body")
    if problem["type"] == "json_invalid":
        return "The message is not valid JSON."
    if problem["type"] == "value_error":
        return printable(f"{reason[0].upper()}{reason[1:]}.")
    return printable(f"{field or 'The message'}: {reason[:400]}.")


def install(app: FastAPI) -> None:
    @app.exception_handler(BadInput)
    async def refused(_: Request, error: BadInput) -> Response:
        return _error(str(error), error.status if isinstance(error, Refusal) else 400)

    @app.exception_handler(RequestValidationError)
    async def malformed(_: Request, error: RequestValidationError) -> Response:
        return _error(explain(error.errors()), 400)

    @app.exception_handler(HTTPException)
    async def not_routed(_: Request, error: HTTPException) -> Response:
        return _error(f"{error.detail}.", error.status_code)

    app.add_middleware(_Faults)


def _error(message: str, status: int) -> Response:
    return JSONResponse({"error": message.encode(errors="replace").decode()}, status)


class _Faults:
    """Catches bugs before the framework does, which would log their messages."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            await self._app(scope, receive, send)
        except Exception as error:
            if scope["type"] != "http":
                raise
            log_fault("answering a request", error)
            await _error(FAULT, 500)(scope, receive, send)
