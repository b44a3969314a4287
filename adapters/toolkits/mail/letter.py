"""A mail to be sent: what its owner is shown, and its bytes."""

import re
from dataclasses import dataclass
from datetime import datetime
from email import policy, utils
from email.headerregistry import Address
from email.message import EmailMessage

from adapters.library.readers.reading import one_line, tidy
from adapters.toolkits.mail.headers import Person
from adapters.toolkits.mail.options import ADDRESS, MailAccount
from adapters.toolkits.quoting import shortened
from core.checking.blanks import unfilled
from core.language.phrases import Phrase
from core.tools.declaration import ToolError

MAX_RECIPIENTS = 20
MAX_SUBJECT_CHARS = 300
MAX_TEXT_CHARS = 10_000

_MOST_REFERENCES = 20
_SUBJECT_FROM_TEXT = 50
_SIGNATURE = re.compile(r"(?:, |\n)(?:Sordino|\[[^\W\d][^\]\n]{0,30}\])\.?\Z")
_POLICY = policy.SMTP.clone(cte_type="7bit", refold_source="none")


@dataclass(frozen=True, slots=True, repr=False)
class Letter:
    account: MailAccount
    to: tuple[Person, ...]
    subject: str
    text: str
    ancestors: tuple[str, ...] = ()

    @staticmethod
    def checked(
        account: MailAccount,
        to: tuple[Person, ...],
        subject: str,
        text: str,
        ancestors: tuple[str, ...] = (),
    ) -> "Letter":
        if len(to) > MAX_RECIPIENTS:
            raise ToolError(Phrase("A mail goes to {most} people at most.", most=MAX_RECIPIENTS))
        if len(text) > MAX_TEXT_CHARS:
            raise ToolError(
                Phrase("A message must have 1 to {most:,} characters.", most=MAX_TEXT_CHARS)
            )
        people = {p.address.lower(): Person(_literal(p.name), _sendable(p.address)) for p in to}
        text = _signed(tidy(text), account.name)
        start = max(text.removesuffix(account.name).split("\n")[:3], key=len)
        subject = _literal(subject or shortened(start, _SUBJECT_FROM_TEXT))[:MAX_SUBJECT_CHARS]
        if blank := next(unfilled(f"{subject}\n{text}"), None):
            raise ToolError(
                Phrase("The mail still has a blank: {blank}. What belongs there?", blank=blank[0])
            )
        return Letter(account, tuple(people.values()), subject, text, ancestors)

    @property
    def sender(self) -> Person:
        return Person(_literal(self.account.name), _sendable(self.account.address))

    def shown(self) -> Phrase:
        return Phrase(
            "From: {sender}\nTo: {to}\nSubject: {subject}\n\n{text}",
            sender=str(self.sender),
            to="; ".join(map(str, self.to)),
            subject=self.subject,
            text=self.text,
        )

    def written(self, now: datetime) -> tuple[bytes, str]:
        """Its bytes and its Message-ID."""
        is_ascii = all(person.address.isascii() for person in (self.sender, *self.to))
        message = EmailMessage(_POLICY.clone(utf8=not is_ascii))
        message["From"], message["To"] = _header(self.sender), list(map(_header, self.to))
        message["Subject"], message["Date"] = self.subject, now
        id_ = utils.make_msgid(domain=self.sender.address.rpartition("@")[2])
        # Raw, or Python would encode a long id, and no program would find the thread.
        message.set_raw("Message-ID", id_)
        if self.ancestors:
            kept = dict.fromkeys((self.ancestors[0], *self.ancestors[-_MOST_REFERENCES:]))
            message.set_raw("In-Reply-To", self.ancestors[-1])
            message.set_raw("References", "\n ".join(kept))
        message.set_content(self.text)
        return message.as_bytes(), id_


def _header(person: Person) -> Address:
    return Address(person.name, *person.address.rsplit("@", 1))


def _literal(text: str) -> str:
    """Python would decode an encoded word, and write the line breaks in it into the header."""
    return one_line(text).replace("=?", "= ?")


def _sendable(address: str) -> str:
    local, _, domain = address.rpartition("@")
    try:
        if ADDRESS.fullmatch(address):
            return f"{local}@{domain.encode('idna').decode()}"
    except UnicodeError:
        pass
    raise ToolError(Phrase("That is not an address that I can write to. What is the right one?"))


def _signed(text: str, name: str) -> str:
    """Models sign with their own name, or with "[Your Name]". The account's takes its place."""
    text, had_blank = _SIGNATURE.subn(lambda found: found[0][0].strip(), text)
    lines = text.split("\n")
    while len(lines) > 1 and (blank := list(unfilled(lines[-1]))[-1:]):
        before, after = lines[-1][: blank[0].start()], lines[-1][blank[0].end() :]
        if after.strip(" .") or not re.fullmatch(r"|.*, ?", before):
            break
        lines[-1:], had_blank = [before.rstrip()] if before else [], True
    return "\n".join([*lines, name] if had_blank else lines).strip()
