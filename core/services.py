"""Turns for callers that bring their own model: masking as a service, and tools over MCP."""

import json

from core.budget import MAX_RESULT_TOKENS
from core.jsontypes import Json, compact
from core.model import Message, ToolCall
from core.privacy.masker import Masker
from core.privacy.restore import ReplyRestorer, restore_data
from core.privacy.spans import Masked
from core.workbench import Answer, Workbench


def mask(bench: Workbench) -> Answer:
    return Answer(output=bench.masker.mask_data(bench.turn.request.data, keep_types=True)[0])


def unmask(bench: Workbench) -> Answer:
    restorer = ReplyRestorer(bench.vault)
    output = restore_data(bench.turn.request.data, bench.vault, restorer.whole)
    bench.report_withheld_links(restorer)
    return Answer(output=output)


def list_tools(bench: Workbench) -> Answer:
    specs = [tool.spec for tool in bench.available_tools]
    return Answer(
        output=[
            {"name": spec.name, "description": spec.description, "inputSchema": spec.parameters}
            for spec in specs
        ]
    )


def call_tool(bench: Workbench) -> Answer:
    progress, wanted = bench.turn.progress, bench.turn.request.data
    if not progress.messages:
        call = ToolCall.safe("call", wanted["name"], _masked_arguments(wanted["arguments"], bench))
        progress.messages.append(Message("assistant", Masked(""), (call,)))
    calls = bench.calls(bench.available_tools)
    calls.run_open(MAX_RESULT_TOKENS)
    result = json.loads(progress.messages[-1].content)
    output = {"result": result, "is_error": progress.last_call_failed}
    return Answer(output=output, truncated=calls.cut_result)


def _masked_arguments(arguments: Json, bench: Workbench) -> Masked:
    unknown: list[str] = []

    def look(text: str) -> str:
        unknown.extend(text[start:end] for start, end, entry in bench.vault.scan(text) if not entry)
        return text

    restore_data(arguments, bench.vault, look)
    # Masking the rest could give an invented placeholder a meaning. Alone, the guard refuses it.
    return Masked(
        compact(
            {"unknown": unknown} if unknown else _as_a_model_would_write(arguments, bench.masker)
        )
    )


def _as_a_model_would_write(data: Json, masker: Masker, key: str = "") -> Json:
    """Its placeholders stay. Real values that it knew are masked, for the audit and the guard."""
    if isinstance(data, dict):
        return {name: _as_a_model_would_write(item, masker, name) for name, item in data.items()}
    if isinstance(data, list):
        return [_as_a_model_would_write(item, masker, key) for item in data]
    if isinstance(data, str) and (hits := masker.vault.pattern.findall(data)):
        gaps = (masker.mask(gap) for gap in masker.vault.pattern.split(data))
        return "".join(gap + hit for gap, hit in zip(gaps, [*hits, ""], strict=True))
    (masked,) = masker.mask_data({key: data}, keep_types=True)[0].values()
    return masked
