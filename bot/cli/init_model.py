"""``init``: which model answers."""

import re
from contextlib import suppress

from adapters.models.connection import PROBE_SECONDS, Connection
from adapters.models.endpoint import Endpoint, local_ollama, ollama_root, parse_endpoint
from adapters.models.openai.catalog import read_catalog
from adapters.models.providers import check_model
from bot.cli.init_dialog import NOTHING, Dialog
from bot.cli.init_file import Draft
from bot.wiring.agent import model_options
from core.checks import Check
from core.errors import ModelError, SetupError

_MOST_LISTED = 12
_NAMES = ("LLM_", "SORDINO_CACHE")
_KINDS = {
    "ollama": "Ollama",
    "openai": "An OpenAI-compatible server: llama.cpp, vLLM, LM Studio, OpenAI",
    "anthropic": "Anthropic",
    "embedded": "Embedded: a small model that Sordino downloads (1.9 GB) and runs itself",
}
_USUAL_URLS = {"openai": "https://api.openai.com/v1", "anthropic": "https://api.anthropic.com"}


def ask_model(dialog: Dialog, draft: Draft) -> Check:
    former = _kind_in(draft)
    kind = dialog.choose("Which one", _KINDS, former or "ollama")
    if kind != former:
        for name in ("LLM_BASE_URL", "LLM_API_KEY", *(["LLM_MODEL"] if former else [])):
            draft[name] = ""
    draft["LLM_PROVIDER"] = kind
    if kind != "embedded":
        _ask_server(dialog, draft, kind)
    elif draft["LLM_MODEL"]:
        dialog.hint(f"Answer {NOTHING} for the starter model.")
        draft["LLM_MODEL"] = dialog.ask("Model", draft["LLM_MODEL"])
    return check_model(model_options(draft.settings(*_NAMES)))


def _kind_in(draft: Draft) -> str | None:
    if (named := draft["LLM_PROVIDER"].lower()) in _KINDS:
        return named
    if not (url := draft["LLM_BASE_URL"]):
        return None
    if re.search(r"//api\.anthropic\.com|/messages/?$", url):
        return "anthropic"
    return "ollama" if re.search(r":11434/?$", url) else "openai"


def _ask_server(dialog: Dialog, draft: Draft, kind: str) -> None:
    usual = draft["LLM_BASE_URL"] or _USUAL_URLS.get(kind) or local_ollama(None).origin
    # An address may hold a password, or a token in its query.
    shown = re.sub(r"(?<=//)[^/]*@|(?<=\?).+", "…", usual)
    url = dialog.ask("Address", shown)
    draft["LLM_BASE_URL"] = url = usual if url == shown else url
    endpoint = parse_endpoint(url, None)
    if endpoint.origin != _origin_of(usual):
        draft["LLM_API_KEY"] = ""  # One server's key is not for another.
    if kind != "ollama" or draft.has("LLM_API_KEY"):
        key = dialog.ask_secret("API key, if it needs one", has_one=draft.has("LLM_API_KEY"))
        if key is not None:
            draft["LLM_API_KEY"] = key

    key = model_options(draft.settings(*_NAMES)).api_key
    offered = _offered(kind, parse_endpoint(url, key))
    if offered:
        more = len(offered) - _MOST_LISTED
        dialog.hint(
            f"It has {', '.join(offered[:_MOST_LISTED])}{f' and {more} more' * (more > 0)}."
        )
    default = draft["LLM_MODEL"] or _suggested(kind, offered or [])
    draft["LLM_MODEL"] = model = dialog.ask("Model", default)
    if kind == "ollama" and offered is not None and not {model, f"{model}:latest"} & set(offered):
        dialog.hint("Sordino has Ollama pull a missing model when it starts.")


def _origin_of(url: str) -> str | None:
    with suppress(SetupError):
        return parse_endpoint(url, None).origin
    return None


def _offered(kind: str, endpoint: Endpoint) -> list[str] | None:
    """None if the server does not say. The check that follows tells why."""
    with suppress(ModelError):
        if kind == "ollama":
            from adapters.models.ollama.library import OllamaLibrary

            return OllamaLibrary(endpoint, ollama_root(endpoint)).local_names()
        if kind == "openai":
            connection = Connection(endpoint, timeout=PROBE_SECONDS)
            with connection.http:
                return [name for name in read_catalog(connection).models if name.isprintable()]
    return None


def _suggested(kind: str, offered: list[str]) -> str:
    chatty = [name for name in offered if "embed" not in name]
    if kind != "ollama":
        return chatty[0] if len(chatty) == 1 else ""
    from adapters.models.ollama.model import DEFAULT_MODEL

    return chatty[0] if chatty and DEFAULT_MODEL not in chatty else DEFAULT_MODEL
