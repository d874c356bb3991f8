"""Times whole processes, in rulers: the CPU time of a fixed job on the same machine."""

import math
import os
import shutil
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

RULER = ["sh", "-c", "seq 1 3000000 | gzip -6 >/dev/null"]

Command = Sequence[object]


@dataclass(frozen=True)
class Cost:
    cpu: float
    wall: float = math.nan  # where it is not measured


def run_once(command: Command, feed: Path | None = None) -> Cost:
    with open(feed or os.devnull, "rb") as source:
        start = time.perf_counter()
        process = subprocess.Popen(list(map(str, command)), stdin=source, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        wall = time.perf_counter() - start
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode != 0:
        raise subprocess.CalledProcessError(process.returncode, process.args)
    return Cost(usage.ru_utime + usage.ru_stime, wall)


def median_cost(runs: int, trial: Callable[[], Cost]) -> Cost:
    costs = [trial() for _ in range(runs)]
    return Cost(statistics.median(c.cpu for c in costs), statistics.median(c.wall for c in costs))


def ruler() -> float:
    return run_once(RULER).cpu


def peak_mebibytes(command: Command) -> float:
    """Through GNU time, since a child of Python would count Python's own memory."""
    timed = ["/usr/bin/time", "--format=%M", *map(str, command)]
    done = subprocess.run(timed, check=True, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
    return int(done.stderr.split()[-1]) / 1024


def clone_file(source: str, target: str) -> None:
    """A turn writes into no file but the database, so the others can be shared."""
    if source.endswith(".db"):
        shutil.copy(source, target)
    else:
        os.link(source, target)


def archives(folder: str, names: list[str]) -> list[str]:
    """The files of all past turns but the last, which a turn never opens."""
    path = Path(folder)
    return names if path.name.isdigit() and path != max(path.parent.glob("[0-9]*")) else []


def warm_memory() -> None:
    """A virtual machine charges the first use of a page, ever, to whichever process gets it."""
    bytearray(b"x") * (600 << 20)


def copies_of(game: Path, count: int) -> Iterator[Path]:
    """The game as cron would find it, on disk. Nothing is deleted until the benchmark ends, since
    ext4 is slower to make files where it has just removed some."""
    shelf = Path(tempfile.mkdtemp(dir=game.parent))
    copies = [shelf / str(number) for number in range(count)]
    for copy in copies:
        shutil.copytree(game, copy, ignore=archives, copy_function=clone_file)
    os.sync()
    warm_memory()
    return iter(copies)
