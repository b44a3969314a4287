"""Events and periods in the user's language."""

import re
from collections.abc import Sequence
from datetime import date, timedelta

from adapters.toolkits.calendar.asked import now_for
from adapters.toolkits.calendar.events import Event, Period
from adapters.toolkits.calendar.titles import first_of_each
from adapters.toolkits.quoting import as_code, shortened
from core.language.phrases import Phrase
from core.language.ports import Language
from core.tools.context import ToolContext

MOST_LINES = 30
MOST_PEOPLE = 20
_MOST_IN_FULL = 3
_TEXT_CHARS, _NOTES_CHARS = 100, 300
_WITHOUT_YEAR = timedelta(days=180)
_MARKUP = re.compile(r"[\[\]<>*_`~|\\]|://|www\.")


def day_in_words(day: date, today: date, language: Language) -> str:
    is_near = abs(day - today) < _WITHOUT_YEAR
    return language.day(day, "Monday 2 January" if is_near else "Monday 2 January 2006")


def hours(period: Period) -> str:
    start, end = f"{period.start:%H:%M}", f"{period.end:%H:%M}"
    return start if period.start == period.end else f"{start}–{end}"


def in_words(context: ToolContext, period: Period) -> str:
    today, language = now_for(context).date(), context.language
    first, last = (day_in_words(d, today, language) for d in (period.start.date(), period.last_day))
    if period.is_whole_days:
        return first if first == last else f"{first} – {last}"
    if first == last:
        return f"{first}, {hours(period)}"
    last = day_in_words(period.end.date(), today, language)
    return f"{first}, {period.start:%H:%M} – {last}, {period.end:%H:%M}"


def quoted(text: str, length: int = _TEXT_CHARS) -> str:
    """An invitation's words must not become a link."""
    short = shortened(text, length)
    return as_code(short) if _MARKUP.search(short) else short


def _what(context: ToolContext, event: Event) -> str:
    """Also has the people and the place masked, wherever they stand."""
    for address, name in event.others.items():
        context.mark_personal("EMAIL", address)
        if name and name != address:
            context.mark_personal("PER", name)
    title = quoted(event.title) or context.language.say(Phrase("(no title)"))
    if not event.place:
        return title
    context.mark_personal("ADDR", shortened(event.place, _TEXT_CHARS))
    return f"{title} ({quoted(event.place)})"


def line(context: ToolContext, event: Event) -> str:
    when = in_words(context, event.period)
    if event.is_all_day:
        when = context.language.say(Phrase("{days}, all day", days=when))
    return f"{when}: {_what(context, event)}"


def guarded_line(context: ToolContext, event: Event) -> str:
    """For the result of a change, in which a model must read no stranger's words."""
    if event.is_foreign and event.title:
        context.mark_personal("ID", shortened(event.title, _TEXT_CHARS))
    return line(context, event)


def _details(context: ToolContext, event: Event) -> str:
    """Who takes part, whom `line` has had masked, and the notes."""
    people = [quoted(name or address) for address, name in event.others.items()]
    some = ", ".join(people[:MOST_PEOPLE] + ["…"] * (len(people) > MOST_PEOPLE))
    if notes := shortened(event.notes, _NOTES_CHARS):
        # As a whole: they hold names, dial-in codes and whatever a stranger has written.
        context.mark_personal("ID", notes)
        notes = quoted(notes, _NOTES_CHARS + 1)
    parts = (people and Phrase("With: {people}", people=some), notes)
    return "".join(f"\n  - {context.language.say(part)}" for part in parts if part)


def listing(context: ToolContext, events: Sequence[Event], in_full: Sequence[Event] = ()) -> str:
    """Notes what it shows, for a later "that" or "the second one"."""
    shown, say = events[:MOST_LINES], context.language.say
    context.enclosures.bookmark = " ".join(event.key for event in shown)
    detailed = first_of_each(in_full, now_for(context))[:_MOST_IN_FULL]
    lines = "\n".join(
        f"- {line(context, event)}{_details(context, event) if event in detailed else ''}"
        for event in shown
    )
    if left := len(events) - len(shown):
        more = Phrase("Not shown: {count} more. Ask for fewer days to see them.", count=left)
        return f"{lines}\n\n{say(more)}"
    return lines


def paragraphs(language: Language, *parts: str | None) -> str:
    return "\n\n".join(language.say(part) for part in parts if part)
