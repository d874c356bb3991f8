"""Quadrant's page in a real browser: every block composed on it goes to the real judge."""

import functools
import json
import subprocess

from browser import COMMAND, SCRATCH, PageTest, at_both_widths, main, on_a_phone, stellaire
from selenium.webdriver import ActionChains

BOARD = [
    "H . . . . . . . . . . H",
    ". . . . . . . . . . . .",
    ". . . . 2 . . . . . . .",
    ". . . . . . . . . O . .",
    ". O . . . . . . . . . .",
    ". . . . 1 . . . . . . .",
    ". . . . . . . . . . . .",
    ". . . . . . . . . 3 . .",
    ". . O . . . . . . . . .",
    ". . . . . . . . . . . .",
    ". . . . . . . O . . . .",
    "H . . . . . . . . . . H",
]
VEGA = {"id": "vega", "password": "pass1234", "language": "en", "card": "plain", "home": "A1"}
ALTAIR = {"id": "altair", "card": "plain", "home": "L12", "ships": [{"at": "H6"}]}
SHIPS = [{"at": "C2"}, {"at": "C4"}, {"at": "G4"}, {"at": None}, {"at": "A4"}]
WHERE = """
    const board = document.querySelector(".board"), [column, row] = arguments;
    const {x, y} = new DOMPoint(10 * column, 10 * row).matrixTransform(board.getScreenCTM());
    const box = board.getBoundingClientRect();
    return [x - box.x - box.width / 2, y - box.y - box.height / 2].map(Math.round);
"""


@functools.cache
def midgame():
    scenario = {
        "format": 1,
        "game": "quadrant",
        "turn": 3,
        "rules": {"board": BOARD, "cards": [{"id": "plain"}]},
        "domains": [{**VEGA, "ships": SHIPS, "planets": [{"at": "E6"}]}, ALTAIR],
    }
    (SCRATCH / "midgame.yaml").write_text(json.dumps(scenario))
    stellaire("new", SCRATCH / "midgame", "--from", SCRATCH / "midgame.yaml")
    return SCRATCH / "midgame"


class Quadrant(PageTest):
    def open_report(self, game, player="vega"):
        self.game = game
        page = SCRATCH / f"{game.name}.html"
        page.write_bytes(stellaire("report", game, player, "--format", "html"))
        self.open(page)

    def touch(self, cell):
        board = self.reach(".board")
        x, y = self.script(WHERE, ord(cell[0]) - 64, int(cell[1:]))
        ActionChains(self.browser, 0).move_to_element_with_offset(board, x, y).click().perform()

    def press(self, label):
        self.click(f"//button[starts-with(., '{label}')]")

    def ship(self, number):
        self.click(f"#fleet button:nth-child({number})")

    def draft(self):
        return [code.get_property("textContent") for code in self.find_all("#draft code")]

    def assert_judge_accepts(self, *orders):
        """The draft is these, and the host neither refuses one nor sees it fall short."""
        self.assertEqual(self.draft(), list(orders))
        self.type_in("#password", "pass1234")
        (SCRATCH / "orders.txt").write_text(self.find("#block").get_property("value"))
        check = [COMMAND, "check", self.game, SCRATCH / "orders.txt"]
        receipt = subprocess.run(check, stdout=subprocess.PIPE, text=True).stdout
        self.assertRegex(receipt, rf": {len(orders)}\.[^:]+: 0\.")
        self.assertNotIn("gets as far as", receipt)

    @at_both_widths
    def test_ships_are_flown_to_a_planet_and_colonise_it(self):
        self.open_report(midgame())
        self.touch("C2")
        self.assertIn("flies 3 steps", self.text("#card"))
        cells = {cell.get_attribute("data-cell") for cell in self.find_all(".marks .open")}
        self.assertTrue({"F2", "D2", "B4"} <= cells and not {"G2", "E3", "C4", "A1"} & cells)
        self.touch("D2")
        self.assertNotIn("Colonise", self.text("#card"))
        self.ship(2)
        self.touch("D3")
        self.touch("D4")
        self.assertIn("chance of 67%", self.text("#card"))
        self.press("Colonise E3 with ships 1, 2")
        self.assert_judge_accepts("MOVE 1 D2", "MOVE 2 D4", "COLONIZE E3 1 2")
        self.assert_nothing_scrolls_sideways()
        self.assert_accessible()

    def test_logistics_runs_out_and_a_flight_builds_nothing(self):
        self.open_report(midgame())
        self.ship(4)
        self.touch("B2")
        self.ship(3)
        self.touch("G5")
        self.assertIn("Peacemaker: -10. Ship 3 has a chance of 42%", self.text("#card"))
        self.press("Attack altair")
        self.ship(5)
        self.press("Jump to C9")
        self.ship(1)
        self.assertIn("Your logistics lets only 3 ships", self.text("#card"))
        self.assertEqual(self.find_all(".marks .open"), [])
        self.assertEqual(self.find_all("#skip button:enabled"), [])
        self.assert_judge_accepts("LAUNCH 4 B2", "MOVE 3 G5", "ATTACK 3 altair", "JUMP 5 C9")

    def test_an_order_whose_move_is_removed_is_flagged_even_after_reopening(self):
        self.open_report(midgame())
        self.ship(3)
        self.choose("#card select", "G5")
        self.click("#card select + button")
        self.press("Attack altair")
        self.click("#draft li:first-child button:last-of-type")
        self.reopen()
        self.assertEqual(self.draft(), ["ATTACK 3 altair"])
        self.reach("#draft")
        self.assertIn("do not bring its ships", self.text("#draft"))

    @on_a_phone
    def test_a_skip_a_deal_and_spies(self):
        self.open_report(midgame())
        self.touch("E6")
        self.press("Build a base on E6")
        for fold in ("#skip", "#deal", "#standing"):
            self.click(f"{fold} summary")
        self.press("Build 2 ships")
        self.click("#deal fieldset:first-child .pact")
        self.click("#deal button")
        self.assertIn("Each side must give something", self.text("#deal"))
        self.choose("#deal fieldset:last-child .points", "3 points")
        self.click("#deal button")
        self.choose("[name^=spies]", "watch altair")
        self.ship(1)
        self.assertIn("make this turn a skip", self.text("#card"))
        self.assert_targets_fit_a_finger()
        self.assert_nothing_scrolls_sideways()
        self.assert_judge_accepts(
            "BASE E6", "BUILD 2 SHIPS", "OFFER altair PACT FOR 3 POINTS", "SPY altair"
        )

    def test_the_set_up_in_russian(self):
        game, players = SCRATCH / f"start-{self.browser_name}", SCRATCH / "players.yaml"
        players.write_text("- {id: vega, password: pass1234, language: ru}")
        stellaire("new", game, "--game", "quadrant", "--players", players, "--bots", 1)
        self.open_report(game)
        self.click("#set-up .proposal:last-child button")
        self.click("#set-up .proposal:last-child button")
        self.click("#set-up select option:last-child")
        self.assertEqual([order.split()[0] for order in self.draft()], ["ДОМ", "ДОМ", "КОЛОНИИ"])
        self.assert_judge_accepts(*self.draft())


if __name__ == "__main__":
    main()
