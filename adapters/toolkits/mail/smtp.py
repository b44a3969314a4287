"""Handing one mail to the SMTP server: to all its recipients or to none, and only once."""

import smtplib
from base64 import b64encode
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

from adapters.toolkits.mail import connecting
from adapters.toolkits.mail.options import MailAccount, Server
from core.language.phrases import Phrase
from core.tools.declaration import OutcomeUnknown, ToolError

# As mail programs do, so that this machine's name is not written into the mail.
_OWN_NAME = "[127.0.0.1]"
_ACCEPTED, _LOGGED_IN = range(250, 253), 235


@contextmanager
def logged_in(account: MailAccount) -> Iterator[smtplib.SMTP]:
    server, trusted = account.server(account.smtp or ""), connecting.trusted_by(account)
    where, seconds = (server.host, server.port, _OWN_NAME), connecting.SECONDS_TO_ANSWER
    try:
        if server.tls == "implicit":
            client: smtplib.SMTP = smtplib.SMTP_SSL(*where, timeout=seconds, context=trusted)
        else:
            client = smtplib.SMTP(*where, timeout=seconds)
        try:
            client.ehlo()
            if server.tls == "starttls":
                if not client.has_extn("starttls"):
                    raise connecting.unencrypted(server)
                client.starttls(context=trusted)
                client.ehlo()
            if client.has_extn("auth"):
                _log_in(client, server, *account.login)
            yield client
            with suppress(OSError):
                client.putcmd("quit")
        finally:
            with suppress(OSError):  # By now, a failure says nothing about the mail.
                client.close()
    except smtplib.SMTPAuthenticationError:
        raise connecting.refused_login(server) from None
    except (OSError, UnicodeError) as error:
        raise connecting.trouble(server, error) from None


def _log_in(client: smtplib.SMTP, server: Server, username: str, password: str) -> None:
    if (username + password).isascii():
        client.login(username, password)
        return
    # smtplib takes only ASCII.
    secret = b64encode(f"\0{username}\0{password}".encode()).decode()
    if client.docmd("AUTH", f"PLAIN {secret}")[0] != _LOGGED_IN:
        raise connecting.refused_login(server)


def send(account: MailAccount, recipients: Sequence[str], content: bytes) -> None:
    """Raises OutcomeUnknown if the mail may have been taken, and ToolError if it was not."""
    with logged_in(account) as client:
        is_ascii = "".join([account.address, *recipients]).isascii()
        _expect(client.mail(account.address, [] if is_ascii else ["SMTPUTF8"])[0])
        for address in recipients:
            if client.rcpt(address)[0] not in _ACCEPTED:
                raise ToolError(
                    Phrase(
                        "The mail server refused the address {address}, so nothing was sent.",
                        address=address,
                    )
                )
        try:
            code = client.data(content)[0]
        except smtplib.SMTPDataError as refusal:
            code = refusal.smtp_code
        except OSError:
            code = -1
        if code < 0:
            raise OutcomeUnknown("The mail server gave no answer after it was handed the mail.")
        _expect(code)


def _expect(code: int) -> None:
    if code not in _ACCEPTED:
        raise ToolError(
            Phrase(
                "The mail server refused the mail with code {code}, so nothing was sent.", code=code
            )
        )
