"""Orders are composed by clicking on Empire Stellaire's page, then given to the real judge."""

import random
import re
from urllib.parse import parse_qs, urlsplit

from browser import at_both_widths, main
from empire_page import EmpireTest, frontier, mid_game, opening, plain
from selenium.webdriver import ActionChains, Keys


class Moves(EmpireTest):
    def setUp(self):
        super().setUp()
        self.load(frontier())

    def chance(self):
        return int(re.search(r"Chance to .*?: (\d+)%", self.words("#advice"))[1])

    @at_both_widths
    def test_an_attack_shows_its_ships_arrival_target_and_chance(self):
        self.frame("DE_I_1_a")
        self.click_star("Orion a")
        self.click_star("Lyre a")
        self.assertEqual((self.chosen("#verb"), self.chosen("#share")[:4]), ("Attack", "100%"))
        self.assertIn("60 To, 20 Es, 40 Cr. Arrival in turn 11.", self.text("#advice"))
        self.assertIn("def. 3", self.text("#target-card"))
        self.assertGreater(self.chance(), 50)
        self.pick("#share", "20%")
        self.assertIn("12 To, 4 Es, 8 Cr", self.text("#advice"))
        self.assertLess(self.chance(), 10)

    def test_the_cautions_are_those_of_check_and_follow_the_draft(self):
        self.add("DE_I_1_b", "Orion c", share=30)
        self.add("DE_I_1_a", "Céphée a")
        for caution in ("none of these ships can assault it", "with whom you are not at war"):
            sentence = re.search(f"Caution:[^.]*{caution}", self.check())[0]
            self.assertIn(sentence, self.words("#draft"))
        self.unfold("pacts")
        self.pick("[name='pact deneb']", "Declare war")
        self.assertNotIn("not at war", self.words("#draft") + self.check())

    @at_both_widths
    def test_the_fleet_sent_is_the_one_whose_card_is_shown(self):
        self.frame("DE_I_1_a")
        for star in ("Orion a", "Orion b", "Lyre a"):
            self.click_star(star)
        self.assertEqual(self.words("#card b"), "Orion b")
        self.click("#add")
        self.assertEqual(self.orders(), ["DE_I_1_b ATTACK Lyre a 100%"])

    def test_an_own_star_becomes_the_target_by_its_button(self):
        self.frame("DE_I_1_a")
        self.click_star("Orion a")
        self.click_star("Orion b")
        self.click("//button[.='Send DE_I_1_a here']")
        self.click("#add")
        self.assertEqual(self.orders(), ["DE_I_1_a REDEPLOY Orion b 100%"])

    def test_the_share_suggested_is_what_the_job_takes(self):
        self.compose("DE_I_1_a", "Grue b")
        self.assertEqual((self.chosen("#share")[:3], self.chance()), ("10%", 100))
        self.compose("DE_I_1_b", "Orion c", "Explore")
        self.assertIn(": 1 To.", self.words("#advice"))
        self.click("#add")
        self.pick("#target", "Lyre a")
        self.assertEqual(self.chosen("#share")[:3], "80%")

    def test_what_cannot_be_added_says_why(self):
        def refusal():
            self.assertFalse(self.find("#add").is_enabled())
            return self.words("#advice")

        self.compose("DE_I_2_a", "Grue b")
        self.assertIn("fatigue is 70%", refusal())
        self.compose("DE_I_1_b", "Orion c", share=10)
        self.assertIn("10% comes to no ship", refusal())
        self.add("DE_I_1_b", "Orion c", share=100)
        self.assertEqual(self.chosen("#unit")[:8], "DE_I_1_b")
        self.pick("#target", "Grue b")
        self.assertIn("leave less than that share", refusal())
        self.pick("#unit", "DE_I_1_a")
        self.type_in("#search input", "Lyre b" + Keys.ENTER)
        self.assertIn("no order for Lyre b", refusal())
        for target in ("Grue b", "Orion c"):
            self.add("DE_I_1_a", target, share=10)
        self.pick("#target", "Lyre a")
        self.assertIn("3 detachment orders a turn, and none is left", refusal())
        self.check()

    @at_both_widths
    def test_a_share_is_corrected_in_place(self):
        self.add("DE_I_1_a", "Orion c", share=30)
        self.add("DE_I_1_b", "Grue b")
        self.click("#draft li:first-child button")
        self.assertEqual(self.chosen("#share")[:3], "30%")
        self.pick("#share", "90%")
        self.click("#add")
        self.assertEqual(self.orders()[0], "DE_I_1_a ATTACK Orion c 90%")
        self.add("DE_I_1_a", "Orion c", share=50)
        self.assertEqual(self.orders()[0], "DE_I_1_a ATTACK Orion c 50%")
        self.pick("#target", "Orion c")
        self.pick("#target", "Lyre a")
        self.click("#add")
        self.assertEqual(len(self.orders()), 3)

    def test_an_order_that_gives_way_is_told_and_can_come_back(self):
        self.add("ES_I_1", "Lyre")
        self.compose("ES_I_1", "Orion (here)", "Defend")
        self.assertIn("This replaces “ES_I_1 ATTACK Lyre 100%”", self.words("#advice"))
        self.click("#add")
        self.assertIn("Lyre 100%” is removed. A squadron takes one order", self.text("#notice"))
        self.unfold("directives")
        self.pick("[name=FL_I]", "attack")
        self.assertIn("“ES_I_1 DEFEND” is removed. No squadron can defend", self.text("#notice"))
        self.assertEqual(self.orders(), ["FL_I ATTACK"])
        self.click("#notice button")
        self.assertEqual(self.orders(), ["ES_I_1 DEFEND"])
        self.assertEqual(self.find("[name=FL_I]").get_property("value"), "")

    def test_an_order_takes_a_shortcut_and_enter(self):
        self.press("/", "orion a", Keys.ENTER, "/", "cephee", Keys.ENTER, Keys.ENTER)
        self.assertEqual(self.orders(), ["DE_I_1_a ATTACK Céphée a 100%"])
        self.press(Keys.ESCAPE)
        self.reach("//tr[@data-place][td='Orion a']").send_keys(Keys.ENTER)
        self.assertEqual(self.browser.switch_to.active_element, self.find("#target"))


class Draft(EmpireTest):
    def setUp(self):
        super().setUp()
        self.load(frontier())

    def write_letter(self, text):
        self.unfold("letters")
        self.type_in("#message", text)

    def write_budget(self, *shares):
        self.unfold("budgets")
        for line, share in zip(self.find_all("fieldset:first-child input"), shares):
            self.type_in(line, str(share))

    def test_it_outlives_the_tab_for_its_own_report_and_without_the_password(self):
        self.add("DE_I_1_a", "Orion c")
        self.write_letter("Peace?")
        self.write_budget(20, 40)
        orders = self.orders()
        self.check()
        self.reopen()
        self.assertEqual((len(orders), self.orders()), (3, orders))
        self.assertEqual(self.find("#message").get_property("value"), "Peace?")
        self.assertEqual(self.find("fieldset input").get_property("value"), "20")
        self.assertIn("Left for detachments: 2", self.words("#quotas"))
        self.assertNotIn("k7mq2xw9", self.script("return JSON.stringify(localStorage)"))
        kept = self.game.page.read_bytes()
        self.addCleanup(self.game.page.write_bytes, kept)
        self.game.page.write_bytes(opening().page.read_bytes())
        self.browser.refresh()
        self.assertEqual(self.orders(), [])

    def test_public_press_needs_no_contact(self):
        self.load(opening())
        self.write_letter("Greetings")
        self.assertEqual(self.orders(), ["MESSAGE ALL\nGreetings\nEND_MESSAGE"])
        self.check()

    def test_a_browser_that_stores_nothing_still_composes_and_says_so(self):
        self.assertFalse(self.find("#not-kept").is_displayed())
        self.script("Storage.prototype.setItem = () => { throw new DOMException('denied') }")
        self.add("DE_I_1_a", "Orion c")
        self.assertEqual(len(self.orders()), 1)
        self.assertIn("will be lost", self.text("#not-kept"))

    @at_both_widths
    def test_what_is_typed_is_in_the_block_or_else_the_player_is_told(self):
        self.write_letter("Hello;\nend message\nWAR deneb <b>")
        self.write_budget(20, 40)
        self.assertRegex(
            self.check(), "MESSAGE altair.*BUDGET PLANETARY INDUSTRY 20 ENVIRONMENT 40"
        )
        self.assertNotIn("| WAR deneb", self.check())
        self.click("#copy")
        self.assertIn("Copied.", self.text("#status"))
        mail = parse_qs(urlsplit(self.find("#mail").get_attribute("href")).query)
        self.assertEqual(plain(mail["body"][0]), plain(self.find("#block").get_property("value")))

        self.write_budget(25)
        self.compose("DE_I_1_a", "Lyre a")
        self.type_in("#password", "")
        self.click("#copy")
        for gap in ("not added “DE_I_1_a ATTACK Lyre a 100%”", "total 100", "password is missing"):
            self.assertIn(gap, self.text("#status"))
        self.assertNotIn("Copied.", self.text("#status"))
        self.click("#copy")
        self.assertIn("Copied.", self.text("#status"))

    @at_both_widths
    def test_a_double_click_removes_one_order_which_undo_gives_back(self):
        for target in ("Grue b", "Orion c", "Lyre a"):
            self.add("DE_I_1_a", target, share=20)
        orders = self.orders()
        remove = self.reach("#draft li:first-child button:last-of-type")
        ActionChains(self.browser).double_click(remove).perform()
        self.assertEqual(self.orders(), orders[1:])
        self.click("#notice button")
        self.assertEqual(self.orders(), orders)

    def test_a_letter_and_a_typed_order_are_corrected_in_place(self):
        self.write_letter("Pease")
        self.pick("#recipient", "Deneb")
        self.write_letter("Hello")
        self.unfold("typing")
        self.type_in("#typed", "DE_I_1_a ATTACK Orion c 33%" + Keys.ENTER)
        self.click("#draft li:first-child button")
        self.press(Keys.END, Keys.BACKSPACE * 2, "ce")
        self.click("#draft li:last-child button")
        self.press(Keys.END, Keys.BACKSPACE * 2, "5%", Keys.ENTER)
        letters = [f"MESSAGE {text}\nEND_MESSAGE" for text in ("altair\nPeace", "deneb\nHello")]
        self.assertEqual(self.orders(), [*letters, "DE_I_1_a ATTACK Orion c 35%"])
        self.assertIn("Left for detachments: 2", self.words("#quotas"))
        self.type_in("#typed", "End" + Keys.ENTER)
        self.assertEqual(len(self.orders()), 3)
        self.check()


# Picks at random in each list, and adds the move if the page lets it.
ADD_AT_RANDOM = """
    const [prefix, ...draws] = arguments;
    for (const id of ["unit", "target", "verb", "share"]) {
        const list = document.getElementById(id);
        const options = [...list.options].slice(id === "unit" || id === "target" ? 1 : 0)
            .filter(({text}) => id !== "unit" || text.startsWith(prefix));
        if (options.length === 0) break;
        options[Math.floor(draws.pop() * options.length)].selected = true;
        list.dispatchEvent(new Event("change"));
    }
    document.getElementById("add").click();
"""
LISTED = "return [...document.querySelectorAll('#draft li')].map((item) => item.innerText)"


class AgainstTheJudge(EmpireTest):
    def test_random_moves_are_accepted_with_the_ships_and_arrival_promised(self):
        dice, compared = random.Random(1), 0
        for prefix in ("DE_", "ES_") * 2:
            self.load(mid_game())
            for _ in range(14):
                self.script(ADD_AT_RANDOM, prefix, *(dice.random() for _ in range(4)))
            verdicts = self.check()
            for item in map(plain, self.script(LISTED)):
                promise = re.match(r"(.*?%).* pour .*? : (.*?)\. Arrivée au tour (\d+)", item)
                if promise:
                    order, ships, turn = map(re.escape, promise.groups())
                    self.assertRegex(verdicts, rf"{order} {ships}[^.]* tour {turn}\b")
                    compared += 1
        self.assertGreater(compared, 15)

    def test_the_first_turn_is_taught_and_played_with_the_composer(self):
        self.load(opening())
        self.assertNotIn('";"', self.words("main"))
        self.assertIn("ringed star", self.words("//section[h2='How to play']"))
        self.pick("#unit", "DE_")
        self.find_all("#target option")[2].click()
        self.assertRegex(self.words("#advice"), r"Chance to take .*: \d+%")
        self.click("#add")
        self.assertIn("ATTACK", self.check())


if __name__ == "__main__":
    main()
