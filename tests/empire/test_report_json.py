"""Real JSON reports, from the first turn of a game to its last, against their schema."""

import json
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import jsonschema

COMMAND = sys.argv.pop(1)
SCHEMA = json.loads((Path(__file__).parents[2] / "schema/report-empire.schema.json").read_text())
LAST_TURN = 30


def stellaire(*words):
    return subprocess.run([COMMAND, *map(str, words)], check=True, stdout=subprocess.PIPE).stdout


class JsonReport(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        scratch = tempfile.TemporaryDirectory()
        cls.addClassCleanup(scratch.cleanup)
        cls.game = Path(scratch.name, "game")
        rules = Path(scratch.name, "rules.yaml")
        titles = [2, 4, 8, 16, 32, 64, 128, 256]
        rules.write_text(json.dumps({"titles": titles, "victory": {"last_turn": LAST_TURN}}))
        stellaire("new", cls.game, "--stars", 240, "--bots", 4, "--seed", "json", "--rules", rules)
        stellaire("play", cls.game)
        players = sorted(path.stem for path in cls.game.glob("reports/0000/*.txt"))
        cls.reports = [
            json.loads(stellaire("report", cls.game, player, "--turn", turn, "--format", "json"))
            for player in [player for player in players if "." not in player][:2]
            for turn in (0, 1, 12, 22, LAST_TURN)
        ]

    def test_reports_follow_the_schema(self):
        jsonschema.Draft202012Validator.check_schema(SCHEMA)
        for report in self.reports:
            jsonschema.Draft202012Validator(SCHEMA).validate(report)

    def test_the_reports_have_something_in_each_part(self):
        for part in ("orders", "events", "battles", "detachments", "sightings"):
            self.assertTrue(any(report[part] for report in self.reports), part)
        self.assertTrue(any(report["front"]["targets"] for report in self.reports))

    def test_the_seed_is_revealed_only_at_the_end(self):
        for report in self.reports:
            self.assertEqual(report["game"]["seed"] is None, report["turn"] < LAST_TURN)

    def test_own_stars_are_those_of_the_export_seen_from_home(self):
        report = self.reports[2]
        player = report["player"]
        world = json.loads(stellaire("export", self.game, "--turn", report["turn"], "--json"))
        home = next(star for star in world["stars"] if star["name"] == player["home"])
        self.assertEqual(
            {
                (star["name"], star["x"], star["y"], star["survey"]["industry"])
                for star in report["stars"]
                if star["survey"] and star["survey"]["owner"] == player["id"]
            },
            {
                (star["name"], star["x"] - home["x"], star["y"] - home["y"], star["industry"])
                for star in world["stars"]
                if star["owner"] == player["id"]
            },
        )


if __name__ == "__main__":
    unittest.main()
