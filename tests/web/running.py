"""`serve` and `solo` as processes on loopback, and a game whose mail is in folders."""

import email
import email.policy
import email.utils
import http.client
import json
import os
import re
import subprocess
import tempfile
from collections import namedtuple
from urllib.parse import urlsplit

Reply = namedtuple("Reply", "status headers text")
PLAYERS = [
    {"id": name, "email": f"{name}@example.org", "password": f"{name}7pass", "language": "en"}
    for name in ("vega", "altair")
]


def ask(url, body=None, connection=None, **headers):
    parts = urlsplit(url)
    connection = connection or http.client.HTTPConnection(parts.netloc, timeout=120)
    try:
        target = parts.path + (parts.query and f"?{parts.query}")
        if body is None:
            connection.request("GET", target, headers=headers)
        else:
            connection.request("POST", target, body.encode(), headers)
        reply = connection.getresponse()
        return Reply(reply.status, reply.headers, reply.read().decode())
    finally:
        connection.close()


class Running:
    """`url` is the first that it prints. It runs far from the checkout, and opens no browser."""

    def __init__(self, test, command, *words, **environment):
        self.log = tempfile.TemporaryFile("w+")
        self.process = subprocess.Popen(
            [command, *map(str, words)],
            cwd="/",
            env={"PATH": os.defpath, "G_SLICE": "always-malloc", **environment},
            stdout=subprocess.PIPE,
            stderr=self.log,
            text=True,
        )
        self.test, self.said, self.errors = test, "", None
        test.addCleanup(self.stop)
        while "http://" not in self.said and (line := self.process.stdout.readline()):
            self.said += line
        self.url = re.search(r"http://\S+", self.said)[0].rstrip("/")
        ask(self.url)

    def stop(self):
        """Gives what it wrote on standard error."""
        if self.errors is None:
            self.process.terminate()
            self.process.communicate(timeout=120)
            with self.log:
                self.log.seek(0)
                self.errors = self.log.read()
            self.test.assertEqual(self.process.returncode, 0, self.errors)
        return self.errors


class MailGame:
    """Vega and Altair, in a game that is served, and whose turn runs once both have played."""

    def __init__(self, test, command, folder, *options):
        self.command, self.folder = command, folder / "orion"
        (folder / "players.yaml").write_text(json.dumps(PLAYERS))
        players = ("--players", folder / "players.yaml")
        self.call("new", *players, "--preset", "quick", "--seed", "served", *options)
        self.server = Running(test, command, "serve", self.folder, "--listen", "127.0.0.1:0")
        self.configure(self.server.url)
        self.call("cron")

    def configure(self, url):
        settings = {
            "address": "game@example.org",
            "web": {"url": url},
            "schedule": {"days": "daily", "hour": "20:00", "zone": "UTC", "early": True},
        }
        (self.folder / "game.yaml").write_text(json.dumps(settings))

    def call(self, name, *words, **options):
        words = [self.command, name, self.folder, *map(str, words)]
        return subprocess.run(
            words, check=True, cwd="/", stdout=subprocess.PIPE, text=True, **options
        ).stdout

    def last_mail(self, player):
        path = max(self.folder.glob(f"outbox/*-{player}@example.org.eml"))
        mail = email.message_from_bytes(path.read_bytes(), policy=email.policy.default)
        return mail.get_body(("plain",)).get_content().replace("\r", "")

    def link(self, player):
        """As the player finds it."""
        return re.search(r"^https?://\S+$", self.last_mail(player), re.MULTILINE)[0]

    def orders(self, player):
        """A whole block that the computer would give."""
        self.call("bot", player)
        path = self.folder / f"orders/{player}.txt"
        text = path.read_text()
        path.unlink()
        return text

    def mail_orders(self, player):
        head = f"From: {player}@example.org\nDate: {email.utils.formatdate()}\n"
        head += "Content-Type: text/plain; charset=utf-8\n\n"
        self.call("receive", input=head + self.orders(player))

    def source(self, turn, player):
        """The door by which his orders of that turn came."""
        return next(self.folder.glob(f"orders/{turn:04}/*/{player}.txt")).parent.name
