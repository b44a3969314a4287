"""The models that an Ollama server has, through Ollama's own client."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import httpx
import ollama

from adapters.models.connection import PATIENT_SECONDS, PROBE_SECONDS, Connection
from adapters.models.endpoint import Endpoint
from adapters.models.failures import UNREACHABLE, ProviderError
from adapters.models.served import DEFAULT_WINDOW, count
from adapters.models.size import parameters_in
from adapters.progress import Progress, announce
from core.errors import ModelRejected, ModelUnavailable
from core.language.phrases import Phrase


@dataclass(frozen=True, slots=True)
class Installed:
    name: str
    window: int
    """The Modelfile's, else as much of the trained window as a small machine can hold."""
    trained_window: int | None
    capabilities: frozenset[str]
    architecture: str
    parameters: int | None


class OllamaLibrary:
    """Every method raises ModelError."""

    def __init__(self, endpoint: Endpoint, root: str) -> None:
        def client(timeout: float) -> ollama.Client:
            return ollama.Client(
                endpoint.origin + root,
                follow_redirects=False,
                timeout=httpx.Timeout(timeout, connect=PROBE_SECONDS),
                trust_env=not endpoint.is_loopback,
                headers={"authorization": endpoint.authorization or None},
                params=endpoint.query or None,
            )

        self._endpoint, self._root = endpoint, root
        self._new_client = client
        self._client = client(PROBE_SECONDS * 2)

    def show(self, name: str) -> Installed:
        with _translated():
            shown = self._client.show(name)
        info = shown.modelinfo or {}
        architecture = str(info.get("general.architecture", ""))
        trained = count(info.get(f"{architecture}.context_length"))
        chosen = re.search(r"^num_ctx\s+([1-9]\d*)", shown.parameters or "", re.MULTILINE)
        window = int(chosen[1]) if chosen else DEFAULT_WINDOW
        capabilities = frozenset(shown.capabilities or ["completion"])
        label = shown.details.parameter_size if shown.details else None
        parameters = count(info.get("general.parameter_count")) or parameters_in(label or "")
        window = min(window, trained or window)
        return Installed(name, window, trained, capabilities, architecture, parameters)

    def local_names(self) -> list[str]:
        """Newest first. Cloud models are left out: nobody should get one without asking."""
        # Ollama's client drops remote_host, which alone marks a cloud model that was renamed.
        connection = Connection(self._endpoint, timeout=PROBE_SECONDS)
        with _translated(), connection.http:
            entries = connection.probe(f"{self._root}/api/tags")["models"] or ()
            names = [entry.get("model") for entry in entries if not entry.get("remote_host")]
        return [name for name in names if name and not re.search(r"[:-]cloud$", name)]

    def pull(self, name: str) -> None:
        announce(f"Asking Ollama to pull {name}")
        layers: dict[str, Progress] = {}
        with _translated(), self._new_client(PATIENT_SECONDS) as client:
            for step in client.pull(name, stream=True):
                if step.digest and step.total:
                    layer = layers.setdefault(step.digest, Progress(f"Pulling {name}", step.total))
                    layer.show(step.completed or 0)


@contextmanager
def _translated() -> Iterator[None]:
    try:
        yield
    except ollama.ResponseError as error:
        status = error.status_code if error.status_code > 0 else 500
        raise ProviderError(status, error.error).as_error() from None
    except ProviderError as refusal:
        raise refusal.as_error() from None
    except (ConnectionError, httpx.HTTPError):
        raise ModelUnavailable(UNREACHABLE) from None
    except (ValueError, TypeError, LookupError, AttributeError):
        raise ModelRejected(
            Phrase("The model server is not Ollama. Check LLM_BASE_URL and LLM_PROVIDER.")
        ) from None
