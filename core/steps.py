"""Asking the model for one step: within the budget, with bounded retries, streaming its answer."""

import time
import zlib
from contextlib import closing
from dataclasses import dataclass
from typing import Literal

from core import frames
from core.budget import Budget
from core.errors import ContextOverflow, ModelBabbled, ModelUnavailable, ToolsUnsupported
from core.jsontypes import compact, parse, well_formed
from core.model import Finish, Model, ModelRequest, Restart, Text, ToolCall
from core.privacy.restore import ReplyRestorer
from core.privacy.spans import Masked
from core.privacy.vault import Vault
from core.prompts import ANSWER_STEP, Prompt, native_request, schema_request
from core.trace import Trace

ToolMode = Literal["auto", "native", "schema"]

ATTEMPTS = 3
_BACKOFF_SECONDS = 0.5
_LONGEST_WAIT_SECONDS = 30.0
# A server that ignores max_tokens is cut off here.
_MOST_CHARS_PER_TOKEN = 12
_LOOP_WINDOW = 1000


@dataclass(frozen=True, slots=True)
class Step:
    text: Masked
    calls: tuple[ToolCall, ...] = ()
    truncated: bool = False


class LiveAnswer:
    """The answer so far, restored, and mirrored in message frames."""

    def __init__(self, vault: Vault, emit: frames.Emit) -> None:
        self._vault, self._emit = vault, emit
        self.restorer = ReplyRestorer(vault)
        self.text = ""

    def add(self, delta: str) -> None:
        self._show(self.restorer.feed(delta))

    def close(self) -> None:
        self._show(self.restorer.close())

    def reset(self) -> None:
        if self.text:
            self._emit(frames.message_reset())
        self.restorer, self.text = ReplyRestorer(self._vault), ""

    def _show(self, restored: str) -> None:
        if restored := restored if self.text else restored.lstrip():
            self.text += restored
            self._emit(frames.message(restored))


class Stepper:
    def __init__(self, model: Model, mode: ToolMode, vault: Vault, trace: Trace) -> None:
        self._model, self._mode, self._trace = model, mode, trace
        self.profile = model.profile()
        native = mode == "native" or (mode == "auto" and self.profile.native_tools)
        render = native_request if native else schema_request
        self.budget = Budget(self.profile.window, render, vault.pattern)
        self.answer = LiveAnswer(vault, trace.emit)

    @property
    def is_native(self) -> bool:
        return self.budget.render is native_request

    def use_schema_mode(self) -> None:
        self.budget.render = schema_request

    def take(self, prompt: Prompt) -> Step:
        """Calls, or an answer. In schema mode a step with neither asks for the plain answer."""
        attempt = 1
        while True:
            request = self.budget.fit(prompt)
            try:
                return self._ask(request)
            except ToolsUnsupported:
                if self._mode != "auto" or not self.is_native:
                    raise
                self.use_schema_mode()
            except (ContextOverflow, ModelBabbled, ModelUnavailable) as error:
                self.answer.reset()
                wait = _BACKOFF_SECONDS * attempt if isinstance(error, ModelUnavailable) else 0
                wait = getattr(error, "retry_after", None) or wait
                if attempt == ATTEMPTS or wait > _LONGEST_WAIT_SECONDS:
                    raise
                if isinstance(error, ContextOverflow):
                    self.budget.shrink(request)
                time.sleep(wait)
                attempt += 1

    def _ask(self, request: ModelRequest) -> Step:
        self._trace.sent(request)
        text, calls, finish = self._read(request)
        if finish.prompt_tokens:
            self.budget.correct(request, finish.prompt_tokens)
        if request.schema is not None:
            return _chosen_step(text)
        if calls and (request.tools or not text.strip()):
            self.answer.reset()
            return Step(text, calls)
        if not text.strip():
            raise ModelBabbled("The model gave an empty answer. Please try again.")
        if finish.truncated and _is_looping(text):
            raise ModelBabbled("The model kept repeating itself. Please try again.")
        self.answer.close()
        return Step(text, truncated=finish.truncated)

    def _read(self, request: ModelRequest) -> tuple[Masked, tuple[ToolCall, ...], Finish]:
        text, calls, finish = "", [], Finish()
        with closing(self._model.stream(request)) as events:
            for event in events:
                match event:
                    case Text(delta):
                        text += (piece := well_formed(delta))
                        if request.schema is None:
                            self.answer.add(piece)
                    case Restart():
                        text = ""
                        self.answer.reset()
                    case ToolCall():
                        calls.append(event)
                    case Finish():
                        finish = event
                if len(text) > request.max_tokens * _MOST_CHARS_PER_TOKEN:
                    raise ModelBabbled("The model did not stop writing. Please try again.")
        return Masked(text), tuple(calls), finish


def _chosen_step(text: str) -> Step:
    try:
        step = parse(text.strip().removeprefix("```json").strip("`"))
    except ValueError:
        step = None
    if not isinstance(step, dict) or not isinstance(step.get("tool"), str):
        raise ModelBabbled("The model did not give a usable next step. Please try again.")
    if step["tool"] == ANSWER_STEP:
        return Step(Masked(""))
    arguments = Masked(compact(step.get("arguments") or {}))
    return Step(Masked(""), (ToolCall("", step["tool"], arguments),))


def _is_looping(text: str) -> bool:
    """Prose compresses to about half; a model stuck in a loop, to almost nothing."""
    tail = text[-_LOOP_WINDOW:].encode()
    return len(text) >= _LOOP_WINDOW and len(zlib.compress(tail)) < len(tail) // 8
