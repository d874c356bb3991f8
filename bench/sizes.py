"""What a game takes on disk, and what a hostile file takes in memory. Prints a table of its own."""

import json
import subprocess
from pathlib import Path

import galaxies

TURNS = 60
FLOOD_BYTES = 200 * 10**6


def megabytes(path: Path) -> float:
    """The sizes of the files, not of the blocks that hold them."""
    return int(subprocess.check_output(["du", "-sb", path]).split()[0]) / 10**6


def show(name: str, figure: str) -> None:
    print(f"| {name} | {figure} |", flush=True)


def game_folder(maker: galaxies.Maker) -> None:
    """Every seat's orders come in a file, as a person's do."""
    game = maker.endless(3000, 50)
    for _ in range(TURNS):
        maker.call("bot", game)
        maker.call("turn", game)
    whole = megabytes(game)
    show(f"the folder after {TURNS} turns of 3,000 stars and 50 seats", f"{whole:.1f} MB")
    for part in ("game.db", "reports", "orders"):
        show(f"… `{part}`", f"{megabytes(game / part):.1f} MB")
    maker.call("rollback", game, "--to", TURNS - 1)
    show("… what a `rollback` of one turn adds", f"{megabytes(game) - whole:.1f} MB")


def site(maker: galaxies.Maker) -> None:
    rules = maker.scratch / "short.yaml"
    rules.write_text(json.dumps({**galaxies.ENDLESS, "victory": {"last_turn": TURNS}}))
    game = maker.new("--stars", 5000, "--bots", 70, "--seed", maker.seed, "--rules", rules)
    maker.call("play", game)
    pages = maker.vacant()
    maker.call("site", game, pages)
    show(f"`site` of {TURNS} turns, 5,000 stars and 70 seats", f"{megabytes(pages):.1f} MB")


def refusals(maker: galaxies.Maker) -> None:
    path = maker.scratch / "hostile.yaml"
    for name, piece in (("too many values", "1,"), ("too many levels", "[[")):
        path.write_text("[" + piece * (FLOOD_BYTES // len(piece)))
        command = [maker.program, "new", maker.vacant(), "--from", path]
        timed = ["/usr/bin/time", "--format=%U %S %M", *map(str, command)]
        done = subprocess.run(timed, check=False, capture_output=True)
        assert done.returncode == 1, done.stderr
        user, system, kibibytes = map(float, done.stderr.split()[-3:])
        figure = f"{user + system:.2f} s, {kibibytes / 1024:.0f} MiB"
        show(f"refusing 200 MB of YAML with {name}", figure)


def print_table(maker: galaxies.Maker) -> None:
    print("\n| what | size |\n|---|--:|")
    game_folder(maker)
    site(maker)
    refusals(maker)
    print()
