"""Writes labelled sentences from the templates and lists in text/.

In a template, ``{a|b}`` is a choice, ``<drug>`` is an entry of that list or a value made here,
and ``[[...]]`` is a name. ``<last~>`` is a name that means no person, as in a disease, and
``<last_>`` is one in lower case.
"""

import random
import re
from functools import cache
from pathlib import Path
from typing import Any

from faker import Faker  # type: ignore[import-not-found, unused-ignore]

LANGUAGES = ("en", "de", "es", "fr", "it", "nl", "pt", "ru")
# A sentence is a list of parts, each with its label. None counts neither way.
Sentence = list[tuple[str, str | None]]

_CHOICE = re.compile(r"\{([^{}]*\|[^{}]*)\}")
_SLOT = re.compile(r"<([A-Za-z]+)([~_]?)>")
_THING = re.compile(
    r"(?<!\ba )(?<!\b[Tt]he )<(?:drug|remedy|disease|plant|product|software)>"
    r"(?! pills| tablets| <n> mg| bookcase| sofa| saw| mattress)"
)
_LABELLED = re.compile(r"\[\[(.*?)\]\]|⟦(.*?)⟧", re.DOTALL)


@cache
def lists(language: str) -> dict[str, list[str]]:
    found = {} if language == "common" else dict(lists("common"))
    text = (Path(__file__).parent / "text" / f"{language}.txt").read_text(encoding="utf-8")
    for name, body in re.findall(r"(?ms)^\[(\w+)\]\n(.*?)(?=^\[\w+\]$|\Z)", text):
        found[name] = body.strip().split("\n" if name == "templates" else ", ")
    return found


@cache
def _faker(locale: str) -> Any:
    return Faker(locale, use_weighting=False)


def person(language: str, form: str) -> str:
    """A made-up name. The forms are first, last, full, reversed, and name for any of them."""
    is_local = random.random() < (0.95 if language == "ru" else 0.5)
    faker = _faker(random.choice(lists(language)["locale" if is_local else "locales"]))
    first, middle, last, second = (f() for f in [faker.first_name] * 2 + [faker.last_name] * 2)
    if language != "ru" and random.random() < 0.2:
        first, last = (random.choice(lists(language)[part]) for part in ("given", "family"))
    initial = middle[0] + random.choice([".", ".", ""])
    forms = {
        "first": [first],
        "last": [last],
        "full": [f"{first} {last}"] * 9
        + [f"{first} {initial} {last}", f"{initial} {last}", f"{first} {middle} {last}"]
        + [f"{first} {last}{random.choice(' -')}{second}"],
        "reversed": [f"{last.upper()} {first}", f"{last}, {first}", f"{last} {first} {initial}"],
    }
    if form == "name":
        form = random.choice(["first", "first", "last", "full", "full"])
    return str(random.choice(forms[form]))


def _declined(name: str, case: str) -> str:
    """Near enough to Russian grammar to show a model the endings."""
    endings = {"dative": ("е", "ю", "у"), "instrumental": ("ой", "ем", "ом")}[case]
    ending = endings[0 if name[-1] in "ая" else 1 if name[-1] in "йь" else 2]
    return re.sub("[аяйь]$", "", name) + ending


def _value(slot: str, style: str, language: str) -> str:
    faker = _faker(random.choice(lists(language)["locale"]))
    match slot:
        case "first" | "last" | "full" | "reversed" | "name":
            name = person(language, slot)
            return name if style == "~" else f"[[{name.lower() if style else name}]]"
        case "dative" | "instrumental":
            return _declined(person(language, random.choice(["first", "last"])), slot)
        case "address":
            if language == "en" and random.random() < 0.4:
                faker = _faker(random.choice(lists(language)["locales"]))
            address: str = random.choice([faker.street_address, faker.address])().strip()
            return "⟦" + address.replace("\n", random.choice([", ", ", ", " ", "\n"])) + "⟧"
        case "local":
            return str(faker.first_name())
        case "city":
            # Faker makes most towns out of people's names.
            return str(faker.location_on_land()[2])
        case "n":
            return str(random.randrange(100))
        case "mail":
            return random.choice(["info", "office", "mail", "hello"]) + "@example.com"
        case "Word":
            return str(faker.word()).capitalize()
        case "word" | "country":
            return str(getattr(faker, slot)())
    entry = _expanded(random.choice(lists(language)[slot]), language)
    return entry.lower() if slot in ("plant", "illness") and random.random() < 0.4 else entry


def _chosen(template: str) -> str:
    while choice := _CHOICE.search(template):
        template = template.replace(choice[0], random.choice(choice[1].split("|")), 1)
    return template


def _expanded(template: str, language: str) -> str:
    return _SLOT.sub(lambda slot: _value(slot[1], slot[2], language), _chosen(template))


def _sentence(template: str, language: str) -> Sentence:
    text = _expanded(template, random.choice(LANGUAGES) if language == "common" else language)
    parts = _LABELLED.split(text.replace("\\n", "\n").replace("\\t", "\t").strip())
    return [(part, ("O", "PER", "ADDR")[i % 3]) for i, part in enumerate(parts) if part]


def generated(language: str) -> Sentence:
    """One sentence. The language "common" gives logs, tables and JSON."""
    return _sentence(random.choice(lists(language)["templates"]), language)


def contrasted(language: str) -> list[Sentence]:
    """A sentence about a thing, and the same about a person: "Is Zoloft safe?", "Is Lucy safe?"."""
    template = ""
    while not _THING.search(template):
        template = _chosen(random.choice(lists(language)["templates"]))
    about_a_person = _THING.sub("<somebody>", template, count=1)
    return [_sentence(template, language), _sentence(about_a_person, language)]
