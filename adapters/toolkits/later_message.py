"""A message that is queued later in a person's name, and where its reply will reach them."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import TypeAlias

from core.identity import Identity
from core.jsontypes import Json
from core.language.phrases import Phrase
from core.messages import SOCKET_CHANNEL, Inbound, ReplyTo, Request

PrivateAddress: TypeAlias = Callable[[Identity], ReplyTo | None]
"""`Services.private_address`."""

# Who speaks, and no more: files, input, history and the like belonged to the one message.
_OF_THE_SENDER = {
    *("role", "sender_name", "claims", "via", "key_id"),
    *("attended", "in_group", "agent", "zone", "language"),
}
_WAITS_IN_THE_WEB_CHAT = Phrase(
    "I cannot write to you here, so it will wait in the web chat for this user and session. "
    "To get reminders in Telegram, join your accounts with /link first."
)


def private_chats(
    names: Iterable[str], private_address: PrivateAddress
) -> list[tuple[Identity, ReplyTo]]:
    """Those of a person's identities that Sordino can write to first, each with its address."""
    return [(user, to) for user in map(Identity.parse, names) if (to := private_address(user))]


def same_chat(
    origin: Inbound, names: Sequence[str], private_address: PrivateAddress
) -> ReplyTo | None:
    """The chat that the message came from, if Sordino can write there later."""
    chats = private_chats([str(origin.sender), *names], private_address)
    to = origin.reply_to
    if not to or to.channel not in {SOCKET_CHANNEL, *(chat.channel for _, chat in chats)}:
        return None
    # A channel keeps the message that a reply quotes under this key.
    return replace(to, address=to.address | {"reply_to": None}) if "reply_to" in to.address else to


def message_for(
    origin: Inbound, names: Sequence[str], job: str, text: str, private_address: PrivateAddress
) -> tuple[Inbound, Phrase | None]:
    """Also gives a sentence on where it will arrive, unless that is the same chat."""
    sender = origin.request.model_dump(include=_OF_THE_SENDER)
    request = Request(**sender, text=text, job=job, scheduled=True)
    message = Inbound(origin.sender, origin.session, request, retention=origin.retention)
    if here := same_chat(origin, names, private_address):
        return replace(message, reply_to=here), None
    if not (chats := private_chats(sorted(names), private_address)):
        socket = ReplyTo(SOCKET_CHANNEL, {"session": origin.session})
        return replace(message, reply_to=socket), _WAITS_IN_THE_WEB_CHAT

    user, to = chats[0]
    if job == "reminder":
        # Into that chat's history, where "remind me again" will be said. A schedule stays
        # with the identity that set it, whose role it runs with.
        moved = request.model_copy(update={"via": to.channel})
        message = replace(message, sender=user, session=user.id, request=moved)
    where = Phrase("It will arrive in your {channel} chat.", channel=to.channel.title())
    return replace(message, reply_to=to), where


def as_remark(message: Inbound, remark: Json, job: str = "reminder") -> Inbound:
    """The same message, changed so that its reply is this text and no more."""
    request = message.request.model_copy(update={"job": job, "text": "", "data": remark})
    return replace(message, request=request)
