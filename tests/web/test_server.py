"""`serve` and `solo` over real connections, and behind a real nginx."""

import fcntl
import http.client
import json
import os
import re
import shutil
import socket
import ssl
import subprocess
import sys
import tempfile
import time
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import urlsplit

from running import MailGame, Running, ask

COMMAND = Path(sys.argv.pop(1)).resolve()
EXAMPLES = Path(__file__).resolve().parents[2] / "packaging/examples"
GAMES = ("empire", "quadrant")


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


class WebTest(unittest.TestCase):
    def scratch(self):
        return Path(self.enterContext(tempfile.TemporaryDirectory()))

    def mail_game(self, *options):
        return MailGame(self, COMMAND, self.scratch(), *options)

    def solo(self, home, *words, **environment):
        return Running(self, COMMAND, "solo", *words, HOME=str(home), **environment)

    def refusal(self, *words):
        done = subprocess.run([COMMAND, *words], capture_output=True, text=True, timeout=120)
        self.assertIn(done.returncode, (1, 2))
        return done.stderr


class Playing(WebTest):
    def test_one_plays_on_the_page_and_one_by_mail(self):
        for name in GAMES:
            game = self.mail_game("--game", name)
            for turn in (1, 2):
                link = game.link("vega")
                self.assertIn(f"Orders for turn {turn} are due", ask(link).text)
                reply = json.loads(ask(f"{link}/orders", game.orders("vega")).text)
                self.assertEqual({verdict["refusal"] for verdict in reply["verdicts"]}, {None})
                game.call("cron")
                self.assertIn(reply["receipt"], game.last_mail("vega"))
                game.mail_orders("altair")
                self.assertEqual(ask(f"{link}?turn={turn}").status, 404)
                game.call("cron")
                self.assertEqual(game.source(turn, "vega"), "page")
                self.assertEqual(game.source(turn, "altair"), "mail")
            game.call("verify")
            self.assertEqual(game.server.stop(), "")

    def test_solo_is_resumed_and_played_to_its_end_and_another_begins(self):
        for name in GAMES:
            home = self.scratch()
            solo = self.solo(home, "--game", name)
            self.assertIn("A new game", solo.said)
            self.assertEqual(ask(f"{solo.url}/orders?turn=1", "").status, 200)
            solo.stop()
            solo = self.solo(home, "--game", name)
            self.assertIn("is at turn 1", solo.said)
            for turn in range(2, 200):
                if "Your game has ended" in ask(solo.url).text:
                    break
                self.assertEqual(ask(f"{solo.url}/orders?turn={turn}", "").status, 200)
            self.assertEqual(solo.stop(), "")
            self.assertRegex(self.solo(home, "--game", name).said, "has ended.*\nA new game")
            self.assertEqual(len(list(home.glob(".local/share/stellaire/*/game.db"))), 2)


class Solo(WebTest):
    def test_it_opens_the_browser_in_the_language_of_the_system(self):
        home = self.scratch()
        (home / "xdg-open").write_text(f'#!/bin/sh\necho "$1" >{home}/opened\n')
        (home / "xdg-open").chmod(0o700)
        solo = self.solo(home, home / "game", DISPLAY="none", PATH=str(home), LANG="fr_FR.UTF-8")
        wait_for(lambda: (home / "opened").exists() and (home / "opened").read_text())
        self.assertEqual((home / "opened").read_text(), solo.url + "\n")
        self.assertEqual(urlsplit(solo.url).hostname, "127.0.0.1")
        self.assertIn('<html lang="fr">', ask(solo.url).text)
        again = self.solo(home, home / "game", "--language", "en")
        self.assertIn('<html lang="en">', ask(again.url).text)
        self.assertIn("holds a game of", self.refusal("solo", home / "game", "--game", "quadrant"))
        self.assertIn("not played in ru", self.refusal("solo", home / "new", "--language", "ru"))
        self.assertFalse((home / "new").exists())

    def test_it_runs_no_turn_of_other_people(self):
        self.assertIn("has 2 seats for people", self.refusal("solo", self.mail_game().folder))


class Serving(WebTest):
    def setUp(self):
        self.game = self.mail_game()
        self.link = self.game.link("vega")
        self.address = urlsplit(self.link).hostname, urlsplit(self.link).port

    def connect(self):
        return self.enterContext(socket.create_connection(self.address, 20))

    def status_for(self, headers):
        """With no body, whatever the headers promise."""
        connection = self.connect()
        start = f"POST {urlsplit(self.link).path}/orders HTTP/1.1\r\nHost: 127.0.0.1\r\n"
        connection.sendall(f"{start}{headers}\r\n\r\n".encode())
        return int(connection.recv(12).split()[1])

    def test_every_reply_keeps_the_link_to_itself(self):
        for url in (self.link, f"{self.link}/report.json", f"{self.link}0", self.game.server.url):
            headers = ask(url).headers
            self.assertEqual(headers["Referrer-Policy"], "strict-origin")
            self.assertEqual(headers["Cache-Control"], "no-store")
            self.assertIn("frame-ancestors 'none'", headers["Content-Security-Policy"])
            self.assertNotIn("Access-Control-Allow-Origin", headers)
        self.assertEqual(ask(self.link, Host="other.example").status, 421)
        self.assertEqual(ask(f"{self.link}/orders", "", Origin="https://other.example").status, 403)

    def test_what_is_past_a_limit_is_refused_before_it_is_read(self):
        self.assertEqual(self.status_for(f"Content-Length: {2**20 + 1}"), 413)
        self.assertEqual(self.status_for("Transfer-Encoding: chunked"), 411)
        self.assertEqual(self.status_for("Cookie: " + "x" * 2**15), 431)
        largest = f"Content-Length: {2**20}\r\nExpect: 100-continue"
        self.assertEqual([self.status_for(largest) for _ in range(33)], [100] * 32 + [503])
        self.assertEqual(ask(self.link).status, 200)

    def test_a_connection_too_many_is_closed_at_once(self):
        held = [self.connect() for _ in range(500)]
        self.assertEqual(self.connect().recv(1), b"")
        for connection in held:
            connection.shutdown(socket.SHUT_WR)
            connection.recv(1)
        self.assertEqual(ask(self.link).status, 200)

    def test_orders_wait_for_a_locked_game_while_pages_are_served(self):
        orders = self.game.orders("vega")
        lock = os.open(self.game.folder, os.O_RDONLY)
        fcntl.flock(lock, fcntl.LOCK_EX)
        with ThreadPoolExecutor(8) as pool:
            posts = [pool.submit(ask, f"{self.link}/orders", orders) for _ in range(8)]
            self.assertEqual({ask(self.link).status for _ in range(5)}, {200})
            self.assertFalse(any(post.done() for post in posts))
            os.close(lock)
            self.assertEqual({post.result().status for post in posts}, {200})

    def test_pages_are_served_while_turns_run_and_are_undone(self):
        def run_and_undo():
            for _ in range(3):
                self.game.call("play", "--turns", 2)
                self.game.call("rollback", "--to", 0)

        with ThreadPoolExecutor(1) as pool:
            work = pool.submit(run_and_undo)
            while not work.done():
                self.assertEqual(ask(self.link).status, 200)
                time.sleep(0.25)
            work.result()

    def test_a_bad_address_or_game_is_named(self):
        serve = ("serve", self.game.folder, "--listen")
        self.assertIn("expected HOST:PORT", self.refusal(*serve, "8080"))
        self.assertIn("in use", self.refusal(*serve, urlsplit(self.link).netloc))
        self.assertIn("holds no game", self.refusal("serve", self.scratch()))


class Nginx(WebTest):
    NAME = "games.example.org"

    def start(self, upstream):
        """With the example as it ships, but for its ports and its certificate."""
        self.folder = folder = self.scratch()
        request = ["openssl", "req", "-x509", "-newkey", "ed25519", "-nodes"]
        request += ["-subj", f"/CN={self.NAME}", "-keyout", "privkey.pem", "-out", "fullchain.pem"]
        subprocess.run(request, cwd=folder, check=True, capture_output=True)
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        example = (EXAMPLES / "nginx.conf").read_text()
        for old, new in (
            ("listen 443", f"listen 127.0.0.1:{self.port}"),
            ("http://127.0.0.1:8080", upstream),
            (f"/etc/letsencrypt/live/{self.NAME}", str(folder)),
        ):
            self.assertIn(old, example)
            example = example.replace(old, new)
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        paths = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
        (folder / "nginx.conf").write_text(
            "daemon off; master_process off; pid pid; error_log error.log info; events {}\n"
            f"http {{ access_log access.log; {paths}\n{example}}}"
        )
        program = shutil.which("nginx", path=f"{os.defpath}:/usr/sbin")
        nginx = subprocess.Popen([program, "-p", folder, "-c", "nginx.conf", "-e", "error.log"])
        self.addCleanup(nginx.wait)
        self.addCleanup(nginx.terminate)
        wait_for((folder / "pid").exists)

    def ask(self, url, body=None, **headers):
        trust = ssl.create_default_context(cafile=self.folder / "fullchain.pem")
        connection = http.client.HTTPConnection(self.NAME, self.port)
        plain = socket.create_connection(("127.0.0.1", self.port), 60)
        connection.sock = trust.wrap_socket(plain, server_hostname=self.NAME)
        return ask(url, body, connection, **headers)

    def test_the_example_serves_a_link_over_tls_and_logs_none(self):
        game = self.mail_game()
        self.start(game.server.url)
        origin = f"https://{self.NAME}:{self.port}"
        game.configure(origin)
        link = game.call("player", "link", "vega").strip()
        self.assertTrue(link.startswith(f"{origin}/orion/"))
        self.assertIn("orion", self.ask(f"{origin}/").text)
        self.assertIn("<canvas", self.ask(link).text)
        orders = game.orders("vega")
        self.assertIn("are recorded", self.ask(f"{link}/orders", orders, Origin=origin).text)
        self.assertEqual(self.ask(f"{link}/orders", "", Origin="https://other.example").status, 403)
        self.assertEqual(self.ask(link, Host="other.example").status, 421)

        logs = game.server.stop()
        self.assertEqual(self.ask(link).status, 502)
        logs += "".join(path.read_text() for path in self.folder.glob("*.log"))
        self.assertNotIn(re.search(r"\w+$", link)[0], logs)


if __name__ == "__main__":
    unittest.main()
