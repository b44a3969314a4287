"""An operator's answer to a request about a value: whose it is, and where others hold it."""

import re
from collections.abc import Iterator
from functools import cache

from sqlalchemy import Connection, func, select

from adapters.store.columns import if_readable
from adapters.store.database import Database
from adapters.store.erasure import Erasure
from adapters.store.erasure_log import Logged, after_erasure, log_erasures
from adapters.store.kept_values import kept_values_of
from adapters.store.key_names import PROXY, KeyNames
from adapters.store.mentions.removal import cut_out
from adapters.store.mentions.rows import find_mentions
from adapters.store.mentions.sought import Sought
from adapters.store.persons import names_of
from adapters.store.subjects import Subjects
from adapters.store.tables import conversations, identities, uploads, vault_entries
from adapters.store.vaults import Vaults
from core.identity import Identity
from core.jsontypes import JsonObject
from core.privacy.masker import Masker
from core.privacy.spans import Detector
from core.privacy.vault import SENDER, Vault
from core.privacy.words import search_form

# Where a caller chooses the user's id.
_NAMESPACES_WITH_FREE_IDS = ("api", "n8n", "site")
_SENTENCE_END = re.compile(r"[.!?]\s|[\n。！？]")
_EXCERPT_CHARS = 150
_CONTEXT_CHARS = 500


class Inquiry:
    def __init__(self, database: Database, value: str) -> None:
        """Searches the whole database."""
        self._key_names = KeyNames(database)
        value = self._key_names.stored(value)
        self._database, self._value, self._sought = database, value, Sought.value(value)
        self._key = Vaults(database).value_key(value)
        with database.read() as connection:
            self.owners = {*self._named(connection), *self._vouched_for(connection)}
            """The people whose id or verified address it is. All that they have is covered."""
            self.unread_files = connection.scalars(select(func.count()).select_from(uploads)).one()
        found = find_mentions(database, self._sought)
        self.files = sorted({one.file for one in found if one.file})
        self.mentions = [one for one in found if one.person not in self.owners]

    def _named(self, connection: Connection) -> Iterator[str]:
        for row in connection.execute(
            select(identities.c.person_id, if_readable(identities.c.name))
        ):
            # A user's vault in the proxy goes with them.
            identity = Identity.parse((row.name or "").removeprefix(PROXY))
            is_free = identity.namespace in _NAMESPACES_WITH_FREE_IDS
            is_address = "@" in self._value and identity.id.lower() == self._value.lower()
            is_named = self._value in (row.name, str(identity))
            if is_named or (is_free and identity.id == self._value) or is_address:
                yield row.person_id

    def _vouched_for(self, connection: Connection) -> Iterator[str]:
        """Only by an e-mail address: a name could be anybody's."""
        holders = select(conversations.c.person_id, vault_entries.c.entry).join(vault_entries)
        for person, entry in connection.execute(
            holders.where(vault_entries.c.value_key == self._key)
        ):
            is_theirs = entry["kind"] == SENDER and entry["value"].lower() == self._value.lower()
            if is_theirs and "@" in self._value:
                yield person

    def name_of(self, person: str | None) -> str:
        with self._database.read() as connection:
            names = names_of(connection, person or "")
        return ", ".join(sorted(map(self._key_names.shown, names)))

    def export(self, detector: Detector) -> JsonObject:
        """The owners' data whole. Of others', the sentence with the value and no other value."""
        subjects, masker_for = Subjects(self._database), cache(lambda p: self._masker(detector, p))
        excerpts = {
            (found.table, excerpt): None
            for found in self.mentions
            for text in found.texts
            for excerpt in self._excerpts(text, masker_for(found.person))
        }
        return {
            "owners": [subjects.export_person(person) for person in sorted(self.owners)],
            "mentions": [{"store": table, "text": excerpt} for table, excerpt in excerpts],
        }

    def _masker(self, detector: Detector, person: str | None) -> Masker:
        """It knows every value of the person's conversations and facts."""
        masker = Masker(detector, Vault(custom_kinds=detector.custom_kinds))
        known = select(vault_entries.c.entry).join(conversations).filter_by(person_id=person)
        with self._database.read() as connection:
            for entry in connection.scalars(known):
                if entry["placeholder"]:
                    masker.learn(entry["kind"], entry["value"])
            for kept in kept_values_of(connection, person or "").values():
                masker.learn(kept.kind, kept.value)
        return masker

    def _excerpts(self, whole: str, masker: Masker) -> Iterator[str]:
        for first, last in self._sought.spans(whole):
            offset = max(first - _CONTEXT_CHARS, 0)
            text, start, end = whole[offset : last + _CONTEXT_CHARS], first - offset, last - offset
            before, after = text[:start], text[end:]
            for span in reversed(masker.spans(text)):
                hidden = f"[{span.kind}]"
                if span.end > end:
                    after = after[: max(span.start - end, 0)] + hidden + after[span.end - end :]
                if span.start < start:
                    before = before[: span.start] + hidden + before[min(span.end, start) :]
            opening = _SENTENCE_END.split(before[-_EXCERPT_CHARS:])[-1]
            closing = _SENTENCE_END.split(after[:_EXCERPT_CHARS])[0]
            yield f"{opening}{text[start:end]}{closing}".strip()

    def erase(self) -> None:
        with self._database.write() as connection:
            Erasure(self._database, connection).erase_people(self.owners)
        cut_out(self._database, self._sought)
        # Last, so that the pages which it makes load again find the value gone.
        erased = Logged("value", self._key, len(search_form(self._value)))
        with self._database.write() as connection:
            log_erasures(self._database, connection, [erased])
        after_erasure(self._database)
