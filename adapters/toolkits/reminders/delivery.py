"""Where a reminder will arrive, and what is sent when it falls due."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from zoneinfo import ZoneInfo

from adapters.channels.telegram.address import Address
from adapters.store.database import StoreUnavailable
from adapters.store.reminders import Reminder, Reminders
from adapters.toolkits.reminders.readers import ANNOUNCED
from adapters.toolkits.reminders.timing import due_in_words, next_after
from adapters.toolkits.sender import TELEGRAM, telegram_user
from core.errors import DetectionFailed
from core.messages import SOCKET_CHANNEL, Inbound, Job, ReplyTo, Request
from core.model import Message
from core.privacy.spans import Masked
from core.workbench import Answer, Workbench

LATE_SECONDS = 120
# Who speaks, and no more: files, input, history and the like belonged to the one message.
_OF_THE_SENDER = {"role", "sender_name", "claims", "via", "key_id", "attended", "in_group", "agent"}
_DUE = Masked("(A reminder that I had set fell due.)")


def message_for(origin: Inbound, names: Sequence[str], job: Job, text: str) -> tuple[Inbound, str]:
    """With a sentence on where it will arrive, unless that is the same chat."""
    sender = origin.request.model_dump(include=_OF_THE_SENDER)
    request = Request(**sender, text=text, job=job, scheduled=True)
    message = Inbound(origin.sender, origin.session, request, retention=origin.retention)
    if (to := origin.reply_to) and to.channel == TELEGRAM:
        chat = Address(to.address["chat"], to.address.get("topic"))
        return replace(message, reply_to=ReplyTo(TELEGRAM, chat.as_json())), ""
    if to and to.channel == SOCKET_CHANNEL:
        return replace(message, reply_to=to), ""

    if user := telegram_user(sorted(names)):
        message = replace(message, reply_to=ReplyTo(TELEGRAM, Address(int(user.id)).as_json()))
        if job == "reminder":
            # Into that chat's history, where "remind me again" will be said. A schedule stays
            # with the identity that set it, whose role it runs with.
            moved = request.model_copy(update={"via": TELEGRAM})
            message = replace(message, sender=user, session=user.id, request=moved)
        return message, "It will arrive in your Telegram chat."
    socket = ReplyTo(SOCKET_CHANNEL, {"session": origin.session})
    where = (
        "I cannot write to you here, so it will wait in the web chat for this user and session. "
        "To get reminders in Telegram, join your accounts with /link first."
    )
    return replace(message, reply_to=socket), where


def _act(reminder: Reminder, now: float) -> tuple[list[Inbound], float | None]:
    plan, zone = reminder.plan, ZoneInfo(reminder.plan.zone)
    next_at = next_after(now, plan.recurrence, zone, reminder.due_at) if plan.recurrence else None
    if now - reminder.due_at < LATE_SECONDS:
        return [plan.message], next_at
    due = due_in_words(reminder)
    request = plan.message.request
    if request.job == "reminder":
        late = request.model_copy(update={"data": f"This is late: it was due on {due}."})
        return [replace(plan.message, request=late)], next_at
    remark = f'"{request.text}" comes late: it was due on {due}.'
    late = request.model_copy(update={"job": "reminder", "text": "", "data": remark})
    return [replace(plan.message, request=late), plan.message], next_at


def fire_due(reminders: Reminders, wake: Callable[[str], None]) -> None:
    failure: Exception | None = None
    for id_ in reminders.due():
        try:
            accepted = reminders.fire(id_, _act)
        except StoreUnavailable:
            raise
        except Exception as error:
            # One bad row must not hold up everybody else's.
            failure = error
            continue
        for message in accepted:
            if message.needs_waking:
                wake(message.conversation_id)
    if failure:
        raise failure


def announce(bench: Workbench) -> Answer:
    """The turn of a reminder that fell due. Its request's data is a remark on lateness."""
    request = bench.turn.request
    reminder = request.text and ANNOUNCED + request.text
    # Without history it is still worth delivering.
    with suppress(DetectionFailed):
        if reminder:
            said = Message("assistant", bench.masker.mask(reminder))
            bench.turn.progress.messages[:] = [Message("user", _DUE), said]
    return Answer("\n\n".join(filter(None, [reminder, request.data])))
