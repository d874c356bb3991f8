"""What the tests of pages share: Chromium and Firefox, a desktop and a phone, and axe-core.

A test file is given the command's path. It derives a class from PageTest and ends with main().
Each class then runs in both browsers, which start once for the whole file:

    test_empire.py build/release/stellaire                    everything
    BROWSERS=firefox test_empire.py build/release/stellaire -k undo

Pages are opened as they ship, from a file or from 127.0.0.1. The browsers resolve no name.
"""

import atexit
import functools
import json
import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from selenium import webdriver
from selenium.webdriver import Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

COMMAND = Path(sys.argv.pop(1)).resolve()
ROOT = Path(__file__).resolve().parents[2]
DESKTOP, PHONE = (1400, 900), (390, 800)
FINGER = 44

# Not in the temporary folder, which Ubuntu's confined browsers cannot see.
SCRATCH = Path(tempfile.mkdtemp(prefix="pages-", dir=COMMAND.parent))
atexit.register(shutil.rmtree, SCRATCH, ignore_errors=True)


def stellaire(*words):
    return subprocess.run([COMMAND, *map(str, words)], check=True, stdout=subprocess.PIPE).stdout


def installed(*candidates):
    for candidate in candidates:
        if Path(shutil.which(candidate) or candidate).is_file():
            return str(shutil.which(candidate) or candidate)
    raise FileNotFoundError(f"{candidates[0]} is missing: ./dev test installs it")


class Chromium(webdriver.Chrome):
    FLAGS = (
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--no-proxy-server",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    )

    def __init__(self):
        options = webdriver.ChromeOptions()
        options.ignore_local_proxy_environment_variables()
        options.binary_location = installed("chromium", "chromium-browser")
        for flag in (*self.FLAGS, f"--user-data-dir={SCRATCH / 'chromium'}"):
            options.add_argument(flag)
        if os.geteuid() == 0:
            options.add_argument("--no-sandbox")
        options.set_capability("goog:loggingPrefs", {"browser": "ALL", "performance": "ALL"})
        service = webdriver.chrome.service.Service(installed("chromedriver"))
        super().__init__(service=service, options=options)

    def resize(self, width, height):
        size = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
        self.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", size)

    def complaints(self):
        """What the console got since the last call."""
        return [line["message"] for line in self.get_log("browser")]

    def requests(self):
        """The addresses asked for since the last call."""
        events = [json.loads(line["message"])["message"] for line in self.get_log("performance")]
        sent = [event for event in events if event["method"] == "Network.requestWillBeSent"]
        urls = {event["params"]["request"]["url"] for event in sent}
        return {url for url in urls if not url.startswith(("data:", "chrome"))}


class Firefox(webdriver.Firefox):
    PREFERENCES = {
        "network.dns.disabled": True,
        "network.proxy.type": 0,
        "network.trr.mode": 5,
        "network.captive-portal-service.enabled": False,
        "network.connectivity-service.enabled": False,
        "dom.push.connection.enabled": False,
        "devtools.console.stdout.content": True,
        "toolkit.legacyUserProfileCustomizations.stylesheets": True,
    }

    def __init__(self):
        # The window's own style keeps it wider than a phone.
        profile = SCRATCH / "firefox"
        (profile / "chrome").mkdir(parents=True)
        (profile / "chrome/userChrome.css").write_text(
            ":root { min-width: 0 !important } #navigator-toolbox { visibility: collapse }"
        )
        options = webdriver.FirefoxOptions()
        options.ignore_local_proxy_environment_variables()
        options.binary_location = installed("firefox-esr", "firefox")
        for flag in ("--headless", "--profile", str(profile)):
            options.add_argument(flag)
        for name, value in self.PREFERENCES.items():
            options.set_preference(name, value)
        log = SCRATCH / "firefox.log"
        driver = installed(ROOT / "build/geckodriver/bin/geckodriver", "geckodriver")
        # Debian 12's Selenium knows the first name, and Debian 13's the second.
        service = webdriver.firefox.service.Service(driver, log_path=str(log), log_output=str(log))
        super().__init__(service=service, options=options)
        self.log = log.open(errors="replace")

    def resize(self, width, height):
        extra = self.execute_script("return [outerWidth - innerWidth, outerHeight - innerHeight]")
        self.set_window_size(width + extra[0], height + extra[1])

    def complaints(self):
        """The errors of pages' scripts since the last call."""
        errors = ("JavaScript error: file:", "JavaScript error: http:")
        return [line for line in self.log if line.startswith(errors)]

    def quit(self):
        super().quit()
        self.log.close()


BROWSERS = {"chromium": Chromium, "firefox": Firefox}


@functools.cache
def started(name):
    browser = BROWSERS[name]()
    atexit.register(browser.quit)
    return browser


def at_both_widths(test):
    """Runs a test on a desktop, then on a phone, each after its own setUp."""

    @functools.wraps(test)
    def run(self):
        with self.subTest(size=DESKTOP):
            test(self)
        self.size = PHONE
        with self.subTest(size=PHONE):
            self.setUp()
            test(self)

    return run


def on_a_phone(test):
    test.size = PHONE
    return test


def chromium_only(test):
    """For what takes Chromium's own protocol: fingers, print styles, the list of requests."""
    test.browsers = ("chromium",)
    return test


class PageTest(unittest.TestCase):
    """A test fails if the page's scripts raise an error."""

    browser_name = "chromium"
    size = None

    def setUp(self):
        self.browser = started(self.browser_name)
        self.size = self.size or getattr(getattr(self, self._testMethodName), "size", DESKTOP)
        self.browser.get("about:blank")
        self.browser.resize(*self.size)
        self.browser.complaints()

    def tearDown(self):
        self.assertEqual(self.browser.complaints(), [])

    def __str__(self):
        return f"{self._testMethodName} in {self.browser_name}"

    def open(self, page):
        """`page` is a Path or an address. It opens as if for the first time."""
        self.browser.get(page.as_uri() if isinstance(page, Path) else page)
        if self.script("const kept = localStorage.length; localStorage.clear(); return kept"):
            self.reopen()
        self.assertEqual(self.script("return innerWidth"), self.size[0])
        self.settle()

    def reopen(self):
        """Closes the tab, and opens the same page in a new one."""
        address, old = self.browser.current_url, self.browser.current_window_handle
        self.browser.switch_to.new_window("tab")
        new = self.browser.current_window_handle
        self.browser.switch_to.window(old)
        self.browser.close()
        self.browser.switch_to.window(new)
        self.browser.resize(*self.size)
        self.browser.get(address)

    def script(self, source, *arguments):
        return self.browser.execute_script(source, *arguments)

    def settle(self):
        """Waits for two frames, in which what has just come into view is laid out."""
        self.browser.execute_async_script(
            "requestAnimationFrame(() => requestAnimationFrame(arguments[0]))"
        )

    def wait(self, condition):
        return WebDriverWait(self.browser, 30, 0.1).until(lambda _: condition())

    def find(self, selector):
        """By CSS, or by XPath if it starts with a slash."""
        return self.browser.find_element(
            By.XPATH if selector[0] == "/" else By.CSS_SELECTOR, selector
        )

    def find_all(self, selector):
        return self.browser.find_elements(
            By.XPATH if selector[0] == "/" else By.CSS_SELECTOR, selector
        )

    def text(self, selector):
        return self.find(selector).text

    def reach(self, target):
        """Scrolls to an element or a selector as a reader does, until the page stops moving."""
        element = self.find(target) if isinstance(target, str) else target
        self.browser.execute_async_script(REACH, element)
        return element

    def click(self, target):
        self.reach(target).click()

    def type_in(self, target, text):
        field = self.reach(target)
        field.send_keys(Keys.CONTROL, "a")
        field.send_keys(text or Keys.DELETE)

    def choose(self, target, label):
        Select(self.reach(target)).select_by_visible_text(label)

    def screenshot(self, path):
        self.settle()
        self.browser.save_screenshot(str(path))

    def assert_accessible(self):
        self.script(Path(installed(ROOT / "node_modules/axe-core/axe.min.js")).read_text())
        self.browser.set_script_timeout(300)
        self.assertEqual(self.browser.execute_async_script(AXE), [])

    def assert_nothing_scrolls_sideways(self):
        self.assertEqual(self.browser.execute_async_script(SIDEWAYS), [])

    def assert_targets_fit_a_finger(self):
        self.assertEqual(self.script(SMALL_TARGETS, FINGER), [])


REACH = """
    const [element, done] = arguments;
    const step = (was) => {
        element.scrollIntoView({block: "center", behavior: "instant"});
        requestAnimationFrame(() => requestAnimationFrame(() => {
            const top = Math.round(element.getBoundingClientRect().top);
            if (top === was) done(); else step(top);
        }));
    };
    step(Math.round(element.getBoundingClientRect().top));
"""

AXE = """
    axe.run({resultTypes: ["violations"]}).then(({violations}) => arguments[0](violations.map(
        ({id, nodes}) => `${id} (${nodes.length}): ${nodes[0].html.slice(0, 200)}`)));
"""

# Each box is brought into view, since it may not be laid out before.
SIDEWAYS = """
    const frame = () => new Promise(requestAnimationFrame), found = [];
    const boxes = [...document.querySelectorAll("body :not(table *)")]
        .filter((box) => /auto|scroll/.test(getComputedStyle(box).overflowX));
    (async () => {
        for (const box of [...boxes, document.documentElement]) {
            box.scrollIntoView({behavior: "instant"});
            const overflows = () => box.scrollWidth > box.clientWidth + 1;
            for (let wait = 0; wait < 3 || (overflows() && wait < 20); wait++) await frame();
            if (overflows()) found.push(box.outerHTML.slice(0, 200));
        }
        return found;
    })().then(arguments[0]);
"""

# A link within a sentence is as tall as its line, which WCAG allows.
SMALL_TARGETS = """
    return [...document.querySelectorAll("a[href], button, input, select, summary, textarea")]
        .filter((target) => target.checkVisibility() && !target.matches("p a"))
        .map((target) => /checkbox|radio/.test(target.type) && target.labels[0] || target)
        .filter((target) => {
            const {width, height} = target.getBoundingClientRect();
            return Math.round(Math.min(width, height)) < arguments[0];
        })
        .map((target) => target.outerHTML.slice(0, 120)).slice(0, 8);
"""


class InEachBrowser(unittest.TestLoader):
    def loadTestsFromTestCase(self, case):
        suite = unittest.TestSuite()
        for name in os.environ.get("BROWSERS", " ".join(BROWSERS)).split():
            for method in self.getTestCaseNames(case):
                if name in getattr(getattr(case, method), "browsers", BROWSERS):
                    test = case(method)
                    test.browser_name = name
                    suite.addTest(test)
        return suite


def main():
    unittest.main(testLoader=InEachBrowser())
