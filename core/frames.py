"""Frames: the live preview of a turn, the same on every streaming channel."""

from collections.abc import Callable
from typing import TypeAlias

from core.approvals import Approval
from core.jsontypes import Json, JsonObject
from core.outcomes import Outcome
from core.runs import Decision, RunError

Frame: TypeAlias = JsonObject
Emit: TypeAlias = Callable[[Frame], None]


def phase(name: str, description: str) -> Frame:
    return {"type": "phase", "phase": name, "description": description}


def done() -> Frame:
    return {"type": "phase", "phase": "done"}


def tool_call_start(name: str, arguments: Json) -> Frame:
    return {"type": "tool_call_start", "name": name, "arguments": arguments}


def tool_call_end(name: str, result: Json, outcome: Outcome = Outcome.OK) -> Frame:
    """Only a call that did not succeed names its outcome."""
    failure = {} if outcome == Outcome.OK else {"outcome": outcome}
    return {"type": "tool_call_end", "name": name, "result": result, **failure}


def proposal(name: str, arguments: Json) -> Frame:
    return {"type": "proposal", "name": name, "arguments": arguments}


def decision(name: str, made: Decision) -> Frame:
    return {"type": "decision", "name": name, "decision": made}


def message(delta: str) -> Frame:
    return {"type": "message", "delta": delta}


def message_reset() -> Frame:
    return {"type": "message_reset"}


def approval(card: Approval) -> Frame:
    return {"type": "approval", **card.model_dump()}


def notice(text: str) -> Frame:
    return {"type": "notice", "text": text}


def error(cause: RunError) -> Frame:
    return {"type": "error", **cause.model_dump()}
