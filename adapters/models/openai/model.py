"""Any server that speaks OpenAI's chat completions."""

from collections.abc import Generator

import httpx2

from adapters.models.endpoint import Endpoint
from adapters.models.failures import SIGNATURE, ProviderError
from adapters.models.openai.catalog import ModelList, abilities, read_catalog
from adapters.models.openai.dialect import Dialect
from adapters.models.openai.wire import read_reply
from adapters.models.options import ModelOptions
from adapters.models.served import (
    DEFAULT_WINDOW,
    RawEvent,
    ServedModel,
    banner,
    count,
    dig,
    events_of,
    failed_check,
    keeping_reasoning_of,
    start_failure,
)
from core.checks import Check
from core.errors import ModelError, ModelRejected
from core.jsontypes import Json, JsonObject
from core.language.phrases import Phrase
from core.model import ModelProfile, ModelRequest

_OPENAI = "api.openai.com"
_NEUTRAL_NAME = "default"


class OpenAIModel(ServedModel):
    def __init__(self, endpoint: Endpoint, options: ModelOptions) -> None:
        super().__init__(endpoint, options)
        self._bases: tuple[str, ...] = ()
        self._dialect = Dialect(
            limit_name="max_completion_tokens" if endpoint.host == _OPENAI else "max_tokens",
            effort=options.reasoning_effort,
            effort_with_tools=options.reasoning_effort,
        )

    def _api_path(self) -> str:
        self.profile()
        return self._bases[0]

    def start(self) -> str:
        where = f"at {self._origin} (OpenAI-compatible)"
        try:
            catalog = read_catalog(self._connection)
            self._profile = self._profile_from(catalog)
        except ModelError as error:
            return start_failure(error, self._options.model, where)
        is_listed = not catalog.models or catalog.find(self._profile.name) is not None
        return banner(self._profile, where, is_listed=is_listed)

    def check(self) -> Check:
        try:
            catalog = read_catalog(self._connection)
            name = self._choose(catalog)
        except ModelError as error:
            return failed_check(error, self._origin)
        if not catalog.models:
            finding = f"{self._origin} answers, but lists no models."
            return Check("model", "warn", finding, "If chat fails, check LLM_BASE_URL.")
        if catalog.find(name) is None:
            takes_any_name = len(catalog.models) == 1  # Most servers of one model do.
            finding = f"{self._origin} does not list {name}."
            return Check(
                "model", "warn" if takes_any_name else "fail", finding, _choice_of(catalog)
            )
        return Check("model", "ok", f"{name} is served at {self._origin}.")

    def _discover(self) -> ModelProfile:
        return self._profile_from(read_catalog(self._connection))

    def _profile_from(self, catalog: ModelList) -> ModelProfile:
        name = self._choose(catalog)
        entry = catalog.find(name)
        if entry is None and len(catalog.models) == 1:
            (entry,) = catalog.models.values()
        window, native_tools = abilities(self._connection, catalog.bases[0], entry or {})
        self._bases = catalog.bases
        window = self._options.context_window or window or DEFAULT_WINDOW
        return self._sized(name, window, native_tools, count(dig(entry, "meta", "n_params")))

    def _choose(self, catalog: ModelList) -> str:
        if self._options.model:
            return self._options.model
        if len(catalog.models) > 1:
            raise ModelRejected(
                Phrase("The model server has several models. {advice}", advice=_choice_of(catalog))
            )
        return next(iter(catalog.models), _NEUTRAL_NAME)

    def _exchange(
        self, request: ModelRequest, profile: ModelProfile, deadline: float, **extras: Json
    ) -> Generator[RawEvent, None, None]:
        known = self._dialect
        response, dialect = self._negotiate(known, request, profile.name, extras)
        yield from events_of(response, deadline, read_reply)
        if dialect != known:  # Only a correction that has worked is remembered.
            self._dialect = dialect

    def _negotiate(
        self, dialect: Dialect, request: ModelRequest, model: str, extras: JsonObject
    ) -> tuple[httpx2.Response, Dialect]:
        """Sends the request, and again after each refusal that suggests a correction."""
        sent = [dialect.body(request, model)]
        while True:
            try:
                return self._post(sent[-1] | extras), dialect
            except ProviderError as refusal:
                dialect = dialect.corrected(refusal, sent[-1])
                if dialect.body(request, model) in sent and _blames_reasoning(refusal):
                    request = keeping_reasoning_of(None, request)
                if (corrected := dialect.body(request, model)) in sent:
                    raise
                sent.append(corrected)

    def _post(self, body: JsonObject) -> httpx2.Response:
        *guesses, last = self._bases
        for base in guesses:
            try:
                return self._post_under(base, body)
            except ProviderError as refusal:
                if refusal.status not in (404, 405):
                    raise
        return self._post_under(last, body)

    def _post_under(self, base: str, body: JsonObject) -> httpx2.Response:
        # OpenAI's SDK is not used: it would add a tenth to a turn's CPU time and nothing else.
        response = self._connection.post(f"{base}/chat/completions", body)
        self._bases = (base,)
        return response


def _blames_reasoning(refusal: ProviderError) -> bool:
    is_named = SIGNATURE.search(refusal.words) or refusal.names("reasoning_content|extra_content")
    return refusal.is_correctable and bool(is_named)


def _choice_of(catalog: ModelList) -> str:
    names = sorted(catalog.models)
    more = ", …" if len(names) > 8 else "."
    return f"Set LLM_MODEL to one of: {', '.join(name[:80] for name in names[:8])}{more}"
