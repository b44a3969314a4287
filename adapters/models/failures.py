"""Turns a model server's error responses into Sordino's errors, without quoting them."""

import json
import re
import time
from email.utils import parsedate_to_datetime

from core.errors import (
    ContextOverflow,
    ModelBabbled,
    ModelError,
    ModelRejected,
    ModelUnavailable,
    ToolsUnsupported,
)
from core.jsontypes import Json
from core.language.phrases import Phrase

UNREACHABLE = Phrase("The model server does not answer.")
CUT_OFF = Phrase("The model's answer was cut off.")
GARBLED = Phrase("The model server sent something that is not an answer.")
NO_TOOL_CALLS = Phrase("The model takes no tool calls. Set LLM_TOOL_MODE=schema.")
ENDLESS = Phrase("The model's answer did not end.")
TOO_LONG = Phrase("The conversation is too long for the model.")
UNREADABLE = Phrase("The model wrote an answer that could not be read.")

_OVERFLOW = re.compile(
    r"context[ _](length|size|window)|maximum context|max_model_len|maximum model length"
    r"|(prompt|input) (is )?too long|reduce the length|input token count|exceed context limit"
)
_NO_TOOLS = re.compile(
    r"(not support|unsupported|unrecognized|unknown (field|param))\w*\W+(\w+\W+){0,3}"
    r"(tools|tool[ _](use|call|choice)|function[ _]call)"
    r"|(tools|tool use|tool calling|function calling)\W+(is|are) (not |un)(supported|enabled)"
    r"|enable-auto-tool-choice|requires --jinja|no endpoints found that support tool"
)
_BAD_OUTPUT = re.compile(
    r"(error parsing|failed to parse) (tool call|input at)|tool_use_failed|json_validate_failed"
    r"|does not match the expected|repeat limit"
)
_NO_CREDIT = re.compile(r"insufficient[ _](quota|credit|balance)|credit balance")
# Google and xAI say so under status 400.
_BAD_KEY = re.compile(r"api key (not valid|expired)|(pass a valid|invalid|incorrect) api key")
_NO_MEMORY = re.compile(
    r"more system memory|out.?of.?(device.?)?memory|(not enough|insufficient) memory"
    r"|(malloc|allocation) failed|failed to (allocate|reserve graph)"
)
SIGNATURE = re.compile(r"thought.signature")
BAD_CALL_ID = re.compile(r"tool call id was|tool_calls\W+\d+\W+id\b")
BAD_SCHEMA = re.compile(r"invalid schema|\btools\W+\d|function_declarations|parse grammar")
_CAUSES = {
    SIGNATURE: Phrase(
        "The model server wants the signatures of earlier tool calls, and did not take "
        "those that it was sent. Set LLM_TOOL_MODE=schema."
    ),
    re.compile("reasoning_content"): Phrase(
        "The model server did not take the reasoning of earlier "
        "tool calls. Set LLM_TOOL_MODE=schema."
    ),
    BAD_CALL_ID: Phrase(
        "The model server did not take the ids of earlier tool calls. Send /clear."
    ),
    BAD_SCHEMA: Phrase(
        "The model server cannot use the schema of a tool or of the output. Simplify "
        "the schema, or update the server."
    ),
}


class RejectedKey(ModelRejected):
    """The server does not accept the credentials."""


class ModelMissing(ModelRejected):
    """The server has no such model, or nothing at that address."""


class ProviderError(Exception):
    """An error in the server's own words, which may quote the prompt: it stays in this package."""

    def __init__(self, status: int, body: Json, retry_after: str | None = None) -> None:
        super().__init__(status)
        self.status = status
        self.words = _words(body)
        self._retry_after = retry_after

    @classmethod
    def in_stream(cls, error: Json) -> "ProviderError":
        """An error that came after the status line had promised success."""
        code = error.get("code") if isinstance(error, dict) else None
        return cls(code if isinstance(code, int) and 400 <= code < 600 else 500, {"error": error})

    @property
    def is_correctable(self) -> bool:
        """Whether a request with other parameters could be taken."""
        return self.status in (400, 422) and not isinstance(self.as_error(), ContextOverflow)

    def names(self, parameter: str) -> bool:
        """As a word of its own: set_temperature is somebody's tool."""
        return bool(re.search(rf"(?<![\w-])(?:{parameter})(?![\w-])", self.words))

    def as_error(self) -> ModelError:
        status = self.status
        if 300 <= status < 400:
            return ModelRejected(
                Phrase(
                    "The model server redirects elsewhere. Set LLM_BASE_URL to its final address."
                )
            )
        if status == 402 or _NO_CREDIT.search(self.words):
            return ModelRejected(Phrase("The model provider's account has no credit left."))
        if status in (401, 403) or (status == 400 and _BAD_KEY.search(self.words)):
            return RejectedKey(Phrase("The model server refused access. Check LLM_API_KEY."))
        if status in (429, 529):
            return ModelUnavailable(
                Phrase("The model server is busy."), _seconds(self._retry_after)
            )
        if status == 413 or _OVERFLOW.search(self.words):
            return ContextOverflow(TOO_LONG)
        if _NO_TOOLS.search(self.words):
            return ToolsUnsupported(NO_TOOL_CALLS)
        if _BAD_OUTPUT.search(self.words):
            return ModelBabbled(UNREADABLE)
        if _NO_MEMORY.search(self.words):
            return ModelRejected(
                Phrase(
                    "The model does not fit in memory. Choose a smaller LLM_MODEL or "
                    "LLM_CONTEXT_WINDOW."
                )
            )
        for pattern, sentence in _CAUSES.items():
            if pattern.search(self.words):
                return ModelRejected(sentence)
        if status == 404 or "model_not_found" in self.words:
            return ModelMissing(
                Phrase("The model server has no such model. Check LLM_MODEL and LLM_BASE_URL.")
            )
        if status >= 500 or status in (408, 409):
            return ModelUnavailable(
                Phrase("The model server failed (HTTP {status}).", status=status),
                _seconds(self._retry_after),
            )
        return ModelRejected(
            Phrase("The model server refused the request (HTTP {status}).", status=status)
        )


def _words(body: Json) -> str:
    """The complaint in lower case, without the copy of the request that some servers attach."""
    if isinstance(body, bytes):
        try:
            body = json.loads(body)
        except (ValueError, RecursionError):
            body = body.decode(errors="replace")
    if isinstance(body, dict):
        keys = ("error", "detail", "message", "msg", "code", "type", "param", "loc")
        body = [body[key] for key in keys if body.get(key)]
    return " ".join(map(_words, body)) if isinstance(body, list) else str(body).lower()


def _seconds(retry_after: str | None) -> float | None:
    if not retry_after:
        return None
    if re.fullmatch(r"\d{1,9}(\.\d+)?", retry_after):
        return float(retry_after)
    try:
        return max(parsedate_to_datetime(retry_after).timestamp() - time.time(), 0)
    except (ValueError, OverflowError):
        return None
