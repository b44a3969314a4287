"""A watch's condition, reading and news in the user's words."""

from collections.abc import Sequence

from adapters.store.watches import Condition
from adapters.toolkits.quoting import as_text, shortened
from core.language.phrases import Phrase
from core.language.ports import Language
from core.tools.observation import Observation, Value

_MOST_ENTRIES = 10
_QUOTED_CHARS = 300
_WHOLE = ("reply", "result")
_YES_OR_NO = (Phrase("no"), Phrase("yes"))


def quoted(text: str, language: Language) -> str:
    """Somebody else's words, on one line and without their markup."""
    return as_text(shortened(language.say(text), _QUOTED_CHARS))


def _field(value: Value, language: Language) -> str:
    if value.label in _WHOLE:
        return Phrase("answer")
    return quoted(language.say(value.label).replace("_", " "), language)


def in_words(amount: bool | float | str, value: Value, language: Language) -> str:
    if isinstance(amount, bool):
        return Phrase('"{text}"', text=(value.states or _YES_OR_NO)[amount])
    if isinstance(amount, str):
        return Phrase('"{text}"', text=quoted(amount, language))
    return f"{language.number(amount)} {language.say(value.unit)}".strip()


def awaited(condition: Condition, seen: Observation, language: Language) -> Phrase:
    """It completes "I tell you when"."""
    if condition.test == "new":
        return Phrase("there is something new")
    value = seen.values[condition.name]
    named = {
        "field": _field(value, language),
        "value": in_words(condition.operand, value, language),
    }
    return {
        "above": Phrase("the {field} is above {value}", **named),
        "below": Phrase("the {field} is below {value}", **named),
        "at_least": Phrase("the {field} is {value} or more", **named),
        "at_most": Phrase("the {field} is {value} or less", **named),
        "is": Phrase("the {field} is {value}", **named),
        "is_not": Phrase("the {field} is no longer {value}", **named),
        "changes": Phrase("the {field} changes", **named),
        "judged": Phrase("the {field} shows what you asked for", **named),
    }[condition.test]


def reading(value: Value, language: Language) -> Phrase:
    amount = in_words(value.now, value, language)
    return Phrase("The {field} is now {value}.", field=_field(value, language), value=amount)


def worded(text: str, seen: Observation, language: Language) -> str:
    """An observation's subject, or one of its items."""
    return language.say(text) if seen.result is None else quoted(text, language)


def new_entries(lines: Sequence[str], seen: Observation, language: Language) -> str:
    shown = [worded(line, seen, language) for line in lines[:_MOST_ENTRIES]]
    if left := len(lines) - len(shown):
        shown.append(language.say(Phrase("and {count} more", count=left)))
    return "\n- ".join([language.say(Phrase("There is something new:")), *shown])
