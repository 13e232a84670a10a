"""Long work on a real Dask cluster on loopback, and stopping it."""

import logging
import os
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import psutil
import pytest
from distributed import LocalCluster

from gridpoker._core.jobs import run_chunks
from gridpoker.errors import BadInput

ENDLESS = ("slot", "match", "random", "random", "--deals", "1000000")
OWN = f"{Path(__file__).parent.parent}/examples/bots.py:pairs"
JOBS = {
    "a player from a file": ("crisscross", "match", OWN, OWN, "--rounds", 20, "--seed", 1),
    "sampling": ("slot", "equity", "As 7d 2c 3h", "--opponents", 5, "--seed", 1),
    "counting": ("slot", "equity", "As7d2c3h", "KsKd9c9h", "--board", "4h5h?Jd??5sTc?"),
    "slot match": ("slot", "match", "shark", "tourist", "--deals", 25, "--seed", 1),
    "solve": ("crisscross", "solve"),
    "crosscards match": ("crosscards", "match", 7, "greedy", "--games", 40, "--seed", 1),
}


def local_cluster(workers):
    return LocalCluster(
        n_workers=workers,
        threads_per_worker=1,
        processes=True,
        host="127.0.0.1",
        # Dask always opens a port for health checks; this keeps it on loopback and out of the way.
        dashboard_address="127.0.0.1:0",
        scheduler_kwargs={"dashboard": False},
        memory_limit=0,
        silence_logs=logging.CRITICAL,
    )


@pytest.fixture(scope="module")
def cluster():
    with local_cluster(2) as started:
        yield started


def until(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.01)
    return found


def command(*arguments):
    """The real command, with Ctrl-C as a terminal would have it, whatever we inherited."""
    start = (
        "import signal; signal.signal(signal.SIGINT, signal.default_int_handler);"
        "from gridpoker.cli import main; main()"
    )
    return subprocess.Popen(
        [sys.executable, "-c", start, *arguments],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        env={**os.environ, "FORCE_COLOR": "1", "TERM": "xterm"},
    )


@pytest.mark.parametrize(
    "job", [pytest.param(job, marks=[pytest.mark.long] * (OWN in JOBS[job])) for job in JOBS]
)
def test_a_cluster_gives_the_result_of_threads(cli, cluster, job):
    before = cluster.scheduler.n_tasks
    on_cluster = cli(*JOBS[job], "--scheduler", cluster.scheduler_address, "--json").json
    assert cluster.scheduler.n_tasks > before
    assert on_cluster == cli(*JOBS[job], "--json").json


def test_a_cluster_learns_the_weights_that_threads_do(cli, cluster, tmp_path):
    job, before = ("crosscards", "train", "--rounds", 2, "--games", 40), cluster.scheduler.n_tasks
    assert cli(*job, tmp_path / "cluster", "--scheduler", cluster.scheduler_address).status == 0
    assert cluster.scheduler.n_tasks > before
    assert cli(*job, tmp_path / "threads").status == 0
    assert (tmp_path / "cluster").read_text() == (tmp_path / "threads").read_text()


@pytest.mark.long
@pytest.mark.parametrize("job", ["crisscross card", "crosscards 7", "slot shark"])
def test_a_cluster_writes_the_self_play_that_threads_do(cli, cluster, tmp_path, job):
    game, player = job.split()
    before, arrays = cluster.scheduler.n_tasks, []
    for name, where in (("a", ["--scheduler", cluster.scheduler_address]), ("b", [])):
        flags = ["--games", 3, "--arrays", "--seed", 1, "--json", *where]
        [file] = cli(game, "self-play", player, tmp_path / name, *flags).json["files"]
        with np.load(file) as written:
            arrays.append(dict(written))
    assert cluster.scheduler.n_tasks > before
    np.testing.assert_equal(*arrays)


def test_a_worker_killed_in_mid_job_changes_nothing(cli, cluster):
    job = ("slot", "match", "random", "always-raise", "--deals", 2000, "--seed", 2, "--json")
    nanny = next(iter(cluster.workers.values()))
    scheduler = cluster.scheduler
    victim, before = scheduler.workers[nanny.worker_address], scheduler.n_tasks

    def kill_at_work():
        until(lambda: victim.processing and len(scheduler.tasks) < scheduler.n_tasks - before)
        psutil.Process(nanny.pid).kill()
        return until(removals)[0]

    def removals():
        events = (event for _, event in scheduler.get_events(victim.address))
        return [event for event in events if event.get("action") == "remove-worker"]

    with ThreadPoolExecutor(1) as killer:
        removal = killer.submit(kill_at_work)
        on_cluster = cli(*job, "--scheduler", cluster.scheduler_address).json
    assert removal.result()["processing-tasks"], "The worker died with no work in hand."
    assert on_cluster == cli(*job).json


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to one process there.")
@pytest.mark.parametrize("on_cluster", [False, True])
def test_ctrl_c_stops_a_long_command_with_no_traceback(cluster, on_cluster):
    where = ("--scheduler", cluster.scheduler_address) if on_cluster else ()
    with command(*ENDLESS, *where) as process:
        try:
            shown = ""
            while "%" not in shown:
                shown += (more := process.stderr.read(1))
                assert more, shown
            if on_cluster:
                until(lambda: len(cluster.scheduler.tasks) > 100)
            process.send_signal(signal.SIGINT)
            out, err = process.communicate(timeout=20)
        finally:
            process.kill()
    assert (process.returncode, out) == (130, "")
    assert "Traceback" not in err
    until(lambda: not cluster.scheduler.tasks)


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to one process there.")
@pytest.mark.parametrize("press", ["ctrl_c()", "Finalised()"])
def test_ctrl_c_does_not_wait_for_a_chunk_that_is_running(press):
    script = f"""
import signal, time
from gridpoker._core.jobs import run_chunks
from gridpoker.cli.common import long_work
signal.signal(signal.SIGINT, signal.default_int_handler)
unpressed = [signal.SIGINT]
def ctrl_c(*_):
    if unpressed:
        signal.raise_signal(unpressed.pop())
class Finalised:
    __del__ = ctrl_c
try:
    with long_work("Sleeping", 1, None) as (executor, _):
        run_chunks(time.sleep, [600], executor, lambda *_: {press})
except KeyboardInterrupt:
    pass
"""
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=60)
    assert (run.returncode, run.stderr) == (130, b"")


def test_a_lost_scheduler_is_named_and_an_empty_cluster_says_that_it_waits(cli):
    with local_cluster(0) as empty:
        closer = threading.Thread(
            target=lambda: until(lambda: empty.scheduler.tasks) and empty.close()
        )
        closer.start()
        run = cli("slot", "match", "random", "random", "--scheduler", empty.scheduler_address)
        closer.join()
    assert run.status == 2
    assert "Waiting for a worker" in run.err
    assert "lost the scheduler" in run.err


def test_an_address_with_no_scheduler_is_bad_input(cli, cluster):
    web_port = f"127.0.0.1:{cluster.scheduler.http_server.port}"
    for address in ("carrier-pigeon://", f"tls://{web_port}"):
        run = cli(*JOBS["sampling"], "--scheduler", address)
        assert (run.status, run.out) == (2, "")
        assert "no Dask scheduler answers" in run.err


def test_a_worker_with_another_release_is_refused(cli, cluster, monkeypatch):
    from importlib import metadata

    real = metadata.distribution

    def newer(name):
        return type("Release", (), {"version": "99"}) if name == "gridpoker" else real(name)

    monkeypatch.setattr(metadata, "distribution", newer)
    run = cli(*JOBS["sampling"], "--scheduler", cluster.scheduler_address)
    assert run.status == 2
    assert "the worker at tcp://127.0.0.1" in run.err
    assert "Install 99" in run.err


def test_chunks_come_back_in_order_and_an_error_cancels_the_rest():
    assert run_chunks(abs, range(-3000, 0)) == list(range(3000, 0, -1))
    started = []

    def fails(chunk):
        started.append(chunk)
        raise BadInput("No.")

    with pytest.raises(BadInput):
        run_chunks(fails, range(100_000))
    assert len(started) < 2000
