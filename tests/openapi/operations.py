"""Every route of the HTTP interface, for the OpenAPI file. A new route is one entry here."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TypeAlias

from pydantic import BaseModel

from adapters.channels.api.approvals import DecisionCall
from adapters.channels.api.chat import Query
from adapters.channels.api.completion_call import CompletionCall
from adapters.channels.api.insights import RatingCall
from adapters.channels.api.masking import MaskCall
from adapters.channels.desk import shapes as desk
from adapters.channels.filter_call import FilterCall
from adapters.channels.multipart import FileCall
from adapters.channels.n8n.webhook import WebhookCall
from adapters.channels.payloads import ChatCall
from core.runs import Run
from tests.openapi import replies

Shape: TypeAlias = type[BaseModel]
Reply: TypeAlias = Shape | str | tuple[Shape | str, ...] | None
"""A JSON body's shape, the media type of another body, several of these, or no body."""


@dataclass(frozen=True, slots=True)
class Operation:
    route: str
    name: str
    summary: str
    responses: Mapping[int, Reply]
    """Any other status is a refusal."""
    body: Shape | None = None
    is_form: bool = False
    needs_key: bool = True
    headers: Mapping[str, str] = field(default_factory=dict)
    refusal: Shape = replies.Refused


def _runs(shape: Shape = Run) -> dict[int, Reply]:
    return dict.fromkeys((200, 202, 422, 502), shape)


_RPC_REPLIES: dict[int, Reply] = {
    200: replies.RpcReply,
    202: None,
    400: (replies.RpcReply, replies.Refused),
}

OPERATIONS = (
    Operation("POST /v1/chat", "chat", "Send a message, and wait for its run", _runs(), ChatCall),
    Operation("POST /api/v1/agent/query", "query", "As /v1/chat, with `message`", _runs(), Query),
    Operation(
        "POST /api/v1/agent/query/stream",
        "streamQuery",
        "Send a message, and follow its frames: one JSON object a line",
        {200: "application/x-ndjson"},
        Query,
    ),
    Operation(
        "POST /v1/files", "upload", "Send documents or health data", _runs(), FileCall, is_form=True
    ),
    Operation("GET /v1/runs/{id}", "getRun", "A run of this credential", {200: Run}),
    Operation(
        "GET /v1/runs/{id}/trace",
        "getTrace",
        "A run's frames, and what the model was sent, masked",
        {200: replies.Trace},
    ),
    Operation("POST /v1/runs/{id}/rating", "rate", "Rate an answer", {200: RatingCall}, RatingCall),
    Operation(
        "GET /v1/insights",
        "getInsights",
        "Daily figures and unanswered questions of 30 days, or of `?days=`. For operators",
        {200: replies.Insights},
    ),
    Operation("GET /v1/approvals", "listApprovals", "Pending approvals", {200: replies.Pending}),
    Operation(
        "POST /v1/approvals/{id}", "decide", "Decide, and wait for the run", _runs(), DecisionCall
    ),
    Operation("GET /v1/handoffs", "listHandoffs", "Requests for a person", {200: desk.HandoffList}),
    Operation(
        "GET /v1/handoffs/{id}", "getHandoff", "One, with its messages", {200: desk.HandoffDetails}
    ),
    Operation(
        "POST /v1/handoffs/{id}/reply",
        "replyToVisitor",
        "Write to the visitor, which takes the conversation over",
        {200: desk.Replied},
        desk.Replying,
    ),
    *(
        Operation(f"POST /v1/handoffs/{{id}}/{act}", name, about, {200: desk.HandoffSummary}, body)
        for act, name, about, body in (
            ("take", "takeOver", "Silence the assistant, without a reply", desk.Joining),
            ("typing", "showTyping", "Show the visitor that a person is writing", None),
            ("close", "handBack", "Give the conversation back to the assistant", desk.Closing),
            ("reopen", "reopenHandoff", "List a closed request as open again", None),
        )
    ),
    Operation("POST /v1/mask", "mask", "Mask text or data", {200: replies.Masking}, MaskCall),
    Operation("POST /v1/unmask", "unmask", "Restore the values", {200: replies.Masking}, MaskCall),
    Operation(
        "POST /v1/integrations/n8n/webhook",
        "callFromWorkflow",
        "As /v1/chat, with n8n's token. There only if N8N_SERVICE_TOKEN is set",
        _runs(replies.WorkflowRun),
        WebhookCall,
        headers={"X-Sordino-Signature": "sha256= and the hex HMAC of the body, if a secret is set"},
    ),
    Operation(
        "POST /v1/chat/completions",
        "complete",
        "The agent behind OpenAI's protocol",
        {200: (replies.ChatCompletion, "text/event-stream")},
        CompletionCall,
        headers={"Idempotency-Key": "A repeat with the same key gives the first run"},
        refusal=replies.OpenAiRefused,
    ),
    Operation(
        "GET /v1/models",
        "listModels",
        "Sordino and the agents that the caller may use, as models in OpenAI's protocol",
        {200: replies.Models},
        refusal=replies.OpenAiRefused,
    ),
    Operation(
        "GET /v1/models/{id}",
        "getModel",
        "One of those models",
        {200: replies.Model},
        refusal=replies.OpenAiRefused,
    ),
    Operation(
        "POST /api/v1/intelligence/filter",
        "filterResources",
        "Filter the machine's resources by plain words. For operators",
        {200: replies.Filtered},
        FilterCall,
    ),
    Operation(
        "POST /v1/widget/session",
        "openGuestSession",
        "A token for a new guest",
        {200: replies.GuestSession},
        needs_key=False,
        headers={"Origin": "One of WIDGET_ORIGINS"},
    ),
    Operation(
        "POST /v1/widget/files",
        "uploadFromWidget",
        "Send files with a signed-in user's token. The reply comes over Socket.IO",
        {202: replies.Stored},
        FileCall,
        is_form=True,
    ),
    Operation("GET /mcp/tools", "listTools", "The tools of this key", {200: replies.Tools}),
    Operation(
        "POST /mcp/rpc", "callRpc", "Bare tools/list and tools/call", _RPC_REPLIES, replies.RpcCall
    ),
    Operation("POST /mcp", "callMcp", "MCP over Streamable HTTP", _RPC_REPLIES, replies.RpcCall),
    Operation("GET /metrics", "scrape", "Figures for Prometheus", {200: "text/plain"}),
    Operation("GET /healthz", "isAlive", "Is it alive?", {200: replies.Alive}, needs_key=False),
    Operation("GET /readyz", "isReady", "Can it answer?", {200: replies.Ready}, needs_key=False),
    Operation(
        "GET /openapi.json", "describe", "This file", {200: "application/json"}, needs_key=False
    ),
)
