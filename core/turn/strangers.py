"""Strangers' text, such as a mail: whether a model has it in sight, and what it may then do."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from core.asking.prompts import Transcript
from core.jsontypes import Json, JsonObject, compact
from core.model import Message, ToolCall
from core.privacy import links
from core.privacy.defusing import defused
from core.privacy.restore import restore_everywhere
from core.privacy.words import folded_words
from core.tools.declaration import Reach, Tool
from core.tools.supplied import composed_links
from core.turn.scope import TurnScope
from core.turn.state import Task

_LETTERS_OR_DIGITS = re.compile(r"\d+|\D+")


def without_echoes(scope: TurnScope, window: tuple[Transcript, ...]) -> tuple[Transcript, ...]:
    """The history that a model reads.

    An answer may repeat the mail that its model saw, and the next answer may repeat that one.
    The chain ends with the first new subject after the mail itself has left the window.
    """
    clean = tuple(turn for turn in window if not _holds_any(turn))
    if len(clean) == len(window) or any(m.untrusted for turn in window for m in turn):
        return window
    return window if _holds_any(window[-1]) and scope.meaning.is_follow_up else clean


def note_exposure(scope: TurnScope) -> None:
    """Marks a turn whose prompts hold such text. It stays so when it is resumed, and as history."""
    material, messages = scope.material, scope.progress.messages
    history = material.history or ()
    if scope.request.history is None:
        in_history = any(map(_holds_any, history))
    else:  # Nothing tells where the answers that a caller supplies came from.
        in_history = bool(history) and any(tool.untrusted for tool in scope.available_tools)
    if in_history or any(source and source.is_mail for _, source in material.passages or ()):
        messages[0] = replace(messages[0], is_exposed=True)


def inert(scope: TurnScope, text: str) -> str:
    """A reply's real text. After strangers' text, nothing in it may carry data out by itself."""
    if not _holds_any(scope.progress.messages):
        return text

    def is_given(link: str) -> bool:
        passages = (passage for passage, _ in scope.material.passages or ())
        read = (restore_everywhere(passage, scope.vault) for passage in passages)
        is_quoted = any(links.bare(link) in text for text in (scope.request.input, *read))
        return is_quoted or not composed_links(link, scope.context.is_supplied)

    return defused(text, is_given)


def unsteered(
    scope: TurnScope, task: Task, call: ToolCall, tool: Tool, arguments: JsonObject
) -> JsonObject | None:
    """The real arguments with which a model's call may run unasked. None if the sender must agree.

    Strangers' text from before this turn does not hold up what the message itself asks for.
    """
    is_external = tool.reach == Reach.EXTERNAL
    if not (tool.changes or (is_external and arguments)):
        return arguments
    messages = scope.progress.messages
    read = messages[: next(n for n, message in enumerate(messages) if call in message.calls)]
    if not _holds_any(read):
        return arguments
    is_fresh = any(message.untrusted for message in read)
    if is_fresh or tool.name not in task.wanted or (tool.changes and is_external):
        return None
    said = scope.request.text
    if scope.previous.tool == tool.name:  # It may answer the tool's question.
        said = f"{scope.previous.request} {said}"
    own = {name: value for name, value in arguments.items() if _is_own(tool, name, value, said)}
    # A small model fills optional arguments with junk. Such a tool reads the message instead.
    may_drop = task.has_small_model and tool.replies
    needed = tool.parameters.get("required", ()) if may_drop else arguments
    return own if all(name in own for name in needed if name in arguments) else None


def _holds_any(messages: Iterable[Message]) -> bool:
    return any(message.untrusted or message.is_exposed for message in messages)


def _is_own(tool: Tool, name: str, value: Json, said: str) -> bool:
    declared = tool.parameters.get("properties", {}).get(name, {})
    choices = () if tool.changes else declared.get("enum", ())
    if value in (declared.get("default"), *choices):
        return True
    text = value if isinstance(value, str) else compact(value)
    return len(text) <= len(said) and set(_pieces(text)) <= set(_pieces(said))


def _pieces(text: str) -> Iterator[str]:
    """Alike for "4pm" and "4 PM"."""
    for word in folded_words(text):
        yield from _LETTERS_OR_DIGITS.findall(word)
