"""An optimised clang build, installed: it works alone, and plays exactly as this build does."""

import shutil
import signal
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

COMMAND = Path(sys.argv.pop(1)).resolve()
ROOT = Path(__file__).resolve().parents[2]
GAMES = {
    "empire": (["--bots", 5], 40),
    "quadrant": (["--game", "quadrant", "--bots", 4], 40),
}


def run(*words, **options):
    return subprocess.run(
        list(map(str, words)), check=True, stdout=subprocess.PIPE, **options
    ).stdout


def reports(game):
    """Without the order blocks, whose passwords are random."""
    paths = (path for path in game.glob("reports/*/*.txt") if not path.name.endswith(".orders.txt"))
    return {str(path.relative_to(game)): path.read_bytes() for path in paths}


class Installed(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        scratch = tempfile.TemporaryDirectory()
        cls.addClassCleanup(scratch.cleanup)
        cls.prefix = Path(scratch.name)
        build = COMMAND.parent / "clang"
        options = ["-DCMAKE_C_COMPILER=clang", "-DSTELLAIRE_LTO=OFF", "-DCMAKE_C_FLAGS=-Werror"]
        run("cmake", "-S", ROOT, "-B", build, "-G", "Ninja", *options)
        run("cmake", "--build", build)
        run("cmake", "--install", build, "--prefix", cls.prefix)
        cls.installed = cls.prefix / "bin/stellaire"

    def test_another_compiler_locale_and_zone_change_nothing(self):
        # Turkish has a decimal comma, and a dotless i that breaks careless case folding.
        run("localedef", "-i", "tr_TR", "-f", "UTF-8", self.prefix / "tr_TR.UTF-8")
        abroad = {"LOCPATH": str(self.prefix), "LC_ALL": "tr_TR.UTF-8", "TZ": "Pacific/Chatham"}
        elsewhere = {"env": abroad, "cwd": "/"}
        for name, (options, turns) in GAMES.items():
            here, there = self.prefix / f"{name}-here", self.prefix / f"{name}-there"
            for command, game, where in ((COMMAND, here, {}), (self.installed, there, elsewhere)):
                run(command, "new", game, "--name", name, "--seed", "anywhere", *options, **where)
                run(command, "play", game, "--turns", turns, **where)
            self.assertGreater(len(reports(here)), 100)
            self.assertTrue(reports(here) == reports(there), name)
            run(self.installed, "verify", here, **elsewhere)

    def test_the_program_needs_nothing_from_the_checkout(self):
        self.assertNotIn(str(ROOT / "data").encode(), self.installed.read_bytes())
        game = self.prefix / "cron"
        run(self.installed, "new", game, "--bots", 2, env={}, cwd="/")
        self.assertEqual(run(self.installed, "cron", game, env={}, cwd="/"), b"")
        self.assertIn(
            b"<canvas", run(self.installed, "report", game, "akkad", "--format", "html", env={})
        )

    def test_it_serves_a_solo_game_and_a_mail_game_with_nothing_from_the_checkout(self):
        helper = next(self.prefix.rglob("stellaire-helper"))
        self.assertNotIn(str(ROOT / "data").encode(), helper.read_bytes())
        run(sys.executable, "-B", ROOT / "tests/web/test_server.py", self.installed, "Playing")

    def test_only_mail_needs_the_helper_and_its_server_keeps_it_if_that_is_missing(self):
        alone, game = self.prefix / "alone/bin/stellaire", self.prefix / "no-helper"
        alone.parent.mkdir(parents=True)
        shutil.copy(self.installed, alone)
        self.assertNotRegex(run("ldd", alone), b"gmime|curl")
        run(alone, "new", game, "--bots", 2)
        self.assertIn(b"Turn 1 has run", run(alone, "turn", game))
        done = subprocess.run([alone, "receive", game], input=b"\nHello\n", capture_output=True)
        self.assertEqual(done.returncode, 75)
        self.assertIn(b"stellaire-helper", done.stderr)

    def test_a_mail_is_taken_from_a_server_that_ignores_its_children(self):
        game = self.prefix / "childless"
        run(self.installed, "new", game, "--bots", 2)
        mail = b"From: vega@example.org\nSubject: greetings\n\nHello\n"
        ignoring = {"preexec_fn": lambda: signal.signal(signal.SIGCHLD, signal.SIG_IGN)}
        run(self.installed, "receive", game, input=mail, **ignoring)
        self.assertIn(b"greetings", run(self.installed, "mail-log", game))

    def test_the_manual_page_and_the_completion_know_the_commands(self):
        page = run("gzip", "-dc", self.prefix / "share/man/man1/stellaire.1.gz")
        self.assertIn(b".SS rollback", page)
        self.assertTrue((self.prefix / "share/doc/stellaire/docs/empire/manual.fr.md").exists())
        script = 'source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1));'
        script += '_stellaire "$1"; echo $COMPREPLY'
        complete = [
            "bash",
            "-c",
            script,
            self.prefix / "share/bash-completion/completions/stellaire",
        ]
        self.assertEqual(run(*complete, self.installed, "roll"), b"rollback\n")
        self.assertEqual(run(*complete, self.installed, "turn", "--ex"), b"--expect\n")


if __name__ == "__main__":
    unittest.main()
