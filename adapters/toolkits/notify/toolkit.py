"""The tool that sends a Telegram notification. It leaves through the outbox, like any reply."""

import time
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

from sqlalchemy import Connection

from adapters.store.database import Database, new_id
from adapters.store.notifications import Notifications
from adapters.store.persons import names_of
from adapters.store.posting import post_reply
from adapters.toolkits.later_message import PrivateAddress, as_remark, message_for, private_chats
from adapters.toolkits.notify.options import OWN_CHAT, NotifyOptions
from core.checks import Check
from core.identity import Role
from core.jsontypes import JsonObject
from core.language.known import LanguageOf, in_english
from core.language.phrases import Phrase
from core.messages import Inbound
from core.routing.rules import Rule
from core.runs import Run, Status
from core.toolkit import Chore, Toolkit
from core.tools.context import ToolContext
from core.tools.declaration import Reach, Tier, ToolError, tool

MAX_NOTIFICATION_CHARS = 10_000
WAIT_SECONDS = 5.0
"""How long the tool waits to learn whether Telegram took the message."""

_CHANNEL = "telegram"
_LOOK_SECONDS = 0.1
_REPORT_SECONDS = 2.0
_MEND = Phrase(
    "The bot must be a member of a group, and a user must have started it and not blocked it."
)
_VERBS = ("notify", "alert", "message")


def _rule(name: str) -> Rule:
    openings = [f"{verb} {name}{where}" for verb in _VERBS for where in ("", " on telegram")]
    openings += [f"send {name} a telegram message", f"send a telegram message to {name}"]
    phrases = (f"{start}{joint} {{message}}" for start in openings for joint in (":", " saying"))
    return Rule(
        tuple(phrases), arguments={} if name == OWN_CHAT else {"chat": name}, reply="{reply}"
    )


def build(
    database: Database,
    options: NotifyOptions,
    wake: Callable[[str], None],
    *,
    has_telegram: bool,
    private_address: PrivateAddress,
    language_of: LanguageOf = in_english,
) -> Toolkit:
    if not has_telegram:
        return Toolkit()
    notifications, names = Notifications(database), [OWN_CHAT, *options.chats]

    @tool(
        tier=Tier.RESTRICTED,
        reach=Reach.EXTERNAL,
        role=Role.MEMBER,
        group="notify",
        known_names=lambda _context: options.chats,
        replies=True,
        rules=map(_rule, names),
        destination="Telegram",
        # The gateway paces each chat. A pace here would let one sender hold up all others.
        pace_seconds=0,
        question=Phrase("Send this message?"),
    )
    def send_telegram(context: ToolContext, message: str, chat: str = OWN_CHAT) -> dict[str, str]:
        """Send a Telegram notification."""
        if not 0 < len(message.strip()) <= MAX_NOTIFICATION_CHARS:
            raise ToolError(
                Phrase("A message must have 1 to {most:,} characters.", most=MAX_NOTIFICATION_CHARS)
            )
        run = Run(run_id=new_id(), status=Status.DONE, response=message.strip())
        with database.write() as connection:
            if chat == OWN_CHAT:
                to = _own_chat(connection, context, private_address)
            elif context.role.covers((named := options.chats[chat]).role):
                to = {"chat": named.chat, "topic": named.topic, "reply_to": None}
            else:
                raise ToolError(
                    Phrase(
                        "Writing to {chat} takes the role of {role}.", chat=chat, role=named.role
                    )
                )
            post_reply(connection, context.conversation, _CHANNEL, to, run, context.run_id)
        whom = Phrase("you") if chat == OWN_CHAT else chat
        return {"reply": context.language.say(_outcome(notifications, run.run_id, whom))}

    def report_failures() -> None:
        write = partial(_report, options, private_address, language_of)
        for report in notifications.report_failures(_CHANNEL, write):
            if report.needs_waking:
                wake(report.conversation_id)

    properties = {"message": {"type": "string"}, "chat": {"type": "string", "enum": names}}
    return Toolkit(
        tools=(
            replace(
                send_telegram, parameters=send_telegram.parameters | {"properties": properties}
            ),
        ),
        chores=(Chore("notifications", _REPORT_SECONDS, report_failures),),
    )


def _outcome(notifications: Notifications, id_: str, whom: str) -> Phrase:
    deadline = time.monotonic() + WAIT_SECONDS
    while (state := notifications.state(id_)) == "waiting":
        if time.monotonic() >= deadline:
            return Phrase(
                "The message has not reached {whom} yet. I keep trying, and will say if it fails.",
                whom=whom,
            )
        time.sleep(_LOOK_SECONDS)
    if state == "failed":
        raise ToolError(
            Phrase(
                "Telegram refused the message to {whom}, so it was not sent. {mend}",
                whom=whom,
                mend=_MEND,
            )
        )
    return Phrase("The message was sent to {whom}.", whom=whom)


def _report(
    options: NotifyOptions,
    private_address: PrivateAddress,
    language_of: LanguageOf,
    origin: Inbound,
    names: list[str],
    to: JsonObject,
) -> Inbound:
    place = (to.get("chat"), to.get("topic"))
    named = (name for name, chat in options.chats.items() if (chat.chat, chat.topic) == place)
    remark = Phrase(
        "Your notification to {chat} could not be delivered. {mend}",
        chat=next(named, "Telegram"),
        mend=_MEND,
    )
    message, _ = message_for(origin, names, "reminder", "", private_address)
    return as_remark(message, language_of(origin.sender, origin.request.language).say(remark))


def _own_chat(
    connection: Connection, context: ToolContext, private_address: PrivateAddress
) -> JsonObject:
    sender = [str(context.origin.sender)] if context.origin else []
    names = [*sender, *sorted(names_of(connection, context.person))]
    for _, to in private_chats(names, private_address):
        if to.channel == _CHANNEL:
            return to.address
    raise ToolError(Phrase("You have no Telegram chat here. You can connect yours with /link."))


def check(options: NotifyOptions, *, has_telegram: bool) -> Iterable[Check]:
    if has_telegram:
        return [Check("Notify", "ok", ", ".join(["to a user's own chat", *options.chats]))]
    if options.chats:
        finding = "sordino.yaml names chats, but Telegram is off"
        return [Check("Notify", "warn", finding, "Set TELEGRAM_BOT_TOKEN.")]
    return [Check("Notify", "ok", "off; TELEGRAM_BOT_TOKEN switches them on")]
