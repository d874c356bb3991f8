"""A real Dovecot and a real SMTP server on loopback, both with TLS and a login."""

import base64
import grp
import hmac
import json
import logging
import os
import pwd
import select
import shutil
import socket
import ssl
import subprocess
import threading
import time
import uuid
from email import message_from_bytes, policy
from email.message import Message
from pathlib import Path
from typing import Any

from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

HOST = "127.0.0.1"
ADDRESS = "game@example.org"
TOKEN_KEY = b"the key that signs access tokens"


def signed_token() -> str:
    """A JSON Web Token, which Dovecot 2.4 can check with no server to ask."""

    def encoded(data: bytes) -> str:
        return base64.urlsafe_b64encode(data).decode().rstrip("=")

    parts = ({"alg": "HS256", "typ": "JWT"}, {"sub": ADDRESS, "exp": 2**32})
    text = ".".join(encoded(json.dumps(part).encode()) for part in parts)
    return f"{text}.{encoded(hmac.digest(TOKEN_KEY, text.encode(), 'sha256'))}"


SECRET = signed_token()  # serves as the password too
# What a test of leaks looks for, since so long a secret could be wrapped or cut short.
SECRET_START = SECRET[:20]

# Debian 12 has Dovecot 2.3 and Debian 13 has 2.4, which renamed these settings.
DOVECOT_BY_VERSION = {
    "2.3": """
ssl_cert = <{certificate}
ssl_key = <{key}
mail_location = maildir:{maildir}
passdb {{
  driver = static
  args = password={secret}
}}
""",
    "2.4": """
dovecot_config_version = 2.4.0
dovecot_storage_version = 2.4.0
ssl_server_cert_file = {certificate}
ssl_server_key_file = {key}
mail_driver = maildir
mail_path = {maildir}
passdb static {{
  password = {secret}
}}
oauth2 {{
  introspection_mode = local
  username_attribute = sub
  oauth2_local_validation {{
    dict fs {{
      fs posix {{
        prefix = {root}/keys/
      }}
    }}
  }}
}}
""",
}
DOVECOT = """
base_dir = {root}/run
state_dir = {root}/state
log_path = {root}/log
listen = {host}
protocols = imap
ssl = required
auth_mechanisms = plain xoauth2
auth_failure_delay = 0
default_internal_user = {user}
default_internal_group = {group}
default_login_user = {user}
first_valid_uid = 1
mail_uid = {user}
mail_gid = {group}
mail_home = {maildir}
service anvil {{
  chroot =
  unix_listener anvil-auth-penalty {{
    mode = 0
  }}
}}
service imap-login {{
  chroot =
  inet_listener imap {{
    port = 0
  }}
  inet_listener imaps {{
    port = {secure_port}
  }}
}}
"""

logging.getLogger("mail.log").disabled = True
logging.getLogger("asyncio").disabled = True


def free_port() -> int:
    with socket.create_server((HOST, 0)) as probe:
        return int(probe.getsockname()[1])


def make_certificate(root: Path) -> tuple[Path, Path]:
    certificate, key = root / "certificate.pem", root / "key.pem"
    request = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test"
    files = ["-out", str(certificate), "-keyout", str(key)]
    names = ["-addext", f"subjectAltName=IP:{HOST}"]
    subprocess.run([*request.split(), *names, *files], check=True, capture_output=True)
    return certificate, key


class Dovecot:
    """It refuses to serve mail as root, so root lends it the account `nobody`."""

    program = shutil.which("dovecot") or "/usr/sbin/dovecot"

    def __init__(self, root: Path, certificate: Path, key: Path) -> None:
        self.account = pwd.getpwnam("nobody") if os.geteuid() == 0 else pwd.getpwuid(os.geteuid())
        self.maildir = root / "Maildir"
        self.secure_port = free_port()
        self.settings = root / "dovecot.conf"
        root.chmod(0o755)
        self.make_folder("")
        (root / "keys/default/HS256").mkdir(parents=True)
        (root / "keys/default/HS256/default").write_bytes(base64.b64encode(TOKEN_KEY))
        user, group = self.account.pw_name, grp.getgrgid(self.account.pw_gid).gr_name
        places = {"root": root, "maildir": self.maildir, "certificate": certificate, "key": key}
        ports = {"host": HOST, "secure_port": self.secure_port}
        version = subprocess.check_output([self.program, "--version"], text=True)[:3]
        template = DOVECOT_BY_VERSION[version] + DOVECOT
        text = template.format(user=user, group=group, secret=SECRET, **places, **ports)
        self.settings.write_text(text)
        self.start()

    def start(self) -> None:
        self.process = subprocess.Popen([self.program, "-F", "-c", self.settings])
        while self.process.poll() is None:
            try:
                with socket.create_connection((HOST, self.secure_port)):
                    return
            except OSError:
                time.sleep(0.02)
        raise RuntimeError("Dovecot did not start")

    def reconfigure(self, more: str) -> None:
        self.stop()
        self.settings.write_text(self.settings.read_text() + more + "\n")
        self.start()

    def listen_in_the_clear(self) -> int:
        """Gives a port that offers STARTTLS."""
        port = free_port()
        self.reconfigure(f"service imap-login {{\n inet_listener imap {{\n port = {port}\n}}\n}}")
        return port

    def stop(self) -> None:
        self.process.terminate()
        self.process.wait()

    def make_folder(self, folder: str) -> None:
        for part in ("", "tmp", "new", "cur"):
            (self.maildir / folder / part).mkdir(exist_ok=True)
            os.chown(self.maildir / folder / part, self.account.pw_uid, -1)

    def deliver(self, mail: bytes, folder: str = "", mode: int = 0o644) -> Path:
        self.make_folder(folder)
        draft = self.maildir / "tmp" / f"{time.time_ns()}.{uuid.uuid4().hex}"
        draft.write_bytes(mail)
        os.chown(draft, self.account.pw_uid, -1)
        draft.chmod(mode)
        return draft.rename(self.maildir / folder / "new" / draft.name)

    def waiting(self) -> int:
        return sum(len(os.listdir(self.maildir / folder)) for folder in ("new", "cur"))


class Smtp:
    """Delivers the game's mail to Dovecot and keeps everybody else's in `inboxes`."""

    def __init__(self, dovecot: Dovecot, certificate: Path, key: Path) -> None:
        self.dovecot = dovecot
        self.port = free_port()
        self.inboxes: dict[str, list[bytes]] = {}
        self.refusals: dict[str, str] = {}  # by "RCPT address" or "DATA address"
        self.mails_before_cut: int | None = None
        self.quota: int | None = None  # how many more mails it takes
        self.over_quota = "550 5.4.5 Daily user sending limit exceeded"
        self.greetings: set[str] = set()
        self.tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        self.tls.load_cert_chain(certificate, key)
        self.start()

    def start(self, offer_tls: bool = True) -> None:
        self.controller: Any = Controller(
            self,
            hostname=HOST,
            port=self.port,
            server_hostname="localhost",
            tls_context=self.tls if offer_tls else None,
            require_starttls=offer_tls,
            auth_required=True,
            authenticator=self.check_password,
            ready_timeout=60,
        )
        self.controller.start()

    def stop(self) -> None:
        self.controller.stop()

    def take(self, address: str) -> list[Message]:
        return [message_from_bytes(m, policy=policy.default) for m in self.inboxes.pop(address, [])]

    def check_password(self, *arguments: Any) -> AuthResult:
        return AuthResult(success=arguments[-1].password == SECRET.encode(), handled=False)

    async def auth_XOAUTH2(self, server: Any, words: list[str]) -> AuthResult:
        answer = base64.b64decode(words[1]) if words[1:] else await server.challenge_auth("")
        return AuthResult(success=f"auth=Bearer {SECRET}\1".encode() in answer, handled=False)

    async def auth_GSSAPI(self, server: Any, words: list[str]) -> AuthResult:
        """Offered beside PLAIN, as by many company servers."""
        return AuthResult(success=False, handled=False)

    async def handle_RCPT(self, server: Any, session: Any, envelope: Any, to: str, _: Any) -> str:
        if f"RCPT {to}" in self.refusals:
            return self.refusals[f"RCPT {to}"]
        envelope.rcpt_tos.append(to)
        return "250 OK"

    async def handle_DATA(self, server: Any, session: Any, envelope: Any) -> str:
        (to,) = envelope.rcpt_tos
        if f"DATA {to}" in self.refusals:
            return self.refusals[f"DATA {to}"]
        if self.quota == 0:
            return self.over_quota
        if self.quota:
            self.quota -= 1
        self.greetings.add(session.host_name)
        if to == ADDRESS:
            self.dovecot.deliver(envelope.content)
        else:
            self.inboxes.setdefault(to, []).append(envelope.content)
        if self.mails_before_cut is not None:
            self.mails_before_cut -= 1
            if self.mails_before_cut == 0:
                server.transport.abort()
        return "250 OK"


class Line:
    """Passes connections on to a port, and goes dead once the server has sent `budget` bytes."""

    def __init__(self, port: int) -> None:
        self.listener = socket.create_server((HOST, 0))
        self.port = int(self.listener.getsockname()[1])
        self.budget = float("inf")
        threading.Thread(target=self.serve, args=(port,), daemon=True).start()

    def serve(self, port: int) -> None:
        while True:
            client, _ = self.listener.accept()
            try:
                with client, socket.create_connection((HOST, port)) as server:
                    self.relay(client, server)
            except OSError:
                continue

    def relay(self, client: socket.socket, server: socket.socket) -> None:
        for end in (client, server):
            end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        while True:
            source = select.select([client, server], [], [])[0][0]
            data = source.recv(4096)
            if source is server:
                self.budget -= len(data)
            if not data or self.budget < 0:
                return
            (client if source is server else server).sendall(data)
