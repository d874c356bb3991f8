"""Real exports against the scenario's schema, and the examples of docs/empire/scenario.md."""

import json
import re
import sqlite3
import subprocess
import sys
import tempfile
import unittest
from contextlib import closing
from pathlib import Path

import jsonschema
import yaml

COMMAND = sys.argv.pop(1)
ROOT = Path(__file__).parents[2]
SCHEMA = json.loads((ROOT / "schema/scenario.schema.json").read_text("utf-8"))
PAGE = (ROOT / "docs/empire/scenario.md").read_text("utf-8")
EVERY_KEY = ROOT / "tests/fuzz/samples/scenario/every_key.yaml"
VALIDATOR = jsonschema.Draft202012Validator(SCHEMA)


def stellaire(*words):
    return subprocess.run([COMMAND, *map(str, words)], check=True, stdout=subprocess.PIPE).stdout


def export(game, *options):
    return json.loads(stellaire("export", game, "--json", *options))


def examples(language):
    return re.findall(f"```{language}\n(.*?)```", PAGE, re.DOTALL)


def keys_of(schema):
    if isinstance(schema, dict):
        yield from schema.get("properties", {})
        for part in schema.values():
            yield from keys_of(part)


class Scenarios(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def start(self, name, text):
        (self.folder / f"{name}.yaml").write_bytes(text)
        stellaire("new", self.folder / name, "--from", self.folder / f"{name}.yaml")
        return self.folder / name

    def test_an_export_follows_the_schema_and_plays_on_as_the_original(self):
        game = self.folder / "game"
        stellaire("new", game, "--stars", 120, "--bots", 4, "--seed", "export")
        stellaire("play", game, "--turns", 15)
        twin = self.start("twin", stellaire("export", game))
        for folder in (game, twin):
            stellaire("play", folder, "--turns", 8)
        self.assertEqual(export(twin), export(game))
        for turn in (0, 23):
            VALIDATOR.validate(export(game, "--turn", turn))

    def test_every_key_follows_the_schema_and_is_documented(self):
        VALIDATOR.check_schema(SCHEMA)
        VALIDATOR.validate(yaml.safe_load(EVERY_KEY.read_bytes()))
        VALIDATOR.validate(export(self.start("game", EVERY_KEY.read_bytes())))
        self.assertEqual([key for key in keys_of(SCHEMA) if f"`{key}`" not in PAGE], [])

    def test_the_schema_refuses_an_unknown_key(self):
        scenario = yaml.safe_load(EVERY_KEY.read_bytes())
        scenario["stars"][0]["colour"] = "red"
        self.assertFalse(VALIDATOR.is_valid(scenario))

    def test_the_examples_of_the_page_run(self):
        (scenario,) = examples("yaml")
        VALIDATOR.validate(yaml.safe_load(scenario))
        game = self.start("game", scenario.encode())
        stellaire("turn", game)
        (queries,) = examples("sql")
        with closing(sqlite3.connect(game / "game.db")) as database:
            for query in queries.split(";")[:-1]:
                self.assertTrue(database.execute(query).fetchall(), query)


if __name__ == "__main__":
    unittest.main()
