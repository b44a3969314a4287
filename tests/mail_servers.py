"""A real Dovecot and a real SMTP server on loopback, with a certificate from their own CA."""

import grp
import itertools
import os
import pwd
import shutil
import ssl
import subprocess
import tempfile
from datetime import UTC, datetime, timedelta
from email import message_from_bytes, policy
from email.message import EmailMessage
from email.utils import format_datetime, make_msgid
from pathlib import Path

import trustme
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from tests.servers import accepts, eventually, free_port, require

PASSWORD = "correct-horse"
_CONFIG = """
base_dir = {folder}/run
state_dir = {folder}/state
log_path = {folder}/log
listen = 127.0.0.1
protocols = imap
default_login_user = {login_user}
default_internal_user = {user}
default_internal_group = {group}
first_valid_uid = 1
mail_location = maildir:{folder}/mail/%n:LAYOUT=fs
mail_fsync = never
auth_failure_delay = 0
ssl_cert = <{folder}/server.pem
ssl_key = <{folder}/server.pem
passdb {{
  driver = static
  args = password={password}
}}
userdb {{
  driver = static
  args = uid={user} gid={group} home={folder}/mail/%n
}}
namespace inbox {{
  inbox = yes
  mailbox "Gesendet" {{
    special_use = \\Sent
  }}
}}
service anvil {{
  chroot =
  unix_listener anvil-auth-penalty {{
    mode = 0
  }}
}}
service imap-login {{
  chroot =
  service_count = 0
  inet_listener imap {{
    port = {imap}
  }}
  inet_listener imaps {{
    port = {imaps}
  }}
}}
"""


def letter(sender, subject, text="", *, to="ann@example.com", answers=None, files=(), **headers):
    """A mail. ``answers`` is an earlier one, and ``files`` are pairs of a name and its bytes."""
    mail = EmailMessage()
    mail["From"], mail["To"], mail["Subject"] = sender, to, subject
    mail["Message-ID"] = make_msgid(domain="example.com")
    if answers is not None:
        mail["In-Reply-To"] = answers["Message-ID"]
        mail["References"] = f"{answers.get('References', '')} {answers['Message-ID']}".strip()
    for name, value in headers.items():
        mail[name.replace("_", "-")] = value
    mail.set_content(text)
    for name, content in files:
        mail.add_attachment(content, "application", "octet-stream", filename=name)
    return mail


class MailServers:
    """Serves while it is entered. Any user name logs in with PASSWORD, to a mailbox of its own.

    The folder for sent mail is "Gesendet" once it exists, so only its flag tells what it is for.
    """

    def __init__(self):
        self._program = require("dovecot", "/usr/sbin")
        self._folder = Path(tempfile.mkdtemp(prefix="sordino-mail-"))
        self._numbers = itertools.count()
        # Dovecot reads no mail as root.
        self._user = pwd.getpwnam("nobody") if os.geteuid() == 0 else pwd.getpwuid(os.geteuid())
        self.ports = {scheme: free_port() for scheme in ("imap", "imaps", "smtp", "smtps")}
        self.ca_file = self._folder / "ca.pem"
        self.sent = []
        """What the SMTP server took, as pairs of the envelope's recipients and the mail."""
        self.unknown_recipients = set()
        self.after_data = "250 OK"
        """The SMTP server's last answer. With None it takes the mail and hangs up."""

    def __enter__(self):
        self._folder.chmod(0o755)
        authority, tls = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        authority.cert_pem.write_to_path(self.ca_file)
        certificate = authority.issue_cert("127.0.0.1")
        certificate.private_key_and_cert_chain_pem.write_to_path(self._folder / "server.pem")
        certificate.configure_cert(tls)
        self._own(self._folder / "mail")
        (config := self._folder / "dovecot.conf").write_text(
            _CONFIG.format(
                folder=self._folder,
                user=self._user.pw_name,
                login_user="dovenull" if os.geteuid() == 0 else self._user.pw_name,
                group=grp.getgrgid(self._user.pw_gid).gr_name,
                password=PASSWORD,
                **self.ports,
            )
        )
        self._dovecot = subprocess.Popen([self._program, "-F", "-c", config])
        common = {"hostname": "127.0.0.1", "server_hostname": "mail.example.com"}
        common |= {"authenticator": _authenticate, "auth_require_tls": False}
        self._smtp = [
            Controller(self, port=self.ports["smtp"], tls_context=tls, **common),
            Controller(self, port=self.ports["smtps"], ssl_context=tls, **common),
        ]
        for server in self._smtp:
            server.start()
        eventually(lambda: accepts(self.ports["imap"]))
        return self

    def __exit__(self, *_):
        for server in self._smtp:
            server.stop()
        self._dovecot.terminate()
        self._dovecot.wait()
        shutil.rmtree(self._folder, ignore_errors=True)

    def entry(self, login="ann", *, starttls=False, **more):
        """An entry of ``mailboxes:`` for the user api:LOGIN."""
        imap, smtp = ("imap", "smtp") if starttls else ("imaps", "smtps")
        return {
            "user": f"api:{login}",
            "address": f"{login}@example.com",
            "imap": f"{imap}://127.0.0.1:{self.ports[imap]}",
            "smtp": f"{smtp}://127.0.0.1:{self.ports[smtp]}",
            "username": login,
            "password": PASSWORD,
            "ca_file": str(self.ca_file),
        } | more

    def deliver(self, mail, login="ann", folder="INBOX", *, days_ago=0.0, seen=False):
        """Puts a mail, or its bytes, into a folder, and returns it. Deliver the oldest first."""
        arrived = datetime.now(UTC) - timedelta(days=days_ago)
        if isinstance(mail, EmailMessage) and "Date" not in mail:
            mail["Date"] = format_datetime(arrived)
        if not (current := self._maildir(login, folder) / "cur").exists():
            for one in (self._maildir(login, "INBOX"), current.parent):
                self._own(one, one / "cur", one / "new", one / "tmp")
        name = f"{10**9 + next(self._numbers)}.test:2,{'S' * seen}"
        (written := current.parent / "tmp" / name).write_bytes(bytes(mail))
        os.utime(written, (arrived.timestamp(),) * 2)
        os.chown(written, self._user.pw_uid, self._user.pw_gid)
        written.rename(current / name)
        return mail

    def stored(self, login="ann", folder="INBOX"):
        """Each mail of a folder with its Maildir flags, in which S is "seen" and D "draft"."""
        maildir = self._maildir(login, folder)
        files = sorted([*maildir.glob("cur/*"), *maildir.glob("new/*")], key=lambda file: file.name)
        return [(_parsed(file.read_bytes()), file.name.partition(":2,")[2]) for file in files]

    def empty(self, login="ann"):
        shutil.rmtree(self._maildir(login, "INBOX"), ignore_errors=True)

    def _maildir(self, login, folder):
        return self._folder / "mail" / login / ("" if folder == "INBOX" else folder)

    def _own(self, *folders):
        for folder in folders:
            folder.mkdir(exist_ok=True)
            os.chown(folder, self._user.pw_uid, self._user.pw_gid)

    async def handle_RCPT(self, server, session, envelope, address, options):
        if not session.authenticated:
            return "530 Authentication required"
        if address in self.unknown_recipients:
            return "550 No such user"
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        if self.after_data is None or self.after_data.startswith("2"):
            self.sent.append((envelope.rcpt_tos, _parsed(envelope.content)))
        if self.after_data is None:
            server.transport.abort()
        return self.after_data or "250 Too late"


def _parsed(content):
    return message_from_bytes(content.replace(b"\r\n", b"\n"), policy=policy.default)


def _authenticate(server, session, envelope, mechanism, given):
    return AuthResult(success=given.password == PASSWORD.encode(), handled=False)
