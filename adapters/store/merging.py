"""Making one person of two, and two of one."""

from contextlib import suppress
from functools import partial

from sqlalchemy import Connection, delete, func, select, update

from adapters.store.belongings import pass_belongings
from adapters.store.columns import if_readable
from adapters.store.database import Database
from adapters.store.erasure import Erasure
from adapters.store.handoffs import handoffs
from adapters.store.kept_values import copy_kept_values
from adapters.store.keyring import DIGEST_CHARS
from adapters.store.languages import preference_of, set_preference
from adapters.store.persons import add_person, identity_key, names_of
from adapters.store.reminders import reminders
from adapters.store.tables import conversations, identities, link_codes, persons, runs
from adapters.store.watches import watches
from core.identity import Identity
from core.jsontypes import Json


def merge(database: Database, connection: Connection, source: str, target: str) -> list[str]:
    """Returns what the person should know of things that both had."""
    both = persons.c.id.in_([source, target])
    connection.execute(select(persons.c.id).where(both).order_by(persons.c.id).with_for_update())
    # Two users of one credential can have sessions of one name. Each goes on with its own.
    unmarked = select(conversations.c.id, conversations.c.person_id).where(
        conversations.c.person_id.in_([source, target]),
        func.length(conversations.c.session_key) == DIGEST_CHARS,
    )
    for id_, person in connection.execute(unmarked).all():
        owner = Identity.parse(_begun_by(connection, id_) or names_of(connection, person)[0])
        apart = conversations.c.session_key + identity_key(database, owner)
        connection.execute(update(conversations).filter_by(id=id_).values(session_key=apart))
    for table in (conversations, identities):
        connection.execute(update(table).filter_by(person_id=source), {"person_id": target})
    languages = (preference_of(connection, person) for person in (target, source))
    set_preference(connection, target, max(languages, key=lambda p: (p.is_chosen, bool(p.code))))
    remarks = pass_belongings(connection, source, target)
    connection.execute(delete(persons).where(persons.c.id == source))
    return remarks


def part(database: Database, connection: Connection, person: str, leaver: Identity) -> str:
    """Make the identity a new person, with what it began or what is sent in its name."""
    connection.execute(select(persons.c.id).filter_by(id=person).with_for_update())
    Erasure(database, connection).drop_exports([person])
    name, moved = str(leaver), {"person_id": add_person(connection)}
    set_preference(connection, moved["person_id"], preference_of(connection, person))
    this = update(identities).filter_by(identity_key=identity_key(database, leaver))
    connection.execute(this, moved)
    # A damaged row names no sender, and so stays.
    for table, clue, sender_of in (
        (conversations, conversations.c.id.label("begun"), partial(_begun_by, connection)),
        (reminders, if_readable(reminders.c.plan), _set_by),
        (watches, if_readable(watches.c.plan), _set_by),
        (handoffs, if_readable(handoffs.c.content), lambda content: (content or {}).get("sender")),
    ):
        rows = connection.execute(select(table.c.id, clue).where(table.c.person_id == person)).all()
        own = [id_ for id_, found in rows if sender_of(found) == name]
        connection.execute(update(table).where(table.c.id.in_(own)), moved)
    plans = (select(table.c.plan).filter_by(**moved) for table in (reminders, watches))
    theirs = [plan for query in plans for plan in connection.scalars(query)]
    copy_kept_values(connection, person, moved["person_id"], used_in=theirs)
    # A code that the leaver has seen must not bring it back.
    connection.execute(delete(link_codes).filter_by(person_id=person))
    return moved["person_id"]


def _set_by(plan: Json) -> str | None:
    with suppress(TypeError, LookupError):
        return str(Identity(**plan["message"]["sender"]))
    return None


def _begun_by(connection: Connection, conversation: str) -> str | None:
    first = (
        select(if_readable(runs.c.request))
        .filter_by(conversation_id=conversation)
        .order_by(runs.c.seq)
    )
    request = connection.scalar(first.limit(1))
    return request.get("sender") if request else None
