"""What the tests that use real servers share. Their first argument is the command's path."""

import json
import smtplib
import sqlite3
import ssl
import subprocess
import sys
import tempfile
import unittest
from contextlib import closing
from email.message import EmailMessage
from email.utils import formatdate, make_msgid
from pathlib import Path

from servers import ADDRESS, HOST, SECRET, SECRET_START, Dovecot, Line, Smtp, make_certificate

COMMAND = str(Path(sys.argv.pop(1)).resolve())
MASTER = "master@example.org"


def text_of(mail):
    return mail.get_body(("plain",)).get_content()


class ServerTest(unittest.TestCase):
    def setUp(self):
        self.root = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.certificate, key = make_certificate(self.root)
        self.dovecot = Dovecot(self.root, self.certificate, key)
        self.addCleanup(self.dovecot.stop)
        self.smtp = Smtp(self.dovecot, self.certificate, key)
        self.addCleanup(self.smtp.stop)
        self.line = Line(self.dovecot.secure_port)
        self.addCleanup(self.line.listener.close)
        self.dir = self.root / "trial"

    def run_command(self, name, *words, status=0):
        done = subprocess.run([COMMAND, name, self.dir, *words], capture_output=True, text=True)
        self.assertEqual(done.returncode, status, done.stdout + done.stderr)
        self.assertNotIn(SECRET_START, done.stdout + done.stderr)
        return done.stdout + done.stderr

    def sql(self, statement):
        with closing(sqlite3.connect(self.dir / "game.db", isolation_level=None)) as database:
            return [row[0] for row in database.execute(statement)]

    def configure(self, **changes):
        login = {"password_file": "secret", "ca_file": str(self.certificate), **changes}
        settings = {
            "address": ADDRESS,
            "master": MASTER,
            "imap": {"url": f"imaps://{HOST}:{self.line.port}", **login},
            "smtp": {"url": f"smtp://{HOST}:{self.smtp.port}", "tls": True, **login},
            "schedule": {"days": "daily", "hour": "20:00", "zone": "Europe/Paris", "early": True},
        }
        (self.dir / "game.yaml").write_text(json.dumps(settings))

    def found(self, game):
        size = ["--stars", "150"] if game == "empire" else []
        self.run_command("new", "--game", game, "--open", "2", "--bots", "1", "--seed", "1", *size)
        self.give_secret()

    def give_secret(self):
        (self.dir / "secret").touch(0o600)
        (self.dir / "secret").write_text(SECRET + "\r\n")
        self.configure()

    def write(self, sender, text, charset="utf-8"):
        mail = EmailMessage()
        mail["From"], mail["To"] = sender, ADDRESS
        mail["Date"], mail["Message-ID"] = formatdate(), make_msgid(domain="client.example")
        mail.set_content(text, charset=charset, cte="quoted-printable")
        with smtplib.SMTP(HOST, self.smtp.port, local_hostname="localhost") as client:
            client.starttls(context=ssl.create_default_context(cafile=self.certificate))
            client.login(sender, SECRET)
            client.send_message(mail)

    def cron(self):
        self.assertEqual(self.run_command("cron"), "")
        self.assertEqual(self.dovecot.waiting(), 0)

    def turn(self):
        return self.sql("SELECT max(turn) FROM revisions")[0]
