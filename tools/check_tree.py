"""Keeps the tree's shape: includes run one way, the host names no game, no message is unused."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

GAMES = ("empire", "quadrant")
SHARED = {"base", "storage", "render", "stellaire", "catalogs"}
MAY_INCLUDE = {
    "base": SHARED,
    "storage": SHARED,
    "render": SHARED,
    "host": SHARED | {"host"},
    "mail": SHARED | {"host", "mail"},
    "cli": SHARED | {"host", "mail", "cli"},
    **{game: SHARED | {game} for game in GAMES},
}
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


def layer_faults() -> Iterator[str]:
    for missing in WHOLE_STATE - SOURCES.keys():
        yield f"src/{missing} is gone: name the state's header in {__file__}"
    for name, text in SOURCES.items():
        layer, part = name.split("/")[:2]
        for header in includes(name):
            if header.split("/")[0] not in MAY_INCLUDE[layer]:
                yield f"src/{name} may not include {header}"
        if layer in GAMES and part in PLAYER_SIDE:
            for header in reached_from(name, set()) & WHOLE_STATE:
                yield f"src/{name} must use the view, but reaches {header}"
        if layer in ("base", "host", "mail") and re.search("|".join(GAMES), text, re.IGNORECASE):
            yield f"src/{name} names a game"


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
    faults = [*layer_faults(), *unused_messages()]
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
