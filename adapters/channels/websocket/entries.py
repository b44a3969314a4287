"""A stored run as the widget draws it: the message, the steps, the reply and what was masked."""

import json

from adapters.channels.websocket.visitor_view import run_for_visitor
from adapters.store.editing import is_replaceable
from adapters.store.history import Past
from core.frames import Frame
from core.jsontypes import JsonObject
from core.privacy.vault import Vault
from core.runs import Evidence


def entry_of(past: Past, vault: Vault, *, for_visitor: bool) -> JsonObject:
    request, run = past.request, run_for_visitor(past.run) if for_visitor else past.run
    steps = [f for f in past.frames if f["type"].startswith("tool_call_") and not for_visitor]
    seen = None
    if (question := run.metadata.masked_text) is not None:
        answers = [frame["delta"] for frame in past.frames if frame["type"] == "message"]
        evidence, known = run.metadata.evidence or Evidence(), f"{request.text}\n{run.response}"
        seen = {
            "question": _pieces(question, vault, request.text),
            "passages": [_pieces(passage, vault, known) for passage in evidence.passages],
            "results": [
                {"name": result.name, "content": _pieces(result.content, vault, known)}
                for result in evidence.results
            ],
            "answer": _pieces(answers[-1] if answers else "", vault, run.response),
        }
    return {
        "seq": past.seq,
        "created_at": past.created_at,
        "text": request.text,
        "files": [upload.name for upload in request.files],
        "scheduled": request.scheduled,
        "steps": [with_shown(step) for step in steps],
        "seen": seen,
        "rating": past.rating,
        "replaceable": is_replaceable(request, past.run),
        "run": run.as_json(),
    }


def with_shown(frame: Frame) -> Frame:
    """A tool's arguments or result also as text, since JavaScript would round a long number."""
    if (data := frame.get("result", frame.get("arguments") or None)) is None:
        return frame
    return frame | {"shown": json.dumps(data, ensure_ascii=False, indent=2)}


def _pieces(masked: str, vault: Vault, shown: str) -> list[JsonObject]:
    """The text, cut at its placeholders. A value comes along only if the reader has it already."""
    pieces: list[JsonObject] = []
    position, is_shown = 0, dict[str, bool]()
    for start, end, entry in vault.known_in(masked):
        if entry.value not in is_shown:
            is_shown[entry.value] = entry.value in shown
        value = entry.value if is_shown[entry.value] else None
        pieces.append({"text": masked[position:start]})
        pieces.append({"text": masked[start:end], "kind": entry.kind, "value": value})
        position = end
    return [piece for piece in (*pieces, {"text": masked[position:]}) if piece["text"]]
