"""The archive site in a real browser, as a visitor uses it."""

import functools

from browser import SCRATCH, PageTest, at_both_widths, chromium_only, main, on_a_phone, stellaire
from selenium.webdriver import ActionChains, Keys

PICTURE = "return document.querySelector('canvas').toDataURL()"
ON_SCREEN = """
    const {top, bottom} = document.querySelector(arguments[0]).getBoundingClientRect();
    return top >= 0 && bottom > top && bottom <= innerHeight;
"""
GAMES = {
    "empire": ("victory: {last_turn: 6}", "--bots", 20),
    "quadrant": ("victory: {last_round: 7}", "--bots", 4),
}


@functools.cache
def site_of(game):
    rules, *options = GAMES[game]
    folder, site, file = SCRATCH / game, SCRATCH / f"{game}-site", SCRATCH / f"{game}.yaml"
    file.write_text(rules)
    stellaire("new", folder, "--game", game, "--seed", "site", "--rules", file, *options)
    stellaire("play", folder)
    stellaire("site", folder, site, "--language", "en")
    return site


class Site(PageTest):
    def shown(self):
        """All that follows the turn."""
        self.settle()
        return {
            "turn": self.text("output"),
            "slider": self.find("#turn").get_property("value"),
            "map": self.script(PICTURE),
            "table": self.text("#standings"),
            "curves": self.find("#curves").get_property("innerHTML"),
            "news": self.text("#today"),
            "link": self.find("#standings a").get_property("hash"),
        }

    def test_everything_follows_one_turn_which_the_address_keeps(self):
        self.open(site_of("quadrant") / "index.html")
        last = self.shown()
        self.find("#turn").send_keys(Keys.HOME, Keys.RIGHT)
        first = self.shown()
        self.assertEqual([part for part in last if last[part] == first[part]], [])
        self.assertEqual((first["turn"], first["link"]), ("1", "#turn=1"))
        self.assertIn("settles its home", first["news"])
        self.click("#standings a")
        self.wait(lambda: self.find_all("#report h2"))
        self.assertEqual(self.text("#turn :checked"), "Turn 1")
        self.browser.back()
        self.assertEqual(self.shown(), first)
        self.reopen()
        self.assertEqual(self.shown(), first)

    def test_play_runs_to_the_end_and_stops(self):
        self.open((site_of("empire") / "index.html").as_uri() + "#turn=4")
        self.click("#play")
        self.wait(lambda: self.text("output") == "6")
        self.assertEqual(self.find("#play").get_attribute("aria-pressed"), "false")

    @at_both_widths
    def test_the_first_screen_holds_play_the_map_and_its_key(self):
        for game in GAMES:
            self.open(site_of(game) / "index.html")
            for part in ("#play", "canvas", "#standings tbody tr:nth-child(2)"):
                self.assertTrue(self.script(ON_SCREEN, part), f"{game} {part}")
            self.assertGreater(self.find("canvas").rect["height"], min(self.size) * 0.7)
            winner = self.text("#standings tbody th")
            self.assertTrue(self.text("header strong").startswith(f"{winner} wins"))
            colours = [
                i.value_of_css_property("background-color") for i in self.find_all("td i, th i")
            ]
            self.assertEqual(len(set(colours)), GAMES[game][-1])
            self.assert_nothing_scrolls_sideways()
        self.assert_accessible()

    def test_the_map_zooms_and_names_what_is_chosen(self):
        self.open(site_of("empire") / "index.html")
        ActionChains(self.browser).click(self.find("canvas")).perform()
        self.assertRegex(self.text("#picked"), r"^\w+ [a-z]\b")
        whole = self.script(PICTURE)
        self.click("#controls .zoom")
        self.assertNotEqual(self.script(PICTURE), whole)

    @on_a_phone
    @chromium_only
    def test_a_finger_can_do_the_same(self):
        self.open(site_of("quadrant") / "index.html")
        self.assert_targets_fit_a_finger()
        box = self.find("canvas").rect
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

        def touch(*steps):
            for kind, offsets in zip(("touchStart", "touchMove"), steps):
                points = [{"x": x + dx, "y": y, "id": id} for id, dx in enumerate(offsets)]
                event = {"type": kind, "touchPoints": points}
                self.browser.execute_cdp_cmd("Input.dispatchTouchEvent", event)
            event = {"type": "touchEnd", "touchPoints": []}
            self.browser.execute_cdp_cmd("Input.dispatchTouchEvent", event)
            self.settle()

        for offset in range(0, 120, 20):
            if not self.text("#picked"):
                touch([offset])
        self.assertRegex(self.text("#picked"), r"^[A-Z]\d+, ")
        whole = self.script(PICTURE)
        touch([-20, 20], [-60, 60])
        self.assertNotEqual(self.script(PICTURE), whole)

    def test_following_a_player_keeps_only_his_news(self):
        self.open(site_of("quadrant") / "index.html")
        everyone = len(self.text("#gazette").splitlines())
        name = self.text("#standings button")
        self.click("#standings button")
        items = [item.text for item in self.find_all("#gazette li") if item.is_displayed()]
        self.assertTrue(items and all(name in item for item in items))
        self.assertLess(len(self.text("#gazette").splitlines()), everyone)

    @at_both_widths
    def test_a_report_is_whole_and_leads_to_the_others_of_its_turn(self):
        site = site_of("empire")
        first, second = sorted((site / "reports").iterdir())[:2]
        self.open(first.as_uri() + "#turn=4")
        self.click("#later")
        self.wait(lambda: self.text("#turn :checked") == "Turn 5")
        sent = stellaire("report", SCRATCH / "empire", first.stem, "--turn", 5).decode()
        orders = [code.get_property("textContent") for code in self.find_all("#report code")]
        self.assertTrue(orders and all(order[:40] in sent for order in orders))
        self.assertIn("Your stars", self.text("#report"))
        self.assert_nothing_scrolls_sideways()
        self.assert_accessible()
        self.click("#others summary")
        self.click(f"#others a[href*='{second.name}']")
        self.wait(lambda: self.browser.current_url == second.as_uri() + "#turn=5")
        self.click("nav a")
        self.wait(lambda: self.find_all("output") and self.text("output") == "5")

    @at_both_widths
    def test_a_running_game_leads_to_its_rules(self):
        folder, site = SCRATCH / "open", SCRATCH / "open-site"
        if not site.exists():
            stellaire("new", folder, "--bots", 2, "--open", 3)
            (folder / "game.yaml").write_text("public_address: game@example.org")
            stellaire("site", folder, site)
        self.open(site / "index.html")
        self.assertEqual(len(self.find_all("#standings tbody tr")), 2)
        self.assert_accessible()
        self.click("header a")
        self.wait(lambda: self.find_all("#manual h1"))
        self.assert_nothing_scrolls_sideways()


if __name__ == "__main__":
    main()
