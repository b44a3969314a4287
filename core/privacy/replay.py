"""Masking a history that a client sends again with every turn.

Each text is masked once. A note in the vault says how, and from then on that is replayed, even
if more values have become known: prompt caches and signed thinking need the same bytes.
"""

import hmac
import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from core.jsontypes import compact
from core.privacy import styles
from core.privacy.edits import Edit
from core.privacy.json_text import Layout, Value
from core.privacy.masker import Masker
from core.privacy.vault import ESCAPED, SENT, Entry

_DIGEST_CHARS = 32


class Text(NamedTuple):
    written: str
    is_data: bool
    """JSON that a program will parse, which must stay valid. Other text may be copied to a file."""


class Masking(NamedTuple):
    edits: list[Edit]
    entries: list[Entry]
    """One for each edit."""
    is_new: bool


def mask_history(texts: Sequence[Text], masker: Masker, key: bytes) -> list[Masking]:
    """A text is replayed only under the same ``key``."""
    vault, notes = masker.vault, defaultdict(list)
    for note in vault.notes(SENT):
        notes[note[:_DIGEST_CHARS]].append(note)
    entries = {entry.placeholder: entry for entry in vault.entries}

    def replayed(digest: str) -> Masking | None:
        for note in sorted(notes[digest]):
            edits = json.loads(note[_DIGEST_CHARS:])
            used = [entries.get(replacement.strip('"')) for *_, replacement in edits]
            # An erased value has no entry, and could not be restored.
            if all(used):
                vault.note(SENT, note)
                return Masking(edits, [*filter(None, used)], is_new=False)
        return None

    digests = [_digest(text, key) for text in texts]
    done = {digest: masking for digest in digests if (masking := replayed(digest))}
    new = {digest: text for digest, text in zip(digests, texts, strict=True) if digest not in done}
    for (digest, text), values in zip(new.items(), _values_in(new.values(), masker), strict=True):
        used = [_entry(text, value, masker) for value in values]
        edits = [_edit(text, v, entry.placeholder) for v, entry in zip(values, used, strict=True)]
        vault.note(SENT, digest + compact(edits))
        done[digest] = Masking(edits, used, is_new=True)
    return [done[digest] for digest in digests]


def mask_lastingly(texts: Sequence[Text], masker: Masker, key: bytes) -> list[Masking]:
    """With hashed placeholders, which are the same for ever and are stored nowhere."""
    maskings = []
    for text, values in zip(texts, _values_in(texts, masker), strict=True):
        used = [Entry(v.kind, v.plain, styles.hashed(v.kind, v.plain, key, 0)) for v in values]
        edits = [_edit(text, v, entry.placeholder) for v, entry in zip(values, used, strict=True)]
        maskings.append(Masking(edits, used, is_new=True))
    return maskings


def _digest(text: Text, key: bytes) -> str:
    material = f"{text.is_data}:{text.written}".encode()
    return hmac.digest(key, material, "sha256").hex()[:_DIGEST_CHARS]


def _values_in(texts: Iterable[Text], masker: Masker) -> list[list[Value]]:
    layouts = [Layout(text.written) for text in texts]
    found = masker.spans_in_all([layout.text for layout in layouts])
    return [list(layout.values(spans)) for layout, spans in zip(layouts, found, strict=True)]


def _entry(text: Text, value: Value, masker: Masker) -> Entry:
    vault, written = masker.vault, text.written[value.start : value.end]
    entry = vault.entry_for(value.kind, value.plain, is_number=value.is_number)
    if written != value.plain and not text.is_data:
        # A file needs its escapes back, so that spelling gets a placeholder of its own.
        entry = vault.entry_for(value.kind, written)
        vault.note(ESCAPED, entry.placeholder)
    return entry


def _edit(text: Text, value: Value, placeholder: str) -> Edit:
    needs_quotes = value.is_number and text.is_data
    return value.start, value.end, f'"{placeholder}"' if needs_quotes else placeholder
