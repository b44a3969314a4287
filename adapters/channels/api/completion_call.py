"""Reading a request in OpenAI's protocol. What Sordino has no use for is ignored."""

from dataclasses import dataclass
from itertools import groupby
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from adapters.channels.http_error import HttpError
from adapters.channels.payloads import ChatCall, Id, OutputSchema, within_limit
from core.jsontypes import Json, JsonObject

MODEL = "sordino"
MAX_MESSAGES = 2000

_ROLES = Literal["system", "developer", "user", "assistant", "tool", "function"]
_OWN_TOOLS = (
    "Sordino runs its own tools and cannot call a client's. Send no tools: declare them in "
    "sordino.yaml, or reach them over MCP. In n8n, use a chain, or an agent without tools."
)
_OPENED_BY_ASSISTANT = "(The conversation begins.)"
_ANY_OBJECT = {"type": "object"}


class _Lenient(BaseModel):
    model_config = ConfigDict(frozen=True, hide_input_in_errors=True)


class ContentPart(_Lenient):
    type: str
    text: str = ""


class CompletionMessage(_Lenient):
    role: _ROLES
    content: str | list[ContentPart] | None = None

    @property
    def text(self) -> str:
        if not isinstance(self.content, list):
            return self.content or ""
        if any(part.type not in ("text", "refusal") for part in self.content):
            why = "Only text can be masked, so images, audio and files are not taken here."
            raise HttpError(400, "unsupported_content", why)
        return "\n".join(part.text for part in self.content)


class NamedSchema(_Lenient):
    shape: OutputSchema = Field(None, alias="schema")


class ResponseFormat(_Lenient):
    type: Literal["text", "json_object", "json_schema"]
    json_schema: NamedSchema = NamedSchema()


class StreamOptions(_Lenient):
    include_usage: bool | None = None


@dataclass(frozen=True, slots=True, repr=False)
class Conversation:
    instructions: str
    history: tuple[tuple[str, str], ...]
    question: str


class CompletionCall(_Lenient):
    model: str = Field(MODEL, max_length=200, description="`sordino/NAME` is that agent.")
    messages: list[CompletionMessage] = Field(min_length=1, max_length=MAX_MESSAGES)
    stream: bool | None = None
    stream_options: StreamOptions | None = None
    response_format: ResponseFormat | None = None
    user: Id | Literal[""] | None = Field(None, description="As `user_id` elsewhere.")
    tools: list[Json] | None = Field(None, description="Refused unless `tool_choice` is none.")
    functions: list[Json] | None = Field(None, description="Refused, as tools are.")
    tool_choice: Json = None

    @property
    def agent(self) -> str | None:
        family, _, agent = self.model.partition("/")
        return agent if family == MODEL and agent else None

    def conversation(self) -> Conversation:
        has_results = any(message.role in ("tool", "function") for message in self.messages)
        if has_results or self.functions or (self.tools and self.tool_choice != "none"):
            raise HttpError(400, "tools_not_supported", _OWN_TOOLS)
        said = [(message.role, text) for message in self.messages if (text := message.text).strip()]
        instructions = [text for role, text in said if role in ("system", "developer")]
        talk = [(role, text) for role, text in said if role in ("user", "assistant")]
        last = next((m for m in self.messages[::-1] if m.role in ("user", "assistant")), None)
        if last is None or last.role != "user" or not last.text.strip():
            why = "messages: the last must be the user's, and not empty"
            raise HttpError(400, "invalid_request", why)

        # Many models take only strict turns.
        turns = ["\n\n".join(text for _, text in run) for _, run in groupby(talk, lambda m: m[0])]
        *earlier, question = turns if talk[0][0] == "user" else [_OPENED_BY_ASSISTANT, *turns]
        history = tuple(zip(earlier[::2], earlier[1::2], strict=True))
        return Conversation("\n\n".join(instructions), history, question)

    def as_chat(self, conversation: Conversation, session: str, key: str | None) -> ChatCall:
        return ChatCall.model_construct(
            text=within_limit(conversation.question),
            instructions=within_limit(conversation.instructions),
            output_schema=self._schema(),
            agent=self.agent,
            user_id=self.user or None,
            session_id=session,
            client_msg_id=key and session,
        )

    def _schema(self) -> JsonObject | None:
        if self.response_format is None or self.response_format.type == "text":
            return None
        return self.response_format.json_schema.shape or _ANY_OBJECT
