"""Times each command as a whole process, and prints the tables of docs/speed.md."""

import argparse
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path

import galaxies
from measure import Cost, fresh_copy, median_cost, peak_mebibytes, ruler, run_once

# stars, players, goal in rulers
SIZES = [(500, 12, 0.015), (3000, 50, 0.024), (10000, 200, 0.072), (100000, 1000, 0.66)]
LATE_FACTOR = 4
COMMAND_GOAL = 0.03


class Bench:
    def __init__(self, maker: galaxies.Maker, max_stars: int) -> None:
        self.maker, self.program, self.ruler = maker, maker.program, ruler()
        self.sizes = [size for size in SIZES if size[0] <= max_stars]

    def show(self, name: str, cost: Cost, goal: float | None = None, note: str = "") -> None:
        figures = f"{cost.cpu * 1000:.1f} | {cost.wall * 1000:.1f} | {cost.cpu / self.ruler:.3f}"
        print(f"| {name} | {figures} | {f'{goal:g}' if goal else ''} | {note} |", flush=True)

    def turn(self, name: str, game: Path, goal: float | None = None) -> None:
        runs = 3 if (game / "game.db").stat().st_size > 10**7 else 11
        cost = median_cost(runs, lambda: run_once([self.program, "turn", fresh_copy(game)]))
        memory = peak_mebibytes([self.program, "turn", fresh_copy(game)])
        self.show(name, cost, goal, f"{memory:.0f} MiB")

    def command(self, name: str, *arguments: object, goal: float | None = None) -> None:
        self.show(name, median_cost(7, lambda: run_once([self.program, *arguments])), goal)


def early_turns(bench: Bench) -> None:
    for stars, players, goal in bench.sizes:
        game = bench.maker.advance(bench.maker.generate(stars, players), 7)
        bench.turn(f"turn 8, {stars:,} stars, {players:,} players", game, goal)
        for orders in (game / "orders").glob("*.txt"):
            orders.unlink()
        bench.turn("… also thinking for every player", game, 2 * goal)


def late_turns(bench: Bench) -> None:
    maker = bench.maker
    for stars, players, goal in bench.sizes:
        game = maker.advance(
            maker.edited(maker.generate(stars, players), galaxies.own_everything), 4
        )
        bench.turn(f"all owned and at war, {stars:,} stars", game, LATE_FACTOR * goal)


def long_game(bench: Bench) -> None:
    maker = bench.maker
    game = maker.endless(2800, 16)
    for turn in (50, 100, 150, 200):
        played = run_once([bench.program, "play", game, "--turns", 49 if turn == 50 else 50])
        size = (game / "game.db").stat().st_size / 10**6
        bench.show(
            f"`play` on to turn {turn - 1}, 2,800 stars", played, note=f"{size:.0f} MB stored"
        )
        bench.show("… `verify`", run_once([bench.program, "verify", game]))
        bench.turn(f"… turn {turn}", game)
    bench.turn("… the same turn with no history", maker.edited(game))


def commands(bench: Bench) -> None:
    maker = bench.maker
    game = maker.advance(maker.generate(10000, 200), 7)
    orders = min((game / "orders").glob("*.txt"))
    bench.command("`check`, 10,000 stars", "check", game, orders, goal=COMMAND_GOAL)
    bench.command("`forecast`", "forecast", game, orders)
    bench.command("`status`", "status", game, goal=COMMAND_GOAL)
    for form in ("text", "html", "json"):
        arguments = ("report", game, orders.stem, "--format", form)
        bench.command(f"`report`, {form}", *arguments, goal=COMMAND_GOAL)
    bench.command("`export`", "export", game)

    mail = maker.scratch / "mail.eml"
    mail.write_text("From: player@example.org\nSubject: orders\n\n" + orders.read_text())
    maker.call("player", game, "replace", orders.stem, "player@example.org")
    receive = median_cost(7, lambda: run_once([bench.program, "receive", fresh_copy(game)], mail))
    bench.show("`receive`", receive, COMMAND_GOAL)

    shutil.rmtree(game)
    stars, players, _ = bench.sizes[-1]
    made = run_once([bench.program, "new", game, "--stars", stars, "--bots", players])
    bench.show(f"`new`, {stars:,} stars", made, 2)
    bench.show("… `export`", run_once([bench.program, "export", game]))


def many_games(bench: Bench) -> None:
    game = bench.maker.advance(bench.maker.generate(500, 12), 7)
    copies = [shutil.copytree(game, game.with_name(f"game{i}")) for i in range(1000)]
    costs = [run_once([bench.program, "turn", copy]) for copy in copies]
    total = Cost(sum(cost.cpu for cost in costs), sum(cost.wall for cost in costs))
    bench.show("a turn of each of 1,000 games of 500 stars", total, 30)


def odd_games(bench: Bench) -> None:
    maker = bench.maker
    game = maker.edited(maker.generate(10000, 200), galaxies.one_huge_domain)
    bench.turn("one domain owns 9,800 of 10,000 stars", maker.advance(game, 3))
    game = maker.edited(maker.generate(30000, 1000), galaxies.all_camps_at_one_star)
    bench.turn("1,000 hostile camps at one of 30,000 stars", game)
    game = maker.edited(
        maker.generate(3000, 50), galaxies.own_everything, galaxies.billions_of_ships
    )
    bench.turn("fleets of 25 billion ships at war, 3,000 stars", maker.advance(game, 4))


def quadrant(bench: Bench) -> None:
    game = bench.maker.new("--game", "quadrant", "--bots", 8, "--seed", bench.maker.seed)
    bench.turn("a round of Quadrant, 8 empires", bench.maker.advance(game, 15), 0.02)


PARTS: dict[str, Callable[[Bench], None]] = {
    part.__name__: part
    for part in (early_turns, late_turns, long_game, commands, many_games, odd_games, quadrant)
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS))
    parser.add_argument("--seed", default="bench")
    parser.add_argument("--max-stars", type=int, default=100000)
    options = parser.parse_args()
    # Not the system's temporary folder, which may be in memory, where syncs cost nothing.
    with tempfile.TemporaryDirectory(dir=options.program.parent) as scratch:
        maker = galaxies.Maker(options.program.resolve(), Path(scratch), options.seed)
        bench = Bench(maker, options.max_stars)
        print(f"One ruler is {bench.ruler * 1000:.0f} ms here.\n")
        print("| what | CPU, ms | wall, ms | rulers | goal | |\n|---|--:|--:|--:|--:|--:|")
        for name in options.only:
            PARTS[name](bench)


if __name__ == "__main__":
    main()
