"""Setting, listing, changing and cancelling one person's reminders, with the replies in words.

A question back, and whatever else changes nothing, is raised as a ToolError.
"""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from zoneinfo import ZoneInfo

from adapters.store.facts import Fact, Facts, MemoryFull
from adapters.store.reminders import Plan, Reminder, Reminders, TooManyReminders
from adapters.toolkits.later_message import PrivateAddress, message_for, same_chat
from adapters.toolkits.likeness import Embed
from adapters.toolkits.own_words import as_the_user_said, with_its_repetition
from adapters.toolkits.quoting import shortened
from adapters.toolkits.reminders.due import due_in_words
from adapters.toolkits.reminders.finding import is_guessed, meant
from adapters.toolkits.reminders.moving import kept, shifted
from adapters.toolkits.repetition import split_repetition
from adapters.toolkits.sender import said
from adapters.toolkits.timing import WHICH_WAY, depends_on_zone, is_relative, resolve
from core.jsontypes import JsonObject
from core.language.phrases import Phrase
from core.language.ports import Language
from core.language.times import Unclear, zone_label
from core.tools.context import ToolContext
from core.tools.declaration import ToolError

MAX_TEXT_CHARS = 1000
MAX_TIME_CHARS = 300
_LISTED_CHARS = 100
_MOST_OFFERED = 10
_TOO_LONG = Phrase(
    "Nothing was set: a reminder holds at most {text} characters, and its time {time}.",
    text=MAX_TEXT_CHARS,
    time=MAX_TIME_CHARS,
)
_NO_COMMANDS = Phrase("Nothing was set: commands cannot be scheduled.")
_NOT_BESIDE_A_QUOTE = Phrase(
    "Nothing was changed: I reword a schedule only from a message that quotes nothing."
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


def _none_left(context: ToolContext) -> Phrase:
    if context.in_group:
        return Phrase("You have no reminders in this group.")
    return Phrase("You have no reminders.")


def _check(job: str, text: str, when: str) -> None:
    if len(text) > MAX_TEXT_CHARS or len(when) > MAX_TIME_CHARS:
        raise ToolError(_TOO_LONG)
    if job == "chat" and text.startswith("/"):
        raise ToolError(_NO_COMMANDS)


def _promise(reminder: Reminder, language: Language) -> Phrase:
    request = reminder.plan.message.request
    doing = Phrase("remind you") if request.job == "reminder" else Phrase("do this")
    when = _when(reminder, language)
    return Phrase("I will {doing} {when}: {text}", doing=doing, when=when, text=request.text)


def _is_new_text(context: ToolContext, text: str, known: str) -> bool:
    """False where a model that only moves a reminder has filled the text with what was at hand."""
    language = context.language
    new, old = ({*language.terms(words), *re.findall(r"\d+", words)} for words in (text, known))
    return not (
        new <= old | language.vocabulary.recalling or text.casefold() == said(context).casefold()
    )


class ReminderActions:
    def __init__(
        self,
        reminders: Reminders,
        facts: Facts,
        private_address: PrivateAddress,
        embed: Embed | None,
        *,
        asks_zone: bool,
    ) -> None:
        """``asks_zone``: the default zone is only the machine's, which no operator has chosen."""
        self._reminders, self._facts, self._asks_zone = reminders, facts, asks_zone
        self._private_address, self._embed = private_address, embed

    def set(self, context: ToolContext, job: str, text: str, when: str) -> JsonObject:
        text, when = " ".join(text.split()), " ".join(when.split())
        _check(job, text, when)
        if not when:
            # A model may leave the sentence whole.
            text, when = context.language.split_time(text)
        try:
            if not text:
                raise Unclear(_WHAT)
            return self._set(context, job, text, when)
        except Unclear as unclear:
            question = Phrase("Nothing is set yet. {question}", question=unclear.question)
            raise ToolError(question, {"asks_for": "when"}) from None
        except TooManyReminders as error:
            raise ToolError(Phrase("Nothing was set. {reason}", reason=error.args[0])) from None

    def _set(self, context: ToolContext, job: str, text: str, when: str) -> JsonObject:
        assert context.origin
        language, say = context.language, context.language.say
        fields, now = as_the_user_said(context, when), self._reminders.now()
        fields = with_its_repetition(context, fields)
        # With its repetition left in it, it would ask for a schedule again when it runs.
        rest, repetition = split_repetition(text, language) if job == "chat" else (text, {})
        text = rest if rest and repetition == fields else text
        own_zone = self._reminders.zone_of(context.person) or self._learn_zone(context, when)
        zone = own_zone or context.origin.request.zone
        is_guess = not zone and depends_on_zone(fields)
        names = self._reminders.names_of(context.person)
        # The terminal's user is at this machine, and a program cannot answer.
        if is_guess and self._asks_zone and same_chat(context.origin, names, self._private_address):
            raise ToolError(WHICH_ZONE, {"asks_for": "zone"})
        timing = resolve(fields, now, ZoneInfo(zone or context.default_zone), language)
        message, where = message_for(context.origin, names, job, text, self._private_address)
        plan = Plan(
            *(message, timing.zone.key, timing.recurrence),
            is_relative=is_relative(fields, timing.first - now),
            hides_zone=context.in_group and timing.zone.key == own_zone,
        )
        once = (context.run_id, job, text.casefold(), when.casefold())
        if (reminder := self._reminders.add(context.person, once, timing.first, plan)) is None:
            return {"reply": say(Phrase("That was set, and has already fallen due."))}

        promise = _promise(reminder, language)
        done = Phrase(
            "Reminder {number} is set. {promise}", number=reminder.number, promise=promise
        )
        on_zone = _NAME_A_ZONE if context.in_group else _SET_THE_ZONE
        reply = "\n\n".join(say(part) for part in (done, is_guess and on_zone, where) if part)
        return {"number": reminder.number, "reply": reply}

    def change(self, context: ToolContext, which: str, when: str, text: str) -> JsonObject:
        text, when, language = " ".join(text.split()), " ".join(when.split()), context.language
        unchanged = Phrase("Nothing was changed.")
        if len(chosen := self._chosen(context, which, unchanged, new_text=text)) > 1:
            raise self._which_one(context, unchanged, chosen)
        (old,) = chosen
        request = old.plan.message.request
        _check(request.job, text, when)
        if when and not _is_new_text(context, text, f"{request.text} {which} {when}"):
            text = ""
        try:
            if not (when or text):
                raise Unclear(Phrase("When should it be, or what should it say?"))
            due_at, plan = self._moved(context, old, when) if when else (old.due_at, old.plan)
        except Unclear as unclear:
            question = Phrase("Nothing is changed yet. {question}", question=unclear.question)
            raise ToolError(question, {"asks_for": "when", "number": old.number}) from None
        plan, where = self._reworded(context, plan, text) if text else (plan, None)
        if (new := self._reminders.change(old, due_at, plan)) is None:
            raise ToolError(Phrase("Nothing was changed: that reminder has just fallen due."))
        promise = _promise(new, language)
        done = Phrase("Reminder {number} is changed. {promise}", number=new.number, promise=promise)
        reply = "\n\n".join(language.say(part) for part in (done, where) if part)
        return {"number": new.number, "reply": reply}

    def _moved(self, context: ToolContext, old: Reminder, when: str) -> tuple[float, Plan]:
        language, now = context.language, self._reminders.now()
        shift = language.read_shift(when)
        # After "in 10 minutes", "make that 15 minutes" is plain. After "on Friday" it is not.
        if (
            not shift
            and language.read_shift(f"+{when}")
            and (old.plan.recurrence or not old.plan.is_relative)
        ):
            raise Unclear(WHICH_WAY)
        fields = shifted(old, shift) if shift else kept(old, language.read_time(when))
        timing = resolve(fields, now, ZoneInfo(old.plan.zone), language)
        return timing.first, replace(
            old.plan,
            zone=timing.zone.key,
            recurrence=timing.recurrence,
            is_relative=is_relative(fields, timing.first - now),
            hides_zone=old.plan.hides_zone and timing.zone.key == old.plan.zone,
        )

    def _reworded(self, context: ToolContext, plan: Plan, text: str) -> tuple[Plan, Phrase | None]:
        assert context.origin
        if (request := plan.message.request).job == "reminder":
            message = replace(plan.message, request=request.model_copy(update={"text": text}))
            return replace(plan, message=message), None
        if context.origin.request.input:
            raise ToolError(_NOT_BESIDE_A_QUOTE)
        # A schedule runs as whoever worded it, who may have a lower role than its first author.
        names = self._reminders.names_of(context.person)
        message, where = message_for(context.origin, names, "chat", text, self._private_address)
        return replace(plan, message=message), where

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

    def has_any(self, context: ToolContext) -> bool:
        return bool(self._visible(context) or self._unreadable(context))

    def listed(self, context: ToolContext) -> str:
        say = context.language.say
        if lines := _lines(self._visible(context), self._unreadable(context), context.language):
            ending = Phrase('To end one, say "cancel reminder" and its number.')
            return "\n".join([*lines, "", say(ending)])
        return say(_none_left(context))

    def cancel(self, context: ToolContext, which: str) -> str:
        language, lost = context.language, self._unreadable(context)
        if which.strip().lower() in language.vocabulary.everything:
            chosen = self._visible(context)
            if not (chosen or lost):
                raise ToolError(_none_left(context))
        else:
            lost = [number for number in lost if number in language.read_numbers(which.strip())]
            chosen = self._chosen(context, which, Phrase("Nothing was cancelled."), lost)
        self._reminders.remove(context.person, [*lost, *(one.number for one in chosen)])
        return "\n".join([language.say(Phrase("Cancelled:")), *_lines(chosen, lost, language)])

    def _chosen(
        self,
        context: ToolContext,
        which: str,
        refusal: Phrase,
        lost: Sequence[int] = (),
        new_text: str = "",
    ) -> list[Reminder]:
        """Those with these numbers, or the one that these words mean. Otherwise it asks."""
        visible, which = self._visible(context), which.strip()[:MAX_TEXT_CHARS]
        if numbers := context.language.read_numbers(which):
            if unknown := numbers - {*lost, *(one.number for one in visible)}:
                missing = Phrase("There is no reminder {number}.", number=min(unknown))
                raise self._which_one(context, missing, visible)
            numbered = [one for one in visible if one.number in numbers]
            if len(numbered) == 1 and is_guessed(context, numbered[0], visible):
                raise self._which_one(context, refusal, visible)
            return numbered
        if len(fitting := meant(context, which, visible, self._embed, new_text)) != 1:
            raise self._which_one(context, refusal, fitting or visible)
        return fitting

    def _which_one(self, context: ToolContext, refusal: Phrase, among: list[Reminder]) -> ToolError:
        if not among:
            return ToolError(
                Phrase("{refusal} {reason}", refusal=refusal, reason=_none_left(context))
            )
        question = Phrase(
            "{refusal} Which reminder do you mean?\n{reminders}",
            refusal=refusal,
            reminders="\n".join(_lines(among[-_MOST_OFFERED:], [], context.language)),
        )
        return ToolError(question, {"asks_for": "which"})
