"""What IMAP and SMTP share: the certificates to trust, and the words for a failed connection."""

import ssl
from functools import lru_cache
from pathlib import Path

from adapters.fields import Stamp, stamp_of
from adapters.tls import tls_context
from adapters.toolkits.mail.options import MailAccount, Server
from core.language.phrases import Phrase
from core.tools.declaration import ToolError

SECONDS_TO_CONNECT = 10
SECONDS_TO_ANSWER = 45

_APP_PASSWORDS = (
    "Check username and password. Gmail, iCloud, Yahoo, Fastmail and most accounts with two-step "
    "sign-in refuse your usual password: create an app password in the account's security "
    "settings, and use that. Some providers also want IMAP switched on there. Outlook.com and "
    "Microsoft 365 accept only OAuth, which Sordino does not support."
)
_SCHEMES = (
    "Check the host and the port. imaps:// and smtps:// use TLS from the start (ports 993 and "
    "465), and imap:// and smtp:// use STARTTLS (ports 143 and 587)."
)


class ServerTrouble(ToolError):
    """It never quotes the server, whose words may hold an address or a search."""

    def __init__(self, message: Phrase, mend: str) -> None:
        super().__init__(message)
        self.mend = mend
        """For the operator."""


def trusted_by(account: MailAccount) -> ssl.SSLContext:
    if account.ca_file is None:
        return tls_context()
    path = account.ca_file.expanduser()
    try:
        return _trusting(path, stamp_of(path))
    except OSError:
        raise ServerTrouble(
            Phrase("The mailbox's ca_file cannot be read."), "Name a file of PEM certificates."
        ) from None


@lru_cache(maxsize=32)
def _trusting(path: Path, _stamp: Stamp) -> ssl.SSLContext:
    return ssl.create_default_context(cafile=path)


def refused_login(server: Server) -> ServerTrouble:
    message = Phrase(
        "The mail server {host} refused the login. It may need an app password.", host=server.host
    )
    return ServerTrouble(message, _APP_PASSWORDS)


def unencrypted(server: Server) -> ServerTrouble:
    message = Phrase(
        "The mail server {host} offers no encryption, so I did not log in.", host=server.host
    )
    return ServerTrouble(message, _SCHEMES)


def trouble(server: Server, error: Exception) -> ServerTrouble:
    host = server.host
    if isinstance(error, ssl.SSLCertVerificationError):
        return ServerTrouble(
            Phrase("The certificate of the mail server {host} cannot be trusted.", host=host),
            f"{error.verify_message.rstrip('.')}. For a private CA, name its file in ca_file.",
        )
    if isinstance(error, TimeoutError) or isinstance(error.__context__, TimeoutError):
        message = Phrase("The mail server {host} did not answer in time.", host=host)
    else:
        message = Phrase("The connection to the mail server {host} failed.", host=host)
    return ServerTrouble(message, _SCHEMES)
