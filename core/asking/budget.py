"""Keeping every prompt under 70% of the model's window."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from core.asking.prompts import NOTHING, Prompt, Transcript, without_quoted
from core.errors import MessageTooLong
from core.language.phrases import Phrase
from core.model import Message, ModelRequest
from core.privacy.sheet import CUT_MARK
from core.privacy.spans import Masked, fixed
from core.tokens import estimate, estimate_request

PROMPT_SHARE = 0.7
MAX_ANSWER_TOKENS = 4096
_SHORTEST_RESULT = 40
# However large the window: finding names is the costly step.
MAX_RESULT_TOKENS = 16_000
_SHRINK = 1.5
_NO_ROOM = Phrase(
    "The instructions or the output schema are too long for the model. Please shorten them."
)


@dataclass(frozen=True, slots=True)
class Fitted:
    """A prompt before and after it was cut to fit."""

    whole: Prompt
    held: Prompt
    has_dropped_tools: bool
    """In this request, or in an earlier one of the same budget."""


class Budget:
    """Cuts prompts to fit one model's window. It learns from the counts that the server reports."""

    def __init__(
        self,
        window: int,
        render: Callable[[Prompt, int], ModelRequest],
        placeholder: re.Pattern[str],
    ) -> None:
        self.render = render
        self.last: Fitted | None = None
        self.last_estimate = 0
        """The tokens of the request that was fitted last."""
        self._window = window
        self._placeholder = placeholder
        self._correction = 1.0

    @property
    def limit(self) -> int:
        """In estimated tokens."""
        return int(self._window * PROMPT_SHARE / self._correction)

    @property
    def answer_tokens(self) -> int:
        return min(self._window - int(self._window * PROMPT_SHARE), MAX_ANSWER_TOKENS)

    @property
    def result_tokens(self) -> int:
        """No more of a tool's result than this can reach the model."""
        return min(self.limit, MAX_RESULT_TOKENS)

    def correct(self, counted: int) -> None:
        """Only upwards: a server that caches prompts may count less than it was sent."""
        self._correction = max(self._correction, counted / self.last_estimate)

    def shrink(self) -> None:
        """Aim well below the last request, which the server refused as too long."""
        too_much = self._window * PROMPT_SHARE / self.last_estimate
        self._correction = max(self._correction, too_much) * _SHRINK

    def refuse_if_hopeless(self, system: Masked, text: str, instructions: str = "") -> None:
        """Spares a huge message the detector. Masking can shorten a text, hence the margin."""
        if estimate(instructions) > 2 * self.limit:
            raise MessageTooLong(_NO_ROOM)
        if estimate(text) > 2 * self.limit:
            raise self._too_long(Prompt(system, ()), text)

    def fit(
        self, prompt: Prompt, finish: Callable[[ModelRequest], ModelRequest] = lambda made: made
    ) -> ModelRequest:
        """The largest request that fits, with whatever ``finish`` adds to it."""
        for smaller in self._compactions(prompt):
            request = finish(self.render(smaller, self.answer_tokens))
            if (tokens := estimate_request(request)) < self.limit:
                self.last_estimate = tokens
                had_dropped = self.last is not None and self.last.has_dropped_tools
                self.last = Fitted(prompt, smaller, had_dropped or smaller.tools != prompt.tools)
                return request
        raise self._too_long(smaller, prompt.current[0].content)

    def _compactions(self, prompt: Prompt) -> Iterator[Prompt]:
        """Ever smaller prompts. A call and its result always stay or go together."""
        yield prompt
        yield (prompt := replace(prompt, history=tuple(map(_without_reasoning, prompt.history))))
        yield (prompt := replace(prompt, current=_without_reasoning(prompt.current)))
        while prompt.context:
            yield (prompt := replace(prompt, context=prompt.context[:-1]))
        if (unquoted := tuple(map(without_quoted, prompt.history))) != prompt.history:
            yield (prompt := replace(prompt, history=unquoted))
        while prompt.history:
            yield (prompt := replace(prompt, history=prompt.history[1:]))
        whole, quoted, findings = prompt.current, prompt.quoted, prompt.findings
        length = max(map(len, [quoted, *findings, *(m.content for m in whole if m.role == "tool")]))
        while length > _SHORTEST_RESULT:
            length = int(length * 0.9)
            prompt = replace(
                prompt,
                current=tuple(self._cut_result(message, length) for message in whole),
                quoted=self._cut(quoted, length),
                findings=tuple(self._cut(finding, length) for finding in findings),
            )
            yield prompt
        while prompt.tools:
            yield (prompt := replace(prompt, tools=prompt.tools[:-1]))
        while len(prompt.current) > 1:
            rest = prompt.current[2:]
            answered = next((i for i, m in enumerate(rest) if m.role != "tool"), len(rest))
            yield (prompt := replace(prompt, current=(prompt.current[0], *rest[answered:])))

    def _cut_result(self, message: Message, length: int) -> Message:
        if message.role != "tool":
            return message
        return replace(message, content=self._cut(message.content, length))

    def _cut(self, text: Masked, length: int) -> Masked:
        if len(text) <= length:
            return text
        # Cut after its first digit, [IP_12] would stand for another value.
        nearby = self._placeholder.finditer(text, max(length - 64, 0), length + 64)
        end = next((m.start() for m in nearby if m.start() < length < m.end()), length)
        return fixed(text[:end] + CUT_MARK)

    def _too_long(self, smallest: Prompt, text: str) -> MessageTooLong:
        unasked = replace(smallest, current=(Message("user", NOTHING),))
        empty = self.render(unasked, self.answer_tokens)
        room, size = max(self.limit - estimate_request(empty) - 1, 0), max(estimate(text), 1)
        if not room and smallest.opening() != smallest.system:
            return MessageTooLong(_NO_ROOM)
        return MessageTooLong(
            Phrase(
                "That message is too long for the model: it is about {size:,} tokens, and the "
                "limit is {room:,} (about {characters:,} characters of such text). "
                "Please shorten it or send it in parts.",
                size=size,
                room=room,
                characters=len(text) * room // size,
            )
        )


def _without_reasoning(turn: Transcript) -> Transcript:
    return tuple(message.without_reasoning() for message in turn)
