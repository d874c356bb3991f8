"""The games that the benchmark times, made through the command alone."""

import json
import sqlite3
import subprocess
import tempfile
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

Scenario = dict[str, Any]
Place = tuple[int, int]

HOP = [(dx, dy) for dx in range(-4, 5) for dy in range(-4, 5) if 0 < dx * dx + dy * dy <= 16]
# Titles that nobody reaches, so that a game can run for as long as the benchmark needs.
ENDLESS = {"titles": [2, 4, 8, 16, 32, 64, 128, 100000]}


class Maker:
    def __init__(self, program: Path, scratch: Path, seed: str) -> None:
        self.program, self.scratch, self.seed = program, scratch, seed

    def call(self, *arguments: object) -> str:
        command = [str(self.program), *map(str, arguments)]
        return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout

    def vacant(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self.scratch), "game")

    def new(self, *options: object) -> Path:
        game = self.vacant()
        self.call("new", game, *options)
        return game

    def generate(self, stars: int, players: int) -> Path:
        return self.new("--stars", stars, "--bots", players, "--seed", self.seed)

    def endless(self, stars: int, players: int) -> Path:
        rules = self.scratch / "rules.yaml"
        rules.write_text(json.dumps(ENDLESS))
        return self.new("--stars", stars, "--bots", players, "--seed", self.seed, "--rules", rules)

    def advance(self, game: Path, turns: int) -> Path:
        """Plays some turns, and leaves orders for the next."""
        self.call("play", game, "--turns", turns)
        self.call("bot", game)
        return game

    def edited(self, game: Path, *edits: Callable[[Scenario], None]) -> Path:
        scenario = json.loads(self.call("export", game, "--json"))
        scenario["rules"].update(ENDLESS)
        for edit in edits:
            edit(scenario)
        path = self.scratch / "scenario.json"
        path.write_text(json.dumps(scenario))
        return self.new("--from", path)


def query(game: Path, sql: str, *values: object) -> Any:
    """The first value of the first row, if any."""
    with closing(sqlite3.connect(game / "game.db", isolation_level=None)) as database:
        row = database.execute(sql, values).fetchone()
    return row and row[0]


def runs_for(game: Path) -> int:
    """Fewer for a large game, each of which needs a copy."""
    players = query(game, "SELECT count(*) FROM players")
    return 5 if (game / "game.db").stat().st_size > 10**7 or players > 500 else 31


def size(game: Path) -> str:
    return f"game.db {(game / 'game.db').stat().st_size / 10**6:.1f} MB"


def share_owned(game: Path) -> str:
    share = query(game, "SELECT 100.0 * count(owner) / count(*) FROM stars_now")
    return f"{share:.0f} % owned"


def neighbours(stars: dict[Place, Scenario], star: Scenario) -> Iterator[Scenario]:
    places = ((star["x"] + dx, star["y"] + dy) for dx, dy in HOP)
    return (stars[place] for place in places if place in stars)


def declare(scenario: Scenario, enemies: dict[str, set[str]]) -> None:
    for domain in scenario["domains"]:
        domain["wars"] = sorted(enemies[domain["id"]] - {domain["id"]})


def own_everything(scenario: Scenario) -> None:
    """From a new game: each star goes to the nearest home, and all neighbours are at war."""
    stars = {(star["x"], star["y"]): star for star in scenario["stars"]}
    enemies: dict[str, set[str]] = {domain["id"]: set() for domain in scenario["domains"]}
    frontier = deque(star for star in stars.values() if star["owner"])
    while frontier:
        star = frontier.popleft()
        for other in neighbours(stars, star):
            if not other["owner"]:
                other.update(owner=star["owner"], stability=70)
                other["industry"] = 20 * other["industry_level"]
                other["environment"] = other["population"] = 20 * other["environment_level"]
                frontier.append(other)
            enemies[star["owner"]].add(other["owner"])
    declare(scenario, enemies)


def one_huge_domain(scenario: Scenario) -> None:
    for star in scenario["stars"]:
        star["owner"] = star["owner"] or scenario["domains"][0]["id"]


def all_at_war(scenario: Scenario) -> None:
    ids = {domain["id"] for domain in scenario["domains"]}
    declare(scenario, {name: ids for name in ids})


def all_ships_at_one_star(scenario: Scenario) -> None:
    field = next(star["name"] for star in scenario["stars"] if not star["owner"])
    for detachment in scenario["detachments"]:
        detachment["star"] = field


def billions_of_ships(scenario: Scenario) -> None:
    for detachment in scenario["detachments"]:
        detachment["ships"] = dict.fromkeys(detachment["ships"], 5_000_000_000)
