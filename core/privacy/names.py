"""The parts of a person's name, so that a model can work with names that it cannot read."""

import re
from collections import defaultdict
from collections.abc import Iterator

from core.jsontypes import Json, JsonObject
from core.privacy.restore import restore_everywhere
from core.privacy.spans import Masked
from core.privacy.vault import Entry, Vault
from core.privacy.words import PARTICLES, SUFFIXES, TITLES, folded_words, search_form

# Each costs a small model about half a second.
_MOST_NOTES = 12
_NAME_FIELD = re.compile(
    "(?P<prefix>.*?)(?:(?P<first>(?:first|given|fore|vor)name|prenom|voornaam)"
    "|(?:last|family|sur|nach|familien)name|nomdefamille|achternaam|apellidos?|cognome|sobrenome)"
)
# Alone, these hold a whole name. Beside the other part's field, they hold this part.
_BESIDE_THE_OTHER = {"name": 0, "nombre": 0, "nome": 0, "nom": 1}


def split_name(name: str) -> tuple[str, str] | None:
    """The first name and the surname, without titles. None unless it has both."""
    before, _, after = name.partition(",")
    words, given = _without_titles(before), _without_titles(after)
    if given:
        surname = words
    elif words and words[0].isupper() and len(words[0]) > len("J.K.") and words[-1].istitle():
        # As in "DUPONT Marie".
        given, surname = words[1:], words[:1]
    else:
        # "Al" and "Van" are first names, "al" and "van" are not.
        particles = (
            n for n, w in enumerate(words) if w.lower() in PARTICLES and (n or w.islower())
        )
        at = next(particles, len(words) - 1)
        given, surname = words[:at], words[at:]
    return (" ".join(given), " ".join(surname)) if given and surname else None


def _without_titles(name: str) -> list[str]:
    words = name.replace(",", " ").split()
    return [word for word in words if search_form(word) not in TITLES | SUFFIXES]


def related_names(masked: str, vault: Vault) -> Masked:
    """A note for the model on which names in a text belong together. Empty if none do.

    It states only what the spelling shows, and nothing of a name that fits two people.
    """
    spellings: defaultdict[tuple[str, ...], list[Entry]] = defaultdict(list)
    for entry in dict.fromkeys(entry for *_, entry in vault.known_in(masked)):
        if entry.kind == "PER" and (words := _words_of(entry.value)):
            spellings[words].append(entry)
    notes = list(_notes(spellings))[-_MOST_NOTES:]
    return Masked(f"({' '.join(notes)})" if notes else "")


def _words_of(name: str) -> tuple[str, ...]:
    """Folded, with the first name first. Titles stay: Mrs Patel need not be Raj Patel."""
    parts = split_name(name) if "," in name or not name.istitle() else None
    words, ordered = folded_words(name), folded_words(" ".join(parts or ()))
    return tuple(ordered if len(ordered) == len(words) else words)


def _notes(spellings: dict[tuple[str, ...], list[Entry]]) -> Iterator[str]:
    with_word: defaultdict[str, set[tuple[str, ...]]] = defaultdict(set)
    for name in spellings:
        for word in name:
            with_word[word].add(name)
    for name, entries in spellings.items():
        sharing = sorted((with_word[word] for word in name if len(word) > 1), key=len)
        longer = [o for o in (sharing[0] if sharing else ()) if _is_short_for(name, o)]
        full = max(longer, key=lambda other: len("".join(other)), default=())
        if full and all(other == full or _is_short_for(other, full) for other in longer):
            relations = {full[:1]: "the first name of", full[-1:]: "the surname of"}
            relation, meant = relations.get(name, "short for"), spellings[full][0]
        else:
            relation, (meant, *entries) = "the same name as", entries
        yield from (f"{one.placeholder} is {relation} {meant.placeholder}." for one in entries)


def _is_short_for(name: tuple[str, ...], full: tuple[str, ...]) -> bool:
    """Whether its words, or their initials, stand in the full name in the same order."""
    if name == full or (name[1:] and full[-1] in SUFFIXES and name[-1] != full[-1]):
        # John Smith is not John Smith Jr.
        return False
    remaining = iter(full)
    return all(any(word in (other, other[0]) for other in remaining) for word in name)


def with_names_split(written: Json, vault: Vault, said: str) -> Json:
    """A model's data, in which fields such as first_name and last_name hold their part of a name.

    A model sees a whole name as one placeholder, and cannot split it. ``said`` is the masked text
    that it read. Each part gets a placeholder of its own.
    """
    if isinstance(written, list):
        return [with_names_split(item, vault, said) for item in written]
    if not isinstance(written, dict):
        return written
    data = {key: with_names_split(item, vault, said) for key, item in written.items()}
    # By what the fields begin with, as billing_first_name and billing_last_name do.
    pairs: defaultdict[str, dict[str, int]] = defaultdict(dict)
    for key in data:
        if field := _NAME_FIELD.fullmatch(search_form(key)):
            pairs[field["prefix"]][key] = 0 if field["first"] else 1
    for prefix, fields in pairs.items():
        data |= _split_pair(data, _with_plain_field(fields, prefix, data, vault), vault, said)
    return data


def _with_plain_field(
    fields: dict[str, int], prefix: str, data: JsonObject, vault: Vault
) -> dict[str, int]:
    """A "name" that holds no person's may be that of a firm or a thing."""
    for key in (key for key in data if search_form(key).startswith(prefix)):
        part = _BESIDE_THE_OTHER.get(search_form(key).removeprefix(prefix))
        if (
            part is not None
            and part not in fields.values()
            and (part or _name_in(data[key], vault))
        ):
            return fields | {key: part}
    return fields


def _split_pair(data: JsonObject, fields: dict[str, int], vault: Vault, said: str) -> JsonObject:
    """``fields`` says for each which part it wants: 0 is the first name, and 1 the surname."""
    names = {key: _name_in(data[key], vault) for key in fields}
    whole = max(names.values(), key=len)
    if not (parts := split_name(whole)):
        return {}
    readable = set(folded_words(vault.pattern.sub(" ", said)))
    for key, part in fields.items():
        # With another name beside it, this one is a part already, such as "García López".
        if names[key]:
            is_another = search_form(names[key]) not in map(search_form, (whole, parts[part]))
        else:
            text = data[key] if isinstance(data[key], str) else ""
            words = folded_words(text)
            # Whoever writes a name with capitals does not leave them off its surname.
            is_plain_word = text.islower() and not whole.islower()
            is_another = "".join(words).isalpha() and readable.issuperset(words)
            is_another &= not is_plain_word
        if is_another:
            return {}
    return {key: vault.placeholder_for("PER", parts[part]) for key, part in fields.items()}


def _name_in(value: Json, vault: Vault) -> str:
    """The real text of a value that holds a name's placeholder. Empty for any other value."""
    hits = vault.known_in(value) if isinstance(value, str) else []
    if not any(entry.kind == "PER" for *_, entry in hits):
        return ""
    return restore_everywhere(value, vault).strip()
