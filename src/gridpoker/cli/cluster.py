"""`--scheduler`: a Dask cluster as an executor, with its failures put in plain words."""

import logging
import sys
from collections.abc import Iterator
from concurrent.futures import CancelledError, Executor
from contextlib import contextmanager
from typing import Any

from gridpoker._core.text import place, quote
from gridpoker.errors import BadInput

_CONNECT_SECONDS = 10


@contextmanager
def cluster(address: str) -> Iterator[Executor]:
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise BadInput("--scheduler needs Dask: install gridpoker's extra 'cluster'.") from None
    # Dask logs a traceback for each task that finishes just as it is cancelled.
    for name in ("distributed.client", "tornado.application"):
        logging.getLogger(name).setLevel(logging.CRITICAL)
    try:
        client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except Exception:
        # What Dask raises depends on what answers: the dashboard's port gives a MemoryError.
        raise BadInput(f"--scheduler: no Dask scheduler answers at {quote(address)}.") from None
    with client:
        try:
            with place("--scheduler"):
                _check_releases(client)
            if not client.nthreads():
                print("Waiting for a worker to join the cluster.", file=sys.stderr)
            yield client.get_executor(pure=False)
        except KilledWorker:
            raise BadInput("--scheduler: workers die on this job. See their logs.") from None
        except Exception as error:
            if client.status == "running" and not isinstance(error, CancelledError):
                raise
            raise BadInput(f"--scheduler: lost the scheduler at {quote(address)}.") from None


def _check_releases(client: Any) -> None:
    """Another release may play or sample differently, and so change a result without a word."""
    from importlib.metadata import version

    ours = version("gridpoker")
    try:
        releases = {"the scheduler": client.run_on_scheduler(version, "gridpoker")}
    except ImportError:
        releases = {"the scheduler": None}
    for worker, release in client.run(version, "gridpoker", on_error="return").items():
        # A worker that cannot be reached is on its way out, which Dask deals with.
        if not isinstance(release, OSError):
            releases[f"the worker at {worker}"] = release
    for where, release in releases.items():
        if release != ours:
            found = f"gridpoker {release}" if isinstance(release, str) else "no gridpoker"
            raise BadInput(f"{where} has {found}. Install {ours} there, as it is here.")
