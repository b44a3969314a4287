"""Picks the provider that the settings mean. A provider is imported only when it is picked."""

import re
from collections.abc import Callable, Generator
from contextlib import suppress
from dataclasses import dataclass, replace

from adapters.models.absent import AbsentModel
from adapters.models.connection import PROBE_SECONDS, Connection
from adapters.models.embedded.starters import DEFAULT_STARTER, FORMER_DEFAULT, fetch_default
from adapters.models.embedded.weights import HubQuant, Weights, identify
from adapters.models.endpoint import (
    OLLAMA_PORT,
    Endpoint,
    local_ollama,
    ollama_root,
    parse_endpoint,
)
from adapters.models.failures import ProviderError
from adapters.models.options import ModelOptions
from adapters.models.served import DEFAULT_WINDOW, ServedModel, failed_check, start_failure
from adapters.models.size import judge, parameters_in, size_in_words
from adapters.models.waiting import unless_stopped
from core.checks import Check
from core.errors import ModelError, ModelRejected, ModelUnavailable, SetupError
from core.model import Model, ModelEvent, ModelProfile, ModelRequest, Server

_OPENAI_URL = "https://api.openai.com/v1"
_ANTHROPIC_HOST = "api.anthropic.com"
_DETECTION_SECONDS = 2.0


@dataclass(frozen=True, slots=True)
class OpenedModel:
    model: Model
    description: str
    """For the start-up banner: which model runs where."""
    check: Callable[[], Check]
    """A quick live probe that generates nothing."""
    close: Callable[[], object] = lambda: None


def open_model(options: ModelOptions) -> OpenedModel:
    """Downloads and loads what is needed. Raises SetupError, but not for a server that is down."""
    model = _choose(options)
    if isinstance(model, Weights):
        from adapters.models.embedded.model import EmbeddedModel

        model = EmbeddedModel(model if options.model else fetch_default(options.cache), options)
        return OpenedModel(model, model.start(), model.check, model.close)
    return OpenedModel(model, model.start(), model.check)


def check_model(options: ModelOptions) -> Check:
    """What ``open_model`` would find, without downloading or loading anything."""
    try:
        choice = _choose(options)
        if not isinstance(choice, Weights):
            return _with_size(choice)
        path = choice.on_disk(options.cache)
    except SetupError as error:
        return Check("model", "fail", "The model's settings cannot work.", str(error))
    size = _size_unloaded(choice, options)
    if path is None:
        mend = "The next start downloads it, which needs huggingface.co and a few minutes."
        if not options.model and FORMER_DEFAULT.on_disk(options.cache):
            mend += f" If that fails, {FORMER_DEFAULT.name} runs, which is downloaded."
        return Check("model", "warn", f"{choice.name} is not downloaded yet. {size}", mend)
    return Check("model", "ok", f"{choice.name} will run on this machine, from {path}. {size}")


def _with_size(model: "ServedModel | _UnidentifiedServer | AbsentModel") -> Check:
    check = model.check()
    if check.verdict != "fail":
        with suppress(ModelError):
            return replace(check, finding=f"{check.finding} {size_in_words(model.profile())}")
    return check


def _size_unloaded(weights: Weights, options: ModelOptions) -> str:
    if not (options.size or parameters_in(weights.name)):
        return "Its size is judged when it is loaded."
    window = options.context_window or DEFAULT_WINDOW
    judged = judge(weights.name, window, chosen=options.size)
    return size_in_words(ModelProfile(weights.name, window, False, *judged))


class _UnidentifiedServer:
    """An address that could be either kind of server. It is asked once it answers."""

    def __init__(self, endpoint: Endpoint, options: ModelOptions) -> None:
        self._endpoint = endpoint
        self._options = options
        self._model: ServedModel | None = None

    def start(self) -> str:
        try:
            return self._identified().start()
        except ModelUnavailable as error:
            return start_failure(error, self._options.model, f"at {self._endpoint.origin}")

    def check(self) -> Check:
        try:
            return self._identified().check()
        except ModelUnavailable as error:
            return failed_check(error, self._endpoint.origin)

    def profile(self) -> ModelProfile:
        try:
            return (self._model or unless_stopped(self._identified)).profile()
        except SetupError as error:
            raise ModelRejected(str(error)) from None

    def stream(self, request: ModelRequest) -> Generator[ModelEvent, None, None]:
        self.profile()
        yield from self._identified().stream(request)

    def server(self) -> Server:
        self.profile()
        return self._identified().server()

    def _identified(self) -> ServedModel:
        if self._model is None:
            is_ollama = _is_ollama(self._endpoint, self._options.timeout or PROBE_SECONDS)
            self._model = (_ollama if is_ollama else _openai)(self._endpoint, self._options)
        return self._model


def _choose(options: ModelOptions) -> ServedModel | _UnidentifiedServer | AbsentModel | Weights:
    _validate(options)
    if options.provider == "none":
        return AbsentModel()
    if options.provider == "embedded":
        return _weights(options)
    if options.base_url:
        return _at(parse_endpoint(options.base_url, options.api_key), options)
    if options.provider == "ollama":
        return _ollama(local_ollama(options.api_key), options)
    if options.provider == "openai":
        if not options.api_key:
            raise SetupError("OpenAI needs LLM_API_KEY. For another server, set LLM_BASE_URL.")
        return _openai(parse_endpoint(_OPENAI_URL, options.api_key), options)
    if options.provider == "anthropic":
        return _anthropic(parse_endpoint(f"https://{_ANTHROPIC_HOST}", options.api_key), options)
    return _detect(options)


def _validate(options: ModelOptions) -> None:
    numbers = {
        "LLM_CONTEXT_WINDOW": options.context_window,
        "LLM_MAX_CONCURRENCY": options.max_concurrency,
        "LLM_TIMEOUT_SECONDS": options.timeout,
    }
    for setting, number in numbers.items():
        if number is not None and not 0 < number < 1e8:
            raise SetupError(f"{setting} is out of range. Give a positive number, or unset it.")


def _at(endpoint: Endpoint, options: ModelOptions) -> ServedModel | _UnidentifiedServer:
    if options.provider == "ollama":
        return _ollama(endpoint, options)
    if options.provider == "anthropic" or (not options.provider and _is_anthropic(endpoint)):
        return _anthropic(endpoint, options)
    if options.provider == "openai" or re.search(r"/v\d|/chat/completions$", endpoint.path):
        return _openai(endpoint, options)
    if endpoint.port == OLLAMA_PORT:
        return _ollama(endpoint, options)
    return _UnidentifiedServer(endpoint, options)


def _detect(options: ModelOptions) -> ServedModel | Weights:
    named = identify(options.model) if options.model else None
    if named and not isinstance(named, HubQuant):
        return named
    endpoint = local_ollama(api_key=None)  # A key is not for a server that nobody named.
    # To name another machine is a choice, which holds while that machine is down.
    if not endpoint.is_loopback:
        return _ollama(endpoint, options, detected=True)
    # Ollama's own names may look like owner/repo:QUANT too.
    if isinstance(named, HubQuant) and "gguf" in named.repo.lower():
        return named
    with suppress(ModelUnavailable):
        if _is_ollama(endpoint, _DETECTION_SECONDS):
            return _ollama(endpoint, options, detected=True)
    return _weights(options)


def _weights(options: ModelOptions) -> Weights:
    if not options.model:
        return DEFAULT_STARTER
    if named := identify(options.model):
        return named
    raise SetupError(
        f"LLM_MODEL={options.model} needs a server: start Ollama, or set LLM_BASE_URL (and not "
        "LLM_PROVIDER=embedded). For the embedded model, give a GGUF file, "
        "owner/repository/file.gguf or owner/repository:QUANT."
    )


def _is_anthropic(endpoint: Endpoint) -> bool:
    if endpoint.path.endswith("/chat/completions"):
        return False  # Anthropic serves OpenAI's protocol too.
    return endpoint.host == _ANTHROPIC_HOST or endpoint.path.endswith("/messages")


def _is_ollama(endpoint: Endpoint, timeout: float) -> bool:
    """Raises ModelUnavailable while nothing answers there."""
    connection = Connection(endpoint, timeout=timeout)
    with connection.http:
        try:
            page = connection.probe(f"{ollama_root(endpoint)}/api/tags")
        except ProviderError as refusal:
            if refusal.status in (502, 503, 504):
                raise refusal.as_error() from None
            return False
    return isinstance(page, dict) and "models" in page and "data" not in page


def _ollama(endpoint: Endpoint, options: ModelOptions, *, detected: bool = False) -> ServedModel:
    try:
        from adapters.models.ollama.model import OllamaModel
    except (ImportError, ValueError):
        # Importing the client builds a default one from the environment.
        raise SetupError(
            "Ollama's client does not load. Check OLLAMA_HOST, ALL_PROXY and HTTP_PROXY."
        ) from None
    return OllamaModel(endpoint, options, detected=detected)


def _anthropic(endpoint: Endpoint, options: ModelOptions) -> ServedModel:
    if endpoint.host == _ANTHROPIC_HOST and not endpoint.authorization:
        raise SetupError("Anthropic needs LLM_API_KEY. For another server, set LLM_BASE_URL.")
    from adapters.models.anthropic.model import AnthropicModel

    return AnthropicModel(endpoint, options)


def _openai(endpoint: Endpoint, options: ModelOptions) -> ServedModel:
    from adapters.models.openai.model import OpenAIModel

    return OpenAIModel(endpoint, options)
