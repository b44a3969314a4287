"""A watch's notice: its message, and what stays of it for a later "read it" or "stop that"."""

from contextlib import suppress

from adapters.store.watches import Watch
from adapters.toolkits.later_message import as_remark
from core.asking.prompts import NOTHING
from core.errors import DetectionFailed
from core.language.phrases import Phrase
from core.language.ports import Previous
from core.messages import Inbound
from core.model import Message, ToolCall, new_call_id
from core.outcomes import Outcome
from core.privacy.spans import fixed
from core.tools.context import ToolContext
from core.turn.scope import Answer, TurnScope

NOTICE_JOB = "watch"

_DUE = fixed("(A check that I had asked for was made.)")
_EMPTY = fixed("{}")


def notice(watch: Watch, subject: str, sentences: list[str], context: ToolContext) -> Inbound:
    say, number = context.language.say, watch.number
    news = " ".join(map(say, sentences))
    text = Phrase("Watch {number}, {subject}: {news}", number=number, subject=subject, news=news)
    # The news may quote strangers, and name people whom no vault knows. A small model would
    # take the subject of a list for the words to search by.
    about = "" if context.enclosures.bookmark else f" ({watch.plan.subject})"
    data = {
        "text": say(text),
        "remembered": f"I have passed on the news from watch {number}{about}.",
        "tool": watch.plan.lookup.tool,
        "bookmark": context.enclosures.bookmark,
    }
    return as_remark(watch.plan.message, data, NOTICE_JOB)


def is_notice(previous: Previous) -> bool:
    return previous.request == _DUE


def announce(scope: TurnScope) -> Answer:
    """The turn of a notice. As history it is a call of the watched tool, without the result."""
    data = scope.request.data
    call = ToolCall(new_call_id(), data["tool"], _EMPTY)
    answers = {"call_id": call.id, "tool_name": call.name, "bookmark": data["bookmark"]}
    # Without history it is still worth delivering.
    with suppress(DetectionFailed):
        scope.progress.messages[:] = [
            Message("user", _DUE),
            Message("assistant", NOTHING, (call,)),
            Message("tool", _EMPTY, outcome=Outcome.OK, **answers),
            Message("assistant", scope.masker.mask(data["remembered"])),
        ]
    return Answer(data["text"])
