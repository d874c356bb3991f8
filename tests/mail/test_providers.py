"""What providers really do, on real servers. Usage: test_providers.py STELLAIRE"""

import json
import os
import subprocess
import unittest

from server_test import COMMAND, MASTER, ServerTest, text_of
from servers import HOST

NAMES = ["anne", "bob", "carl", "dora"]
NO_MOVE = "imap_capability = IMAP4rev1 LITERAL+"
UNDER_INBOX = "namespace inbox {\n inbox = yes\n prefix = INBOX.\n separator = .\n}"
FLAGGED_JUNK = "namespace inbox {\n inbox = yes\n mailbox Pourriel {\n special_use = \\Junk\n}\n}"
SPAM = "From: n{}@example.net\n\nAn offer\n"


def orders_of(name, password=None):
    return f"From: {name}@example.org\n\nDOMAIN {name} {password or name + '7pass'}\nEND\n".encode()


class Providers(ServerTest):
    def setUp(self):
        super().setUp()
        self.seat_players(NAMES)

    def seat_players(self, names, domain="example.org"):
        players = [{"id": n, "email": f"{n}@{domain}", "password": f"{n}7pass"} for n in names]
        (self.root / "players.yaml").write_text(json.dumps(players))
        self.run_command("new", "--players", self.root / "players.yaml", "--game", "quadrant")
        self.give_secret()
        self.cron()
        self.smtp.inboxes.clear()

    def change(self, **changes):
        file = self.dir / "game.yaml"
        file.write_text(json.dumps({**json.loads(file.read_text()), **changes}))

    def all_send_orders(self):
        for name in NAMES:
            self.dovecot.deliver(orders_of(name))

    def pass_deadline(self):
        self.sql("UPDATE timetable SET deadline = unixepoch() - 1")

    def kept_in(self, folder):
        return len([path for path in self.dovecot.maildir.glob(f"{folder}/[cn]*/*")])

    def alerts(self):
        mails = [mail for mail in self.smtp.take(MASTER) if "needs you" in mail["Subject"]]
        return " ".join(" ".join(map(text_of, mails)).split())

    def test_a_long_backlog_is_read_at_once(self):
        for number in range(220):
            self.dovecot.deliver(SPAM.format(number).encode())
        self.all_send_orders()
        self.cron()
        self.assertEqual(self.turn(), 1)

    def test_no_move_folders_under_the_inbox_and_names_with_accents(self):
        self.dovecot.reconfigure(f"{NO_MOVE}\n{UNDER_INBOX}")
        self.dovecot.deliver(orders_of("anne"))
        self.change(processed="Traités")
        self.cron()
        self.assertEqual(self.kept_in(".Trait&AOk-s"), 1)

        imap = json.loads((self.dir / "game.yaml").read_text())["imap"]
        self.change(imap={**imap, "url": imap["url"] + "/Ходы"})
        self.dovecot.deliver(orders_of("bob"), ".&BCUEPgQ0BEs-")
        self.cron()
        self.assertEqual((self.kept_in(".&BCUEPgQ0BEs-"), self.kept_in(".Trait&AOk-s")), (0, 2))

    def test_a_login_is_chosen_that_can_work(self):
        for mechanisms in ("digest-md5 cram-md5 login", "cram-md5"):
            self.dovecot.reconfigure(f"auth_mechanisms = {mechanisms}")
            self.assertNotIn("WRONG", self.run_command("mail-test"))
        (greeting,) = self.smtp.greetings
        self.assertIn(".", greeting)

    def test_starttls_for_imap(self):
        port = self.dovecot.listen_in_the_clear()
        imap = json.loads((self.dir / "game.yaml").read_text())["imap"]
        self.change(imap={**imap, "url": f"imap://{HOST}:{port}", "tls": True})
        self.all_send_orders()
        self.cron()
        self.assertEqual(self.turn(), 1)
        self.assertIn("TLS", (self.root / "log").read_text().split("mpid=")[-1].splitlines()[0])

    def test_a_mail_that_cannot_be_fetched_stops_nothing_and_is_named(self):
        self.dovecot.deliver(SPAM.format(1).encode(), mode=0)
        self.all_send_orders()
        self.assertIn("cannot be fetched", self.run_command("mail-test", status=1))
        self.run_command("cron", status=75)
        self.assertEqual((self.turn(), self.dovecot.waiting()), (1, 1))
        self.assertIn("cannot be fetched", self.alerts())

        self.dovecot.deliver(SPAM.format(2).encode(), mode=0)
        self.run_command("cron", status=75)
        self.pass_deadline()
        self.run_command("cron", status=75)
        self.assertEqual(self.turn(), 2)

    def test_no_turn_runs_while_the_server_gives_no_mail_at_all(self):
        for name in NAMES:
            self.dovecot.deliver(orders_of(name), mode=0)
        self.pass_deadline()
        self.run_command("cron", status=75)
        self.assertEqual(self.turn(), 0)
        for path in self.dovecot.maildir.glob("[cn]*/*"):
            path.chmod(0o600)
        self.cron()
        self.assertEqual(self.sql("SELECT count(*) FROM turn_orders WHERE source = 'mail'"), [4])

    def test_a_failed_move_stops_nothing_and_is_named(self):
        self.change(processed="a..b")
        self.assertIn("answered: NO", self.run_command("mail-test", status=1))
        self.all_send_orders()
        for _ in range(2):
            self.run_command("cron", status=75)
        self.assertEqual((self.turn(), self.sql("SELECT count(*) FROM mail_in")), (1, [4]))
        self.assertIn("cannot move", self.alerts())
        self.change(processed="Done")
        self.cron()

    def test_only_a_right_password_is_taken_from_the_junk(self):
        self.dovecot.reconfigure(FLAGGED_JUNK)
        for mail in (orders_of("anne"), orders_of("bob", "guess"), SPAM.format(1).encode()):
            self.dovecot.deliver(mail, ".Pourriel")
        self.dovecot.deliver(orders_of("carl"), ".Spam")
        self.cron(), self.cron()
        self.assertEqual(sorted(self.smtp.inboxes), ["anne@example.org", "carl@example.org"])
        self.assertEqual((self.kept_in(".Pourriel"), self.kept_in(".Processed")), (2, 2))
        self.assertFalse(list(self.dovecot.maildir.glob(".Pourriel/cur/*,S")))

    def test_two_crons_on_one_mailbox_each_get_their_orders(self):
        first, self.dir = self.dir, self.root / "second"
        self.seat_players(["eve", "fred"])
        for name in ("eve", "fred"):
            self.dovecot.deliver(orders_of(name))
        self.all_send_orders()
        crons = [subprocess.Popen([COMMAND, "cron", game]) for game in (first, self.dir)]
        self.assertEqual([cron.wait() for cron in crons], [0, 0])
        for self.dir in (first, self.dir):
            self.assertEqual(self.turn(), 1)

        self.dovecot.deliver(b"Subject: again\n" + orders_of("eve"))
        subprocess.run([COMMAND, "cron", first], check=True)
        self.smtp.inboxes.clear()
        self.cron()
        self.assertEqual(list(self.smtp.inboxes), ["eve@example.org"])

    def test_no_deadline_starts_while_reports_wait_on_the_account(self):
        for turn, words in enumerate((self.smtp.over_quota, "451 4.7.1 Not now"), 1):
            self.smtp.quota, self.smtp.over_quota = 3, words
            self.pass_deadline()
            self.assertIn(words, self.run_command("cron", "--verbose", status=75))
            self.pass_deadline()
            self.run_command("cron", status=75)
            self.assertEqual(self.turn(), turn)
            self.smtp.quota = None
            self.cron()
            self.assertEqual([len(self.smtp.take(f"{n}@example.org")) > 0 for n in NAMES], [1] * 4)

    def test_refused_players_hold_up_nobody_and_are_named_to_the_master(self):
        self.smtp.refusals = {
            "RCPT anne@example.org": "550 5.1.1 No such user",
            "DATA dora@example.org": "554 Looks like spam",
        }
        self.pass_deadline()
        self.run_command("cron", status=75)
        alerts = self.alerts()
        self.assertRegex(alerts, "anne@example.org was refused.* No such user")
        self.assertRegex(alerts, "dora@example.org was refused.* Looks like spam")
        self.change(master=None)
        self.pass_deadline()
        self.run_command("cron", status=1)
        self.assertEqual(self.turn(), 2)
        self.smtp.refusals = {}
        self.run_command("send")
        self.assertEqual(len(self.smtp.take("anne@example.org")), 2)

    def test_a_refused_login_shows_the_servers_words_and_fails_the_command(self):
        (self.dir / "secret").write_text("wrong")
        said = self.run_command("cron", status=1)
        self.assertIn("NO [AUTHENTICATIONFAILED]", said)
        self.assertIn("535 5.7.8", said)

    def test_a_damaged_database_is_mailed_to_the_master_once(self):
        (self.dir / "game.db").write_text("not a database" * 100)
        for _ in range(2):
            self.run_command("cron", status=1)
        (alert,) = self.smtp.take(MASTER)
        self.assertIn("game.db", text_of(alert))

    def test_an_international_domain_is_one_in_both_its_forms(self):
        self.run_command("player", "set", "anne", "--email", "anne@café.example")
        self.dovecot.deliver(b"From: anne@xn--caf-dma.example\n\nPASSWORD\n")
        self.cron()
        self.assertIn("anne7pass", text_of(self.smtp.take("anne@xn--caf-dma.example")[-1]))

    def test_the_settings_test_fails_on_a_command_that_cron_would_not_find(self):
        (self.root / "my-secret").write_text("#!/bin/sh\ncat secret\n")
        (self.root / "my-secret").chmod(0o755)
        self.configure(password_file=None, password_command="my-secret")
        path = {**os.environ, "PATH": f"{self.root}:{os.environ['PATH']}"}
        done = subprocess.run([COMMAND, "mail-test", self.dir], env=path, capture_output=True)
        self.assertEqual((done.returncode, done.stdout.count(b"full path")), (1, 2))

    def test_receive_as_a_user_who_cannot_see_the_game_asks_for_another_try(self):
        self.dir.chmod(0)
        self.addCleanup(self.dir.chmod, 0o700)
        # Root sees everything until it gives up these two rights.
        blind = ["setpriv", "--bounding-set=-dac_override,-dac_read_search"] * (os.geteuid() == 0)
        receive = [*blind, COMMAND, "receive", self.dir]
        done = subprocess.run(receive, input=orders_of("anne"), capture_output=True)
        self.assertEqual(done.returncode, 75)
        self.assertIn(b"Permission denied", done.stderr)


if __name__ == "__main__":
    unittest.main()
