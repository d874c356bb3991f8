"""Keeps the tree's shape: includes run one way, one module writes each table, the host names no
game, and no message is unused."""

import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

GAMES = ("empire", "quadrant")
SHARED = ("base", "storage", "render")
HOST = ("players", "folder", "schedule", "orders", "turn", "repair", "lifecycle", "site")
MAIL = ("context", "parse", "transport", "outbox", "requests", "inbox", "cron")
# A folder may include only itself and those before it.
LAYERS = (
    *SHARED,
    *(f"host/{part}" for part in HOST),
    *(f"mail/{part}" for part in MAIL),
    "web",
    "cli",
)
# These speak to a player, so they see his view and never the whole state.
PLAYER_SIDE = ("orders", "report", "bot")
WHOLE_STATE = {"empire/model/world.h", "quadrant/model/state.h"}

SOURCES = {
    path.relative_to("src").as_posix(): path.read_text("utf-8")
    for path in sorted(Path("src").rglob("*.[ch]"))
}


def includes(name: str) -> list[str]:
    return re.findall(r'^#include "(.+)"', SOURCES.get(name, ""), re.MULTILINE)


def reached_from(name: str, reached: set[str]) -> set[str]:
    for header in includes(name):
        if header not in reached:
            reached.add(header)
            reached_from(header, reached)
    return reached


def layer_of(name: str) -> str | None:
    return next((layer for layer in (*LAYERS, *GAMES) if name.startswith(f"{layer}/")), None)


def may_include(layer: str, header: str) -> bool:
    if header.startswith(("stellaire/", "catalogs/")):
        return True
    if layer in GAMES:
        return layer_of(header) in (*SHARED, layer)
    return layer_of(header) in LAYERS[: LAYERS.index(layer) + 1]


def layer_faults() -> Iterator[str]:
    for missing in WHOLE_STATE - SOURCES.keys():
        yield f"src/{missing} is gone: name the state's header in {__file__}"
    for name, text in SOURCES.items():
        layer = layer_of(name)
        if not layer:
            yield f"src/{name} is in no layer: see {__file__}"
            continue
        for header in includes(name):
            if not may_include(layer, header):
                yield f"src/{name} may not include {header}"
        if layer in GAMES and name.split("/")[1] in PLAYER_SIDE:
            for header in reached_from(name, set()) & WHOLE_STATE:
                yield f"src/{name} must use the view, but reaches {header}"
        if layer in GAMES and "storage/db.h" in reached_from(name, set()):
            yield f"src/{name} is a game's, but reaches SQLite"
        if layer not in (*GAMES, "cli") and re.search("|".join(GAMES), text, re.IGNORECASE):
            yield f"src/{name} names a game"


def shared_tables() -> Iterator[str]:
    writers = defaultdict(set)
    for name, text in SOURCES.items():
        for table in re.findall(r"\b(?:INTO|UPDATE|DELETE FROM) ([a-z_]+)", text):
            writers[table].add(f"src/{name}")
    for table, names in writers.items():
        if len(names) > 1:
            yield f"only one module may write the table {table}: {', '.join(sorted(names))}"


def unused_messages() -> Iterator[str]:
    words = set(re.findall(r"\b[A-Z][A-Z0-9_]+\b", "\n".join(SOURCES.values())))
    for catalog in sorted(Path("data/catalogs").glob("*.en.yaml")):
        prefix = catalog.name.split(".")[0].replace("-", "_").upper()
        if f"{prefix}_MESSAGES" in words:
            continue
        for key in re.findall(r"^(\w+):", catalog.read_text("utf-8"), re.MULTILINE):
            if f"{prefix}_{key.upper()}" not in words:
                yield f"{catalog}: nothing uses {key}"


def main() -> int:
    faults = [*layer_faults(), *shared_tables(), *unused_messages()]
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
