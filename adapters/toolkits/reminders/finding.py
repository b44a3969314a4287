"""Which reminders some words mean: "my dentist reminder", "the 7am one", or "that"."""

from itertools import pairwise

from adapters.library.query import telling_words
from adapters.store.reminders import Reminder
from adapters.toolkits.likeness import Embed, most_alike
from adapters.toolkits.mentions import named_by_most, without
from adapters.toolkits.reminders.moving import local_due
from adapters.toolkits.sender import said
from core.language.intents import REMINDER_HEADING
from core.language.ports import Language
from core.language.times import When
from core.privacy.words import folded_words
from core.tools.context import ToolContext

_READ_CHARS = 200
_WRITERS = ("set_reminder", "schedule_request", "cancel_reminder")


def meant(
    context: ToolContext, words: str, reminders: list[Reminder], embed: Embed | None, new_text: str
) -> list[Reminder]:
    """Several if the words do not tell them apart."""
    language = context.language
    if not (wanted := _terms(words, language)) and not language.find_periods(words):
        points_back = not language.vocabulary.that.isdisjoint(folded_words(words))
        last = _talked_about(context, reminders, is_needed=points_back)
        return _by_the_message(context, reminders, last, new_text)
    if wanted and (worded := [one for one in reminders if wanted <= _terms(_text(one), language)]):
        return _by_time(context, words, worded) or worded
    if timed := _by_time(context, words, reminders):
        reminders = timed
        wanted = {term for term in wanted if not language.find_periods(term)}
        if worded := [one for one in timed if wanted <= _terms(_text(one), language)]:
            return worded
    if not (embed and wanted):
        return []
    topic = " ".join(word for word in words.split() if _terms(word, language))
    return most_alike(topic, reminders, _text, embed, language)


def is_guessed(context: ToolContext, chosen: Reminder, reminders: list[Reminder]) -> bool:
    """Whether a model gave this one's number, while the user's own words name only others."""
    message, language = said(context)[:_READ_CHARS], context.language
    if str(chosen.number) in folded_words(message):
        return False
    if _talked_about(context, reminders, is_needed=True) == [chosen]:
        return False
    asked = _terms(message, language) - language.vocabulary.everyday
    named = [one for one in reminders if asked & _terms(_text(one), language)]
    return bool(named) and chosen not in named


def _text(reminder: Reminder) -> str:
    return reminder.plan.message.request.text


def _terms(text: str, language: Language) -> set[str]:
    return set(language.terms(text)) - language.vocabulary.recalling


def _by_the_message(
    context: ToolContext, reminders: list[Reminder], last: list[Reminder], new_text: str
) -> list[Reminder]:
    """A model may give "that" although the message names another reminder than the last."""
    language, message = context.language, said(context)
    if new_text.casefold() != message.casefold():
        message = without(message, new_text)
    message, _ = language.split_stretches(message[:_READ_CHARS])
    topic = [word for word in telling_words(message) if _terms(word, language)]
    subject = [word for word in topic if _terms(word, language) - language.vocabulary.everyday]
    named = named_by_most(subject, reminders, _text)
    naming = [word for word in subject if named_by_most([word], named, _text)]
    # "That vet one" does not point.
    user_points = any(
        word in language.vocabulary.that and following not in naming
        for word, following in pairwise([*folded_words(message), ""])
    )
    # "Cancel that" does not name "cancel the gym".
    may_be_a_verb = len(topic) == 1
    if not named or (user_points and may_be_a_verb):
        return last
    if may_be_a_verb or (user_points and last):
        return [one for one in reminders if one in named or one in (last or reminders)]
    return named


def _talked_about(
    context: ToolContext, reminders: list[Reminder], *, is_needed: bool
) -> list[Reminder]:
    """Those of the turn before. Failing that all, unless the words can only point at that turn."""
    previous, language = context.previous(), context.language
    answer = f" {' '.join(folded_words(previous.answer))} "
    named = [one for one in reminders if f" {' '.join(folded_words(_text(one)))} " in answer]
    # After one that has just arrived, or was not set, another must not be taken in its place.
    is_gone = (
        previous.answer.startswith(language.say(REMINDER_HEADING)) or previous.tool in _WRITERS
    )
    return named or ([] if is_needed or is_gone else reminders)


def _by_time(context: ToolContext, words: str, reminders: list[Reminder]) -> list[Reminder]:
    times = context.language.find_periods(words)
    return [one for one in reminders if times and all(_is_due(one, when) for when in times)]


def _is_due(reminder: Reminder, when: When) -> bool:
    due = local_due(reminder)
    match when:
        case {"clock": (hour, minute)}:
            hours = {"a": [hour % 12], "p": [hour % 12 + 12], "exact": [hour]}
            return due.minute == minute and due.hour in hours.get(
                when.get("half", ""), [hour, hour + 12]
            )
        case {"days_ahead": ahead}:
            return bool((due.date() - due.now(due.tzinfo).date()).days == ahead)
        case {"weekdays": days}:
            return due.weekday() in days
        case {"date": (_, month, day)}:
            return (due.month, due.day) == (month, day)
    return False
