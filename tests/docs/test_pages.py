"""The docs as a reader uses them: examples run, commands exist, links lead somewhere."""

import functools
import os
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

COMMAND = Path(sys.argv.pop(1)).resolve()
ROOT = Path(__file__).resolve().parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
EMPIRE_FILES = [
    path
    for top in ("src", "data", "docs", "tests")
    for path in ROOT.glob(f"{top}/empire/**/*.*")
    if path.suffix in (".c", ".h", ".md", ".py", ".yaml")
]
FENCE = re.compile(r"^( *)```(\w+)\n(.*?)^\1```", re.MULTILINE | re.DOTALL)


@functools.cache
def help_of(command):
    return subprocess.run([COMMAND, command, "--help"], capture_output=True, text=True).stdout


def run_examples(text, home):
    """Runs each `sh` block. A `yaml` block is first saved, if the line before it names a file."""
    environment = {"HOME": str(home), "PATH": f"{COMMAND.parent}:{os.defpath}"}
    scripts = 0
    for block in FENCE.finditer(text):
        indent, language, body = block.groups()
        body = re.sub(f"^{indent}", "", body, flags=re.MULTILINE)
        named = re.search(r"`(?:~/)?([\w/]+\.(?:yaml|txt))`[.:]\s*$", text[: block.start()])
        if named and language in ("yaml", "text"):
            (home / named[1]).write_text(body, "utf-8")
        elif language == "sh":
            script = ["sh", "-ec", body]
            subprocess.run(script, cwd=home, env=environment, stdin=subprocess.DEVNULL, check=True)
            scripts += 1
    return scripts


class Pages(unittest.TestCase):
    def test_shell_examples_run_and_leave_sound_games(self):
        scripts = 0
        for page in PAGES:
            with self.subTest(page=page.name), tempfile.TemporaryDirectory() as home:
                scripts += run_examples(page.read_text("utf-8"), Path(home))
                for database in Path(home).glob("*/game.db"):
                    subprocess.run([COMMAND, "verify", database.parent], check=True)
        self.assertGreaterEqual(scripts, 6)

    def test_every_command_and_option_that_is_quoted_exists(self):
        for page in PAGES:
            quoted = re.findall(
                r"(?:`|\$ |^ *)stellaire ([a-z-]+) ([^`\n]*)", page.read_text(), re.M
            )
            for command, rest in quoted:
                for word in ["usage", *re.findall(r"--(?!help)[a-z-]+", rest)]:
                    self.assertIn(word, help_of(command), f"{page.name}: {command} {rest}")

    def test_every_link_leads_to_a_file(self):
        for page in PAGES:
            for target in re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text()):
                self.assertTrue((page.parent / target).exists(), f"{page.name}: {target}")

    def test_every_ruling_and_section_that_empire_cites_can_be_looked_up(self):
        page = (ROOT / "docs/empire/rulings.md").read_text("utf-8")
        rulings = set(re.findall(r"^(\d+)\. ", page, re.MULTILINE))
        sections = set(re.findall(r"§([\d.]*\d)", page.split("## Danard's sections")[1]))
        citations = 0
        for path in EMPIRE_FILES:
            text = re.sub(r"\s*\n[ *#]*", " ", path.read_text("utf-8"))
            for cited in re.findall(r"rulings?[ _](\d+(?:(?:, | and | to )\d+)*)", text, re.I):
                self.assertLessEqual(set(re.findall(r"\d+", cited)), rulings, path.name)
                citations += 1
            for cited in re.findall(r"(?:§|section_)(\d+(?:[._]\d+)*)", text):
                self.assertIn(cited.replace("_", "."), sections, path.name)
                citations += 1
        self.assertGreater(citations, 200)

    def test_the_demo_gives_the_reports_that_are_kept_and_quoted(self):
        with tempfile.TemporaryDirectory() as folder:
            demo = [ROOT / "tools/demo.sh", COMMAND, folder]
            shown = subprocess.run(demo, cwd=ROOT, check=True, stdout=subprocess.PIPE, text=True)
            self.assertIn("has won", shown.stdout)
            for player in ("vega", "altair"):
                name = f"reports/0003/{player}.txt"
                self.assertEqual(Path(folder, "duel", name).read_text(), (ROOT / name).read_text())
        excerpt = re.search(r"```report\n(.*?)```", PAGES[0].read_text(), re.DOTALL)[1]
        for paragraph in excerpt.split("\n\n"):
            self.assertIn(paragraph.strip("\n"), shown.stdout)


if __name__ == "__main__":
    unittest.main()
