"""A message that is queued later in a person's name, and where its reply will reach them."""

from collections.abc import Sequence
from dataclasses import replace

from adapters.channels.telegram.address import Address
from adapters.toolkits.sender import TELEGRAM, telegram_user
from core.messages import SOCKET_CHANNEL, Inbound, Job, ReplyTo, Request

# Who speaks, and no more: files, input, history and the like belonged to the one message.
_OF_THE_SENDER = {
    *("role", "sender_name", "claims", "via", "key_id"),
    *("attended", "in_group", "agent", "zone", "language"),
}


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


def as_remark(message: Inbound, remark: str) -> Inbound:
    """The same message, changed so that its reply is this text and no more."""
    request = message.request.model_copy(update={"job": "reminder", "text": "", "data": remark})
    return replace(message, request=request)
