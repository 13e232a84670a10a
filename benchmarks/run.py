"""Print the speed table: `python -m benchmarks.run [NAME...]`. Exits 1 if a target is missed."""

import importlib
import platform
import sys

from gridpoker._core.jobs import cores

NAMES = (
    "crisscross",
    "crosscards",
    "strategies",
    "slot",
    "master",
    "simple_players",
    "other_rules",
    "profile",
    "process",
    "first_start",
    "sharing",
    "load",
    "history",
)


def main(names: list[str]) -> int:
    if unknown := set(names) - set(NAMES):
        print(
            f"No benchmark is called {min(unknown)}. Choose from {', '.join(NAMES)}.",
            file=sys.stderr,
        )
        return 2
    print(f"{platform.platform()}, {cores()} cores, Python {platform.python_version()}\n")
    print("| Work | Measured | Beside | Target |\n|---|---|---|---|")
    met = True
    for name in names or NAMES:
        for row in importlib.import_module(f"benchmarks.{name}").rows():
            target = row.target if row.met else f"{row.target} (missed)"
            print(f"| {row.work} | {row.measured} | {row.beside} | {target} |", flush=True)
            met &= row.met
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
