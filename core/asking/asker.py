"""Asking the model for one step, within the budget and with a few retries."""

import zlib
from collections.abc import Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Literal

from core.asking.budget import Budget, Fitted
from core.asking.name_note import with_name_note
from core.asking.next_step import ANSWER_STEP
from core.asking.prompts import NOTHING, Prompt, native_request, schema_request
from core.asking.repair import CALL_MARKUP, CALL_MAY_START, calls_in_text, repaired
from core.asking.trace import Trace
from core.errors import (
    ContextOverflow,
    ModelBabbled,
    ModelError,
    ModelUnavailable,
    ToolsUnsupported,
)
from core.jsontypes import well_formed
from core.language.phrases import Phrase
from core.model import Finish, Model, ModelProfile, ModelRequest, Restart, Text, ToolCall
from core.privacy.spans import Masked, from_model
from core.privacy.vault import Vault
from core.tokens import estimate

ToolMode = Literal["auto", "native", "schema"]

ATTEMPTS = 3
_BACKOFF_SECONDS = 0.5
_LONGEST_WAIT_SECONDS = 30.0
# A server that ignores max_tokens is cut off here.
_MOST_CHARS_PER_TOKEN = 12
_LOOP_WINDOW = 1000
_LOOKBACK = len("[TOOL_CALLS")


@dataclass(frozen=True, slots=True)
class Step:
    """What a model said to one prompt: tool calls, or an answer."""

    text: Masked
    calls: tuple[ToolCall, ...] = ()
    truncated: bool = False
    fitted: Fitted | None = None
    """The prompt, and what the request held of it."""


@dataclass(slots=True)
class _Reply:
    text: str = ""
    shown: int = 0
    calls: list[ToolCall] = field(default_factory=list)
    finish: Finish = field(default_factory=Finish)


class Sink:
    """Takes an answer's masked text while the model writes it. This one shows none of it."""

    def add(self, delta: str) -> None:
        """More text."""

    def close(self) -> None:
        """The answer is complete."""

    def reset(self) -> None:
        """The text so far was no answer after all."""


class Asker:
    def __init__(self, models: Sequence[Model], mode: ToolMode, vault: Vault, trace: Trace) -> None:
        """Each later model takes over once the one before it has failed."""
        self._standby, self._mode = list(models), mode
        self._vault, self._trace, self._sink = vault, trace, Sink()
        self._take_next_model()

    def _take_next_model(self) -> None:
        self._model = self._standby.pop(0)
        try:
            self.profile: ModelProfile = self._model.profile()
        except ModelError:
            if not self._standby:
                raise
            return self._take_next_model()
        native = self._mode == "native" or (self._mode == "auto" and self.profile.native_tools)
        render = native_request if native else schema_request
        self.budget: Budget = Budget(self.profile.window, render, self._vault.pattern)
        return None

    @property
    def is_native(self) -> bool:
        return self.budget.render is native_request

    def use_schema_mode(self) -> None:
        self.budget.render = schema_request

    def ask(self, prompt: Prompt, sink: Sink | None = None) -> Step:
        """Calls, or an answer. In schema mode a step with neither asks for the plain answer."""
        self._sink = sink or Sink()
        while True:
            try:
                return replace(self._ask_with_retries(prompt), fitted=self.budget.last)
            except ModelError:
                if not self._standby:
                    raise
                self._sink.reset()
                self._take_next_model()

    def weigh(self, request: ModelRequest) -> float | None:
        """The log-odds of a yes. None if the model cannot tell them, or fails."""
        if not self.profile.gives_odds:
            return None
        self._trace.sent(request)
        with suppress(ModelError), (meter := self._trace.meter).timing("model"):
            finish = self._read(request, may_call=False).finish
            meter.prompt_tokens += finish.prompt_tokens or 0
            return finish.odds_of_yes
        return None

    def _ask_with_retries(self, prompt: Prompt) -> Step:
        # Those of earlier steps and turns too: a model may write a call when it is offered none.
        used = {m.tool_name for turn in prompt.turns() for m in turn if m.tool_name}
        known = used | {spec.name for spec in prompt.tools}
        attempt, wait = 1, 0.0
        while True:
            fitted = self.budget.fit(prompt, partial(with_name_note, vault=self._vault))
            request = replace(fitted, wait_seconds=wait)
            try:
                is_data = prompt.form is not None and request.schema is prompt.form.grammar
                return self._ask_once(request, known, is_data=is_data)
            except ToolsUnsupported:
                if self._mode != "auto" or not self.is_native:
                    raise
                self.use_schema_mode()
            except (ContextOverflow, ModelBabbled, ModelUnavailable) as error:
                self._sink.reset()
                wait = _BACKOFF_SECONDS * attempt if isinstance(error, ModelUnavailable) else 0
                wait = getattr(error, "retry_after", None) or wait
                if attempt == ATTEMPTS or wait > _LONGEST_WAIT_SECONDS:
                    raise
                if isinstance(error, ContextOverflow):
                    self.budget.shrink()
                attempt += 1

    def _ask_once(self, request: ModelRequest, known: set[str], *, is_data: bool) -> Step:
        self._trace.sent(request)
        self._trace.model = self.profile.name
        with (meter := self._trace.meter).timing("model"):
            reply = self._read(request, may_call=bool(known))
        text, finish = from_model(reply.text), reply.finish
        meter.prompt_tokens += finish.prompt_tokens or self.budget.last_estimate
        meter.output_tokens += finish.output_tokens or estimate(text)
        if finish.prompt_tokens:
            self.budget.correct(finish.prompt_tokens)
        if is_data:
            return Step(text, tuple(reply.calls), finish.truncated)
        if request.schema is not None:
            return _chosen_step(text, known)

        held = text[reply.shown :]
        if reply.calls and (request.tools or not text.strip()):
            self._sink.reset()
            return Step(text, tuple(repaired(call, known) for call in reply.calls))
        if held and (written := calls_in_text(text, known)):
            self._sink.reset()
            return Step(NOTHING, tuple(repaired(call, known) for call in written))
        if not text.strip() or (held and CALL_MARKUP.search(text)):
            raise ModelBabbled(Phrase("The model gave no usable answer. Please try again."))
        if finish.truncated and _is_looping(text):
            raise ModelBabbled(Phrase("The model kept repeating itself. Please try again."))
        self._sink.add(held)
        self._sink.close()
        return Step(text, truncated=finish.truncated)

    def _read(self, request: ModelRequest, *, may_call: bool) -> _Reply:
        reply = _Reply()
        with closing(self._model.stream(request)) as events:
            for event in events:
                match event:
                    case Text(delta):
                        is_showing = request.schema is None and reply.shown == len(reply.text)
                        reply.text += well_formed(delta)
                        if is_showing:
                            self._show(reply, may_call)
                    case Restart():
                        reply = _Reply()
                        self._sink.reset()
                    case ToolCall():
                        reply.calls.append(event)
                    case Finish():
                        reply.finish = event
                if len(reply.text) > request.max_tokens * _MOST_CHARS_PER_TOKEN:
                    raise ModelBabbled(Phrase("The model did not stop writing. Please try again."))
        return reply

    def _show(self, reply: _Reply, may_call: bool) -> None:
        """Up to where a call written as text may begin. The rest waits for the end."""
        start = may_call and CALL_MAY_START.search(reply.text, max(reply.shown - _LOOKBACK, 0))
        end = max(start.start(), reply.shown) if start else len(reply.text)
        self._sink.add(reply.text[reply.shown : end])
        reply.shown = end


def _chosen_step(text: str, known: set[str]) -> Step:
    calls = calls_in_text(text, {*known, ANSWER_STEP}, is_call=True)
    if not calls:
        raise ModelBabbled(Phrase("The model did not give a usable next step. Please try again."))
    return Step(NOTHING, tuple(repaired(c, known) for c in calls if c.name != ANSWER_STEP))


def _is_looping(text: str) -> bool:
    """Prose compresses to about half; a model stuck in a loop, to almost nothing."""
    tail = text[-_LOOP_WINDOW:].encode()
    return len(text) >= _LOOP_WINDOW and len(zlib.compress(tail)) < len(tail) // 8
