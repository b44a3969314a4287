"""Notifications are on once Telegram is. They leave through the outbox, like any reply."""

from collections.abc import Iterable
from dataclasses import replace

from sqlalchemy import Connection

from adapters.channels.telegram.address import Address
from adapters.store.database import Database, new_id
from adapters.store.persons import names_of
from adapters.store.posting import post_reply
from adapters.toolkits.notify.options import OWN_CHAT, NotifyOptions
from adapters.toolkits.sender import TELEGRAM, telegram_user
from core.checks import Check
from core.identity import Role
from core.routing.rules import Rule
from core.runs import Run, Status
from core.toolkit import Toolkit
from core.tools.context import ToolContext
from core.tools.declaration import Reach, Tier, ToolError, tool

MAX_NOTIFICATION_CHARS = 10_000

# Telegram takes about one message a second for a chat.
_PACE_SECONDS = 1.0
_KEYWORDS = (
    *("to telegram", "via telegram", "by telegram", "me on telegram", "to my telegram"),
    *("telegram message", "telegram notification", "telegram alert", "send a notification"),
    *("send an alert", "send me a notification"),
)
_VERBS = ("notify", "alert", "message")


def _rule(name: str) -> Rule:
    openings = [f"{verb} {name}{where}" for verb in _VERBS for where in ("", " on telegram")]
    openings += [f"send {name} a telegram message", f"send a telegram message to {name}"]
    phrases = (f"{start}{joint} {{message}}" for start in openings for joint in (":", " saying"))
    return Rule(
        tuple(phrases), arguments={} if name == OWN_CHAT else {"chat": name}, reply="{status}"
    )


def build(database: Database, options: NotifyOptions, *, has_telegram: bool) -> Toolkit:
    if not has_telegram:
        return Toolkit()
    names = [OWN_CHAT, *options.chats]
    naming = [
        *(f"{verb} {the}{name}" for verb in _VERBS for the in ("", "the ") for name in names[1:]),
        *(f"{name} {kind}" for name in names[1:] for kind in ("chat", "channel", "on telegram")),
    ]

    @tool(
        tier=Tier.RESTRICTED,
        reach=Reach.EXTERNAL,
        role=Role.MEMBER,
        group="notify",
        keywords=[*_KEYWORDS, *naming],
        rules=map(_rule, names),
        destination="Telegram",
        pace_seconds=_PACE_SECONDS,
    )
    def send_telegram(context: ToolContext, message: str, chat: str = OWN_CHAT) -> dict[str, str]:
        """Send a Telegram notification."""
        if not 0 < len(message.strip()) <= MAX_NOTIFICATION_CHARS:
            raise ToolError(f"A message must have 1 to {MAX_NOTIFICATION_CHARS:,} characters.")
        run = Run(run_id=new_id(), status=Status.DONE, response=message.strip())
        with database.write() as connection:
            if chat == OWN_CHAT:
                address = _own_chat(connection, context)
            elif context.role.covers((named := options.chats[chat]).role):
                address = Address(named.chat, named.topic)
            else:
                raise ToolError(f"Writing to {chat} takes the role of {named.role}.")
            post_reply(connection, context.conversation, TELEGRAM, address.as_json(), run)
        return {"status": f"The message is on its way to {'you' if chat == OWN_CHAT else chat}."}

    properties = {"message": {"type": "string"}, "chat": {"type": "string", "enum": names}}
    return Toolkit(
        tools=(
            replace(
                send_telegram, parameters=send_telegram.parameters | {"properties": properties}
            ),
        )
    )


def _own_chat(connection: Connection, context: ToolContext) -> Address:
    sender = [str(context.origin.sender)] if context.origin else []
    if user := telegram_user([*sender, *sorted(names_of(connection, context.person))]):
        return Address(int(user.id))
    raise ToolError("This user has no Telegram chat. They can connect theirs with /link.")


def check(options: NotifyOptions, *, has_telegram: bool) -> Iterable[Check]:
    if has_telegram:
        return [Check("Notify", "ok", ", ".join(["to a user's own chat", *options.chats]))]
    if options.chats:
        finding = "sordino.yaml names chats, but Telegram is off"
        return [Check("Notify", "warn", finding, "Set TELEGRAM_BOT_TOKEN.")]
    return [Check("Notify", "ok", "off; TELEGRAM_BOT_TOKEN switches them on")]
