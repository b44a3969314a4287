"""Turns an MCP server's tool result into JSON data."""

from mcp import types

from adapters.service_secrets import Secrets
from core.jsontypes import Json, as_data, compact, parse
from core.language.phrases import Phrase
from core.tools.declaration import OutcomeUnknown, ToolError

MAX_RESULT_CHARACTERS = 10_000_000


def data_of(result: types.CallToolResult, secrets: Secrets) -> Json:
    data = _unpacked(result)
    written = compact(data)
    if len(written) > MAX_RESULT_CHARACTERS:
        raise OutcomeUnknown("The tool ran, but its result is too large to read.")
    try:
        data = secrets.scrub(parse(written))
    except (ValueError, RecursionError):
        raise OutcomeUnknown("The tool ran, but its result is not valid JSON.") from None
    if result.is_error:
        raise ToolError(Phrase("The tool reported an error."), data or None)
    return {"status": "done"} if data == "" else data


def _unpacked(result: types.CallToolResult) -> Json:
    parts = [_part(block) for block in result.content]
    texts = [block.text for block in result.content if isinstance(block, types.TextContent)]
    structured = result.structured_content
    # The SDK wraps a plain string like this, and the string may itself be JSON.
    is_wrapped_text = len(texts) == 1 and structured == {"result": texts[0]}
    if structured is not None and not is_wrapped_text:
        # An error's explanation is in its text.
        return [*parts, structured] if result.is_error else structured
    if all(isinstance(part, str) for part in parts):
        return "\n".join(parts)
    return parts[0] if len(parts) == 1 else parts


def _part(block: types.ContentBlock) -> Json:
    """Pictures and sound cannot be masked, so the model learns only that they were there."""
    match block:
        case types.TextContent():
            return as_data(block.text)
        case types.EmbeddedResource(resource=types.TextResourceContents() as resource):
            return {"resource": str(resource.uri), "content": as_data(resource.text)}
        case types.EmbeddedResource(resource=resource):
            return f"(binary resource {resource.uri}, not shown)"
        case types.ResourceLink():
            return {"resource": str(block.uri), "name": block.name}
        case _:
            return f"({block.type} of type {block.mime_type}, not shown)"
