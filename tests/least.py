"""Check the least version of each dependency that pyproject.toml allows: `python -m tests.least`.

They go into a new environment, with the newest of whatever they need themselves, and there a part
of the suite is run. Name a folder to keep that environment, and its kernels, for another run.
"""

import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory

from packaging.requirements import Requirement

from gridpoker.room import GAMES

ROOT = Path(__file__).parent.parent
TEST_TOOLS = ["hypothesis", "pytest", "pytest-xdist"]
# Between them, these use every dependency as the product does.
TESTS = [
    "tests/bot/test_sitting.py::test_over_https_a_request_whose_answer_is_lost_takes_effect_once",
    "tests/envs/test_checkers.py",
    "tests/cli/test_room.py",
    "tests/test_docs.py::test_command_examples",
    "tests/test_cluster.py::test_a_cluster_gives_the_result_of_threads[sampling]",
    "tests/room/test_alerts.py::test_each_turn_is_sent_once",
    "tests/room/test_web_push.py",
    "tests/room/test_old_rooms.py",
    "tests/room/test_postgres_connections.py",
    "tests/room/test_postgres.py::test_chat_and_presence_cross_servers",
    "tests/room/test_prune.py::test_staked_chips_keep_their_table_or_else_go_back_whole",
    "tests/server/test_descriptions.py",
    "tests/server/test_wording.py",
    "tests/server/test_guards.py::test_a_client_that_stops_reading_holds_up_nobody",
    "tests/server/test_guards.py::test_a_job_reports_progress_and_stops_when_its_request_closes",
    "tests/server/test_guards.py::test_behind_a_proxy_links_and_cookies_follow_the_public_address",
    "tests/server/test_guards.py::test_sizes_are_limited",
    "tests/server/test_guards.py::test_the_socket_needs_our_origin_a_cookie_and_a_table",
    "tests/server/test_other_systems.py",
]


def least_versions():
    """A pin for all that users install. A dependency with no lower bound is an error."""
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    extras = settings["project"]["optional-dependencies"]
    lines = [*settings["build-system"]["requires"], *settings["project"]["dependencies"]]
    lines += [line for name in extras.keys() - {"test", "dev"} for line in extras[name]]
    needed = [r for r in map(Requirement, lines) if not r.marker or r.marker.evaluate()]
    pins = {
        each.name: f"{each.name}[{','.join(each.extras)}]=={bound.version}"
        for each in needed
        for bound in each.specifier
        if bound.operator == ">="
    }
    unbounded = {each.name for each in needed} - pins.keys()
    assert not unbounded, f"These have no lower bound: {unbounded}"
    return sorted(pins.values())


def check(folder):
    venv = folder / "venv"
    python = venv / "bin/python"
    # The oldest releases have no wheels for the newest Pythons.
    oldest = sys.executable if sys.version_info < (3, 12) else shutil.which("python3.11")
    uv = [sys.executable, "-m", "uv", "-q"]
    subprocess.run(
        [*uv, "venv", "--allow-existing", "-p", oldest or sys.executable, venv], check=True
    )
    install = [*uv, "pip", "install", "-p", python]
    subprocess.run([*install, "--only-binary", ":all:", *least_versions(), *TEST_TOOLS], check=True)
    subprocess.run(
        [*install, "--no-build-isolation", "--reinstall-package", "gridpoker", ROOT], check=True
    )
    env = os.environ | {
        "XDG_CACHE_HOME": str(folder / "cache"),
        "PYTHONPYCACHEPREFIX": str(folder / "bytecode"),
        "PYTHONDONTWRITEBYTECODE": "",
        "PYTHONPATH": "",
    }
    # Each of pytest's workers would otherwise compile every kernel.
    warm = "from gridpoker.room import GAMES; GAMES[{!r}].warm()"
    compilers = [subprocess.Popen([python, "-c", warm.format(game)], env=env) for game in GAMES]
    if [each for each in compilers if each.wait()]:
        return 1
    pytest = [python, "-m", "pytest", "-q", "-p", "no:cacheprovider", "-n2", "--dist=loadfile"]
    return subprocess.call([*pytest, *TESTS], cwd=ROOT, env=env)


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        sys.exit(check(Path(sys.argv[1] if sys.argv[1:] else temporary).resolve()))
