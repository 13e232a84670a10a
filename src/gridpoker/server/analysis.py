"""Heavy work for a route, kept away from the tables in play."""

import asyncio
import json
import threading
from collections.abc import AsyncIterator, Callable
from concurrent.futures import Executor, ThreadPoolExecutor
from typing import Any, Generic, TypeVar

from starlette.responses import StreamingResponse
from typing_extensions import TypedDict

from gridpoker._core.game import Json
from gridpoker._core.jobs import Progress, cores
from gridpoker.errors import BadInput
from gridpoker.room import Workers, log_fault
from gridpoker.server.errors import FAULT
from gridpoker.server.limits import Limits

_T = TypeVar("_T")

Job = Callable[[Executor, Progress], Json]

RUNNING_JOBS = 2
QUEUED_JOBS = 8
_REPORT_SECONDS = 0.2


class JobLine(TypedDict, Generic[_T], total=False):
    """One line of a long job's answer. It has one of these fields."""

    progress: float
    result: _T
    error: str


class Lines(StreamingResponse):
    media_type = "application/x-ndjson"


def streamed(line: object) -> dict[str, Any]:
    """A route's arguments that describe its answer, given a type such as `JobLine[Solved]`."""
    return {"response_class": Lines, "responses": {200: {"model": line}}}


class _Cancelled(Exception):
    pass


class Laboratory:
    """The threads for long jobs. They leave one core to the tables."""

    def __init__(self) -> None:
        self.jobs = Workers("job", RUNNING_JOBS, queue=QUEUED_JOBS)
        self.chunks = ThreadPoolExecutor(max(1, cores() - 1), "chunk")

    def close(self) -> None:
        self.jobs.close()
        self.chunks.shutdown(wait=False, cancel_futures=True)


class Analysis:
    """One player's way to the laboratory."""

    def __init__(self, lab: Laboratory, advisers: Workers, limits: Limits, player: str) -> None:
        self._lab = lab
        self._advisers = advisers
        self._limits = limits
        self._player = player

    async def answer(self, work: Callable[[], _T]) -> _T:
        """For work of about a second or less."""
        with self._limits.questions.hold(self._player):
            return await self._advisers.start(work)

    def stream(self, job: Job) -> StreamingResponse:
        """Lines of JSON: `progress` while it runs, then `result` or `error`.

        The job lives as long as its request, so closing that cancels it, and no other server
        needs to know of it.
        """
        lines = (json.dumps(message) + "\n" async for message in self._run(job))
        headers = {"x-accel-buffering": "no"}
        return Lines(lines, headers=headers)

    async def _run(self, job: Job) -> AsyncIterator[Json]:
        share, cancelled = 0.0, threading.Event()

        def progress(done: int, total: int) -> None:
            nonlocal share
            if cancelled.is_set():
                raise _Cancelled
            share = done / total if total else 0.0

        try:
            with self._limits.jobs.hold(self._player):
                running = self._lab.jobs.start(lambda: job(self._lab.chunks, progress))
                try:
                    while not running.done():
                        yield {"progress": share}
                        await asyncio.wait([running], timeout=_REPORT_SECONDS)
                finally:
                    cancelled.set()
                    running.cancel()
            yield {"result": running.result()}
        except BadInput as error:
            yield {"error": str(error)}
        except Exception as error:
            log_fault("running a job", error)
            yield {"error": FAULT}
