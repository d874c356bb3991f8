"""Times each command as a whole process, and prints the tables of docs/speed.md."""

import argparse
import itertools
import math
import statistics
import subprocess
import tempfile
from collections.abc import Callable
from email.utils import formatdate
from pathlib import Path
from urllib.parse import urlsplit

import galaxies
import served
import sizes
from measure import Cost, copies_of, median_cost, peak_mebibytes, ruler, run_once

# Stars, players, and the goal of turn 8 in rulers: a quarter of Eressea's time or less.
SIZES = [(500, 12, 0.013), (3000, 50, 0.024), (10000, 200, 0.08), (100000, 1000, 0.5)]
# The goal of turn 60, by stars.
LATE_GOALS = {3000: 0.065, 10000: 0.25}
COMMAND_GOAL = 0.03
PAGE_GOAL = 0.04
ADDRESS = "player@example.org"


class Bench:
    def __init__(self, program: Path, maker: galaxies.Maker, max_stars: int) -> None:
        self.program, self.maker = program, maker
        self.rulers = [ruler()]
        self.sizes = [size for size in SIZES if size[0] <= max_stars]

    @property
    def ruler(self) -> float:
        return statistics.mean(self.rulers[-2:])

    def show(self, name: str, cost: Cost, goal: float | None = None, note: str = "") -> None:
        # A shared machine drifts, so each row has its own ruler, from just before and just after.
        self.rulers.append(ruler())
        rulers = cost.cpu / self.ruler
        wall = "" if math.isnan(cost.wall) else f"{cost.wall * 1000:,.1f}"
        figures = f"{cost.cpu * 1000:,.1f} | {wall} | {rulers:.3f}"
        verdict = "" if goal is None else f"{goal:.2g}" + (", **missed**" if rulers > goal else "")
        print(f"| {name} | {figures} | {verdict} | {note} |", flush=True)

    def turn(self, name: str, game: Path, goal: float | None = None, note: str = "") -> Cost:
        run_once([self.program, "status", game])  # migrates a game that --games-by made
        runs = galaxies.runs_for(game)
        copies = copies_of(game, runs + 1)
        cost = median_cost(runs, lambda: run_once([self.program, "turn", next(copies)]))
        memory = peak_mebibytes([self.program, "turn", next(copies)])
        self.show(name, cost, goal, f"{memory:.0f} MiB" + (note and f", {note}"))
        return cost

    def command(self, *arguments: object) -> Cost:
        return median_cost(11, lambda: run_once([self.program, *arguments]))


def thinking(bench: Bench, game: Path, turn: Cost) -> None:
    for orders in (game / "orders").glob("*.txt"):
        orders.unlink()
    bench.turn("… also thinking for every player", game, 2 * turn.cpu / bench.ruler)


def early_turns(bench: Bench) -> None:
    for stars, players, goal in bench.sizes:
        game = bench.maker.advance(bench.maker.generate(stars, players), 7)
        name = f"turn 8, {stars:,} stars, {players:,} players"
        turn = bench.turn(name, game, goal, galaxies.share_owned(game))
        thinking(bench, game, turn)


def floor_of(bench: Bench, name: str, game: Path, goal: float, start: Cost) -> None:
    after, *copies = copies_of(game, 1 + galaxies.runs_for(game))
    bench.maker.call("turn", after)
    program = bench.program.with_name("bench_floor")
    runs = [subprocess.check_output([program, copy, after]).split() for copy in copies]
    rows, files = (statistics.median(map(float, part)) for part in zip(*runs))
    total = start.cpu + rows + files
    note = f"rows {rows * 1000:.1f} ms, files {files * 1000:.1f} ms"
    bench.show(f"floor of {name}", Cost(total), goal, note)


def floor(bench: Bench) -> None:
    maker, start = bench.maker, bench.command("turn", "--help")
    bench.show("starting the program", start)
    for stars, players, goal in bench.sizes[1:3]:
        game = maker.advance(maker.generate(stars, players), 7)
        floor_of(bench, f"turn 8, {stars:,} stars", game, goal, start)
    for stars, players, _ in bench.sizes[1:3]:
        game = maker.advance(maker.endless(stars, players), 59)
        floor_of(bench, f"turn 60, {stars:,} stars", game, LATE_GOALS[stars], start)


def played_turns(bench: Bench) -> None:
    for stars, players, _ in bench.sizes[:3]:
        game = bench.maker.advance(bench.maker.endless(stars, players), 59)
        name = f"turn 60, {stars:,} stars, {players} players"
        turn = bench.turn(name, game, LATE_GOALS.get(stars), galaxies.share_owned(game))
        thinking(bench, game, turn)


def late_turns(bench: Bench) -> None:
    maker = bench.maker
    for stars, players, _ in bench.sizes:
        game = maker.edited(maker.generate(stars, players), galaxies.own_everything)
        name = f"wars everywhere, {stars:,} stars"
        bench.turn(name, maker.advance(game, 4), note=galaxies.share_owned(game))


def long_game(bench: Bench) -> None:
    maker = bench.maker
    game = maker.endless(2800, 16)
    for first, last in ((1, 50), (51, 150), (151, 199)):
        played = run_once([bench.program, "play", game, "--turns", last + 1 - first])
        size = galaxies.size(game)
        bench.show(f"`play` turns {first} to {last}, 2,800 stars, 16 players", played, note=size)
        bench.show(f"… `verify` {last} turns", run_once([bench.program, "verify", game]))
    bench.turn("… turn 200", game, note=galaxies.share_owned(game))
    bench.turn("… the same turn with no history", maker.edited(game))
    game = maker.endless(2800, 50)
    played = run_once([bench.program, "play", game, "--turns", 150])
    bench.show("`play` turns 1 to 150, 2,800 stars, 50 players", played, note=galaxies.size(game))


def reports(bench: Bench, game: Path, player: str) -> None:
    for form in ("text", "html", "json"):
        arguments = ("report", game, player, "--format", form)
        size = f"{len(bench.maker.call(*arguments).encode()) / 1000:.0f} kB"
        bench.show(f"… `report`, {form}", bench.command(*arguments), COMMAND_GOAL, size)


def receive(bench: Bench, game: Path, orders: Path) -> None:
    seating = "UPDATE players SET controller = 'person', email = ? WHERE id = ?"
    galaxies.query(game, seating, ADDRESS, orders.stem)
    mail = bench.maker.scratch / "mail.eml"
    heading = f"From: {ADDRESS}\nDate: {formatdate()}\nSubject: orders\n\n"
    mail.write_text(heading + orders.read_text("utf-8"), "utf-8")
    copies = copies_of(game, 11)
    cost = median_cost(11, lambda: run_once([bench.program, "receive", next(copies)], mail))
    run_once([bench.program, "receive", game], mail)
    assert galaxies.query(game, "SELECT count(*) FROM stored_orders") == 1
    bench.show("… `receive`", cost, COMMAND_GOAL)


def commands(bench: Bench) -> None:
    for turn in (8, 60):
        game = bench.maker.advance(bench.maker.endless(10000, 200), turn - 1)
        orders = min((game / "orders").glob("*.txt"))
        name = f"`check`, turn {turn}, 10,000 stars"
        bench.show(name, bench.command("check", game, orders), COMMAND_GOAL)
        bench.show("… `status`", bench.command("status", game), COMMAND_GOAL)
        reports(bench, game, orders.stem)
        receive(bench, game, orders)
        bench.show("… `forecast`", bench.command("forecast", game, orders))


def founding(bench: Bench) -> None:
    for stars, players, _ in bench.sizes[-2:]:
        game = bench.maker.vacant()
        made = run_once([bench.program, "new", game, "--stars", stars, "--bots", players])
        bench.show(f"`new`, {stars:,} stars", made, 2)
        export = [bench.program, "export", game]
        bench.show("… `export`", run_once(export), note=f"{peak_mebibytes(export):.0f} MiB")


def many_games(bench: Bench) -> None:
    game = bench.maker.advance(bench.maker.generate(500, 12), 7)
    copies = copies_of(game, 1000)
    costs = [run_once([bench.program, "turn", copy]) for copy in copies]
    total = Cost(sum(cost.cpu for cost in costs), sum(cost.wall for cost in costs))
    bench.show("a turn of each of 1,000 games of 500 stars", total, 30)


def odd_games(bench: Bench) -> None:
    maker = bench.maker
    game = maker.edited(maker.generate(10000, 200), galaxies.one_huge_domain)
    bench.turn("one domain owns 9,800 of 10,000 stars", maker.advance(game, 3))
    game = maker.edited(maker.generate(30000, 1000), galaxies.all_ships_at_one_star)
    bench.turn("1,000 strangers meet at one of 30,000 stars", game)
    bench.turn("… and all are at war", maker.edited(game, galaxies.all_at_war))
    game = maker.edited(
        maker.generate(3000, 50), galaxies.own_everything, galaxies.billions_of_ships
    )
    bench.turn("fleets of 25 billion ships at war, 3,000 stars", maker.advance(game, 4))


def quadrant(bench: Bench) -> None:
    game = bench.maker.new("--game", "quadrant", "--bots", 8, "--seed", bench.maker.seed)
    bench.turn("round 15 of Quadrant, 8 empires", bench.maker.advance(game, 15), 0.02)


def end_turns(bench: Bench, name: str, game: Path) -> None:
    with served.running(bench.program, "solo", game) as server:
        link, connection = urlsplit(server.url).path, server.connect()

        def end_turn() -> None:
            served.ask(connection, f"{link}/orders", b"")
            served.ask(connection, link)

        bench.show(name, server.mean_cost(10, end_turn))


def time_requests(bench: Bench, server: served.Server, players: list[served.Player]) -> None:
    connection = server.connect()
    for player in players:
        served.ask(connection, f"{player.link}/orders", player.orders)
    busiest = max(players, key=lambda player: len(player.orders))
    for whose, chosen in (("the mean player", players), ("the busiest player", [busiest])):
        each = itertools.cycle(chosen)

        def check() -> None:
            player = next(each)
            served.ask(connection, f"{player.link}/check", player.orders)

        page = server.mean_cost(100, lambda: served.ask(connection, next(each).link))
        bench.show(f"a page at turn 60 of 3,000 stars, for {whose}", page, PAGE_GOAL)
        bench.show("… a check of his orders", server.mean_cost(100, check), PAGE_GOAL)


def crowd(bench: Bench, game: Path, batches: int, rounds: int) -> None:
    """200 players, in as many copies of the game as that takes."""
    games: list[Path] = []
    players: list[served.Player] = []
    while len(players) < 200:
        copy, seated = served.seat_people(bench.maker, game, f"game{len(games)}")
        games, players = [*games, copy], (players + seated)[:200]
    with served.running(bench.program, "serve", *games, "--listen", "127.0.0.1:0") as server:
        for batch in range(1, batches + 1):
            cost = server.mean_cost(1, lambda: served.play_at_once(server, players, rounds))
            memory = f"{server.mebibytes('VmRSS'):.1f} MiB, peak {server.mebibytes('VmHWM'):.1f}"
            bench.show(f"… 200 at once, to request {2000 * rounds * batch:,}", cost, note=memory)


def web(bench: Bench) -> None:
    end_turns(bench, "End turn and the next page, in a new solo game", bench.maker.vacant())
    game = bench.maker.advance(bench.maker.endless(3000, 50), 59)
    copy, players = served.seat_people(bench.maker, game, "late")
    with served.running(bench.program, "serve", copy, "--listen", "127.0.0.1:0") as server:
        time_requests(bench, server, players)
    crowd(bench, game, 1, 1)
    for orders in (game / "orders").glob("*.txt"):
        orders.unlink()
    galaxies.query(game, "UPDATE players SET controller = 'person' WHERE seat = 0")
    end_turns(bench, "… End turn and the next page, against 49 computers", game)


def web_for_long(bench: Bench) -> None:
    crowd(bench, bench.maker.advance(bench.maker.generate(500, 12), 7), 10, 5)


def disk(bench: Bench) -> None:
    sizes.print_table(bench.maker)


PARTS: dict[str, Callable[[Bench], None]] = {
    part.__name__: part
    for part in (
        early_turns,
        floor,
        played_turns,
        late_turns,
        long_game,
        commands,
        founding,
        many_games,
        odd_games,
        quadrant,
        web,
        disk,
        web_for_long,
    )
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    # The last part takes longer than all the others, and runs only when it is named.
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS)[:-1])
    parser.add_argument("--seed", default="bench")
    parser.add_argument("--max-stars", type=int, default=100000)
    parser.add_argument("--games-by", type=Path, help="another release, to make the turns' games")
    options = parser.parse_args()
    # Not the system's temporary folder, which may be in memory, where syncs cost nothing.
    with tempfile.TemporaryDirectory(dir=options.program.parent) as scratch:
        making = options.games_by or options.program
        maker = galaxies.Maker(making.resolve(), Path(scratch), options.seed)
        bench = Bench(options.program.resolve(), maker, options.max_stars)
        print("| what | CPU, ms | wall, ms | rulers | goal | |\n|---|--:|--:|--:|--:|--:|")
        for name in options.only:
            PARTS[name](bench)
        least, most = min(bench.rulers), max(bench.rulers)
        print(f"\nA ruler took {least * 1000:.0f} to {most * 1000:.0f} ms.")


if __name__ == "__main__":
    main()
