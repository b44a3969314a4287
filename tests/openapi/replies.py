"""For the OpenAPI file: the shapes of bodies that their routes build as plain objects."""

from typing import Literal

from pydantic import BaseModel, Field

from core.approvals import Approval
from core.jsontypes import Json, JsonObject
from core.runs import Attachment, Metadata, Run, Status


class Cause(BaseModel):
    code: str
    message: str


class Refused(BaseModel):
    error: Cause


class WorkflowRun(Run):
    workflow_id: str | int | None
    execution_id: str | int | None


class Trace(BaseModel):
    run_id: str
    frames: list[JsonObject]
    model_requests: list[JsonObject]
    stages_ms: dict[str, float] = Field(default_factory=dict)


class PendingApproval(Approval):
    run_id: str


class Pending(BaseModel):
    approvals: list[PendingApproval]


class Figures(BaseModel):
    conversations: int
    messages: int
    answered: int
    share_answered: float | None
    handoffs: int
    thumbs_up: int
    thumbs_down: int
    seconds_to_answer: float | None


class DailyFigures(Figures):
    date: str


class Wording(BaseModel):
    id: str
    question: str
    count: int


class Unanswered(BaseModel):
    question: str
    count: int
    thumbs_down: int
    last_asked_at: float
    wordings: list[Wording]
    offered: list[str]


class Insights(Figures):
    days: list[DailyFigures]
    unanswered: list[Unanswered]
    unanswered_groups: int


class Masking(BaseModel):
    """With `text` or `data`, as the request had."""

    text: str = ""
    data: Json = None
    vault_id: str
    notices: list[str]


class Resource(BaseModel):
    id: str
    type: str
    name: str
    status: str
    detail: str
    ports: list[int]


class Filtered(BaseModel):
    mode: Literal["ai", "deterministic"]
    plan: JsonObject
    matched_node_ids: list[str]
    fallback_reason: str | None
    nodes: list[Resource]
    notice: str | None


class GuestSession(BaseModel):
    token: str


class Stored(BaseModel):
    run_id: str


class Alive(BaseModel):
    status: Literal["ok"]
    service: Literal["sordino"]


class Ready(BaseModel):
    status: Literal["ready"]


class McpTool(BaseModel):
    name: str
    description: str
    input_schema: JsonObject = Field(alias="inputSchema")


class Tools(BaseModel):
    tools: list[McpTool]


class RpcCall(BaseModel):
    jsonrpc: Literal["2.0"]
    id: str | int | None = None
    method: str
    params: JsonObject | None = None


class RpcReply(BaseModel):
    jsonrpc: Literal["2.0"]
    id: str | int | None
    result: Json = None
    error: JsonObject | None = None


class OpenAiCause(Cause):
    type: str
    param: None


class OpenAiRefused(BaseModel):
    error: OpenAiCause


class Model(BaseModel):
    id: str
    object: Literal["model"]
    created: int
    owned_by: str


class Models(BaseModel):
    object: Literal["list"]
    data: list[Model]


class AssistantMessage(BaseModel):
    role: Literal["assistant"]
    content: str
    refusal: None


class Choice(BaseModel):
    index: int
    message: AssistantMessage
    finish_reason: Literal["stop", "length"]
    logprobs: None


class Usage(BaseModel):
    prompt_tokens: int
    completion_tokens: int
    total_tokens: int


class AboutRun(BaseModel):
    """What OpenAI's protocol has no place for."""

    run_id: str
    status: Status
    notices: list[str]
    approval: Approval | None
    attachments: list[Attachment]
    metadata: Metadata


class ChatCompletion(BaseModel):
    id: str
    object: Literal["chat.completion"]
    created: int
    model: str
    choices: list[Choice]
    usage: Usage
    sordino: AboutRun
