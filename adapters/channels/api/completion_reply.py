"""A run in OpenAI's protocol: whole, or as the events of a stream."""

import time
from collections.abc import AsyncIterator

from adapters.channels.api.completion_call import MODEL
from adapters.language.catalogues import language_for
from core.frames import Frame
from core.jsontypes import JsonObject
from core.runs import CUT_ANSWER_NOTICE, Run

WITHDRAWN = "\n\n[The text above was a draft and is withdrawn. The answer follows.]\n\n"
"""The same in every language, so that a program can cut the draft off at it."""
HELD_CHARS = 200
"""More than the few words that a model says before a call."""

_OWN_FIELDS = {"run_id", "status", "notices", "approval", "attachments", "metadata"}


class Completion:
    def __init__(self, run_id: str, agent: str | None) -> None:
        model = f"{MODEL}/{agent}" if agent else MODEL
        self._head = {"id": f"chatcmpl-{run_id}", "created": int(time.time()), "model": model}

    def whole(self, run: Run) -> JsonObject:
        message = {"role": "assistant", "content": run.response, "refusal": None}
        choice = {"index": 0, "message": message, "finish_reason": _reason(run), "logprobs": None}
        body = {"object": "chat.completion", "choices": [choice], "usage": _usage(run)}
        return self._head | body | _own(run)

    def chunk(self, delta: JsonObject, reason: str | None = None) -> JsonObject:
        choice = {"index": 0, "delta": delta, "finish_reason": reason}
        return self._head | {"object": "chat.completion.chunk", "choices": [choice]}

    def last_chunks(self, run: Run, *, with_usage: bool) -> list[JsonObject]:
        usage = self.chunk({}) | {"choices": [], "usage": _usage(run)}
        return [self.chunk({}, _reason(run)) | _own(run), *([usage] if with_usage else [])]


async def lasting_text(frames: AsyncIterator[Frame]) -> AsyncIterator[str]:
    """This protocol cannot take text back, so a start that may not last is held.

    What has gone out and is then reset is withdrawn in words.
    """
    held, is_out, is_tentative = "", False, False
    async for frame in frames:
        if frame["type"] == "error":
            return
        if frame["type"] == "phase":
            is_tentative = frame.get("tentative", False)
        elif frame["type"] == "message_reset":
            held, is_out = WITHDRAWN if is_out or held.startswith(WITHDRAWN) else "", False
            continue
        held += frame.get("delta", "")
        fresh = len(held.removeprefix(WITHDRAWN))
        if fresh and (is_out or not is_tentative or fresh > HELD_CHARS):
            yield held
            held, is_out = "", True


def _reason(run: Run) -> str:
    cut = language_for(run.metadata.language).say(CUT_ANSWER_NOTICE)
    return "length" if cut in run.notices else "stop"


def _usage(run: Run) -> JsonObject:
    tokens = run.metadata.tokens
    counts = {"prompt_tokens": tokens.prompt, "completion_tokens": tokens.output}
    return counts | {"total_tokens": tokens.prompt + tokens.output}


def _own(run: Run) -> JsonObject:
    """What the protocol has no place for."""
    return {MODEL: run.model_dump(mode="json", include=_OWN_FIELDS)}
