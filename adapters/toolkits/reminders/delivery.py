"""What is sent when a reminder falls due."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from adapters.store.database import StoreUnavailable
from adapters.store.reminders import LATE_SECONDS, Reminder, Reminders
from adapters.toolkits.later_message import as_remark
from adapters.toolkits.reminders.due import due_in_words, next_due, recounted
from core.errors import DetectionFailed
from core.language.intents import REMINDER_HEADING
from core.language.known import LanguageOf
from core.language.phrases import Phrase
from core.messages import Inbound
from core.model import Message
from core.privacy.spans import fixed
from core.turn.scope import Answer, TurnScope

_DUE = fixed("(A reminder that I had set fell due.)")


def _act(
    language_of: LanguageOf, reminder: Reminder, now: float
) -> tuple[list[Inbound], float | None]:
    plan, next_at = reminder.plan, next_due(reminder, now)
    if now - reminder.due_at < LATE_SECONDS:
        return [plan.message], next_at
    request = plan.message.request
    language = language_of(plan.message.sender, request.language)
    due = due_in_words(reminder, language)
    if request.job == "reminder":
        remark = Phrase("This is late: it was due on {due}.", due=due)
        late = request.model_copy(update={"data": language.say(remark)})
        return [replace(plan.message, request=late)], next_at
    remark = Phrase('"{request}" comes late: it was due on {due}.', request=request.text, due=due)
    return [as_remark(plan.message, language.say(remark)), plan.message], next_at


def fire_due(reminders: Reminders, wake: Callable[[str], None], language_of: LanguageOf) -> None:
    failure: Exception | None = None
    reminders.recount(recounted)
    for id_ in reminders.due():
        try:
            accepted = reminders.fire(id_, partial(_act, language_of))
        except StoreUnavailable:
            raise
        except Exception as error:
            # One failure must not hold up everybody else's.
            failure = error
            continue
        for message in accepted:
            if message.needs_waking:
                wake(message.conversation_id)
    if failure:
        raise failure


def announce(scope: TurnScope) -> Answer:
    """The turn of a reminder that fell due. Its request's data is a remark, as on lateness."""
    request = scope.turn.request
    reminder = request.text and scope.options.language.say(REMINDER_HEADING) + request.text
    # Without history it is still worth delivering.
    with suppress(DetectionFailed):
        if reminder:
            said = Message("assistant", scope.masker.mask(reminder))
            scope.turn.progress.messages[:] = [Message("user", _DUE), said]
    return Answer("\n\n".join(filter(None, [reminder, request.data])))
