"""Authentication: turns an API key, a channel's token or a page's session into a Caller."""

import asyncio
import hmac
from dataclasses import dataclass, replace

from adapters.store.api_keys import PREFIX, ApiKey, ApiKeys
from adapters.store.database import Database
from adapters.store.key_names import home_of
from adapters.store.sign_ins import SESSION_PREFIX, PageSessions
from core.approvals import Decider
from core.identity import SITE, Identity, Role, Scope
from core.messages import Retention

API = "api"
N8N = "n8n"
DEFAULT_USER = "operator"


@dataclass(frozen=True, slots=True)
class Caller:
    """The holder of a key or token, and what they may do."""

    name: str
    role: Role
    scopes: frozenset[Scope]
    home: str
    """The namespace that is this credential's alone."""
    key_id: str | None = None

    @classmethod
    def of(cls, key: ApiKey) -> "Caller":
        return cls(f"key:{key.name}", key.role, key.scopes, home_of(key.id), key.id)

    @property
    def namespace(self) -> str:
        """Where its users live. All operator keys speak for the same ones."""
        return API if self.role == Role.OPERATOR else self.home

    @property
    def retention(self) -> Retention:
        return "short" if self.role == Role.GUEST or self.home == N8N else "standard"

    @property
    def vouches(self) -> bool:
        """Whether its word on who a user is counts: only the operator's own systems' does."""
        return self.namespace in (API, N8N)

    @property
    def mcp_identity(self) -> Identity:
        return Identity(f"mcp-{self.home}", self.name)

    def decider(self, channel: str) -> Decider:
        identity = Identity(self.namespace, self.name)
        return Decider(identity, self.role, channel, speaks_for_namespace=True)


OPERATOR = Caller(DEFAULT_USER, Role.OPERATOR, frozenset(Scope), API)
WORKFLOW = Caller("workflow", Role.MEMBER, frozenset(Scope) - {Scope.MCP}, N8N)
PAGE = replace(OPERATOR, scopes=frozenset({Scope.CHAT, Scope.APPROVE}))
# The widget's two kinds of visitor. A guest's only decision is to withdraw a request.
GUEST = Caller("guest", Role.GUEST, PAGE.scopes, "guest")
SITE_USER = Caller("site", Role.MEMBER, PAGE.scopes, SITE)


def same_secret(given: str, expected: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), expected.encode())


class Credentials:
    def __init__(self, api_key: str, database: Database) -> None:
        self._fixed = [(api_key, OPERATOR)]
        self._named, self.sessions = ApiKeys(database), PageSessions(database, api_key)

    def add(self, token: str, caller: Caller) -> None:
        """Accept a token that is a channel's own setting."""
        self._fixed.append((token, caller))

    async def caller(self, token: str) -> Caller | None:
        """A named key is looked up every time, so that revoking it takes effect at once."""
        for secret, caller in self._fixed:
            if same_secret(token, secret):
                return caller
        if token.startswith(PREFIX) and (
            key := await asyncio.to_thread(self._named.by_secret, token)
        ):
            return Caller.of(key)
        return None

    async def is_signed_in(self, token: str) -> bool:
        """Whether it is a page's session, which opens the chat and the console but no API route."""
        return token.startswith(SESSION_PREFIX) and await asyncio.to_thread(
            self.sessions.is_open, token
        )
