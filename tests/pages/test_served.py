"""Whole games in a real browser: alone against the computer, and by link in a mail game."""

import json
import sys
import tempfile
from pathlib import Path

from browser import COMMAND, ROOT, SCRATCH, at_both_widths, chromium_only, main, stellaire
from empire_page import EmpireTest

sys.path.append(str(ROOT / "tests/web"))
from running import MailGame, Running, ask  # noqa: E402


class ServedTest(EmpireTest):
    def scratch(self):
        return Path(tempfile.mkdtemp(dir=SCRATCH))

    def solo(self, game):
        """With the options of a default solo game, and a seed."""
        self.folder = self.scratch() / "solo"
        seats = ("--open", 1, "--bots", 3, "--character", "gentle", "--preset", "quick")
        stellaire("new", self.folder, "--game", game, *seats, "--seed", "solo")
        self.link = Running(self, COMMAND, "solo", self.folder).url
        self.open(self.link)

    def report(self):
        return json.loads(ask(f"{self.link}/report.json").text)

    def give_a_move(self, turn):
        """Some fleet goes to one of the nearest stars, as the page suggests."""
        units = self.find_all("#unit option")[1:]
        for unit in units[turn % len(units) :] + units:
            unit.click()
            for target in self.find_all("#target option")[2:5]:
                target.click()
                if self.find("#add").is_enabled():
                    self.click("#add")
                    return self.orders()[-1]
        self.fail("no fleet can move")

    def shows_turn(self, turn):
        source = "return document.readyState === 'complete' && document.title"
        return f"turn {turn}" in (self.script(source) or "").lower()

    def end_turn(self, turn):
        self.click("#contents button")
        self.wait(lambda: self.shows_turn(turn))


class Solo(ServedTest):
    @at_both_widths
    def test_ten_turns_of_empire_are_played_by_clicking(self):
        self.solo("empire")
        for turn in range(1, 11):
            order = self.give_a_move(turn)
            self.end_turn(turn)
            ran = [(line["order"], line["refusal"]) for line in self.report()["orders"]]
            self.assertEqual(ran, [(order, None)])
            self.assertEqual(self.orders(), [])
        self.assert_nothing_scrolls_sideways()
        self.click("//header//a[.='← Turn 9']")
        self.wait(lambda: self.shows_turn(9))
        self.assertEqual(self.find_all("#send"), [])
        self.click("//a[.='Go to your latest report']")
        self.wait(lambda: self.shows_turn(10))
        stellaire("verify", self.folder)

    def test_quadrant_is_played_too(self):
        self.solo("quadrant")
        for turn in (1, 2):
            self.end_turn(turn)
        self.assertIn("Turn 1", self.text("header"))


class ByLink(ServedTest):
    def setUp(self):
        super().setUp()
        self.club = MailGame(self, COMMAND, self.scratch())
        self.link = self.club.link("vega")

    def test_one_plays_on_the_page_and_one_by_mail(self):
        for turn in (1, 2):
            self.open(self.link)
            self.assertIn(f"Orders for turn {turn} are due by", self.text("header"))
            order = self.give_a_move(turn)
            self.wait(lambda: self.words("#forecast"))
            self.click("#send")
            self.wait(lambda: order in self.words("#receipt"))
            self.club.call("cron")
            self.assertIn(order, self.club.last_mail("vega"))
            self.open(self.link)
            self.assertEqual(self.orders(), [order])
            # A check that is still on its way when the turn runs would be refused as late.
            self.wait(lambda: self.words("#forecast"))
            self.club.mail_orders("altair")
            self.club.call("cron")
            self.assertEqual([line["order"] for line in self.report()["orders"]], [order])
            self.assertEqual(self.club.source(turn, "altair"), "mail")

    @chromium_only
    @at_both_widths
    def test_the_pages_around_the_report_suit_everyone(self):
        for url in (self.link, f"{self.link}?page=letters", self.club.server.url):
            self.open(url)
            self.assert_accessible()
            self.assert_nothing_scrolls_sideways()

    @chromium_only
    def test_the_rules_are_not_told_the_link(self):
        self.open(self.link)
        own = self.browser.current_window_handle
        self.click("//header//a[.='Rules']")
        (other,) = self.wait(lambda: set(self.browser.window_handles) - {own})
        self.browser.switch_to.window(other)
        self.wait(lambda: self.find_all("#manual"))
        self.assertEqual(self.script("return document.referrer"), f"{self.club.server.url}/")
        self.browser.close()
        self.browser.switch_to.window(own)

    @chromium_only
    def test_the_form_needs_no_script(self):
        def allow_scripts(allowed):
            self.browser.execute_cdp_cmd(
                "Emulation.setScriptExecutionDisabled", {"value": not allowed}
            )

        order = self.club.orders("vega").splitlines()[3]
        allow_scripts(False)
        self.addCleanup(allow_scripts, True)
        self.browser.get(self.link)
        self.find("form textarea").send_keys(f"\n{order}")
        for button, title in (("Check", "not sent"), ("Send", "Your receipt")):
            self.find(f"//form/button[.='{button}']").click()
            self.wait(lambda: title in self.browser.title)
            self.assertIn("Orders accepted: 1. Orders refused: 0.", self.text("pre"))
        self.find("//a[.='Go to your latest report']").click()
        self.assertIn("The game holds these orders", self.text("#form"))


if __name__ == "__main__":
    main()
