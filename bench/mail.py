"""Times an idle cron and one that finds 1,000 mails. Usage: /usr/bin/python3 mail.py STELLAIRE"""

import json
import sqlite3
import sys
import tempfile
from contextlib import closing
from email.message import EmailMessage
from email.utils import formatdate, make_msgid
from pathlib import Path

from measure import Cost, median_cost, run_once

sys.path.append(str(Path(__file__).parent.parent / "tests" / "mail"))
from servers import ADDRESS, HOST, SECRET, Dovecot, Smtp, make_certificate  # noqa: E402

COMMAND = str(Path(sys.argv[1]).resolve())
STARS, PLAYERS, MAILS, IDLE_RUNS, TURNS = 3000, 50, 1000, 31, 7


def run(*words: object) -> Cost:
    return run_once([COMMAND, *words])


def found(game: Path) -> list[bytes]:
    """Plays some turns, then hands the seats to people who mail what the computer would."""
    run("new", game, "--stars", str(STARS), "--bots", str(PLAYERS), "--seed", "1")
    run("play", game, "--turns", str(TURNS))
    run("bot", game)
    blocks = {}
    for path in sorted(game.glob("orders/*.txt")):
        blocks[f"{path.stem}@example.org"] = path.read_text("utf-8")
        path.unlink()
    with closing(sqlite3.connect(game / "game.db", isolation_level=None)) as database:
        database.execute("UPDATE players SET controller = 'person', email = id || '@example.org'")
    return [letter(*block) for block in blocks.items() for _ in range(MAILS // PLAYERS)]


def letter(sender: str, text: str) -> bytes:
    mail = EmailMessage()
    mail["From"], mail["To"] = sender, ADDRESS
    mail["Date"], mail["Message-ID"] = formatdate(), make_msgid(domain="example.org")
    mail.set_content(text)
    return bytes(mail)


def measure(name: str, game: Path, dovecot: Dovecot, transports: dict[str, object]) -> None:
    mails = found(game)
    schedule = {"days": "daily", "hour": "20:00", "zone": "Europe/Paris"}
    settings: dict[str, object] = {"address": ADDRESS, "schedule": schedule, **transports}
    (game / "game.yaml").write_text(json.dumps(settings))
    (game / "secret").write_text(SECRET)
    run("cron", game)
    idle = median_cost(IDLE_RUNS, lambda: run("cron", game))

    for mail in mails:
        dovecot.deliver(mail)
    busy = run("cron", game)
    with closing(sqlite3.connect(game / "game.db")) as database:
        receipts = "SELECT count(*) FROM mail_out WHERE state = 'sent' AND topic LIKE '%receipt'"
        assert database.execute(receipts).fetchone() == (MAILS,) and dovecot.waiting() == 0
    print(
        f"| {name} | {idle.wall * 1000:.1f} ms ({idle.cpu * 1000:.1f} CPU)"
        f" | {busy.wall:.1f} s ({busy.cpu:.1f} CPU) |"
    )


def main() -> None:
    print(f"| mailbox and sending | nothing to do | {MAILS:,} mails, answered |\n|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch)
        certificate, key = make_certificate(root)
        dovecot = Dovecot(root, certificate, key)
        smtp = Smtp(dovecot, certificate, key)
        try:
            login: dict[str, object] = {
                "password_file": "secret",
                "ca_file": str(certificate),
                "tls": True,
            }
            servers: dict[str, object] = {
                "imap": dict(login, url=f"imaps://{HOST}:{dovecot.secure_port}"),
                "smtp": dict(login, url=f"smtp://{HOST}:{smtp.port}"),
            }
            measure("IMAP and SMTP, with TLS", root / "remote", dovecot, servers)
            local: dict[str, object] = {"maildir": str(dovecot.maildir)}
            measure("Maildir and `outbox/`", root / "local", dovecot, local)
        finally:
            smtp.stop()
            dovecot.stop()


if __name__ == "__main__":
    main()
