"""Forty turns in which everything goes wrong. Usage: test_soak.py STELLAIRE

Every block has one order that no other has. In the end, each such order must have run once, or
else a mail must have told its player why it did not. Set SOAK_SEED to play another game.
"""

import json
import os
import random
import shutil
import subprocess
import time
import unittest
from collections import Counter, defaultdict
from dataclasses import dataclass
from email.utils import formatdate, make_msgid

from server_test import COMMAND, MASTER, ServerTest, text_of
from servers import ADDRESS

TURNS = 40
PLAYERS = ["anne", "boris", "chloe"]


@dataclass
class Sending:
    player: str
    message_id: str
    order: str
    turn: int


def address_of(player):
    return f"{player}@example.org"


class Soak(ServerTest):
    def setUp(self):
        super().setUp()
        self.dice = random.Random(os.environ.get("SOAK_SEED", "1"))
        self.sendings = []
        self.mails = defaultdict(dict)
        seats = [{"id": p, "name": p, "email": address_of(p), "language": "en"} for p in PLAYERS]
        (self.root / "players.yaml").write_text(json.dumps(seats))
        self.run_command(
            "new", "--players", self.root / "players.yaml", "--stars", "100", "--seed", "1"
        )
        self.give_secret()
        self.passwords = dict(zip(PLAYERS, self.sql("SELECT password FROM players ORDER BY seat")))

    def deliver(self, sender, text, folder=""):
        message_id = make_msgid(domain="client.example")
        head = f"From: {sender}\nTo: {ADDRESS}\nDate: {formatdate()}\nMessage-ID: {message_id}\n"
        self.dovecot.deliver(f"{head}\n{text}\n".encode(), folder)
        return message_id

    def send(self, player, heading="", adds=False, folder=""):
        first, second = (share + 1 for share in divmod(len(self.sendings), 40))
        last = 100 - first - second
        order = (
            f"BUDGET IMPERIAL ESPIONAGE {first} STABILITY {second} RESEARCH {last}"
            if adds
            else f"BUDGET RESEARCH SHIPS {first} DEFENSES {second} INDUSTRY {last}"
        )
        lines = [heading, f"DOMAIN {player} {self.passwords[player]}", "ADD" * adds, order, "END"]
        message_id = self.deliver(address_of(player), "\n".join(lines), folder)
        self.sendings.append(Sending(player, message_id, order, self.turn() + 1))

    def everybody_writes(self, but=None):
        for player in PLAYERS:
            if player == but:
                continue
            self.send(player, self.dice.choice(["", f"TURN {self.turn() + 1}"]))
            if self.dice.random() < 0.3:
                self.send(player, adds=self.dice.random() < 0.5)

    def try_cron(self):
        done = subprocess.run([COMMAND, "cron", self.dir], capture_output=True, text=True)
        self.assertIn(done.returncode, (0, 75), done.stderr)

    def finish_turn(self, turn):
        """Lets time pass, with all servers well, until the turn has run and its mail has left."""
        for _ in range(4):
            self.sql("UPDATE mail_out SET tried_at = 0 WHERE state = 'queued'")
            self.try_cron()
            waiting = self.sql("SELECT id FROM mail_out WHERE state = 'queued'")
            if self.turn() >= turn and not waiting and not self.dovecot.waiting():
                break
            if self.turn() < turn:
                self.sql("UPDATE timetable SET deadline = unixepoch() - 1 WHERE deadline > 0")
        self.assertEqual(self.turn(), turn)

    def calm(self):
        self.everybody_writes()

    def mailbox_down(self):
        turn = self.turn()
        self.dovecot.stop()
        self.everybody_writes()
        self.sql("UPDATE timetable SET deadline = unixepoch() - 1")
        self.try_cron()
        self.assertEqual(self.turn(), turn)
        self.dovecot.start()

    def line_cut(self):
        self.everybody_writes()
        self.line.budget = self.dice.randrange(2000, 7000)
        self.try_cron()
        self.line.budget = float("inf")

    def sender_down(self):
        self.everybody_writes()
        self.smtp.stop()
        self.try_cron()
        self.smtp.start()

    def quota_reached(self):
        self.everybody_writes()
        self.smtp.quota = self.dice.randrange(5)
        self.try_cron()
        self.smtp.quota = None

    def player_refused(self):
        self.everybody_writes()
        self.smtp.refusals = {f"RCPT {address_of(self.dice.choice(PLAYERS))}": "452 4.2.2 Full"}
        self.try_cron()
        self.smtp.refusals = {}

    def spam(self):
        for number in range(25):
            guess = f"DOMAIN {self.dice.choice(PLAYERS)} guess{number}\nALLIANCE LEAVE\nEND"
            text = self.dice.choice(["RULES", "Buy now! " * 5000, guess])
            self.deliver(f"stranger{number}@example.net", text)
        self.send(PLAYERS[0], folder=".Junk")
        self.everybody_writes(but=PLAYERS[0])

    def killed(self):
        self.everybody_writes()
        for _ in range(2):
            with subprocess.Popen([COMMAND, "cron", self.dir], stderr=subprocess.DEVNULL) as cron:
                time.sleep(self.dice.random() * self.cron_seconds)
                cron.kill()

    def late_orders(self):
        turn, late = self.turn() + 1, self.dice.choice(PLAYERS)
        self.everybody_writes(but=late)
        self.finish_turn(turn)
        self.send(late, self.dice.choice(["", f"TURN {turn}"]))
        self.cron()
        self.run_command("rerun", "--mail", str(self.sql("SELECT max(id) FROM mail_in")[0]))

    def roll_back(self):
        turn = self.turn()
        self.everybody_writes()
        self.finish_turn(turn + 1)
        self.run_command("rollback", "--to", str(turn))
        self.cron()
        self.send(self.dice.choice(PLAYERS), f"TURN {turn + 1}")

    def roll_back_by_mistake(self):
        self.roll_back()
        self.cron()
        self.run_command("rollback", "--undo")

    def edit(self):
        state = json.loads(self.run_command("export", "--json"))
        self.everybody_writes(but=PLAYERS[0])
        self.cron()
        state["rules"]["defenses"]["ceiling"] += 1
        (self.root / "edit.json").write_text(json.dumps(state))
        self.run_command("import", self.root / "edit.json", "--reason", "to try")
        self.send(PLAYERS[0])

    def restore(self):
        turn = self.turn()
        self.run_command("backup", self.root / "backup.db")
        self.everybody_writes()
        self.finish_turn(turn + 1)
        shutil.copy(self.root / "backup.db", self.dir / "game.db")
        self.try_cron()
        self.run_command("resume")

    def read_mail(self):
        for player in PLAYERS:
            for mail in self.smtp.take(address_of(player)):
                self.mails[player][mail["Message-ID"]] = mail

    def fate_of(self, sending, played):
        mails = self.mails[sending.player].values()
        answers = [text_of(mail) for mail in mails if mail["In-Reply-To"] == sending.message_id]
        self.assertTrue(answers, f"no answer to {sending}")
        runs = played.count(sending.order)
        self.assertLessEqual(runs, 1, sending)
        if runs:
            return "ran"
        others = [text_of(mail) for mail in mails if mail["In-Reply-To"] != sending.message_id]
        texts = [" ".join(text.split()) for text in others]
        if any(sending.order in text.partition("CANCELLED")[2] for text in texts):
            return "cancelled"
        told = f"sent for turn {sending.turn} since the rollback will NOT run"
        self.assertTrue(any(told in text for text in texts), f"{sending} is lost: {answers}")
        return "dropped"

    def test_every_order_runs_once_or_its_player_is_told_why_not(self):
        self.cron()
        self.calm()
        began = time.monotonic()
        self.finish_turn(1)
        self.cron_seconds = time.monotonic() - began
        troubles = [
            *(self.mailbox_down, self.line_cut, self.sender_down, self.quota_reached),
            *(self.player_refused, self.spam, self.killed, self.killed),
            *(self.late_orders, self.roll_back, self.roll_back_by_mistake, self.edit, self.restore),
        ] * 3
        self.dice.shuffle(troubles)
        for turn, trouble in zip(range(2, TURNS + 1), troubles, strict=True):
            print(turn, trouble.__name__, flush=True)
            trouble()
            self.finish_turn(turn)
        self.read_mail()

        played = "\n".join(self.sql("SELECT text FROM turn_orders")).splitlines()
        fates = Counter(self.fate_of(sending, played) for sending in self.sendings)
        print(dict(fates))
        self.assertEqual(fates.keys(), {"ran", "cancelled", "dropped"})
        self.assertNotIn("ALLIANCE LEAVE", played)
        for player in PLAYERS:
            subjects = "\n".join(mail["Subject"] for mail in self.mails[player].values()) + "\n"
            for turn in range(TURNS + 1):
                self.assertIn(f"eport of turn {turn}\n", subjects)
        self.assertTrue(self.smtp.take(MASTER))
        self.run_command("verify")


if __name__ == "__main__":
    unittest.main()
