"""Chat commands. They are queued like any message, and answered without a model."""

import base64
import io
import json
import re
import zipfile
from collections.abc import Callable, Sequence

from core.approvals import fenced
from core.jsontypes import JsonObject, compact
from core.privacy.words import folded_words
from core.runs import Attachment
from core.toolkit import Command
from core.turn.scope import Answer, TurnScope

# A path such as /etc/hosts is not a command.
_COMMAND = re.compile(r"/([A-Za-z]{1,32})(?:\s+(.*))?", re.DOTALL)
_MAX_NAME_CHARS = 100
_ZIP_ABOVE_BYTES = 1_000_000


def _start(scope: TurnScope, _argument: str) -> Answer:
    return Answer(
        "Hello, I am Sordino, an AI assistant. Names, addresses and the like are replaced by "
        "placeholders before my model reads them. Ask me something, or send /help."
    )


def _clear(scope: TurnScope, _argument: str) -> Answer:
    return Answer("History cleared. We start afresh.", effect="clear")


def _stop(scope: TurnScope, _argument: str) -> Answer:
    """What was running or waiting was stopped as this arrived. Approvals are withdrawn now."""
    said = "Stopped." if scope.turn.request.has_stopped else "Nothing is running now."
    return Answer(said, effect="stop")


def _details(scope: TurnScope, _argument: str) -> Answer:
    if scope.turn.shows_details:
        return Answer("Details are off.", effect="details")
    on = "Details are on: answers now name their agent, model and time. /details hides them."
    return Answer(on, effect="details")


def _link(scope: TurnScope, argument: str) -> Answer:
    if scope.turn.request.in_group:
        scope.records.void_link(argument)
        return Answer("Send /link in a private chat. A code that others could read here is void.")
    return Answer(scope.records.link(argument))


def _unlink(scope: TurnScope, name: str) -> Answer:
    if scope.turn.request.in_group:
        return Answer("Send /unlink in a private chat.")
    return Answer(scope.records.unlink(name))


def _tools(scope: TurnScope, _argument: str) -> Answer:
    lines = [f"- `{t.name}` ({t.tier}, {t.reach}): {t.description}" for t in scope.available_tools]
    return Answer("\n".join(lines) or "No tools are available to you.")


def _stats(scope: TurnScope, _argument: str) -> Answer:
    stats = scope.records.stats()
    hidden = sum(1 for entry in scope.vault.entries if entry.kind != "TEXT")
    lines = [f"Messages answered: {stats.answered}", f"Failed: {stats.failed}"]
    lines.append(f"Values masked in this conversation: {hidden}")
    if stats.last_model and stats.mean_latency_ms is not None:
        lines.append(f"Model: {stats.last_model}")
        lines.append(f"Mean time to answer: {stats.mean_latency_ms / 1000:.1f} s")
    return Answer("\n".join(lines))


def _masked(scope: TurnScope, _argument: str) -> Answer:
    # The user's own words only: a tool's result may hold values that are not theirs to see.
    last = scope.turn.history[-1][0].content if scope.turn.history else ""
    entries = {entry: None for _, _, entry in scope.vault.known_in(last) if entry.kind != "TEXT"}
    if not entries:
        return Answer("Nothing was masked in your last message.")
    lines = [f"- {entry.value} → `{entry.placeholder}`" for entry in entries]
    hint = "To ask about a public figure, send /public NAME first."
    return Answer("\n".join(["Masked in your last message:", *lines, "", hint]))


def _seen(scope: TurnScope, _argument: str) -> Answer:
    trace = scope.records.last_trace()
    if trace is None:
        return Answer("Nothing has been sent to the model in this conversation.")
    requests = trace["model_requests"]
    blocks = [
        f"Request {number} of {len(requests)} to the model:\n{fenced(_as_text(request))}"
        for number, request in enumerate(requests, start=1)
    ]
    return Answer("\n\n".join(blocks))


def _as_text(request: JsonObject) -> str:
    lines = [f"tool offered: {compact(spec)}" for spec in request.get("tools", ())]
    for message in request["messages"]:
        calls = [f"{call['name']}({call['arguments']})" for call in message.get("calls", ())]
        lines.append(f"{message['role']}: {' '.join(filter(None, [message['content'], *calls]))}")
    return "\n".join(lines)


def _public(scope: TurnScope, name: str) -> Answer:
    if not folded_words(name) or len(name) > _MAX_NAME_CHARS:
        return Answer(f"Send /public and one name of at most {_MAX_NAME_CHARS} characters.")
    scope.masker.make_public(name)
    return Answer(f"Until /clear, the model may read the whole name {name}. Ask again.")


def _export(scope: TurnScope, _argument: str) -> Answer:
    if scope.turn.request.in_group:
        return Answer("Send /export in a private chat, so that your data reaches only you.")
    name, media_type = "sordino-export.json", "application/json"
    content = json.dumps(scope.records.export(), ensure_ascii=False, indent=2).encode()
    if len(content) > _ZIP_ABOVE_BYTES:
        with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr(name, content)
        name, media_type, content = "sordino-export.zip", "application/zip", packed.getvalue()
    file = Attachment(name=name, media_type=media_type, data=base64.b64encode(content).decode())
    return Answer("Here is everything that I have stored about you.", attachments=(file,))


def _forget(scope: TurnScope, argument: str) -> Answer:
    if scope.turn.request.in_group:
        return Answer("Send /forget in a private chat. Nothing was erased.")
    if argument.lower() == "confirm":
        return Answer("Done. Everything that I had stored about you is erased.", effect="forget")
    if argument:
        # "/forget that last bit" is not about everything.
        return Answer("/forget erases all your data, so nothing was erased. /clear does less.")
    names, counts = scope.records.holdings()
    lines = [f"- {kind.replace('_', ' ').capitalize()}: {n}" for kind, n in counts.items() if n]
    if len(names) > 1:
        lines.append(f"- Linked accounts: {', '.join(f'`{name}`' for name in sorted(names))}")
    ask = "To go ahead, send `/forget confirm`. It cannot be undone."
    return Answer("\n".join(["This is what would go:", "", *lines, "", ask]))


_COMMANDS: dict[str, tuple[str, str, Callable[[TurnScope, str], Answer]]] = {
    "start": ("/start", "what I am", _start),
    "clear": ("/clear", "start this conversation afresh", _clear),
    "stop": ("/stop", "stop the answer that is being written", _stop),
    "details": ("/details", "show or hide the figures under each answer", _details),
    "link": ("/link", "join your accounts, so that your files and reminders follow you", _link),
    "unlink": ("/unlink", "part this account from your others", _unlink),
    "tools": ("/tools", "the tools that I may use for you", _tools),
    "stats": ("/stats", "figures for this conversation", _stats),
    "masked": ("/masked", "what was masked in your last message", _masked),
    "seen": ("/seen", "exactly what the model was last sent", _seen),
    "public": ("/public NAME", "let the model read a public figure's name", _public),
    "export": ("/export", "get all that is stored about you", _export),
    "forget": ("/forget", "list what is stored about you, and offer to erase it", _forget),
}


def _help(scope: TurnScope, others: Sequence[Command]) -> Answer:
    usable = {tool.name for tool in scope.access.tools(scope.catalog.tools)}
    listed = [("/help", "this list")]
    listed += [known[:2] for name, known in _COMMANDS.items() if scope.access.may_send(name)]
    listed += [(c.usage, c.summary) for c in others if c.tools & usable or not c.tools]
    return Answer("\n".join(f"{usage} – {summary}" for usage, summary in listed))


def answer_command(scope: TurnScope, others: Sequence[Command]) -> Answer | None:
    """None if the message is not a command."""
    match = _COMMAND.fullmatch(scope.turn.request.text.strip())
    if match is None or not scope.turn.request.may_be_command:
        return None
    name, argument = match[1].lower(), match[2] or ""
    if name == "help":
        return _help(scope, others)
    if other := next((c for c in others if c.usage.split()[0] == f"/{name}"), None):
        return Answer(other.answer(scope.context, argument.strip()))
    if not scope.access.may_send(name):
        whom = "for guests" if scope.access.is_guest else "available to you"
        return Answer(f"That command is not {whom}.")
    if name == "stop" and argument:
        return None
    if name not in _COMMANDS:
        # "/tmp is full, why?" is a question.
        return (
            None if argument else Answer(f"There is no command /{name}. Send /help for the list.")
        )
    return _COMMANDS[name][2](scope, argument)
