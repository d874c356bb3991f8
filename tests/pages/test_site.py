"""The archive site in a real browser."""

from browser import SCRATCH, PageTest, main, stellaire
from selenium.webdriver import Keys


class Site(PageTest):
    def test_it_draws_each_turn_of_a_finished_game(self):
        game, site = SCRATCH / f"short-{self.browser_name}", SCRATCH / f"site-{self.browser_name}"
        (SCRATCH / "short.yaml").write_text("victory: {last_turn: 6}")
        stellaire("new", game, "--bots", 3, "--seed", "site", "--rules", SCRATCH / "short.yaml")
        stellaire("play", game)
        stellaire("site", game, site)
        self.open(site / "index.html")
        picture = "return document.querySelector('canvas').toDataURL()"
        self.assertEqual(self.find("output").text, "6")
        last = self.browser.execute_script(picture)
        self.find("input").send_keys(Keys.HOME)
        self.assertEqual(self.find("output").text, "0")
        self.assertNotEqual(self.browser.execute_script(picture), last)


if __name__ == "__main__":
    main()
