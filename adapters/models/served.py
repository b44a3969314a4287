"""The base class of all providers: a model behind an HTTP server."""

import hashlib
from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Iterator, Mapping
from contextlib import closing
from dataclasses import replace
from typing import TypeAlias

import httpx2

from adapters.models.connection import Connection, drain, read_lines
from adapters.models.endpoint import Endpoint
from adapters.models.failures import CUT_OFF, ENDLESS, NO_TOOL_CALLS
from adapters.models.options import THINKING_TOKENS, Effort, ModelOptions
from adapters.models.reasoning import ReasoningFilter
from adapters.models.schemas import for_placeholders
from adapters.models.size import judge, size_in_words
from adapters.models.waiting import pause, unless_stopped
from core.checks import Check
from core.errors import ModelBabbled, ModelError, ModelUnavailable, SetupError, ToolsUnsupported
from core.jsontypes import Json, JsonObject, compact, well_formed
from core.language.phrases import Phrase
from core.model import (
    Finish,
    ModelEvent,
    ModelProfile,
    ModelRequest,
    Reasoning,
    Restart,
    Server,
    ToolCall,
    ToolSpec,
    new_call_id,
)
from core.privacy.spans import from_model

DEFAULT_WINDOW = 8192
TEMPERATURE = 0.2

RawEvent: TypeAlias = str | ToolCall | Reasoning | Finish
"""A string is a piece of content, which may still hold reasoning."""


class ServedModel(ABC):
    def __init__(
        self,
        endpoint: Endpoint,
        options: ModelOptions,
        *,
        usual_concurrency: int = 32,
        headers: Mapping[str, str] | None = None,
    ) -> None:
        self._options, self._origin = options, endpoint.origin
        self._connection = Connection(
            endpoint,
            timeout=options.timeout,
            concurrency=options.max_concurrency,
            usual_concurrency=usual_concurrency,
            headers=headers,
        )
        self._room_for = options.reasoning_effort
        """The effort that the reply's limit allows for."""
        self._profile: ModelProfile | None = None
        self._starts_in_reasoning = False

    @abstractmethod
    def start(self) -> str:
        """Gets ready and says what runs where. Raises SetupError, unless the server is down."""

    @abstractmethod
    def check(self) -> Check:
        """Asks the server how it is, without generating or downloading."""

    @abstractmethod
    def _discover(self) -> ModelProfile:
        """Asks the server what the model is. Raises ModelError."""

    @abstractmethod
    def _exchange(
        self, request: ModelRequest, profile: ModelProfile, deadline: float
    ) -> Generator[RawEvent, None, None]:
        """One call in the server's protocol. Yields a Finish only if the reply was whole."""

    @abstractmethod
    def _api_path(self) -> str:
        """The path under which OpenAI's or Anthropic's routes lie."""

    def server(self) -> Server:
        endpoint = self._connection.endpoint
        key = {"Authorization": endpoint.authorization} if endpoint.authorization else {}
        return Server(endpoint.url(self._api_path()), key)

    def profile(self) -> ModelProfile:
        if self._profile is None:
            self._profile = unless_stopped(self._discover)
        return self._profile

    def stream(self, request: ModelRequest) -> Generator[ModelEvent, None, None]:
        pause(request.wait_seconds)
        profile = self.profile()
        if request.tools and not profile.native_tools:
            raise ToolsUnsupported(NO_TOOL_CALLS)  # llama.cpp would ignore them and say nothing.
        author = self._author(profile)
        request = _with_room_to_think(
            keeping_reasoning_of(author, request), self._room_for, profile.window
        )
        reasoning = ReasoningFilter(
            starts_inside=self._starts_in_reasoning, expects_json=request.schema is not None
        )
        allowance = max(100_000, 16 * request.max_tokens)  # Some servers ignore max_tokens.
        calls: list[ToolCall] = []
        finish = thought = None
        spoke = False
        with (
            self._connection.call() as deadline,
            closing(self._exchange(request, profile, deadline)) as events,
        ):
            for raw in events:
                if isinstance(raw, ToolCall):
                    calls.append(raw)
                elif isinstance(raw, Reasoning):
                    if len(raw.text) + len(raw.signature) <= 2 * allowance:
                        thought = Reasoning(
                            from_model(well_formed(raw.text)), raw.signature, author
                        )
                elif isinstance(raw, Finish):
                    finish = raw
                elif (allowance := allowance - len(raw)) < 0:
                    raise ModelBabbled(ENDLESS)
                else:
                    for event in reasoning.feed(well_formed(raw)):
                        spoke = not isinstance(event, Restart)
                        yield event
        # The slot is free from here on, so a caller may run tools or call again at once.
        if finish is None:
            raise ModelUnavailable(CUT_OFF)
        rest = reasoning.finish(truncated=finish.truncated)
        self._starts_in_reasoning = reasoning.started_inside
        if not (spoke or rest or calls):
            if finish.truncated and self._room_for in (None, "none"):
                self._room_for = "high"  # It thinks unasked, and that used the limit up.
            raise ModelBabbled(Phrase("The model gave an empty answer."))
        yield from (*rest, *(replace(call, reasoning=thought) for call in calls), finish)

    def _sized(
        self, name: str, window: int, native_tools: bool, parameters: int | None = None
    ) -> ModelProfile:
        host = self._connection.endpoint.host
        judged = judge(name, window, chosen=self._options.size, parameters=parameters, host=host)
        return ModelProfile(name, window, native_tools, *judged)

    def _author(self, profile: ModelProfile) -> str:
        """Names this model and server. It is a digest, since the path may hold a token."""
        endpoint = self._connection.endpoint
        parts = (type(self).__name__, endpoint.origin, endpoint.path, profile.name)
        return hashlib.sha256(ascii(parts).encode()).hexdigest()[:16]


def _with_room_to_think(request: ModelRequest, effort: Effort | None, window: int) -> ModelRequest:
    """Raises the reply's limit, since reasoning counts against it."""
    if effort is None:
        return request
    # Some servers refuse a limit that overruns the window, so the prompt is overestimated.
    thoughts = [message.reasoning.text for message in request.messages if message.reasoning]
    prompt = len(repr((request.messages, thoughts, request.tools, request.schema)).encode()) // 2
    spare = max(window - prompt - request.max_tokens, 0)
    return replace(request, max_tokens=request.max_tokens + min(THINKING_TOKENS[effort], spare))


def events_of(
    response: httpx2.Response,
    deadline: float,
    read: Callable[[Iterator[bytes]], Iterator[RawEvent]],
) -> Generator[RawEvent, None, None]:
    """Reads a streamed reply, and closes it."""
    with closing(response):
        lines = read_lines(response, deadline)
        yield from read(lines)
        drain(response, lines)


def keeping_reasoning_of(author: str | None, request: ModelRequest) -> ModelRequest:
    """The request without the reasoning of any other model."""
    messages = (
        m.without_reasoning() if m.reasoning and m.reasoning.author != author else m
        for m in request.messages
    )
    return replace(request, messages=tuple(messages))


def start_failure(error: ModelError, model: str | None, where: str) -> str:
    """The banner's line for a server that is down. Any other failure stops the start."""
    if isinstance(error, ModelUnavailable):
        return f"{model or 'The model'} {where}, which does not answer yet."
    raise SetupError(str(error)) from None


def banner(profile: ModelProfile, where: str, *, is_listed: bool = True) -> str:
    line = f"{profile.name} {where}, with a window of {profile.window:,} tokens. "
    line += size_in_words(profile)
    return line if is_listed else f"{line} The server does not list this model: check LLM_MODEL."


def failed_check(error: ModelError, origin: str) -> Check:
    if isinstance(error, ModelUnavailable):
        mend = "Start the server or check the network, or correct LLM_BASE_URL."
        return Check("model", "fail", f"{origin} does not answer.", mend)
    return Check("model", "fail", f"{origin} cannot be used as set up.", str(error))


def declared(tool: ToolSpec, parameters: JsonObject) -> JsonObject:
    schema = for_placeholders(parameters)
    function = {"name": tool.name, "description": tool.description, "parameters": schema}
    return {"type": "function", "function": function}


def tool_call(call_id: Json, name: Json, arguments: Json) -> ToolCall:
    if not name or not isinstance(name, str):
        raise ModelBabbled(Phrase("The model called a tool without naming it."))
    if not call_id or not isinstance(call_id, str):
        call_id = new_call_id()
    if not isinstance(arguments, str):
        arguments = "" if arguments is None else compact(arguments)
    return ToolCall(call_id, well_formed(name), from_model(well_formed(arguments.strip()) or "{}"))


def count(value: Json) -> int | None:
    """A number that a server reported, if it is believable."""
    return value if type(value) is int and value > 0 else None


def duration(value: Json, *, per_ms: int = 1) -> float | None:
    """The milliseconds that a server reported, if they are believable."""
    return value / per_ms if type(value) in (int, float) and 0 <= value < 1e15 else None


def dig(data: Json, *keys: str) -> Json:
    """The value at a path of keys, or None."""
    for key in keys:
        data = data.get(key) if isinstance(data, dict) else None
    return data
