"""A model on an Ollama server."""

import threading
from collections.abc import Generator
from contextlib import suppress
from dataclasses import replace

from adapters.models.connection import PATIENT_SECONDS
from adapters.models.endpoint import Endpoint, ollama_root
from adapters.models.failures import ModelMissing, ProviderError
from adapters.models.ollama.library import Installed, OllamaLibrary
from adapters.models.ollama.wire import chat_body, read_reply
from adapters.models.options import ModelOptions, nearest
from adapters.models.served import RawEvent, ServedModel, banner, events_of
from core.checks import Check
from core.errors import ModelError, ModelRejected, ModelUnavailable, SetupError
from core.language.phrases import Phrase
from core.model import ModelProfile, ModelRequest

DEFAULT_MODEL = "qwen3:4b-instruct-2507-q4_K_M"


class OllamaModel(ServedModel):
    def __init__(
        self, endpoint: Endpoint, options: ModelOptions, *, detected: bool = False
    ) -> None:
        """``detected`` says that nobody asked for Ollama: it was found running."""
        options = replace(options, timeout=options.timeout or PATIENT_SECONDS)
        super().__init__(endpoint, options, usual_concurrency=2)
        root = ollama_root(endpoint)
        self._chat_path = f"{root}/api/chat"
        self._library = OllamaLibrary(endpoint, root)
        self._where = f"Ollama at {endpoint.origin}"
        self._adopts = detected and not options.model
        self._name = options.model or (self._best_installed() if detected else DEFAULT_MODEL)
        self._think: bool | str = False
        self._pull_mend = f"Run `ollama pull {self._name}`, or set LLM_MODEL to a model it has."
        self._pull_is_due = True
        self._late_pull = threading.Thread(target=self._pull, name="ollama-pull", daemon=True)
        self._late_pull_lock = threading.Lock()

    def _api_path(self) -> str:
        return f"{ollama_root(self._connection.endpoint)}/v1"

    def start(self) -> str:
        try:
            try:
                self._show()
            except ModelMissing:
                self._pull()
            self._pull_is_due = False
            profile = self.profile()
        except ModelMissing:
            return f"{self._name} could not be pulled by {self._where}. {self._pull_mend}"
        except ModelUnavailable:
            return f"{self._name} on {self._where}, which does not answer yet."
        except ModelError as error:
            raise SetupError(str(error)) from None
        description = banner(profile, f"on {self._where}")
        if self._adopts:
            description += " Ollama was found running; LLM_MODEL picks another of its models."
        return description

    def check(self) -> Check:
        try:
            self._show()
        except ModelMissing:
            return Check("model", "fail", f"{self._where} lacks {self._name}.", self._pull_mend)
        except ModelUnavailable:
            mend = "Start it with `ollama serve`, or correct LLM_BASE_URL."
            return Check("model", "fail", f"{self._where} does not answer.", mend)
        except ModelError as error:
            return Check("model", "fail", f"{self._where} cannot be used as set up.", str(error))
        return Check("model", "ok", f"{self._name} is served by {self._where}.")

    def _best_installed(self) -> str:
        """Picks a model that Ollama has already, to spare a download of gigabytes."""
        chatty: list[str] = []
        with suppress(ModelError):
            names = self._library.local_names()
            for name in sorted(names, key=lambda name: name != DEFAULT_MODEL):
                with suppress(ModelError):
                    capabilities = self._library.show(name).capabilities
                    if capabilities >= {"completion", "tools"}:
                        return name
                    if "completion" in capabilities:
                        chatty.append(name)
        return chatty[0] if chatty else DEFAULT_MODEL

    def _show(self) -> Installed:
        installed = self._library.show(self._name)
        if "completion" not in installed.capabilities:
            raise ModelRejected(
                Phrase("{name} cannot chat. Set LLM_MODEL to a chat model.", name=self._name)
            )
        return installed

    def _discover(self) -> ModelProfile:
        try:
            installed = self._show()
        except ModelMissing:
            raise self._missing() from None
        effort = self._options.reasoning_effort
        if effort and effort != "none" and "thinking" in installed.capabilities:
            self._think = nearest(effort, ("low", "medium", "high"))
        else:
            # gpt-oss cannot stop thinking, and takes only a level.
            self._think = "low" if installed.architecture == "gptoss" else False
        window = self._options.context_window or installed.window
        window = min(window, installed.trained_window or window)  # Ollama caps it silently.
        native_tools = "tools" in installed.capabilities
        return self._sized(self._name, window, native_tools, installed.parameters)

    def _missing(self) -> ModelError:
        """The error for a missing model. Pulls it in the background if the start could not."""
        with self._late_pull_lock:
            if self._pull_is_due:
                self._pull_is_due = False
                self._late_pull.start()
        if self._late_pull.is_alive():
            return ModelUnavailable(Phrase("The model is still being downloaded."))
        return ModelMissing(Phrase("Ollama lacks the model. {advice}", advice=self._pull_mend))

    def _pull(self) -> None:
        with suppress(ModelError):  # The model stays missing, which is reported with its mend.
            self._library.pull(self._name)

    def _exchange(
        self, request: ModelRequest, profile: ModelProfile, deadline: float
    ) -> Generator[RawEvent, None, None]:
        return self._chat(request, profile, deadline, self._think)

    def _chat(
        self, request: ModelRequest, profile: ModelProfile, deadline: float, think: bool | str
    ) -> Generator[RawEvent, None, None]:
        body = chat_body(request, profile, think)
        try:
            yield from events_of(self._connection.post(self._chat_path, body), deadline, read_reply)
        except ProviderError as refusal:
            if refusal.status == 404:
                raise self._missing() from None
            if not (isinstance(think, str) and "think value" in refusal.words):
                raise
            # Some versions take a level from gpt-oss alone.
            yield from self._chat(request, profile, deadline, think=True)
            self._think = True
