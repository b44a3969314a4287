"""A refused request, and the HTTP status that each of Sordino's errors gets."""

import math

from adapters.store.database import StoreUnavailable
from adapters.store.desk_chat import NoChat, NoSuchHandoff, Overtaken
from adapters.store.editing import NotReplaceable
from adapters.store.inbox import DuplicateConflict, NotRetryable
from adapters.store.uploads import UploadTooLarge
from core.approvals import DecisionRefused, NeedsOperator, NoSuchApproval
from core.errors import SordinoError, Throttled
from core.jsontypes import JsonObject
from core.language.english.language import ENGLISH
from core.language.phrases import Phrase
from core.language.ports import Language

_OPENAI_TYPES = {401: "authentication_error", 403: "permission_error", 429: "rate_limit_error"}
_STORE_ERRORS: dict[type[SordinoError], tuple[int, str]] = {
    DuplicateConflict: (409, "duplicate_id"),
    NotRetryable: (409, "not_retryable"),
    NoSuchHandoff: (404, "not_found"),
    NoChat: (409, "no_chat"),
    Overtaken: (409, "overtaken"),
    NotReplaceable: (409, "not_replaceable"),
    UploadTooLarge: (413, "too_large"),
    StoreUnavailable: (503, "database_unavailable"),
}


class HttpError(SordinoError):
    """A refused request, with its HTTP status. Socket.IO sends the same code and message."""

    def __init__(
        self, status: int, code: str, message: str, retry_after: int | None = None
    ) -> None:
        super().__init__(message)
        self.status, self.code, self.retry_after = status, code, retry_after

    def as_json(self, language: Language = ENGLISH) -> JsonObject:
        return {"error": {"code": self.code, "message": language.say(message_of(self))}}

    def as_openai(self) -> JsonObject:
        general = "server_error" if self.status >= 500 else "invalid_request_error"
        kind = _OPENAI_TYPES.get(self.status, general)
        return {"error": self.as_json()["error"] | {"type": kind, "param": None}}

    @classmethod
    def of(cls, error: Exception) -> "HttpError | None":
        """None for an error that is Sordino's own fault."""
        if isinstance(error, Throttled):
            return cls(429, "rate_limited", message_of(error), math.ceil(error.retry_after))
        if isinstance(error, DecisionRefused):
            status = {NoSuchApproval: 404, NeedsOperator: 403}.get(type(error), 409)
            return cls(status, error.code, message_of(error))
        for kind, (status, code) in _STORE_ERRORS.items():
            if isinstance(error, kind):
                return cls(status, code, message_of(error))
        return error if isinstance(error, HttpError) else None


def message_of(error: SordinoError) -> str:
    """As it was given, so that a Phrase can still be said in the user's language."""
    message: str = error.args[0]
    return message


INTERNAL = HttpError(
    500, "internal_error", Phrase("Something went wrong in the gateway. Please try again.")
)
