"""Counts the lines of Empire's text reports in computer games. See docs/reports.md.

Usage: report_length.py STELLAIRE [GAMES]
"""

import json
import statistics
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

MIDGAME_TURN = 35
MIDGAME_GOAL = 450
LARGE_DOMAIN = range(270, 331)
LARGE_GOAL = 900

Report = tuple[str, str]  # the usual text, and the full one


def stellaire(*words: object) -> str:
    command = [sys.argv[1], *map(str, words)]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def extents(game: Path) -> Counter[str]:
    stars = json.loads(stellaire("export", game, "--json"))["stars"]
    return Counter(star["owner"] for star in stars if star["owner"])


def report_of(game: Path, player: str) -> Report:
    return stellaire("report", game, player), stellaire("report", game, player, "--full")


def midgame_reports(scratch: Path, games: int) -> Iterator[Report]:
    for number in range(games):
        game = scratch / f"game{number}"
        stellaire("new", game, "--bots", 6, "--seed", f"length {number}")
        stellaire("play", game, "--turns", MIDGAME_TURN)
        yield from (report_of(game, player) for player in extents(game))


def large_reports(scratch: Path) -> Iterator[Report]:
    game = scratch / "large"
    stellaire("new", game, "--bots", 8, "--stars", 2000, "--seed", "length")
    for _ in range(40):
        stellaire("play", game, "--turns", 3)
        sizes = extents(game)
        yield from (report_of(game, player) for player in sizes if sizes[player] in LARGE_DOMAIN)
        if max(sizes.values()) > 2 * LARGE_DOMAIN.start:
            break


def lengths(title: str, reports: list[Report]) -> list[int]:
    short, full = ([text.count("\n") for text in texts] for texts in zip(*reports, strict=True))
    print(
        f"{title}: {len(reports)} reports, median {statistics.median(short):.0f} lines,"
        f" longest {max(short)}; in full, median {statistics.median(full):.0f}"
    )
    return short


def main() -> int:
    games = int(sys.argv[2]) if len(sys.argv) > 2 else 10
    with tempfile.TemporaryDirectory() as scratch:
        midgame = lengths(f"turn {MIDGAME_TURN}", list(midgame_reports(Path(scratch), games)))
        large = lengths("domains of about 300 stars", list(large_reports(Path(scratch))))
    met = statistics.median(midgame) < MIDGAME_GOAL and max(large) < LARGE_GOAL
    print(f"Goals, a median under {MIDGAME_GOAL} and a longest under {LARGE_GOAL}:", end=" ")
    print("met" if met else "MISSED")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
