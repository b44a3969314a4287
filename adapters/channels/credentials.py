"""Who a credential says its holder is."""

import hashlib
import hmac
import time
from collections.abc import Collection
from dataclasses import dataclass

import jwt

from core.identity import Role
from core.messages import Retention

API = "api"
N8N = "n8n"
DEFAULT_USER = "operator"
PAGE_TOKEN_DAYS = 30
_PAGE_AUDIENCE = "chat-page"


@dataclass(frozen=True, slots=True)
class Caller:
    namespace: str
    role: Role
    retention: Retention


OPERATOR = Caller(API, Role.OPERATOR, "standard")
WORKFLOW = Caller(N8N, Role.MEMBER, "short")


def same_secret(given: str, expected: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), expected.encode())


class Credentials:
    def __init__(self, api_key: str, n8n_token: str | None, signing_key: str) -> None:
        self._callers = [(api_key, OPERATOR), *([(n8n_token, WORKFLOW)] if n8n_token else [])]
        # Bound to the API key, so that changing it also ends every printed link.
        self._signing_key = hmac.digest(signing_key.encode(), api_key.encode(), hashlib.sha256)

    def caller(self, token: str, among: Collection[Caller]) -> Caller | None:
        known = (caller for secret, caller in self._callers if same_secret(token, secret))
        return next((caller for caller in known if caller in among), None)

    def page_token(self) -> str:
        """For the printed link: it chats as the operator, and opens nothing else."""
        expires = int(time.time()) + PAGE_TOKEN_DAYS * 86400
        return jwt.encode({"aud": _PAGE_AUDIENCE, "exp": expires}, self._signing_key, "HS256")

    def is_page_token(self, token: str) -> bool:
        try:
            jwt.decode(token, self._signing_key, ["HS256"], audience=_PAGE_AUDIENCE)
        except (jwt.InvalidTokenError, ValueError):
            return False
        return True
