"""Times a running server: its CPU time for each request, and its memory under many players."""

import http.client
import os
import re
import subprocess
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

import galaxies
from measure import Cost, copies_of

# At least, so that a link stays within its checks of a minute.
ROUND_SECONDS = 3.5


@dataclass(frozen=True)
class Player:
    link: str  # its path
    orders: bytes


@dataclass(frozen=True)
class Server:
    pid: int
    url: str

    def connect(self) -> http.client.HTTPConnection:
        return http.client.HTTPConnection(urlsplit(self.url).netloc, timeout=120)

    def cpu(self) -> float:
        fields = Path(f"/proc/{self.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def mebibytes(self, kind: str) -> float:
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(re.findall(rf"{kind}:\s*(\d+)", status)[0]) / 1024

    def mean_cost(self, runs: int, action: Callable[[], object]) -> Cost:
        cpu, start = self.cpu(), time.perf_counter()
        for _ in range(runs):
            action()
        return Cost((self.cpu() - cpu) / runs, (time.perf_counter() - start) / runs)


@contextmanager
def running(*command: object) -> Iterator[Server]:
    words = list(map(str, command))
    no_desktop: dict[str, str] = {"PATH": os.defpath}
    with subprocess.Popen(words, stdout=subprocess.PIPE, env=no_desktop) as process:
        try:
            lines = iter(process.stdout or ())
            url = next(url for line in lines for url in re.findall(r"http://\S+", line.decode()))
            yield Server(process.pid, url)
        finally:
            process.terminate()


def ask(connection: http.client.HTTPConnection, path: str, body: bytes | None = None) -> bytes:
    connection.request("GET" if body is None else "POST", path, body)
    reply = connection.getresponse()
    content = reply.read()
    if reply.status != 200:
        raise RuntimeError(f"{reply.status}: {content[-300:]!r}")
    return content


def seat_people(maker: galaxies.Maker, game: Path, name: str) -> tuple[Path, list[Player]]:
    """A copy of a game whose orders wait in files. People now hold those seats, and the orders."""
    copy = next(copies_of(game, 1))
    galaxies.query(copy, "UPDATE game SET name = ?", name)
    galaxies.query(copy, "UPDATE players SET controller = 'person', email = id || '@example.org'")
    players = []
    for path in sorted((copy / "orders").glob("*.txt")):
        link = urlsplit(maker.call("player", copy, "link", path.stem).strip()).path
        players.append(Player(link, b"\n".join(path.read_bytes().splitlines()[3:-1])))
        path.unlink()
    return copy, players


def play_at_once(server: Server, players: list[Player], rounds: int) -> None:
    """In a round each makes ten requests, as one who composes and sends. Any refusal raises."""

    def play(player: Player) -> None:
        with closing(server.connect()) as connection:
            for _ in range(rounds):
                end = time.monotonic() + ROUND_SECONDS
                ask(connection, player.link)
                for _ in range(6):
                    ask(connection, f"{player.link}/check", player.orders)
                ask(connection, f"{player.link}/orders", player.orders)
                ask(connection, f"{player.link}/report.json")
                ask(connection, player.link)
                time.sleep(max(0, end - time.monotonic()))

    with ThreadPoolExecutor(len(players)) as pool:
        list(pool.map(play, players))
