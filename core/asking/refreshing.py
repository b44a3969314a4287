"""Bringing masked messages up to date with the values that have been learned since."""

import json
from collections.abc import Sequence
from dataclasses import replace

from core.asking.prompts import QUOTED, Transcript
from core.jsontypes import Json, as_data
from core.model import Message, ToolCall
from core.privacy.masker import Masker
from core.privacy.spans import Masked, masked_json
from core.tools.guard import arguments_of


def refreshed(turn: Sequence[Message], masker: Masker) -> Transcript:
    return tuple(_refreshed_message(message, masker) for message in turn)


def refreshed_input(quoted: Masked, masker: Masker) -> Masked:
    data = as_data(quoted)
    return masker.refresh(quoted) if isinstance(data, str) else _refreshed_json(data, masker)


def _refreshed_message(message: Message, masker: Masker) -> Message:
    if message.role == QUOTED:
        return replace(message, content=refreshed_input(message.content, masker))
    if message.role == "tool":
        return replace(message, content=_refreshed_json(json.loads(message.content), masker))
    calls = tuple(_refreshed_call(call, masker) for call in message.calls)
    return replace(message, content=masker.refresh(message.content), calls=calls)


def _refreshed_call(call: ToolCall, masker: Masker) -> ToolCall:
    # Reasoning is signed, so it cannot be edited.
    if call.reasoning and masker.refresh(call.reasoning.text) != call.reasoning.text:
        call = replace(call, reasoning=None)
    return replace(call, arguments=_refreshed_json(arguments_of(call) or {}, masker))


def _refreshed_json(data: Json, masker: Masker) -> Masked:
    """Value by value, where no escape can hide a word's edge."""
    return masked_json(masker.refresh_data(data))
