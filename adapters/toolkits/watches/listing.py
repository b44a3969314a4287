"""Listing a person's watches, and cancelling those that their words mean."""

from collections.abc import Mapping
from typing import TypeAlias

from adapters.store.watches import Watch, Watches
from adapters.toolkits.likeness import Embed, most_alike
from adapters.toolkits.repetition import split_repetition
from adapters.toolkits.sender import said
from adapters.toolkits.watches.news import FAILURES_BEFORE_TELLING
from adapters.toolkits.watches.notices import is_notice
from core.language.phrases import Phrase
from core.language.ports import Language, Previous
from core.privacy.words import folded_words
from core.tools.context import ToolContext
from core.tools.declaration import ToolError

_READ_CHARS = 300
_STEM_CHARS = 5
_SHORT_CHARS = 3
_NONE = Phrase("You have no watches here.")

Numbered: TypeAlias = Mapping[int, Watch | None]


def listed(store: Watches, context: ToolContext) -> str:
    language = context.language
    if not (visible := _visible(store, context)):
        return language.say(_NONE)
    ending = Phrase("To end one, send /watches cancel and its number.")
    return f"{_lines(visible, language)}\n\n{language.say(ending)}"


def cancel(store: Watches, context: ToolContext, which: str, embed: Embed | None) -> str:
    language = context.language
    if not (visible := _visible(store, context)):
        raise ToolError(_NONE)
    if not (numbers := _meant(context, which.strip()[:_READ_CHARS], visible, embed)):
        question = Phrase(
            "Nothing was cancelled. Which watch do you mean?\n{watches}",
            watches=_lines(visible, language),
        )
        raise ToolError(question, {"asks_for": "which"})
    store.remove(context.person, numbers)
    chosen = {number: visible[number] for number in sorted(numbers)}
    return f"{language.say(Phrase('Cancelled:'))}\n{_lines(chosen, language)}"


def read_answer(line: str, previous: Previous) -> dict[str, str] | None:
    """A number, in reply to "Which watch do you mean?"."""
    was_asked = previous.tool == "cancel_watch" and "detail" in previous.result
    return {"which": line} if was_asked and line.strip("#.!").isdecimal() else None


def _visible(store: Watches, context: ToolContext) -> Numbered:
    """A group is shown only those that were set there."""
    theirs = store.of(context.person)
    if not (context.in_group and context.origin):
        return theirs
    here = (True, context.origin.sender, context.origin.session)
    return {
        number: one
        for number, one in theirs.items()
        if one and ((sent := one.plan.message).request.in_group, sent.sender, sent.session) == here
    }


def _meant(context: ToolContext, which: str, visible: Numbered, embed: Embed | None) -> set[int]:
    """Empty unless it is clear. The message counts for more than what a model has made of it."""
    language, message = context.language, said(context)[:_READ_CHARS]
    readable = [one for one in visible.values() if one]
    numbers, spoken = _numbers_in(which), _telling(message, language)
    # In "stop watching rack 2", the number is no watch's.
    names_one = any((spoken - numbers) & _telling(_subject(one), language) for one in readable)
    if numbers and numbers <= spoken and not names_one:
        if (named := set(map(int, numbers))) <= visible.keys():
            return named
        if language.read_numbers(which):
            return set()
    telling = _telling(which, language)
    for words, text_of in ((spoken, _subject), (telling, _wish)):
        shared = {one.number: len(words & _telling(text_of(one), language)) for one in readable}
        if best := {number for number, n in shared.items() if n == max(shared.values()) > 0}:
            best = best if len(best) == 1 else {n for n in best if str(n) in numbers & spoken}
            return best if len(best) == 1 else set()
    if len(telling) <= 1 and _says_all(which, language) and _says_all(message, language):
        return set(visible)
    if telling:
        alike = most_alike(which, readable, _wish, embed, language) if embed else []
    else:  # "Stop that", after one was set or has spoken, or while there is only one.
        previous = context.previous()
        shown = [w for w in readable if str(w.number) in _numbers_in(previous.answer)]
        spoke = shown if is_notice(previous) else []
        alike = [w for w in shown if w.plan.subject in previous.answer] or spoke or readable
    return {alike[0].number} if len(alike) == 1 else set()


def _says_all(text: str, language: Language) -> bool:
    words = folded_words(split_repetition(text, language)[0])
    return any(w in language.vocabulary.everything or language.means_a_series(w) for w in words)


def _telling(text: str, language: Language) -> set[str]:
    """The terms that could tell watches apart: no short word, and none for "watch" itself."""
    noun = folded_words(language.say(Phrase("Watches")))[0][:_STEM_CHARS]
    terms = set(language.terms(text)) - language.vocabulary.everyday
    is_english = language.code == "en"  # Only its articles and pronouns are left out already.
    long = {t for t in terms if (is_english or len(t) > _SHORT_CHARS) and not t.startswith(noun)}
    return long | _numbers_in(text)


def _numbers_in(text: str) -> set[str]:
    return {word for word in folded_words(text) if word.isdecimal()}


def _wish(watch: Watch) -> str:
    return watch.plan.message.request.text


def _subject(watch: Watch) -> str:
    plan = watch.plan
    given = " ".join(map(str, plan.lookup.arguments.values()))
    return f"{plan.subject} {given} {plan.condition.name.replace('_', ' ')}"


def _lines(watches: Numbered, language: Language) -> str:
    # Not a numbered list, which Markdown would number afresh.
    return "\n".join(f"- {_line(number, one, language)}" for number, one in watches.items())


def _line(number: int, watch: Watch | None, language: Language) -> str:
    if watch is None:
        damaged = Phrase("Watch {number}: it cannot be read any more.", number=number)
        return language.say(damaged)
    plan, state = watch.plan, watch.state
    line = Phrase(
        "Watch {number}: {subject}. I check {every}, and tell you when {condition}.",
        number=number,
        subject=plan.subject,
        every=plan.recurrence.label,
        condition=plan.awaited,
    )
    if state.failures >= FAILURES_BEFORE_TELLING:
        return f"{language.say(line)} {language.say(Phrase('At present I cannot check it.'))}"
    now = f" {language.say(Phrase('That holds now.'))}" if state.holds else ""
    return language.say(line) + now
