"""The HTML report in a real browser: orders are composed by clicking, then checked."""

import json
import subprocess
from urllib.parse import parse_qs, urlsplit

from browser import COMMAND, SCRATCH, PageTest, chromium_only, main, on_a_phone, stellaire
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.select import Select

MID_GAME = 24


class Page(PageTest):
    @classmethod
    def setUpClass(cls):
        cls.folder = SCRATCH
        cls.game = cls.folder / "game"
        stellaire("new", cls.game, "--stars", 300, "--bots", 4, "--seed", "page")
        stellaire("play", cls.game, "--turns", MID_GAME)
        domains = json.loads(stellaire("export", cls.game, "--json"))["domains"]
        cls.player = max(domains, key=lambda domain: len(domain["contacts"]))
        cls.report = json.loads(stellaire("report", cls.game, cls.player["id"], "--format", "json"))
        cls.page = cls.folder / "report.html"
        cls.page.write_bytes(stellaire("report", cls.game, cls.player["id"], "--format", "html"))

    def setUp(self):
        super().setUp()
        self.open(self.page)

    @chromium_only
    def test_it_makes_no_request(self):
        self.browser.requests()
        self.browser.refresh()
        self.assertEqual(self.browser.requests(), {self.page.as_uri()})

    def count(self, selector):
        return len(self.find_all(selector))

    def pick(self, selector, index):
        """Clicks an option, counted round and round; the first option if `index` is 0."""
        options = self.find_all(f"{selector} option")
        options[index % len(options)].click()

    def block(self):
        return self.find("#block").get_property("value")

    def assert_accepted(self, orders):
        self.type_in(self.find("#password"), self.player["password"])
        self.assertEqual(self.count("#draft li"), orders)
        path = self.folder / "orders.txt"
        path.write_text(self.block())
        result = subprocess.run([COMMAND, "check", self.game, path], capture_output=True, text=True)
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)

    def give_least_move(self, unit, variant):
        unit.click()
        targets = self.count("#target option") - 1
        if targets > 0:
            self.pick("#target", 1 + variant * 7 % targets)
            self.pick("#verb", variant)
            if self.find("#share").is_enabled():
                self.type_in(self.find("#share"), self.find("#share").get_attribute("min"))
            self.find("#add").click()

    def units(self, prefix):
        return self.browser.find_elements(
            By.XPATH, f"//select[@id='unit']/option[starts-with(., '{prefix}')]"
        )

    def test_a_click_on_a_row_then_on_the_map_makes_an_order(self):
        stars = {star["name"]: star for star in self.report["stars"]}
        unit = next(unit for unit in self.report["detachments"] if unit["id"])
        self.click(f"//td[.='{unit['id']}']")
        self.assertIn(unit["star"], self.find("#card").text)
        start, goal = stars[unit["star"]], stars[self.find_all("#target option")[-1].text]
        # Picking a unit from the list frames its range, which gives the map a known scale.
        self.pick("#unit", 0)
        self.units(unit["id"])[0].click()
        canvas = self.find("#map")
        scale = min(canvas.size.values()) / (2 * self.report["player"]["range"] + 2)
        right, down = (goal["x"] - start["x"]) * scale, (start["y"] - goal["y"]) * scale
        ActionChains(self.browser).move_to_element_with_offset(
            canvas, right, down
        ).click().perform()
        self.assertIn(goal["name"], self.find("tr.picked").get_property("textContent"))
        self.find("#add").click()
        self.assertRegex(self.block(), f"\n{unit['id']} [A-Z]+ {goal['name']} 100%\n")
        self.assert_accepted(1)

    def test_moves_stop_at_the_quotas_and_are_all_accepted(self):
        quotas = self.report["player"]
        for variant, unit in enumerate(self.units("ES_")[: quotas["squadron_orders"] + 1]):
            self.give_least_move(unit, variant)
        for variant, unit in enumerate(self.units("DE_")[: quotas["detachment_orders"] + 1]):
            self.give_least_move(unit, variant)
        self.assertFalse(self.find("#target").is_enabled())
        self.assert_accepted(quotas["squadron_orders"] + quotas["detachment_orders"])

    def test_directives_budgets_pacts_and_messages_are_accepted(self):
        for summary in self.find_all("#orders summary"):
            self.click(summary)
        self.find("#directives option:not([selected])").click()
        self.pick("#pacts .choice:first-of-type", 1)
        self.find("#message").send_keys("Bonjour ;\nGUERRE à <tous> !")
        self.click("#post")
        self.pick("fieldset:first-child", 1)
        for form in self.find_all("fieldset"):
            lines, add = form.find_elements(By.TAG_NAME, "input"), form.find_element(
                By.TAG_NAME, "button"
            )
            for line in lines:
                self.type_in(line, "0")
            self.assertFalse(add.is_enabled())
            self.type_in(lines[0], "60")
            self.type_in(lines[-1], "40")
            self.click(add)
        self.assert_accepted(6)
        mail = parse_qs(urlsplit(self.find("#mail").get_attribute("href")).query)
        self.assertEqual(mail["body"], [self.block().replace("\n", "\r\n")])

    def test_a_directive_drops_the_squadron_order_that_it_forbids(self):
        self.click("#directives summary")
        self.pick("#directives .choice:first-of-type", 0)
        self.units("ES_I_1")[0].click()
        self.pick("#target", 1)
        Select(self.find("#verb")).select_by_visible_text("Défendre")
        self.find("#add").click()
        self.assertIn("ES_I_1 DEFENDRE", self.block())
        self.pick("#directives .choice:first-of-type", 1)
        self.assertNotIn("ES_I_1 DEFENDRE", self.block())

    def test_a_reload_keeps_the_orders_but_not_the_password(self):
        self.give_least_move(self.units("DE_")[0], 1)
        self.assert_accepted(1)
        self.find("#quotas").click()
        self.browser.refresh()
        self.assertEqual(self.count("#draft li"), 1)
        self.assertNotIn(self.player["password"], self.block() + self.page.read_text())

    def test_a_header_sorts_its_table_and_gives_it_back(self):
        header = self.browser.find_element(By.XPATH, "//th[.='Stab']")
        body = header.find_element(By.XPATH, "ancestor::table/tbody")
        header.find_element(By.TAG_NAME, "button").send_keys(Keys.SHIFT)
        column, written = header.get_property("cellIndex"), body.get_property("innerText")
        own = [star["survey"] for star in self.report["stars"] if star["survey"]]
        expected = sorted(survey["stability"] for survey in own if "production" in survey)
        for order in (expected, expected[::-1]):
            header.find_element(By.TAG_NAME, "button").send_keys(Keys.ENTER)
            rows = body.get_property("innerText").splitlines()
            self.assertEqual([int(row.split("\t")[column]) for row in rows], order)
        header.find_element(By.TAG_NAME, "button").send_keys(Keys.ENTER)
        self.assertEqual(body.get_property("innerText"), written)

    def test_the_map_works_by_keyboard(self):
        self.find("#map").send_keys(Keys.ENTER)
        home = self.report["player"]["home"]
        self.assertEqual(self.find("#card b").text.strip(), home)
        self.find("#map").send_keys("+", Keys.ARROW_RIGHT * 8, Keys.ENTER)
        self.assertNotEqual(self.find("#card b").text.strip(), home)

    @chromium_only
    def test_two_fingers_zoom_and_one_pans(self):
        def touch(*strokes):
            for kind, columns in zip(("touchStart", "touchMove", "touchEnd"), (*strokes, ())):
                points = [{"x": x, "y": 300, "id": finger} for finger, x in enumerate(columns)]
                event = {"type": kind, "touchPoints": points}
                self.browser.execute_cdp_cmd("Input.dispatchTouchEvent", event)

        def pan_and_pick():
            touch([450], [150])
            self.find("#map").send_keys(Keys.ENTER)
            name = self.find("#card b").text.strip()
            return next(star["x"] for star in self.report["stars"] if star["name"] == name)

        touch([340, 360], [150, 550])
        zoomed_in = pan_and_pick()
        self.find("#zoom-home").click()
        self.assertLess(abs(zoomed_in), pan_and_pick())

    @on_a_phone
    def test_nothing_overflows_a_phone(self):
        for summary in self.find_all("#orders summary"):
            summary.send_keys(Keys.ENTER)
        page = self.find("html")
        self.assertEqual(page.get_property("scrollWidth"), page.get_property("clientWidth"))

    @chromium_only
    def test_it_reads_without_scripts(self):
        switch = "Emulation.setScriptExecutionDisabled"
        self.browser.execute_cdp_cmd(switch, {"value": True})
        self.browser.refresh()
        self.browser.execute_cdp_cmd(switch, {"value": False})
        self.assertIn("@", self.find("noscript pre").text)
        self.assertIn(self.report["player"]["home"], self.find("main").text)
        self.assertTrue(self.find(".curve svg").is_displayed())
        self.assertFalse(self.find("#orders").is_displayed())


if __name__ == "__main__":
    main()
