"""`python -m benchmarks [NAME ...]`: run the named benchmarks, or all the usual ones."""

import argparse
import os
import platform
from importlib.metadata import version

from benchmarks import (
    against,
    analysis,
    churn,
    crowd,
    cursor,
    endurance,
    engine,
    guests,
    idle,
    length,
    memory,
    move,
    neighbours,
    screens,
    start,
)
from benchmarks.report import HEADING, line

# A benchmark is a module whose `run` yields rows.
BENCHMARKS = {
    "analysis": analysis,
    "engine": engine,
    "start": start,
    "cursor": cursor,
    "move": move,
    "screens": screens,
    "length": length,
    "idle": idle,
    "memory": memory,
    "crowd": crowd,
    "guests": guests,
    "neighbours": neighbours,
    "endurance": endurance,
    "churn": churn,
    "against": against,
}
ONLY_BY_NAME = {"against", "churn", "endurance"}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks")
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(BENCHMARKS))
    parser.add_argument("--minutes", type=int, default=churn.MINUTES, help="of churn")
    parser.add_argument("--build", metavar="PATH", help="of the other parlour, for against")
    arguments = parser.parse_args()
    names = arguments.names or [name for name in BENCHMARKS if name not in ONLY_BY_NAME]
    if arguments.minutes < 1:
        parser.error("churn takes a minute at least")
    if "against" in names and not arguments.build:
        parser.error("against needs --build")
    if unknown := [name for name in names if name not in BENCHMARKS]:
        parser.error(f"there is no benchmark {unknown[0]!r}: use {', '.join(BENCHMARKS)}")
    print(
        f"Python {platform.python_version()}, Textual {version('textual')},",
        f"{platform.machine()}, {os.cpu_count()} CPUs, load {os.getloadavg()[0]:.1f}\n",
    )
    print(HEADING)
    for name in names:
        print(f"\n{BENCHMARKS[name].__doc__.splitlines()[0]}")
        given = {"churn": [arguments.minutes], "against": [arguments.build]}.get(name, [])
        for row in BENCHMARKS[name].run(*given):
            print(line(row), flush=True)


if __name__ == "__main__":
    main()
