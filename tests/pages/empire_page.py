"""Empire Stellaire's page, used as a player uses it."""

import functools
import json
import re
import subprocess
from pathlib import Path

from browser import COMMAND, SCRATCH, PageTest, stellaire
from selenium.webdriver import ActionChains, Keys


def plain(text):
    return re.sub(r"\s+", " ", text).strip()


class Game:
    """A game's folder, and one player's reports."""

    def __init__(self, name, *options, turns=0, player=None):
        self.folder = SCRATCH / name
        stellaire("new", self.folder, *options)
        if turns:
            stellaire("play", self.folder, "--turns", turns)
        domains = json.loads(stellaire("export", self.folder, "--json"))["domains"]
        self.player = max(domains, key=lambda one: (one["id"] == player, len(one["contacts"])))
        self.report = json.loads(self.written("json"))
        self.stars = {star["name"]: star for star in self.report["stars"]}
        self.page = SCRATCH / f"{name}.html"
        self.page.write_bytes(self.written("html"))

    def written(self, format):
        return stellaire("report", self.folder, self.player["id"], "--format", format)


@functools.cache
def frontier():
    return Game("frontier", "--from", Path(__file__).with_name("frontier.yaml"), player="vega")


@functools.cache
def mid_game():
    return Game("mid-game", "--stars", 300, "--bots", 4, "--seed", "page", turns=24)


@functools.cache
def opening():
    players = SCRATCH / "players.yaml"
    players.write_text("- {id: vega, name: Vega, email: vega@example.org, language: en}")
    return Game("opening", "--players", players, "--bots", 3, "--seed", "page", player="vega")


class EmpireTest(PageTest):
    def load(self, game):
        self.game = game
        self.open(game.page)

    def words(self, selector):
        return plain(self.find(selector).get_property("textContent"))

    def chosen(self, selector):
        return self.words(f"{selector} :checked")

    def pick(self, selector, start):
        """Chooses the first option whose label starts so."""
        first = "return [...arguments[0].options].find(({text}) => text.startsWith(arguments[1]))"
        self.script(first, self.find(selector), start).click()

    def press(self, *keys):
        ActionChains(self.browser).send_keys(*keys).perform()

    def frame(self, unit):
        """Picking a unit from the list frames its range, which gives the map a known scale."""
        self.pick("#unit", unit)
        self.centre = self.game.stars[self.words("#card b")]
        self.find("#map").send_keys(Keys.ESCAPE)

    def click_star(self, name):
        canvas, star = self.reach("#map"), self.game.stars[name]
        scale = min(canvas.size.values()) / (2 * self.game.report["player"]["range"] + 2)
        right, down = star["x"] - self.centre["x"], self.centre["y"] - star["y"]
        ActionChains(self.browser, 0).move_to_element_with_offset(
            canvas, round(right * scale), round(down * scale)
        ).click().perform()

    def compose(self, unit, target, verb=None, share=None):
        self.pick("#unit", unit)
        self.pick("#target", target)
        if verb:
            self.pick("#verb", verb)
        if share:
            self.pick("#share", f"{share}%")

    def add(self, *move, **details):
        self.compose(*move, **details)
        self.click("#add")

    def unfold(self, name):
        if not self.find(f"#{name}").get_property("open"):
            self.click(f"#{name} summary")

    def orders(self):
        return [code.get_property("textContent") for code in self.find_all("#draft code")]

    def check(self):
        """What the real judge says of the block, all of which it must accept."""
        self.type_in("#password", self.game.player["password"])
        path = SCRATCH / "orders.txt"
        path.write_text(self.find("#block").get_property("value"))
        result = subprocess.run(
            [COMMAND, "check", self.game.folder, path], capture_output=True, text=True
        )
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
        return plain(re.sub(r"\n +\| ", " ", result.stdout))
