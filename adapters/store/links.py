"""Joining identities into one person, by a code that its maker confirms, and parting them again."""

import secrets
from collections.abc import Iterable

from sqlalchemy import Connection, delete, insert, select, update

from adapters.store.columns import NOW, if_readable, parsed
from adapters.store.database import Database, new_id
from adapters.store.inbox import Inbox
from adapters.store.merging import merge, part
from adapters.store.persons import identity_key, names_of
from adapters.store.tables import identities, link_codes, runs
from core.approvals import visible
from core.identity import Identity
from core.language.phrases import Phrase
from core.messages import Inbound, ReplyTo, Request
from core.privacy.words import search_form
from core.turn.state import Turn

CODE_MINUTES = 10
# Without the characters that are misread. Twelve of them are about 59 bits.
_ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
_GROUPS, _GROUP_LENGTH = 3, 4
_IS_VALID = link_codes.c.expires_at > NOW
_RENEWED = {"expires_at": NOW + CODE_MINUTES * 60}
_CLAIMANT = select(identities).join(
    link_codes, link_codes.c.claimant_key == identities.c.identity_key
)


class Links:
    """Answers /link and /unlink for one turn."""

    def __init__(self, database: Database, turn: Turn) -> None:
        self._database, self._turn = database, turn
        self._own_code = link_codes.c.person_id == turn.person

    def answer(self, argument: str) -> Phrase:
        """To /link, followed by nothing, a code, "status" or "confirm"."""
        steps = {"": self._offer, "status": self._status, "confirm": self._confirm}
        step = steps.get(argument.lower())
        return step() if step else self._claim(argument)

    def _offer(self) -> Phrase:
        """A new code replaces the person's last, and so turns away whoever has sent that."""
        code = "-".join(
            "".join(secrets.choice(_ALPHABET) for _ in range(_GROUP_LENGTH)) for _ in range(_GROUPS)
        )
        row = {"person_id": self._turn.person, "run_id": self._turn.run_id}
        with self._database.write() as connection:
            connection.execute(delete(link_codes).where(self._own_code))
            connection.execute(
                insert(link_codes).values(_RENEWED), row | {"code_key": self._key(code)}
            )
        return Phrase(
            "From your other account, send this within {minutes} minutes:\n\n"
            "`/link {code}`\n\n"
            "Then confirm it here. Both will reach the same files, facts, health data and "
            "reminders. Give the code to nobody, and never send one that somebody gave you.",
            minutes=CODE_MINUTES,
            code=code,
        )

    def _claim(self, code: str) -> Phrase:
        sender = identity_key(self._database, Identity.parse(self._turn.request.sender))
        claiming = update(link_codes).where(
            link_codes.c.code_key == self._key(code),
            link_codes.c.claimant_key.is_(None),
            _IS_VALID,
            ~self._own_code,
        )
        claiming = claiming.values(_RENEWED | {"claimant_key": sender})
        with self._database.write() as connection:
            if (
                offer := connection.execute(claiming.returning(link_codes.c.run_id)).first()
            ) is None:
                return Phrase(
                    "That code is wrong, used, expired, or this account's own. "
                    "Send /link in one account, and the code that you get in the other."
                )
            self._tell_maker(connection, offer.run_id)
        return Phrase(
            "One more step: within {minutes} minutes, send `/link confirm` "
            "from the account that made the code.",
            minutes=CODE_MINUTES,
        )

    def _tell_maker(self, connection: Connection, offering_run: str | None) -> None:
        """As a message in their name, whose answer takes the way of any other on their channel."""
        offering = select(if_readable(runs.c.request), runs.c.channel, if_readable(runs.c.address))
        run = connection.execute(offering.filter_by(id=offering_run)).first()
        # A damaged run only costs the notice: /link status tells the same.
        if run and (made := parsed(Request.model_validate, run.request)):
            asked = {"text": "/link status", "scheduled": True, "live": False, "files": ()}
            request = made.model_copy(update=asked)
            reply_to = ReplyTo(run.channel, run.address) if run.channel and run.address else None
            message = Inbound(Identity.parse(request.sender), request.session, request, reply_to)
            Inbox(self._database).accept_within(connection, message, new_id())

    def _status(self) -> Phrase:
        with self._database.read() as connection:
            if claimant := connection.execute(_CLAIMANT.where(self._own_code, _IS_VALID)).first():
                return Phrase(
                    "Your code was sent by {names}. "
                    "If that is you, send `/link confirm`. If not, do nothing: nothing is shared.",
                    names=_listed(names_of(connection, claimant.person_id)),
                )
            return Phrase(
                "Your accounts: {names}.", names=_listed(names_of(connection, self._turn.person))
            )

    def _confirm(self) -> Phrase:
        waiting = _CLAIMANT.where(
            self._own_code, _IS_VALID, identities.c.person_id != self._turn.person
        )
        with self._database.write() as connection:
            if (claimant := connection.execute(waiting.with_for_update()).first()) is None:
                return Phrase("No account waits to be linked to this one. Send /link for a code.")
            remarks = merge(self._database, connection, self._turn.person, claimant.person_id)
            names = _listed(names_of(connection, claimant.person_id))
        reply = Phrase(
            "Linked. These are now one person: {names}. /unlink parts an account again.",
            names=names,
        )
        for remark in remarks:
            reply = Phrase("{first}\n\n{second}", first=reply, second=remark)
        return reply

    def unlink(self, name: str) -> Phrase:
        """Part the named identity, or else the sender, from the person's others."""
        name = name.strip("`") or self._turn.request.sender
        with self._database.write() as connection:
            names = names_of(connection, self._turn.person)
            if len(names) < 2:
                return Phrase("This account is linked to no other.")
            if name not in names:
                return Phrase("Name one of your accounts: {names}.", names=_listed(names))
            part(self._database, connection, self._turn.person, Identity.parse(name))
        return Phrase(
            "`{name}` is on its own again, with its conversations and the reminders that it set. "
            "Files, facts and health data stay with {others}.",
            name=name,
            others=_listed(set(names) - {name}),
        )

    def void(self, code: str) -> None:
        with self._database.write() as connection:
            connection.execute(delete(link_codes).where(link_codes.c.code_key == self._key(code)))

    def _key(self, code: str) -> str:
        return self._database.keyring.digest("link code", search_form(code))


def _listed(names: Iterable[str]) -> str:
    return ", ".join(f"`{visible(name).replace('`', ' ')}`" for name in sorted(names))
