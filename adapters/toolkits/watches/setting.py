"""Making a watch of a wish: its tool, its first reading, its condition, and the reply."""

from dataclasses import replace

from adapters.store.watches import Condition, Plan, State, TooManyWatches, Watch, Watches
from adapters.toolkits.later_message import PrivateAddress, message_for
from adapters.toolkits.repetition import split_repetition
from adapters.toolkits.watches import wording
from adapters.toolkits.watches.conditions import choices, thresholds_in
from adapters.toolkits.watches.news import after_reading
from adapters.toolkits.watches.schedule import next_check, recurrence_of
from core.language.phrases import Phrase
from core.language.times import Unclear
from core.tools.context import ToolContext
from core.tools.declaration import ToolError
from core.tools.lookups import Lookup, Lookups
from core.tools.observation import Observation

MAX_WISH_CHARS = 1000
_MOST_THRESHOLDS = 3
_TOO_LONG = Phrase("Say it in at most {count} characters.", count=MAX_WISH_CHARS)


def set_up(
    store: Watches, private_address: PrivateAddress, context: ToolContext, passed: str
) -> str:
    try:
        return _set_up(store, private_address, context, passed)
    except ToolError as error:
        reason = error.message
    except Unclear as unclear:
        reason = unclear.question
    except TooManyWatches as error:
        reason = error.args[0]
    raise ToolError(Phrase("Nothing was set. {reason}", reason=reason))


def _set_up(
    store: Watches, private_address: PrivateAddress, context: ToolContext, passed: str
) -> str:
    assert context.origin
    assert context.lookups
    language, lookups, now = context.language, context.lookups, store.now()
    if len(wish := " ".join(lookups.wording(passed).split())) > MAX_WISH_CHARS:
        raise ToolError(_TOO_LONG)
    # The message goes first: it may correct the one before, which the wish then also holds.
    own_words, when = split_repetition(lookups.own_words()[:MAX_WISH_CHARS], language)
    rest, passed_when = split_repetition(wish, language)
    when = when or passed_when
    asked = recurrence_of(when, now, context.zone(), language) if when else None

    lookup, seen = lookups.look_up(rest, but_for="get_briefing")
    thresholds = _thresholds(context, lookup, own_words, lookups.masked(rest))
    condition = _condition(lookups, lookup, rest, seen, thresholds)

    usual = {
        "every": (seen.minutes, "minutes") if seen.minutes % 60 else (seen.minutes // 60, "hours")
    }
    recurrence, zone = asked or recurrence_of(usual, now, context.zone(), language)
    names = store.names_of(context.person)
    message, where = message_for(context.origin, names, "chat", wish, private_address)
    if context.in_group:  # A group has a language of its own, which no later turn will show.
        spoken = message.request.model_copy(update={"language": language.code})
        message = replace(message, request=spoken)
    subject = wording.worded(seen.subject, seen, language)
    awaited = language.say(wording.awaited(condition, seen, language))
    if (value := seen.values.get(condition.name)) and value.is_hidden:
        context.mark_personal("ID", language.say(wording.in_words(value.now, value, language)))
    lookups.keep(f"{wish}\n{subject}\n{awaited}")
    plan = Plan(message, lookup, condition, recurrence, zone.key, subject, awaited)
    first, _ = after_reading(plan, State(), seen, lookups)
    state = replace(first, flips=State().flips)
    watch = store.add(context.person, plan, state, next_check(plan, now))
    return "\n\n".join(filter(None, [_said_back(watch, seen, context), language.say(where or "")]))


def _thresholds(context: ToolContext, lookup: Lookup, message: str, masked: str) -> list[float]:
    """The wish's numbers that the user wrote. A masked one, as of a phone, is none of them."""
    mark = context.language.number(0.5)[1]
    written = thresholds_in(f"{context.previous().request[:MAX_WISH_CHARS]} {message}", mark)
    # The number of an order or a port says what is watched.
    naming = thresholds_in(" ".join(map(str, lookup.arguments.values())), mark)
    own = {*written, *(-number for number in written)}.difference(naming)
    return [number for number in thresholds_in(masked, mark) if number in own][-_MOST_THRESHOLDS:]


def _condition(
    lookups: Lookups, lookup: Lookup, wish: str, seen: Observation, thresholds: list[float]
) -> Condition:
    offered = choices(seen, thresholds)
    match [condition for tests in offered.values() for condition in tests.values()]:
        case []:
            raise ToolError(Phrase("The answer holds nothing that could be watched."))
        case [only]:
            return only
    name, test = lookups.choose(lookup, wish, seen, {n: list(own) for n, own in offered.items()})
    return offered[name][test]


def _said_back(watch: Watch, seen: Observation, context: ToolContext) -> str:
    plan, language = watch.plan, context.language
    sentences = [
        Phrase(
            "Watch {number} is set: {subject}. I check {every}, and tell you when {condition}.",
            number=watch.number,
            subject=plan.subject,
            every=plan.recurrence.label,
            condition=plan.awaited,
        )
    ]
    if value := seen.values.get(plan.condition.name):
        sentences.append(wording.reading(value, language))
    if watch.state.holds:
        sentences.append(Phrase("So that holds already. I will tell you when it no longer does."))
    return " ".join(map(language.say, sentences))
