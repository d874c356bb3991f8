"""Plays a year by mail, then times a club's commands and requests on that game.

Usage: club.py STELLAIRE [SEED]
"""

import os
import shutil
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
from email.message import EmailMessage
from email.utils import formatdate, make_msgid
from pathlib import Path

import galaxies
from measure import Cost, ruler, run_once
from sizes import megabytes

# Stars and players: a usual game, and one of ten times that size.
GAMES = [(500, 12), (5000, 120)]
TURNS = 104
TURN_SECONDS = 84 * 3600
ADDRESS = "game@example.org"
SETTINGS = f"""address: {ADDRESS}
master: master@example.org
maildir: box
web: {{url: "https://games.example.org"}}
schedule: {{early: true}}
"""

Row = tuple[str, str]


@dataclass
class Club:
    maker: galaxies.Maker
    game: Path
    ids: list[str]

    def run(self, command: str, *arguments: object) -> Cost:
        return run_once([self.maker.program, command, self.game, *arguments])

    def post(self, sender: str, text: str) -> None:
        mail = EmailMessage()
        mail["From"], mail["To"], mail["Date"] = f"{sender}@example.org", ADDRESS, formatdate()
        mail["Message-ID"] = make_msgid(domain="example.org")
        mail.set_content(text)
        (self.game / "box/new" / mail["Message-ID"].strip("<>")).write_bytes(bytes(mail))

    def cron(self) -> Cost:
        """What leaves the host is deleted, since a real game does not keep it."""
        shutil.rmtree(self.game / "outbox", ignore_errors=True)
        return self.run("cron")

    def take_orders(self, player: str) -> str:
        path = self.game / "orders" / f"{player}.txt"
        text = path.read_text("utf-8")
        path.unlink()
        return text

    def let_days_pass(self) -> None:
        """Dates the mail back, or else the whole year would seem to have passed in one day."""
        galaxies.query(self.game, "UPDATE mail_out SET queued_at = queued_at - ?", TURN_SECONDS)
        earlier = time.time() - TURN_SECONDS
        for mail in self.game.glob("box/.Processed/cur/*"):
            os.utime(mail, (earlier, earlier))

    def play_turn(self) -> Cost:
        self.let_days_pass()
        self.run("bot", *self.ids)
        for player in self.ids:
            self.post(player, self.take_orders(player))
        return self.cron()


def found(maker: galaxies.Maker, stars: int, players: int) -> Club:
    game = maker.endless(stars, players)
    galaxies.query(game, "UPDATE players SET controller = 'person', email = id || '@example.org'")
    for part in ("cur", "new", "tmp"):
        (game / "box" / part).mkdir(parents=True)
    (game / "game.yaml").write_text(SETTINGS)
    club = Club(maker, game, [])
    club.cron()
    return club


def playing(club: Club) -> list[str]:
    sql = """SELECT group_concat(id) FROM players JOIN standings USING (seat)
             WHERE turn = (SELECT max(turn) FROM standings) AND NOT out"""
    return str(galaxies.query(club.game, sql)).split(",")


def shown(cost: Cost) -> str:
    return f"{cost.cpu * 1000:,.0f} ms"


def year(club: Club) -> Iterator[Row]:
    for _ in range(TURNS):
        club.ids = playing(club)
        cost = club.play_turn()
    assert galaxies.query(club.game, "SELECT max(turn) FROM revisions") == TURNS
    club.ids = playing(club)
    yield "mails received", f"{galaxies.query(club.game, 'SELECT count(*) FROM mail_in'):,}"
    yield "`game.db`", f"{megabytes(club.game / 'game.db'):.0f} MB"
    yield "`cron` that takes everybody's orders, runs the turn and mails it", shown(cost)
    yield "`cron` with nothing to do", shown(club.cron())


def requests(club: Club) -> Iterator[Row]:
    player = club.ids[0]
    club.run("bot", player)
    lines = club.take_orders(player).splitlines()
    heading, orders = "\n".join(lines[:3]), "\n".join(lines[3:])
    for name, sender, text in (
        ("orders", player, f"{heading}\n{orders}"),
        ("`ADD`", player, f"{heading}\nADD\nBUDGET IMPERIAL RESEARCH 100\nEND"),
        ("`MESSAGE MASTER`", player, f"{heading}\nMESSAGE MASTER\nHello\nEND_MESSAGE\nEND"),
        ("a question", player, "Could the next turn wait until Friday?"),
        ("`STATUS`", player, "STATUS"),
        ("`GAMES`", player, "GAMES"),
        ("`RULES`", player, "RULES"),
        ("`REPORT 50 FULL`", player, "REPORT 50 FULL"),
        ("`JOIN`", "newcomer", "JOIN Newcomers"),
    ):
        club.post(sender, text)
        yield f"… with one mail: {name}", shown(club.cron())
        assert any((club.game / "outbox").iterdir()), name


def commands(club: Club) -> Iterator[Row]:
    player, scratch = club.ids[0], club.maker.vacant().parent
    export = scratch / "export.yaml"
    export.write_text(club.maker.call("export", club.game))
    taken = "SELECT id FROM mail_in WHERE sender = ? ORDER BY id LIMIT 1 OFFSET ?"
    number = galaxies.query(club.game, taken, f"{player}@example.org", TURNS - 1)
    reason = ("--reason", "to time it")
    steps: list[tuple[str, tuple[object, ...]]] = [
        ("status", ()),
        ("mail-log", ()),
        ("mail-log N", (number,)),
        ("player link", ("link", player)),
        ("report --full", (player, "--full")),
        ("report --format html", (player, "--format", "html")),
        ("announce", ("There is no turn at Easter.",)),
        ("rules", ()),
        ("import --dry-run", (export, "--dry-run")),
        ("rerun", ("--mail", number)),
        ("rules KEY=VALUE", ("ships.Cr.cost=12", *reason)),
        ("rollback --to 1", ("--to", 1)),
        ("rollback --undo", ("--undo",)),
        ("backup", (scratch / "backup.db",)),
        ("verify", ()),
        ("site", (scratch / "running",)),
    ]
    for name, arguments in steps:
        yield f"`{name}`", shown(club.run(name.split()[0], *arguments))
    sequel = [club.maker.program, "new", scratch / "next", "--players-from", club.game]
    yield "`new --players-from`", shown(run_once(sequel))
    club.run("rules", f"victory.last_turn={TURNS + 1}", *reason)
    club.run("turn")
    yield "`site`, once the game is over", shown(club.run("site", scratch / "finished"))
    yield "`record`", shown(club.run("record"))


def main() -> None:
    program = Path(sys.argv[1]).resolve()
    columns = []
    with tempfile.TemporaryDirectory(dir=program.parent) as scratch:
        maker = galaxies.Maker(program, Path(scratch), sys.argv[2] if sys.argv[2:] else "club")
        for stars, players in GAMES:
            club = found(maker, stars, players)
            columns.append([*year(club), *requests(club), *commands(club)])
    headings = " | ".join(f"{stars:,} stars, {players} players" for stars, players in GAMES)
    print(f"| after {TURNS} turns | {headings} |\n|---|--:|--:|")
    for rows in zip(*columns):
        print(f"| {rows[0][0]} | {' | '.join(figure for _, figure in rows)} |")
    print(f"\nA ruler took {ruler() * 1000:.0f} ms.")


if __name__ == "__main__":
    main()
