"""A whole game through the command, and its JSON reports against their schema."""

import json
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from jsonschema import Draft202012Validator

COMMAND = sys.argv.pop(1)
SCHEMA = Path(__file__).parents[2] / "schema/report-quadrant.schema.json"


def answer(*words):
    return json.loads(subprocess.check_output([COMMAND, *map(str, words)]))


class JsonReport(unittest.TestCase):
    def test_reports_follow_the_schema_and_account_for_every_point(self):
        validator = Draft202012Validator(json.loads(SCHEMA.read_text()))
        with tempfile.TemporaryDirectory() as scratch:
            game = Path(scratch, "game")
            for words in (["new", game, "--game=quadrant", "--bots=4", "--seed=1"], ["play", game]):
                subprocess.check_output([COMMAND, *words])
            end = answer("export", game, "--json")
            reports = [
                answer("report", game, end["winner"], "--turn", turn, "--format", "json")
                for turn in [*range(0, end["turn"], 3), end["turn"]]
            ]
        for report in reports:
            validator.validate(report)
            self.assertEqual(sum(report["player"]["points"].values()), report["player"]["score"])
        self.assertEqual(reports[-1]["game"]["winner"], end["winner"])
        self.assertGreaterEqual(reports[-1]["player"]["score"], 150)


if __name__ == "__main__":
    unittest.main()
