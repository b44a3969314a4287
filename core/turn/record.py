"""Wording what was done from the record of calls. A model may misreport it."""

from collections.abc import Iterator

from core.checking.grounds import as_json, in_lines
from core.jsontypes import Json, JsonObject
from core.language.phrases import Phrase
from core.model import Message
from core.outcomes import Outcome
from core.privacy.spans import Masked, fixed
from core.routing.specialists import WIDGET
from core.tools.guard import arguments_of
from core.turn.plain_words import in_plain_words
from core.turn.scope import TurnScope
from core.turn.state import Task

_MOST_DETAIL_CHARS = 300
_FIELDS = {"error": Phrase("error"), "detail": Phrase("detail")}


def deeds_of(scope: TurnScope, task: Task) -> list[Message]:
    """The results of the task's changing calls, less a question back that a later call answered."""
    progress = scope.progress
    deeds: list[Message] = []
    earlier: list[Message] = []
    for message in progress.messages_of(task):
        if message.calls:
            earlier = list(deeds)
        elif message.call_id in progress.actions:
            if _has_own_words(scope, message):
                asked_back = [m for m in earlier if m.outcome == Outcome.ERROR]
                deeds = [
                    m for m in deeds if m not in asked_back or m.tool_name != message.tool_name
                ]
            deeds.append(message)
    return deeds


def _has_own_words(scope: TurnScope, result: Message) -> bool:
    return any(tool.replies for tool in scope.available_tools if tool.name == result.tool_name)


def has_succeeded(result: Message) -> bool:
    return result.outcome == Outcome.OK


def worded(scope: TurnScope, deeds: list[Message]) -> Masked:
    lines = [" ".join(_sentences(scope, deed)) for deed in deeds]
    # In plain words, all that went alike reads alike.
    return fixed("\n".join(dict.fromkeys(lines) if scope.request.via == WIDGET else lines))


def _sentences(scope: TurnScope, deed: Message) -> Iterator[str]:
    data = as_json(deed.content)
    fields = data if isinstance(data, dict) else {}
    words = fields.get("reply")
    if words and _has_own_words(scope, deed) and deed.outcome in (Outcome.OK, Outcome.ERROR):
        yield str(words)
        return
    if _has_own_words(scope, deed) and deed.outcome not in (Outcome.OK, Outcome.ERROR):
        # Its arguments are a model's loose words, and its name is English.
        plain = in_plain_words(scope.options.language, scope.progress)
        yield plain.say(_verdict(deed, deed.tool_name))
        return
    if scope.access.is_visitor:  # A visitor is shown neither a tool's arguments nor its result.
        yield scope.say(_verdict(deed, deed.tool_name.replace("_", " ")))
        return
    given = _details(_arguments(scope, deed)).rstrip(".")
    action = deed.tool_name.replace("_", " ") + (f" ({given})" if given else "")
    yield scope.say(_verdict(deed, action))
    if deed.outcome in (Outcome.OK, Outcome.ERROR):
        told = {k: v for k, v in fields.items() if k not in ("ok", "success")} if fields else data
        if isinstance(told, dict):
            told = {scope.say(_FIELDS.get(name, name)): value for name, value in told.items()}
        if details := _details(told):
            yield details[0].upper() + details[1:]


def _verdict(deed: Message, action: str) -> Phrase:
    if has_succeeded(deed):
        return Phrase("Done: {action}.", action=action)
    match deed.outcome:
        case Outcome.DENIED:
            return Phrase("Not done, because it was not approved: {action}.", action=action)
        case Outcome.EXPIRED:
            return Phrase("Not done, because nobody approved it in time: {action}.", action=action)
        case Outcome.UNKNOWN:
            return Phrase(
                "I cannot tell whether this was done, because no answer came: {action}. "
                "Please check before you ask again.",
                action=action,
            )
    return Phrase("This failed: {action}.", action=action)


def _arguments(scope: TurnScope, result: Message) -> JsonObject:
    calls = (call for message in scope.progress.messages for call in message.calls)
    return arguments_of(next(call for call in calls if call.id == result.call_id)) or {}


def _details(data: Json) -> str:
    """Whole or not at all, since a placeholder that is cut may stand for another value."""
    text = " ".join(in_lines(data)) if data not in (None, {}, [], "", True) else ""
    return text if len(text) <= _MOST_DETAIL_CHARS else ""
