"""Setting, listing and cancelling one person's reminders, with the replies in words."""

import re

from adapters.store.reminders import Plan, Reminder, Reminders, TooManyReminders
from adapters.toolkits.quoting import shortened
from adapters.toolkits.reminders.delivery import message_for
from adapters.toolkits.reminders.timing import due_in_words, resolve
from adapters.toolkits.reminders.wording import Unclear, read_time, split
from core.jsontypes import JsonObject
from core.messages import Job
from core.routing.terms import terms
from core.tools.context import ToolContext

MAX_TEXT_CHARS = 1000
MAX_TIME_CHARS = 300
_LISTED_CHARS = 100
_NUMBERS = re.compile(r"(?:reminders? |number |#)?\d{1,6}(?:(?:,| and|,? ) ?#?\d{1,6})*", re.I)
_SET_THE_ZONE = (
    'That is my default time zone. If yours differs, tell me "my time zone is '
    'Europe/Paris", or whichever it is, then cancel this and set it again.'
)


def _when(reminder: Reminder) -> str:
    recurrence, due = reminder.plan.recurrence, due_in_words(reminder)
    return f"{recurrence.label}, next on {due}" if recurrence else f"on {due}"


def _line(reminder: Reminder) -> str:
    shown = shortened(reminder.plan.message.request.text, _LISTED_CHARS)
    # No list of Markdown's own, which would number them afresh.
    return f"- Reminder {reminder.number}: {shown}, {_when(reminder)}"


class Diary:
    def __init__(self, reminders: Reminders) -> None:
        self._reminders = reminders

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
        fields = read_time(when)
        timing = resolve(fields, self._reminders.now(), context.zone())
        names = self._reminders.names_of(context.person)
        message, where = message_for(context.origin, names, job, text)
        plan = Plan(message, timing.zone.key, timing.recurrence)
        once = (context.run_id, job, text.casefold(), when.casefold())
        if (reminder := self._reminders.add(context.person, once, timing.first, plan)) is None:
            return {"done": True, "reply": "That was set, and has already fallen due."}

        doing = "remind you" if job == "reminder" else "do this"
        sentences = [f"Reminder {reminder.number} is set. I will {doing} {_when(reminder)}: {text}"]
        if not ("zone" in fields or context.profile().time_zone):
            sentences.append(
                'In a group I use my default time zone. You can name another, as in "at 9 CET".'
                if context.in_group
                else _SET_THE_ZONE
            )
        reply = "\n\n".join(filter(None, [*sentences, where]))
        return {"done": True, "number": reminder.number, "reply": reply}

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
        if not (visible := self._visible(context)):
            return f"You have no reminders{' in this group' * context.in_group}."
        return "\n".join(
            [*map(_line, visible), "", 'To end one, say "cancel reminder" and its number.']
        )

    def cancel(self, context: ToolContext, which: str) -> str:
        visible, which = self._visible(context), which.strip()
        if which.lower() == "all":
            chosen = visible
        elif _NUMBERS.fullmatch(which):
            numbers = {int(number) for number in re.findall(r"\d+", which)}
            if unknown := numbers - {one.number for one in visible}:
                return f"There is no reminder {min(unknown)}.\n\n{self.listed(context)}"
            chosen = [one for one in visible if one.number in numbers]
        else:
            wanted = set(terms(which))
            chosen = [r for r in visible if wanted <= set(terms(r.plan.message.request.text))]
            if len(chosen) != 1 or (which and not wanted):
                return f"Nothing was cancelled.\n\n{self.listed(context)}"
        if not chosen:
            return self.listed(context)
        self._reminders.remove(chosen)
        return "\n".join(["Cancelled:", *map(_line, chosen)])
