"""What each field of the protocols holds. A field that is not listed is data, and is masked.

A field is listed as ``key``, or as ``owner.key``. The owner is the ``type`` or ``role`` of the
object, or the key under which the object stands, or ``$`` for the body itself.
"""

from collections.abc import Mapping
from enum import Enum, auto


class Way(Enum):
    TEXT = auto()
    """Text, or parts of the protocol that hold text."""
    DATA = auto()
    """Anybody's JSON, whose keys and numbers may be personal too."""
    ARGUMENTS = auto()
    """A call's JSON, written in a string."""
    INPUT = auto()
    """What a call is given in any other form."""
    CITATIONS = auto()
    """Data with offsets into the text beside it."""
    SCHEMA = auto()
    USER = auto()
    """The caller's name for a person or a session."""
    SPEAKER = auto()
    """The name of whoever wrote a user's message."""
    TOKEN = auto()
    """An id or a keyword, which passes if it looks like one."""
    OPAQUE = auto()
    REASONING = auto()
    """Opaque, and a model may remember placeholders from it."""
    HISTORY = auto()
    """Opaque, and stands for earlier turns which the request does not hold."""
    MEDIA = auto()


def _table(**names: str) -> dict[str, Way]:
    return {name: Way[way.upper()] for way, listed in names.items() for name in listed.split()}


BLOCKS: Mapping[str, Way] = _table(
    reasoning="""
        thinking redacted_thinking thinking_delta signature_delta reasoning reasoning_text
        summary_text response.reasoning_text.delta response.reasoning_text.done
        response.reasoning_summary_text.delta response.reasoning_summary_text.done
    """,
    history="compaction compaction_delta item_reference",
    media="""
        image image_url input_image input_audio audio_url video_url input_video input_file
        computer_screenshot container_upload content:file source:base64 source:url source:file
        response.audio.delta response.image_generation_call.partial_image
    """,
)
"""Whole objects, by their ``type``, or by ``key:type`` where they stand under that key."""

_COMMON = _table(
    text="text content description tools tool_choice format",
    schema="schema",
    token="""
        type role id call_id tool_call_id tool_use_id item_id file_id container_id status
        signature tools.name tool_choice.name format.name mcp_servers.name
    """,
    opaque="""
        $.model $.service_tier $.stream_options $.reasoning $.reasoning_effort $.thinking
        cache_control usage logprobs encrypted_content encrypted_index
    """,
    media="images",
)
_OPENAI = _COMMON | _table(
    text="refusal",
    citations="annotations",
    arguments="arguments",
    schema="parameters output_schema",
    user="$.user $.safety_identifier $.prompt_cache_key",
    opaque="grammar.definition $.prompt_cache_retention obfuscation",
)

CHAT: Mapping[str, Way] = _OPENAI | _table(
    text="""
        messages choices message delta tool_calls function function_call functions custom grammar
        prediction response_format json_schema allowed_tools audio
    """,
    input="custom.input",
    speaker="user.name",
    token="function.name function_call.name functions.name custom.name json_schema.name tool.name",
    opaque="$.logit_bias $.modalities $.audio $.verbosity",
    reasoning="reasoning reasoning_content reasoning_details thinking_blocks extra_content",
    media="audio.data",
)

RESPONSES: Mapping[str, Way] = _OPENAI | _table(
    text="instructions prompt input output response item part delta",
    arguments="""
        response.function_call_arguments.delta.delta response.mcp_call_arguments.delta.delta
    """,
    input="""
        custom_tool_call.input response.custom_tool_call_input.delta.delta
        response.custom_tool_call_input.done.input shell_call.action local_shell_call.action
        computer_call.action apply_patch_call.operation
    """,
    token="""
        function.name custom.name function_call.name custom_tool_call.name mcp_call.name
        mcp_approval_request.name response.function_call_arguments.done.name namespace
        function_call_output.name server_label approval_request_id
    """,
    # A connector's address and key are meant for the provider.
    opaque="""
        $.include $.truncation image_generation_call.result file_search.vector_store_ids
        mcp.server_url mcp.authorization mcp.headers mcp.allowed_tools
    """,
    history="$.previous_response_id $.conversation",
)

EMBEDDINGS: Mapping[str, Way] = _OPENAI | _table(text="input", opaque="$.encoding_format")

MESSAGES: Mapping[str, Way] = _COMMON | _table(
    text="""
        messages system source citations citation metadata output_config output_format mcp_servers
        message content_block delta text.data
    """,
    arguments="partial_json",
    input="input",
    schema="input_schema",
    user="metadata.user_id",
    token="tool_use.name server_tool_use.name mcp_tool_use.name server_name tool_name media_type",
    opaque="$.context_management $.container mcp_servers.url mcp_servers.authorization_token",
)
