"""Holds a model's words for a time against the user's: "halb acht" is not "half past eight"."""

from adapters.toolkits.repetition import split_repetition
from adapters.toolkits.sender import said
from adapters.toolkits.timing import SECONDS
from core.language.phrases import Phrase
from core.language.times import DAYS_IN, Unclear, When
from core.tools.context import ToolContext

_NOT_SURE = Phrase("I am not sure that I understood the time. When exactly should it be?")


def as_the_user_said(context: ToolContext, when: str) -> When:
    """Reads the time. Raises Unclear if the message names only other hours, days or delays."""
    fields, message = context.language.read_time(when), said(context)
    if when.casefold() in message.casefold() or "zone" in fields or "utc_offset" in fields:
        return fields
    written = [_gist(one) for one in context.language.find_periods(message)]
    for name, value in _gist(fields).items():
        named = [one[name] for one in written if name in one]
        if named and value not in named:
            raise Unclear(_NOT_SURE)
    return fields


def with_its_repetition(context: ToolContext, fields: When) -> When:
    """A model makes "7:00 AM" of "every morning at 7"."""
    if "clock" not in fields or not fields.keys() <= {"clock", "half", "part"}:
        return fields
    _, repetition = split_repetition(said(context), context.language)
    return repetition if _gist(repetition).get("clock") == _gist(fields)["clock"] else fields


def _gist(fields: When) -> When:
    """What two wordings of one time have in common."""
    gist: When = {name: fields[name] for name in ("days_ahead", "weekdays") if name in fields}
    if "clock" in fields:
        gist["clock"] = (fields["clock"][0] % 12, fields["clock"][1])
    if "delay" in fields:
        lengths = fields["delay"]
        gist["delay"] = sum(n * (SECONDS.get(u) or DAYS_IN[u] * 86_400) for n, u in lengths)
    return gist
