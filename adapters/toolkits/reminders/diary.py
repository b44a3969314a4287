"""Setting, listing and cancelling one person's reminders, with the replies in words."""

import re
from contextlib import suppress
from zoneinfo import ZoneInfo

from adapters.store.facts import Fact, Facts, MemoryFull
from adapters.store.reminders import Plan, Reminder, Reminders, TooManyReminders
from adapters.toolkits.later import message_for
from adapters.toolkits.quoting import shortened
from adapters.toolkits.reminders.timing import depends_on_zone, due_in_words, is_relative, resolve
from adapters.toolkits.sender import TELEGRAM
from core.jsontypes import JsonObject
from core.language.english.terms import terms
from core.language.english.time_wording import Unclear, answered_zone, read_time, split
from core.language.english.zones import zone_label
from core.messages import SOCKET_CHANNEL, Job
from core.tools.context import ToolContext

MAX_TEXT_CHARS = 1000
MAX_TIME_CHARS = 300
_LISTED_CHARS = 100
_NUMBERS = re.compile(r"(?:reminders? |number |#)?\d{1,6}(?:(?:,| and|,? ) ?#?\d{1,6})*", re.I)
_SET_THE_ZONE = (
    'That is my default time zone. If yours differs, tell me "my time zone is '
    'Europe/Paris", or whichever it is, then cancel this and set it again.'
)
WHICH_ZONE = (
    "Nothing is set yet. Which time zone are you in? Name its main city, the zone or its offset, "
    'as in "Paris", "America/Chicago" or "UTC+2". I will remember it.'
)


def _when(reminder: Reminder) -> str:
    recurrence, due = reminder.plan.recurrence, due_in_words(reminder)
    return f"{recurrence.label}, next on {due}" if recurrence else f"on {due}"


def _line(reminder: Reminder) -> str:
    shown = shortened(reminder.plan.message.request.text, _LISTED_CHARS)
    # No list of Markdown's own, which would number them afresh.
    return f"- Reminder {reminder.number}: {shown}, {_when(reminder)}"


def _lost(number: int) -> str:
    return f"- Reminder {number}: it cannot be read any more, and will not be sent"


class ReminderActions:
    def __init__(self, reminders: Reminders, facts: Facts, *, asks_zone: bool) -> None:
        """``asks_zone``: the default zone is only the machine's, which no operator has chosen."""
        self._reminders, self._facts, self._asks_zone = reminders, facts, asks_zone

    def set(self, context: ToolContext, job: Job, text: str, when: str) -> JsonObject:
        text, when = " ".join(text.split()), " ".join(when.split())
        if len(text) > MAX_TEXT_CHARS or len(when) > MAX_TIME_CHARS:
            limits = f"{MAX_TEXT_CHARS} characters, and its time {MAX_TIME_CHARS}"
            return {"reply": f"Nothing was set: a reminder holds at most {limits}."}
        if job == "chat" and text.startswith("/"):
            return {"reply": "Nothing was set: commands cannot be scheduled."}
        if not when:
            # A model may leave the sentence whole.
            text, when = split(text)
        try:
            if not text:
                raise Unclear('What should I remind you of? Say, for example, "to call Ann".')
            return self._set(context, job, text, when)
        except Unclear as unclear:
            return {"done": False, "reply": f"Nothing is set yet. {unclear.question}"}
        except TooManyReminders as error:
            return {"reply": f"Nothing was set. {error}"}

    def _set(self, context: ToolContext, job: Job, text: str, when: str) -> JsonObject:
        assert context.origin
        fields, now = read_time(when), self._reminders.now()
        own_zone = self._reminders.zone_of(context.person) or self._learn_zone(context, when)
        zone = own_zone or context.origin.request.zone
        is_guess = not zone and depends_on_zone(fields)
        # The terminal's user is at this machine, and a program cannot answer.
        to = context.origin.reply_to
        if is_guess and self._asks_zone and to and to.channel in (TELEGRAM, SOCKET_CHANNEL):
            return {"done": False, "asks_zone": True, "reply": WHICH_ZONE}
        timing = resolve(fields, now, ZoneInfo(zone or context.default_zone))
        names = self._reminders.names_of(context.person)
        message, where = message_for(context.origin, names, job, text)
        plan = Plan(
            *(message, timing.zone.key, timing.recurrence),
            is_relative=is_relative(fields, timing.first - now),
            hides_zone=context.in_group and timing.zone.key == own_zone,
        )
        once = (context.run_id, job, text.casefold(), when.casefold())
        if (reminder := self._reminders.add(context.person, once, timing.first, plan)) is None:
            return {"done": True, "reply": "That was set, and has already fallen due."}

        doing = "remind you" if job == "reminder" else "do this"
        sentences = [f"Reminder {reminder.number} is set. I will {doing} {_when(reminder)}: {text}"]
        if is_guess:
            sentences.append(
                'That is my default time zone. You can name another, as in "at 9 CET".'
                if context.in_group
                else _SET_THE_ZONE
            )
        reply = "\n\n".join(filter(None, [*sentences, where]))
        return {"done": True, "number": reminder.number, "reply": reply}

    def _learn_zone(self, context: ToolContext, when: str) -> str:
        if zone := answered_zone(when):
            with suppress(MemoryFull):
                fact = Fact(f"My time zone is {zone_label(zone)}", time_zone=zone)
                self._facts.add(context.person, [fact])
        return zone

    def _unreadable(self, context: ToolContext) -> list[int]:
        return [] if context.in_group else self._reminders.unreadable(context.person)

    def _visible(self, context: ToolContext) -> list[Reminder]:
        theirs = self._reminders.of(context.person)
        if not context.in_group:
            return theirs
        assert context.origin
        here = (True, context.origin.sender, context.origin.session)
        return [
            one
            for one in theirs
            if ((sent := one.plan.message).request.in_group, sent.sender, sent.session) == here
        ]

    def listed(self, context: ToolContext) -> str:
        lines = [*map(_line, self._visible(context)), *map(_lost, self._unreadable(context))]
        if not lines:
            return f"You have no reminders{' in this group' * context.in_group}."
        return "\n".join([*lines, "", 'To end one, say "cancel reminder" and its number.'])

    def cancel(self, context: ToolContext, which: str) -> str:
        visible, which = self._visible(context), which.strip()
        lost: list[int] = []
        if which.lower() == "all":
            chosen, lost = visible, self._unreadable(context)
        elif _NUMBERS.fullmatch(which):
            numbers = {int(number) for number in re.findall(r"\d+", which)}
            lost = [number for number in self._unreadable(context) if number in numbers]
            if unknown := numbers - {*lost, *(one.number for one in visible)}:
                return f"There is no reminder {min(unknown)}.\n\n{self.listed(context)}"
            chosen = [one for one in visible if one.number in numbers]
        else:
            wanted = set(terms(which))
            chosen = [r for r in visible if wanted <= set(terms(r.plan.message.request.text))]
            if len(chosen) != 1 or (which and not wanted):
                return f"Nothing was cancelled.\n\n{self.listed(context)}"
        if not (chosen or lost):
            return self.listed(context)
        self._reminders.remove(context.person, [*lost, *(one.number for one in chosen)])
        return "\n".join(["Cancelled:", *map(_line, chosen), *map(_lost, lost)])
