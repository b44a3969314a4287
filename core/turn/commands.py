"""Chat commands. They are queued like any message, and answered without a model."""

import base64
import io
import json
import re
import zipfile
from collections.abc import Callable
from dataclasses import replace

from core.approvals import fenced
from core.jsontypes import JsonObject, compact
from core.language.known import Preference
from core.language.phrases import Phrase
from core.privacy.words import folded_words
from core.runs import Attachment
from core.turn.customer_export import for_a_customer
from core.turn.scope import Answer, TurnScope

# A path such as /etc/hosts is not a command.
_COMMAND = re.compile(r"/([A-Za-z]{1,32})(?:\s+(.*))?", re.DOTALL)
_MAX_NAME_CHARS = 100
_ZIP_ABOVE_BYTES = 1_000_000
_HOLDINGS = {
    "conversations": Phrase("Conversations"),
    "messages": Phrase("Messages"),
    "profile": Phrase("Profile"),
    "facts": Phrase("Facts"),
    "documents": Phrase("Documents"),
    "health": Phrase("Health"),
    "reminders": Phrase("Reminders"),
    "watches": Phrase("Watches"),
    "radar": Phrase("Radar"),
    "contact_requests": Phrase("Contact requests"),
}


def by_command(scope: TurnScope) -> Answer | None:
    """None if the message is not a command."""
    match = _COMMAND.fullmatch(scope.request.text.strip())
    if match is None or not scope.request.may_be_command:
        return None
    answer = _answer(scope, match[1].lower(), match[2] or "")
    return answer and replace(answer, agent="command")


def _answer(scope: TurnScope, name: str, argument: str) -> Answer | None:
    if other := next((c for c in scope.toolkit.commands if _name(c.usage) == name), None):
        return Answer(other.answer(scope.context, argument.strip()))
    if not scope.access.may_send(name):
        if scope.access.is_guest:
            return Answer(Phrase("That command is not for guests."))
        return Answer(Phrase("That command is not available to you."))
    command = next((run for usage, (run, _) in _COMMANDS.items() if _name(usage) == name), None)
    # "/tmp is full, why?" and "/stop the backup" are for the model.
    if argument and (command is None or name == "stop"):
        return None
    if command is None:
        return Answer(Phrase("There is no command /{name}. Send /help for the list.", name=name))
    return command(scope, argument)


def _start(scope: TurnScope, _argument: str) -> Answer:
    return Answer(
        Phrase(
            "Hello, I am Sordino, an AI assistant. Names, addresses and the like are replaced by "
            "placeholders before my model reads them. Ask me something, or send /help."
        )
    )


def _clear(scope: TurnScope, _argument: str) -> Answer:
    return Answer(Phrase("History cleared. We start afresh."), effect="clear")


def _stop(scope: TurnScope, _argument: str) -> Answer:
    """What was running or waiting was stopped as this arrived. Approvals are withdrawn now."""
    said = Phrase("Stopped.") if scope.request.has_stopped else Phrase("Nothing is running now.")
    return Answer(said, effect="stop")


def _details(scope: TurnScope, _argument: str) -> Answer:
    if scope.turn.shows_details:
        return Answer(Phrase("Details are off."), effect="details")
    on = Phrase(
        "Details are on: answers now name their agent, model and time. /details hides them."
    )
    return Answer(on, effect="details")


def _language(scope: TurnScope, argument: str) -> Answer:
    languages = scope.options.languages
    if argument.lower() == "auto":
        follows = Phrase("From now on I follow the language of your messages.")
        return Answer(follows, language=Preference())
    if chosen := languages.named(argument):
        said = Phrase("From now on I answer in English. /language auto undoes that.")
        return Answer(said, language=Preference(chosen.code, is_chosen=True))
    now = Phrase("I do not speak that language.") if argument else Phrase("I answer in English.")
    how = Phrase(
        "Send /language and one of {codes} to choose. /language auto follows your messages.",
        codes=", ".join(languages.by_code),
    )
    return _in_lines(scope, now, how)


def _link(scope: TurnScope, argument: str) -> Answer:
    if scope.request.in_group:
        scope.records.void_link(argument)
        return Answer(
            Phrase("Send /link in a private chat. A code that others could read here is void.")
        )
    return Answer(scope.records.link(argument))


def _unlink(scope: TurnScope, name: str) -> Answer:
    if scope.request.in_group:
        return Answer(Phrase("Send /unlink in a private chat."))
    return Answer(scope.records.unlink(name))


def _tools(scope: TurnScope, _argument: str) -> Answer:
    lines = [
        f"- `{tool.name}` ({tool.tier}, {tool.reach}): {scope.say(Phrase(tool.description))}"
        for tool in scope.available_tools
    ]
    return Answer("\n".join(lines) or Phrase("No tools are available to you."))


def _stats(scope: TurnScope, _argument: str) -> Answer:
    stats = scope.records.stats()
    hidden = sum(1 for entry in scope.vault.entries if entry.kind != "TEXT")
    lines = [
        Phrase("Messages answered: {count}", count=stats.answered),
        Phrase("Failed: {count}", count=stats.failed),
        Phrase("Values masked in this conversation: {count}", count=hidden),
    ]
    if stats.last_model and stats.mean_latency_ms is not None:
        seconds = stats.mean_latency_ms / 1000
        lines.append(Phrase("Model: {name}", name=stats.last_model))
        lines.append(Phrase("Mean time to answer: {seconds:.1f} s", seconds=seconds))
    return _in_lines(scope, *lines)


def _masked(scope: TurnScope, _argument: str) -> Answer:
    # The user's own words only: a tool's result may hold values that are not theirs to see.
    last = scope.turn.history[-1][0].content if scope.turn.history else ""
    entries = {entry: None for _, _, entry in scope.vault.known_in(last) if entry.kind != "TEXT"}
    if not entries:
        return Answer(Phrase("Nothing was masked in your last message."))
    lines = [f"- {entry.value} → `{entry.placeholder}`" for entry in entries]
    hint = Phrase("To ask about a public figure, send /public NAME first.")
    return _in_lines(scope, Phrase("Masked in your last message:"), *lines, "", hint)


def _seen(scope: TurnScope, _argument: str) -> Answer:
    trace = scope.records.last_trace()
    if trace is None:
        return Answer(Phrase("Nothing has been sent to the model in this conversation."))
    requests = trace["model_requests"]
    lines: list[str] = []
    for number, request in enumerate(requests, start=1):
        heading = Phrase("Request {n} of {total} to the model:", n=number, total=len(requests))
        lines += ["", heading, fenced(_as_text(request))]
    return _in_lines(scope, *lines[1:])


def _as_text(request: JsonObject) -> str:
    lines = [f"tool offered: {compact(spec)}" for spec in request.get("tools", ())]
    for message in request["messages"]:
        calls = [f"{call['name']}({call['arguments']})" for call in message.get("calls", ())]
        lines.append(f"{message['role']}: {' '.join(filter(None, [message['content'], *calls]))}")
    return "\n".join(lines)


def _public(scope: TurnScope, name: str) -> Answer:
    if not folded_words(name) or len(name) > _MAX_NAME_CHARS:
        return Answer(
            Phrase("Send /public and one name of at most {n} characters.", n=_MAX_NAME_CHARS)
        )
    scope.masker.make_public(name)
    return Answer(
        Phrase("Until /clear, the model may read the whole name {name}. Ask again.", name=name)
    )


def _export(scope: TurnScope, _argument: str) -> Answer:
    if scope.request.in_group:
        return Answer(Phrase("Send /export in a private chat, so that your data reaches only you."))
    name, media_type = "sordino-export.json", "application/json"
    data, said = scope.records.export(), Phrase("Here is everything that I have stored about you.")
    if scope.access.is_customer:
        data, said = for_a_customer(data), Phrase("Here is a copy of your data.")
    content = json.dumps(data, ensure_ascii=False, indent=2).encode()
    if len(content) > _ZIP_ABOVE_BYTES:
        with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr(name, content)
        name, media_type, content = "sordino-export.zip", "application/zip", packed.getvalue()
    file = Attachment(name=name, media_type=media_type, data=base64.b64encode(content).decode())
    return Answer(said, attachments=(file,))


def _forget(scope: TurnScope, argument: str) -> Answer:
    if scope.request.in_group:
        return Answer(Phrase("Send /forget in a private chat. Nothing was erased."))
    if argument.lower() == "confirm":
        return Answer(
            Phrase("Done. Everything that I had stored about you is erased."), effect="forget"
        )
    if argument:
        # "/forget that last bit" is not about everything.
        return Answer(
            Phrase("/forget erases all your data, so nothing was erased. /clear does less.")
        )
    names, counts = scope.records.holdings()
    lines = [f"- {scope.say(_HOLDINGS.get(kind, kind))}: {n}" for kind, n in counts.items() if n]
    if len(names) > 1:
        linked = ", ".join(f"`{name}`" for name in sorted(names))
        lines.append(Phrase("- Linked accounts: {names}", names=linked))
    ask = Phrase("To go ahead, send `/forget confirm`. It cannot be undone.")
    return _in_lines(scope, Phrase("This is what would go:"), "", *lines, "", ask)


def _help(scope: TurnScope, _argument: str) -> Answer:
    usable = {tool.name for tool in scope.access.tools(scope.catalog.tools)}
    listed: list[tuple[str, str]] = [
        (usage, summary)
        for usage, (_, summary) in _COMMANDS.items()
        if scope.access.may_send(_name(usage))
    ]
    others = scope.toolkit.commands
    listed += [(c.usage, c.summary) for c in others if c.tools & usable or not c.tools]
    return Answer("\n".join(f"{usage} – {scope.say(summary)}" for usage, summary in listed))


_COMMANDS: dict[str, tuple[Callable[[TurnScope, str], Answer], Phrase]] = {
    "/help": (_help, Phrase("this list")),
    "/start": (_start, Phrase("what I am")),
    "/clear": (_clear, Phrase("start this conversation afresh")),
    "/stop": (_stop, Phrase("stop the answer that is being written")),
    "/details": (_details, Phrase("show or hide the figures under each answer")),
    "/language": (_language, Phrase("show or choose the language that I answer in")),
    "/link": (_link, Phrase("join your accounts, so that your files and reminders follow you")),
    "/unlink": (_unlink, Phrase("part this account from your others")),
    "/tools": (_tools, Phrase("the tools that I may use for you")),
    "/stats": (_stats, Phrase("figures for this conversation")),
    "/masked": (_masked, Phrase("what was masked in your last message")),
    "/seen": (_seen, Phrase("exactly what the model was last sent")),
    "/public NAME": (_public, Phrase("let the model read a public figure's name")),
    "/export": (_export, Phrase("get all that is stored about you")),
    "/forget": (_forget, Phrase("list what is stored about you, and offer to erase it")),
}


def _in_lines(scope: TurnScope, *lines: str) -> Answer:
    return Answer("\n".join(map(scope.say, lines)))


def _name(usage: str) -> str:
    return usage.split()[0].removeprefix("/")
