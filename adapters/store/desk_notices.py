"""What the operators are told of a request for a person. A visitor's words are only ever quoted."""

from collections.abc import Iterable

from core.approvals import fenced, visible
from core.language.phrases import Phrase
from core.language.ports import Language

_TOLD_CHARS = 6000
_SPEAKERS = {
    "Visitor": Phrase("Visitor"),
    "Assistant": Phrase("Assistant"),
    "Person": Phrase("Team"),
}
_HOW = Phrase("Reply to this message to answer in the chat. Reply `/close` to hand it back.")


def asked(
    language: Language, sender: str, contact: str, note: str, said: Iterable[tuple[str, str]]
) -> str:
    parts = {
        Phrase("Contact"): visible(contact),
        Phrase("Note"): note,
        Phrase("Conversation"): _dialogue(language, said),
        _SPEAKERS["Visitor"]: visible(sender),
    }
    heading = language.say(Phrase("A visitor asks to talk to a person."))
    return "\n".join([f"**{heading}**", *_quoted(language, parts), language.say(_HOW)])


def taken(language: Language, sender: str, name: str, since: Iterable[tuple[str, str]]) -> str:
    """``since`` is what has been said since the operators were last told."""
    parts = {
        Phrase("Taken over by"): visible(name),
        _SPEAKERS["Visitor"]: visible(sender),
        Phrase("Conversation"): _dialogue(language, since),
    }
    return "\n".join(_quoted(language, parts))


def written(language: Language, sender: str, text: str) -> str:
    parts = {_SPEAKERS["Visitor"]: visible(sender), Phrase("Message"): text}
    return "\n".join(_quoted(language, parts))


def withdrawn(language: Language, sender: str) -> str:
    heading = language.say(Phrase("The visitor has gone back to the assistant."))
    return "\n".join([heading, fenced(visible(sender))])


def _quoted(language: Language, parts: dict[Phrase, str]) -> list[str]:
    return [f"{language.say(title)}:\n{fenced(text)}" for title, text in parts.items() if text]


def _dialogue(language: Language, said: Iterable[tuple[str, str]]) -> str:
    # Indented, so that nobody can write a line in the other's name.
    lines = "\n".join(
        f"{language.say(_SPEAKERS[who])}: " + "\n  ".join(text.splitlines()) for who, text in said
    )
    return lines if len(lines) <= _TOLD_CHARS else "…" + lines[-_TOLD_CHARS:]
