"""The composer on a page that the real server gives, on loopback."""

import re
import shutil
import subprocess
import urllib.parse
import urllib.request

from browser import COMMAND, SCRATCH, at_both_widths, main, stellaire
from empire_page import EmpireTest, frontier
from selenium.webdriver import Keys


class Live(EmpireTest):
    def setUp(self):
        self.doCleanups()
        super().setUp()
        self.game, self.folder = frontier(), SCRATCH / "served" / "frontier"
        shutil.rmtree(self.folder, ignore_errors=True)
        shutil.copytree(self.game.folder, self.folder)
        link = stellaire("player", self.folder, "link", "vega").decode().split()[0]
        self.link = urllib.parse.urljoin(
            self.serve("127.0.0.1:0"), urllib.parse.urlsplit(link).path
        )
        self.open(self.link)

    def tearDown(self):
        """Chromium logs each request that fails, as some here are meant to."""
        errors = self.browser.complaints()
        self.assertEqual([line for line in errors if "Failed to load resource" not in line], [])
        self.browser.get("about:blank")

    def serve(self, address):
        command = [COMMAND, "serve", self.folder, "--listen", address]
        self.server = self.enterContext(
            subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        )
        self.addCleanup(self.server.terminate)
        return re.search(r"http://\S+", self.server.stdout.readline())[0]

    def post_elsewhere(self, orders):
        request = urllib.request.Request(
            f"{self.link}/orders", orders.encode(), {"Content-Type": "text/plain"}
        )
        urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request).close()

    def wait_for(self, selector, words):
        self.wait(lambda: words in self.words(selector))

    def type_order(self, text):
        self.unfold("typing")
        self.type_in("#typed", text + Keys.ENTER)

    @at_both_widths
    def test_orders_are_judged_as_they_are_composed_and_sent_with_no_password(self):
        self.assertEqual(self.find_all("#password, #block"), [])
        self.add("DE_I_1_a", "Orion c", share=50)
        self.wait_for("#draft", "30 To, 10 Es, 20 Cr; arrival in turn 10.")
        self.assertIn("Orion c", self.words("#forecast"))
        for paragraph in self.find_all("#forecast p"):
            self.assertRegex(paragraph.text, r"^[-A-Z]")
        self.assertIn("not sent", self.words("#held"))
        self.click("#contents button")
        self.wait_for("#receipt", "DE_I_1_a ATTACK Orion c 50%")
        self.assertIn("holds these orders", self.words("#held"))
        self.assert_nothing_scrolls_sideways()
        self.assert_accessible()
        self.open(self.link)
        self.assertEqual(self.orders(), ["DE_I_1_a ATTACK Orion c 50%"])

    def test_a_refusal_is_shown_at_its_order_and_before_sending(self):
        self.unfold("letters")
        self.type_in("#message", "Two" + Keys.ENTER * 2 + "paragraphs")
        self.type_order("DE_I_1_a ATTACK Lyre b")
        self.wait_for("#draft li:last-child", "Refused. Lyre b is 11.2 units away")
        self.click("#send")
        self.wait_for("#status", "“DE_I_1_a ATTACK Lyre b” will be refused")
        self.assertFalse(self.find("#receipt").is_displayed())
        self.find("#send").send_keys(Keys.ENTER)
        self.wait_for("#receipt", "MESSAGE altair")

    def test_orders_from_another_door_fill_the_forms_and_can_be_withdrawn(self):
        self.add("DE_I_1_b", "Grue b")
        self.post_elsewhere("de_i_1_a attaquer orion c 30\nguerre deneb\nATTENDRE")
        self.browser.refresh()
        self.assertEqual(self.orders(), ["WAIT", "DE_I_1_a ATTACK Orion c 30%", "WAR deneb"])
        self.assertIn("Other orders have come in", self.words("#notice"))
        self.assertEqual(self.chosen("[name='pact deneb']"), "Declare war")
        self.assertIn("Left for detachments: 2", self.words("#quotas"))
        self.click("#notice button")
        self.assertRegex("\n".join(self.orders()), r"^DE_I_1_b ATTACK Grue b \d+%$")
        self.click("#draft button:last-of-type")
        self.click("#send")
        self.wait_for("#held", "holds")
        self.open(self.link)
        self.assertEqual(self.orders(), [])

    def test_a_draft_survives_a_server_that_is_down_and_a_turn_that_has_run(self):
        self.server.terminate()
        self.server.wait()
        self.add("DE_I_1_a", "Orion c")
        self.click("#send")
        self.wait_for("#status", "has not confirmed your orders")
        self.assertIn("Arrival in turn 10", self.words("#draft"))
        stellaire("turn", self.folder)
        self.serve(urllib.parse.urlsplit(self.link).netloc)
        self.find("#send").send_keys(Keys.ENTER)
        self.wait_for("#status", "11")
        self.assertEqual(len(self.orders()), 1)
        self.assertIn("not sent", self.words("#held"))


if __name__ == "__main__":
    main()
