"""One mailbox over IMAP. Folders are opened read-only, and the only change is adding a mail."""

import hashlib
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, date, datetime
from functools import cached_property
from typing import Any, Literal, TypeAlias

from imapclient import IMAPClient, SocketTimeout
from imapclient.exceptions import IMAPClientError, LoginError

from adapters.toolkits.mail import connecting, headers
from adapters.toolkits.mail.headers import Mail, Place
from adapters.toolkits.mail.options import MailAccount
from core.language.phrases import Phrase

Criteria: TypeAlias = list[str | date]
"""In IMAP's prefix notation."""
Use: TypeAlias = Literal["inbox", "archive", "sent", "drafts"]

_FLAGS: dict[Use, tuple[bytes, ...]] = {
    "archive": (rb"\All", rb"\Archive"),
    "sent": (rb"\Sent",),
    "drafts": (rb"\Drafts",),
}
_USUAL_NAMES: dict[Use, tuple[str, ...]] = {
    "archive": ("Archive",),
    "sent": ("Sent", "Sent Items", "Sent Messages"),
    "drafts": ("Drafts",),
}
_FIRST_WINDOW, _WIDENING, _WIDEST_WINDOW = 500, 4, 20_000
# imapclient leaves these unquoted, so that they would be read as part of the command.
_SEARCHABLE = re.compile(r'[^\x00-\x1f\x7f(){}%*"\\\]\ud800-\udfff]+')


def holding(key: str, text: str) -> Criteria:
    """IMAP looks for a part of a text, so the longest harmless part can stand for all of it."""
    return [*key.split(), max(_SEARCHABLE.findall(text), key=len, default="\ufffd")]


def any_of(choices: Sequence[Criteria]) -> Criteria:
    return [*["OR"] * (len(choices) - 1), *(item for choice in choices for item in choice)]


@dataclass(frozen=True, slots=True, repr=False)
class Folder:
    mailbox: "Mailbox"
    name: str
    use: Use

    @property
    def key(self) -> str:
        whole = f"{self.mailbox.account.address} {self.mailbox.account.imap} {self.name}"
        return hashlib.sha256(whole.encode()).hexdigest()[:12]

    def search(self, criteria: Criteria, most: int) -> list[int]:
        """The last UIDs. It works backwards in windows, so an early end spares the server too."""
        charset = None if all(str(item).isascii() for item in criteria) else "UTF-8"
        with self.mailbox.opened(self.name) as (client, state):
            end, width = state[b"EXISTS"], _FIRST_WINDOW
            found: list[int] = []
            # An archive of all mail also holds the drafts.
            live = ["UNDELETED", *(["UNDRAFT"] if self.use == "archive" else [])]
            while end > 0 and len(found) < most:
                start = max(end - width, 0)
                found += client.search([f"{start + 1}:{end}", *live, *criteria], charset)
                end, width = start, min(width * _WIDENING, _WIDEST_WINDOW)
        return sorted(found)[-most:]

    def next_place(self) -> Place:
        """No later mail has a lower UID."""
        with self.mailbox.opened(self.name) as (_, state):
            next_uid = state.get(b"UIDNEXT") or max(self.search([], 1), default=0) + 1
            return Place(self.key, state[b"UIDVALIDITY"], next_uid)

    def mails(self, uids: Sequence[int]) -> list[Mail]:
        """Their headers. One that has gone meanwhile is left out."""
        fields = f"BODY.PEEK[HEADER.FIELDS ({headers.FIELDS})]<0.{headers.MAX_HEADER_BYTES}>"
        known = self.mailbox.fetched.setdefault(self.name, {})
        with self.mailbox.opened(self.name) as (client, state):
            new = [uid for uid in uids if uid not in known]
            fetched = client.fetch(new, ["INTERNALDATE", "RFC822.SIZE", fields])
        for uid, data in fetched.items():
            # Unasked, a server also reports the flags that another program has changed.
            if b"RFC822.SIZE" in data:
                place = Place(self.key, state[b"UIDVALIDITY"], uid)
                arrived = data.get(b"INTERNALDATE") or datetime.now(UTC)
                known[uid] = headers.parse(_body(data), place, arrived, data[b"RFC822.SIZE"])
        return [known[uid] for uid in uids if uid in known]

    def content(self, uid: int, most_bytes: int) -> bytes:
        with self.mailbox.opened(self.name) as (client, _):
            return _body(client.fetch([uid], [f"BODY.PEEK[]<0.{most_bytes}>"]).get(uid, {}))


def _body(fetched: dict[bytes, Any]) -> bytes:
    """Servers differ in how they repeat what was asked for."""
    return next((data or b"" for key, data in fetched.items() if key.startswith(b"BODY[")), b"")


class Mailbox:
    """A connection that is logged in. Every failure is a ServerTrouble."""

    def __init__(self, account: MailAccount) -> None:
        self.account, self._server = account, account.server(account.imap)
        self._open: tuple[str, dict[bytes, Any]] | None = None
        self.fetched: dict[str, dict[int, Mail]] = {}
        host, port, tls = self._server
        seconds = SocketTimeout(connecting.SECONDS_TO_CONNECT, connecting.SECONDS_TO_ANSWER)
        trusted = connecting.trusted_by(account)
        with self._talking():
            self._client = IMAPClient(
                host, port, ssl=tls == "implicit", ssl_context=trusted, timeout=seconds
            )
        self._client.normalise_times = False
        try:
            with self._talking():
                self._log_in()
        except BaseException:
            self.close()
            raise

    def _log_in(self) -> None:
        if self._server.tls == "starttls":
            if not self._client.has_capability("STARTTLS"):
                raise connecting.unencrypted(self._server)
            self._client.starttls(connecting.trusted_by(self.account))
        is_ascii = "".join(self.account.login).isascii()
        (self._client.login if is_ascii else self._client.plain_login)(*self.account.login)

    def close(self) -> None:
        """Without a goodbye, for which a server that hangs would keep us waiting again."""
        with suppress(OSError):
            self._client.shutdown()

    @contextmanager
    def _talking(self) -> Iterator[None]:
        try:
            yield
        except LoginError:
            raise connecting.refused_login(self._server) from None
        except (OSError, IMAPClientError, UnicodeError) as error:
            raise connecting.trouble(self._server, error) from None

    @contextmanager
    def opened(self, name: str) -> Iterator[tuple[IMAPClient, dict[bytes, Any]]]:
        with self._talking():
            if self._open is None or self._open[0] != name:
                self._open = None
                self._open = name, dict(self._client.select_folder(name, readonly=True))
            yield self._client, self._open[1]

    @cached_property
    def _listed(self) -> list[tuple[tuple[bytes, ...], bytes | None, str]]:
        with self._talking():
            return [one for one in self._client.list_folders() if rb"\Noselect" not in one[0]]

    def folders(self, *uses: Use) -> list[Folder]:
        return [Folder(self, name, use) for use in uses for name in self._names(use)]

    def _names(self, use: Use) -> list[str]:
        if use == "inbox":
            known = {name for *_, name in self._listed} if self.account.folders else set()
            if missing := [name for name in self.account.folders if name not in known | {"INBOX"}]:
                raise connecting.ServerTrouble(
                    Phrase("The mailbox has no folder {name}.", name=missing[0]),
                    f"It has: {', '.join(sorted(known))}.",
                )
            return list(dict.fromkeys(("INBOX", *self.account.folders)))
        flagged = [name for flag in _FLAGS[use] for flags, _, name in self._listed if flag in flags]
        usual = [
            name
            for _, _, name in self._listed
            if re.sub(r"^INBOX\W", "", name).title() in _USUAL_NAMES[use]
        ]
        return (flagged or usual)[:1]

    def keep(self, use: Literal["sent", "drafts"], content: bytes, id_: str) -> Place | None:
        """Adds a mail, unless it is there: some servers file what was sent by themselves."""
        with self._talking():
            if not (names := self._names(use)):
                has_spaces = self._client.has_capability("NAMESPACE")
                personal = self._client.namespace().personal if has_spaces else None
                prefix = personal[0][0] if personal else ""
                self._client.create_folder(name := prefix + _USUAL_NAMES[use][0])
                self._client.subscribe_folder(name)
                names = [name]
            folder, criteria = Folder(self, names[0], use), holding("HEADER Message-ID", id_)
            before = folder.next_place()
            recent: Criteria = ["UID", f"{max(before.uid - _FIRST_WINDOW, 1)}:*", *criteria]
            if not folder.search(recent, 1):
                flags = [rb"\Seen", *([rb"\Draft"] if use == "drafts" else [])]
                self._client.append(folder.name, content, flags)
                self._open = None
            return next((before._replace(uid=uid) for uid in folder.search(recent, 1)), None)
