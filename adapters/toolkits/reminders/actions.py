"""Setting, listing and cancelling one person's reminders, with the replies in words."""

from contextlib import suppress
from zoneinfo import ZoneInfo

from adapters.store.facts import Fact, Facts, MemoryFull
from adapters.store.reminders import Plan, Reminder, Reminders, TooManyReminders
from adapters.toolkits.later_message import PrivateAddress, message_for, same_chat
from adapters.toolkits.quoting import shortened
from adapters.toolkits.reminders.timing import depends_on_zone, due_in_words, is_relative, resolve
from core.jsontypes import JsonObject
from core.language.phrases import Phrase
from core.language.ports import Language
from core.language.times import Unclear, zone_label
from core.tools.context import ToolContext

MAX_TEXT_CHARS = 1000
MAX_TIME_CHARS = 300
_LISTED_CHARS = 100
_TOO_LONG = Phrase(
    "Nothing was set: a reminder holds at most {text} characters, and its time {time}.",
    text=MAX_TEXT_CHARS,
    time=MAX_TIME_CHARS,
)
_WHAT = Phrase('What should I remind you of? Say, for example, "to call Ann".')
_NAME_A_ZONE = Phrase('That is my default time zone. You can name another, as in "at 9 CET".')
_SET_THE_ZONE = Phrase(
    'That is my default time zone. If yours differs, tell me "my time zone is '
    'Europe/Paris", or whichever it is, then cancel this and set it again.'
)
WHICH_ZONE = Phrase(
    "Nothing is set yet. Which time zone are you in? Name its main city, the zone or its offset, "
    'as in "Paris", "America/Chicago" or "UTC+2". I will remember it.'
)


def _when(reminder: Reminder, language: Language) -> Phrase:
    due = due_in_words(reminder, language)
    if recurrence := reminder.plan.recurrence:
        return Phrase("{every}, next on {due}", every=recurrence.label, due=due)
    return Phrase("on {due}", due=due)


def _lines(reminders: list[Reminder], lost: list[int], language: Language) -> list[str]:
    lines = [
        Phrase(
            "Reminder {number}: {text}, {when}",
            number=one.number,
            text=shortened(one.plan.message.request.text, _LISTED_CHARS),
            when=_when(one, language),
        )
        for one in reminders
    ] + [
        Phrase("Reminder {number}: it cannot be read any more, and will not be sent", number=number)
        for number in lost
    ]
    # Not a numbered list, which Markdown would number afresh.
    return [f"- {language.say(line)}" for line in lines]


class ReminderActions:
    def __init__(
        self,
        reminders: Reminders,
        facts: Facts,
        private_address: PrivateAddress,
        *,
        asks_zone: bool,
    ) -> None:
        """``asks_zone``: the default zone is only the machine's, which no operator has chosen."""
        self._reminders, self._facts, self._asks_zone = reminders, facts, asks_zone
        self._private_address = private_address

    def set(self, context: ToolContext, job: str, text: str, when: str) -> JsonObject:
        text, when = " ".join(text.split()), " ".join(when.split())
        say = context.language.say
        if len(text) > MAX_TEXT_CHARS or len(when) > MAX_TIME_CHARS:
            return {"reply": say(_TOO_LONG)}
        if job == "chat" and text.startswith("/"):
            return {"reply": say(Phrase("Nothing was set: commands cannot be scheduled."))}
        if not when:
            # A model may leave the sentence whole.
            text, when = context.language.split_time(text)
        try:
            if not text:
                raise Unclear(_WHAT)
            return self._set(context, job, text, when)
        except Unclear as unclear:
            question = Phrase("Nothing is set yet. {question}", question=unclear.question)
            return {"done": False, "reply": say(question)}
        except TooManyReminders as error:
            return {"reply": say(Phrase("Nothing was set. {reason}", reason=error.args[0]))}

    def _set(self, context: ToolContext, job: str, text: str, when: str) -> JsonObject:
        assert context.origin
        language, say = context.language, context.language.say
        fields, now = language.read_time(when), self._reminders.now()
        own_zone = self._reminders.zone_of(context.person) or self._learn_zone(context, when)
        zone = own_zone or context.origin.request.zone
        is_guess = not zone and depends_on_zone(fields)
        names = self._reminders.names_of(context.person)
        # The terminal's user is at this machine, and a program cannot answer.
        if is_guess and self._asks_zone and same_chat(context.origin, names, self._private_address):
            return {"done": False, "asks_zone": True, "reply": say(WHICH_ZONE)}
        timing = resolve(fields, now, ZoneInfo(zone or context.default_zone), language)
        message, where = message_for(context.origin, names, job, text, self._private_address)
        plan = Plan(
            *(message, timing.zone.key, timing.recurrence),
            is_relative=is_relative(fields, timing.first - now),
            hides_zone=context.in_group and timing.zone.key == own_zone,
        )
        once = (context.run_id, job, text.casefold(), when.casefold())
        if (reminder := self._reminders.add(context.person, once, timing.first, plan)) is None:
            return {"done": True, "reply": say(Phrase("That was set, and has already fallen due."))}

        doing = Phrase("remind you") if job == "reminder" else Phrase("do this")
        done = Phrase(
            "Reminder {number} is set. I will {doing} {when}: {text}",
            number=reminder.number,
            doing=doing,
            when=_when(reminder, language),
            text=text,
        )
        on_zone = _NAME_A_ZONE if context.in_group else _SET_THE_ZONE
        reply = "\n\n".join(say(part) for part in (done, is_guess and on_zone, where) if part)
        return {"done": True, "number": reminder.number, "reply": reply}

    def _learn_zone(self, context: ToolContext, when: str) -> str:
        if zone := context.language.answered_zone(when):
            with suppress(MemoryFull):
                text = Phrase("My time zone is {zone}", zone=zone_label(zone))
                self._facts.add(context.person, [Fact(context.language.say(text), time_zone=zone)])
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
        say = context.language.say
        if lines := _lines(self._visible(context), self._unreadable(context), context.language):
            ending = Phrase('To end one, say "cancel reminder" and its number.')
            return "\n".join([*lines, "", say(ending)])
        if context.in_group:
            return say(Phrase("You have no reminders in this group."))
        return say(Phrase("You have no reminders."))

    def cancel(self, context: ToolContext, which: str) -> str:
        language, visible, which = context.language, self._visible(context), which.strip()
        lost: list[int] = []
        if which.lower() == "all":
            chosen, lost = visible, self._unreadable(context)
        elif numbers := language.read_numbers(which):
            lost = [number for number in self._unreadable(context) if number in numbers]
            if unknown := numbers - {*lost, *(one.number for one in visible)}:
                missing = Phrase("There is no reminder {number}.", number=min(unknown))
                return f"{language.say(missing)}\n\n{self.listed(context)}"
            chosen = [one for one in visible if one.number in numbers]
        else:
            terms = language.terms
            wanted = set(terms(which))
            chosen = [r for r in visible if wanted <= set(terms(r.plan.message.request.text))]
            if len(chosen) != 1 or (which and not wanted):
                refusal = Phrase("Nothing was cancelled.")
                return f"{language.say(refusal)}\n\n{self.listed(context)}"
        if not (chosen or lost):
            return self.listed(context)
        self._reminders.remove(context.person, [*lost, *(one.number for one in chosen)])
        return "\n".join([language.say(Phrase("Cancelled:")), *_lines(chosen, lost, language)])
