"""The user on whose behalf a key or token sends a message, over HTTP or Socket.IO."""

from dataclasses import dataclass, field, replace

from adapters.channels.credentials import DEFAULT_USER, PAGE, WORKFLOW, Caller
from adapters.channels.http_error import HttpError
from adapters.channels.payloads import DEFAULT_SESSION, ChatCall, ChatMessage, Speaking
from core.identity import Identity, Role, Scope
from core.messages import Inbound, ReplyTo, Request, Upload


@dataclass(frozen=True, slots=True, repr=False)
class Speaker:
    caller: Caller
    identity: Identity
    via: str
    claims: dict[str, str] = field(default_factory=dict)
    is_nameless: bool = False
    """Whether a key has named no user, so that each session is a person of its own."""

    @classmethod
    def of(
        cls, caller: Caller, given: Speaking, via: str, nameless: str | None = None
    ) -> "Speaker":
        """``nameless`` stands in for a missing user, where the channel has a name of its own."""
        identity = Identity(caller.namespace, given.user_id or nameless or DEFAULT_USER)
        if given.user and not (caller.vouches and given.user_id):
            mend = "user: needs a user_id, and an operator's key or the n8n token to vouch for it."
            raise HttpError(403 if given.user_id else 400, "cannot_vouch", mend)
        claims = {}
        if given.user_id:
            # An id that anybody could choose keeps its namespace, and so passes for nobody else's.
            claims["user.id"] = given.user_id if caller.vouches else str(identity)
        if given.user:
            claims |= {f"user.{name}": value for name, value in given.user if value}
        is_nameless = not (given.user_id or nameless) and caller != PAGE
        return cls(caller, identity, via, claims, is_nameless)

    def in_session(self, session: str | None) -> "Speaker":
        """An app that names only sessions has many people behind them, who must share nothing."""
        if not (self.is_nameless and session):
            return self
        return replace(self, identity=Identity(self.caller.namespace, f"session/{session}"))

    def inbound(
        self,
        message: ChatMessage,
        *,
        live: bool = False,
        reply_to: ReplyTo | None = None,
        files: tuple[Upload, ...] = (),
    ) -> Inbound:
        request = Request(
            role=self.caller.role,
            text=message.text,
            files=files,
            agent=message.agent,
            sender_name=self.claims.get("user.name", ""),
            claims=self.claims,
            via=self.via,
            key_id=self.caller.key_id,
            attended=self.caller != WORKFLOW and Scope.APPROVE in self.caller.scopes,
            live=live,
            zone=message.time_zone or "",
        )
        if isinstance(message, ChatCall):
            request = request.model_copy(update=message.request_fields())
        if request.instructions and request.role == Role.GUEST:
            raise HttpError(
                403, "forbidden", "A guest cannot send instructions or system messages."
            )
        return Inbound(
            sender=self.identity,
            session=message.session_id or DEFAULT_SESSION,
            request=request,
            reply_to=reply_to,
            dedupe_key=message.client_msg_id,
            retry_failed=True,
            retention=self.caller.retention,
        )
