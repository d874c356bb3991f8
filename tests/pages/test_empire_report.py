"""Empire Stellaire's page as a thing to read: its map, tables and contents, on screen and paper."""

from browser import at_both_widths, chromium_only, main, on_a_phone
from empire_page import EmpireTest, frontier, mid_game
from selenium.webdriver import Keys
from selenium.webdriver.common.by import By


class Reading(EmpireTest):
    def top(self, element):
        self.settle()
        return self.script("return arguments[0].getBoundingClientRect().top", element)

    def unfold_all(self):
        for fold in self.find_all("#orders details"):
            self.unfold(fold.get_attribute("id"))

    @chromium_only
    def test_it_makes_no_request(self):
        self.browser.requests()
        self.load(frontier())
        self.add("DE_I_1_a", "Lyre a")
        self.check()
        self.click("#copy")
        self.assertEqual(self.browser.requests() - {"about:blank"}, {self.game.page.as_uri()})

    @at_both_widths
    def test_a_star_is_found_by_name_and_shows_the_ships_that_spies_found(self):
        self.load(frontier())
        self.type_in("#search input", "yre")
        self.assertEqual(self.text("#search div").split("\n"), ["Lyre a", "Lyre b"])
        self.click("#search button")
        self.assertIn("40 Es, 9 Cr (altair, found by spies in turn 7)", self.words("#card"))
        self.type_in("#search input", "Andromeda")
        self.assertIn("Nothing", self.text("#search"))

    @at_both_widths
    def test_each_link_of_the_contents_lands_at_its_heading(self):
        self.load(mid_game())
        links = self.find_all("#contents details a")
        self.reach("main section")
        for link in (*links[-3:0:-3], *links[1:-3:3]):
            self.find("#contents summary").click()
            link.click()
            heading = self.find(f"{link.get_dom_attribute('href')} h2")
            self.assertAlmostEqual(
                self.top(heading), self.find("#contents").size["height"] + 20, delta=20
            )

    @at_both_widths
    def test_a_header_sorts_its_table_from_the_top_and_gives_it_back(self):
        self.load(mid_game())
        frame = self.reach("//div[table//th[.='Pop']]")
        header = frame.find_element(By.XPATH, ".//th[.='Stab']")
        column = header.get_property("cellIndex")
        cells = """return [...arguments[0].querySelectorAll("tr[data-place]")]
            .map((row) => +row.cells[arguments[1]].textContent)"""
        written = self.script(cells, frame, column)
        for order in (sorted(written), sorted(written, reverse=True), written):
            self.script("arguments[0].scrollTop = 400", frame)
            self.assertEqual(frame.get_property("scrollTop"), 400)
            header.find_element(By.TAG_NAME, "button").send_keys(Keys.ENTER)
            self.assertEqual(self.script(cells, frame, column), order)
            self.assertEqual(frame.get_property("scrollTop"), 0)

    @on_a_phone
    def test_a_phone_needs_no_sideways_scroll_and_has_a_way_back_to_the_map(self):
        self.load(mid_game())
        self.pick("#unit", "DE_")
        self.find_all("#target option")[3].click()
        self.click("#add")
        self.unfold_all()
        self.find("#contents summary").click()
        self.assert_nothing_scrolls_sideways()
        self.assert_targets_fit_a_finger()
        self.reach("#orders")
        self.find("#contents a").click()
        self.assertAlmostEqual(self.top(self.find("#map")), 0, delta=1)

    @at_both_widths
    def test_axe_finds_no_fault(self):
        self.load(frontier())
        self.add("ES_I_1", "Lyre")
        self.add("ES_I_1", "Grue")
        self.compose("DE_I_1_a", "Céphée a")
        self.unfold_all()
        self.assert_accessible()

    @chromium_only
    def test_axe_finds_no_fault_in_mid_game_in_the_dark(self):
        self.emulate(features=[{"name": "prefers-color-scheme", "value": "dark"}])
        self.load(mid_game())
        self.assert_accessible()

    def emulate(self, **media):
        self.browser.execute_cdp_cmd("Emulation.setEmulatedMedia", media)
        self.addCleanup(self.browser.execute_cdp_cmd, "Emulation.setEmulatedMedia", {})

    @chromium_only
    def test_paper_gets_whole_tables_and_the_orders_but_no_control(self):
        self.load(mid_game())
        self.pick("#unit", "DE_")
        self.find_all("#target option")[3].click()
        self.click("#add")
        self.emulate(media="print")
        shown = """return [...document.querySelectorAll("button, input, select, textarea, nav")]
            .filter((control) => control.checkVisibility() && !control.closest("th")).length"""
        self.assertEqual(self.script(shown), 0)
        self.assertTrue(self.find("#draft code").is_displayed())
        for frame in self.find_all(".scroll"):
            self.assertEqual(frame.get_property("scrollHeight"), frame.get_property("clientHeight"))

    def test_the_map_works_by_keyboard(self):
        self.load(frontier())
        self.find("#map").send_keys(Keys.ENTER)
        self.assertEqual(self.words("#card b"), "Orion a")
        self.find("#map").send_keys(Keys.ESCAPE, Keys.ARROW_RIGHT * 30, Keys.ENTER)
        self.assertEqual(self.words("#card b"), "Lyre b")

    @chromium_only
    def test_two_fingers_zoom_and_one_pans(self):
        def touch(*strokes):
            for kind, columns in zip(("touchStart", "touchMove", "touchEnd"), (*strokes, ())):
                points = [{"x": x, "y": 300, "id": finger} for finger, x in enumerate(columns)]
                event = {"type": kind, "touchPoints": points}
                self.browser.execute_cdp_cmd("Input.dispatchTouchEvent", event)

        def pan_and_pick():
            touch([450], [150])
            self.find("#map").send_keys(Keys.ESCAPE, Keys.ENTER)
            return self.game.stars[self.words("#card b")]["x"]

        self.load(mid_game())
        touch([340, 360], [150, 550])
        zoomed_in = pan_and_pick()
        self.find("#zoom-home").click()
        self.assertLess(abs(zoomed_in), pan_and_pick())

    @chromium_only
    def test_it_reads_without_scripts(self):
        self.load(mid_game())
        switch = "Emulation.setScriptExecutionDisabled"
        self.browser.execute_cdp_cmd(switch, {"value": True})
        self.browser.refresh()
        self.browser.execute_cdp_cmd(switch, {"value": False})
        self.assertIn("@", self.text("noscript pre"))
        self.assertIn(self.game.report["player"]["home"], self.text("main"))
        self.assertTrue(self.find(".curve svg").is_displayed())
        self.assertFalse(self.find("#orders").is_displayed())


if __name__ == "__main__":
    main()
