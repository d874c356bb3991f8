"""Games played from sign-up to turn 3 through real servers. Usage: test_servers.py STELLAIRE"""

import re
import subprocess
import unittest

from server_test import COMMAND, MASTER, ServerTest, text_of
from servers import SECRET_START

# What each game's players write to sign up, and in which charsets.
PLAYERS = {
    "empire": {
        "anne@example.org": ("INSCRIPTION Ligue de Céphée", "iso-8859-1"),
        "bob@example.org": ("Join Orion", "utf-8"),
    },
    "quadrant": {
        "anna@example.org": ("РЕГИСТРАЦИЯ Союз Ёлки", "koi8-r"),
        "boris@example.org": ("Регистрация Орион", "windows-1251"),
    },
}


class WholeGames(ServerTest):
    def sign_up(self, players):
        for address, (request, charset) in players.items():
            self.write(address, request, charset)
        self.cron()
        for address in players:
            (invitation,) = self.smtp.take(address)
            self.write(address, re.search(r"\w+ [a-z2-9]{10,}\W*$", text_of(invitation), re.M)[0])
        self.cron()

    def answer_report(self, address, charset):
        """Sends the report's ready block back, with the orders that the computer would give."""
        report = self.smtp.take(address)[-1]
        block, page = report.iter_attachments()
        seat = self.sql(f"SELECT id FROM players WHERE email = '{address}'")[0]
        self.assertIn(self.run_command("report", seat), text_of(report).replace("\r", ""))
        self.assertEqual(page.get_content_type(), "text/html")
        self.run_command("bot", seat)
        advice = self.dir / "orders" / f"{seat}.txt"
        orders = advice.read_text("utf-8").splitlines()[3:-1]
        advice.unlink()
        *opening, end = [line for line in block.get_content().splitlines() if line[:1] != ";"]
        self.write(address, "\n".join([*opening, *orders, end]), charset)

    def play(self, game):
        players = PLAYERS[game]
        first, second = players
        self.found(game)
        self.assertNotIn("WRONG", self.run_command("mail-test"))
        self.sign_up(players)
        for address, (_, charset) in players.items():
            self.answer_report(address, charset)
        self.cron()
        self.assertEqual(self.turn(), 1)

        # The deadline passes while the mailbox is down.
        self.answer_report(first, players[first][1])
        self.dovecot.stop()
        self.sql("UPDATE timetable SET deadline = unixepoch() - 1")
        self.assertIn(str(self.line.port), self.run_command("cron", status=75))
        self.assertEqual(self.run_command("cron", status=75), "")
        self.assertEqual(self.turn(), 1)
        self.dovecot.start()
        self.cron()
        self.assertEqual(self.turn(), 2)

        # The SMTP server takes the third mail, and cuts the line before it says so.
        for address, (_, charset) in players.items():
            self.answer_report(address, charset)
        self.smtp.mails_before_cut = 3
        self.run_command("cron", status=75)
        self.smtp.stop()
        self.run_command("cron", status=75)
        self.smtp.start()
        self.cron()
        _, report, same_report = self.smtp.take(first)
        self.assertEqual(report["Message-ID"], same_report["Message-ID"])
        self.assertEqual(len(self.smtp.take(second)), 2)

        self.assertEqual(self.turn(), 3)
        self.assertEqual(
            self.sql("SELECT turn FROM turn_orders WHERE source = 'mail'"), [1, 1, 2, 3, 3]
        )
        self.assertEqual(self.sql("SELECT sum(refused) FROM turn_orders WHERE seat < 2"), [0])
        self.assertEqual(sum("Digest" in mail["Subject"] for mail in self.smtp.take(MASTER)), 3)
        self.assertNotIn(SECRET_START.encode(), (self.dir / "game.db").read_bytes())
        self.run_command("verify")

    def test_empire_from_sign_up_to_turn_3(self):
        self.play("empire")

    def test_quadrant_from_sign_up_to_turn_3(self):
        self.play("quadrant")

    def test_a_line_cut_anywhere_loses_and_doubles_nothing(self):
        self.found("empire")
        for number in range(130):
            self.dovecot.deliver(f"From: n{number}@example.org\n\n{'text ' * 100}\n".encode())
        statuses = []
        while self.dovecot.waiting():
            self.line.budget = 1000 * len(statuses) ** 2
            statuses.append(
                subprocess.run([COMMAND, "cron", self.dir], capture_output=True).returncode
            )
            (stored,) = self.sql("SELECT count(*) FROM mail_in")
            self.assertGreaterEqual(stored + self.dovecot.waiting(), 130)
        self.assertEqual(statuses[:8], [75] * 8)
        self.assertEqual(self.sql("SELECT count(*) FROM mail_in"), [130])
        self.assertEqual(len(list(self.dovecot.maildir.glob(".Processed/*/*"))), 130)

    def test_the_settings_test_names_each_fault(self):
        self.found("empire")
        for secret in ("password_command", "token_command"):
            self.configure(password_file=None, **{secret: "cat secret"})
            self.assertEqual(self.run_command("mail-test").count("with TLS"), 2)
        self.configure(password_file=None, password_command="cat secret >&2; false")
        self.assertEqual(self.run_command("mail-test", status=1).count("status 1"), 2)
        self.configure(password_file=None, password_command="echo wrong")
        self.assertEqual(self.run_command("mail-test", status=1).count("check user"), 2)
        self.configure(ca_file=None)
        self.assertEqual(self.run_command("mail-test", status=1).count("as ca_file"), 2)
        self.configure()
        (self.dir / "secret").chmod(0o644)
        self.assertIn("chmod 600", self.run_command("mail-test", status=1))
        self.smtp.stop()
        self.smtp.start(offer_tls=False)
        self.assertIn("STARTTLS", self.run_command("mail-test", status=1))


if __name__ == "__main__":
    unittest.main()
