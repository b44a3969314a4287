"""A customer's /export: their data without the tools' names and results, as in the widget."""

from core.jsontypes import JsonObject

_NOT_OF_A_MESSAGE = ("masked_transcript", "reply")


def for_a_customer(export: JsonObject) -> JsonObject:
    """The operator's `sordino privacy export` still gives all of it."""
    return export | {
        "conversations": [
            {"id": one["id"], "title": one["title"], "messages": [*map(_message, one["messages"])]}
            for one in export["conversations"]
        ],
        "audit": [{"time": row["time"], "outcome": row["outcome"]} for row in export["audit"]],
        "contact_requests": [_request(one) for one in export["contact_requests"] if one],
    }


def _message(message: JsonObject) -> JsonObject:
    own = {name: value for name, value in message.items() if name not in _NOT_OF_A_MESSAGE}
    if reply := message["reply"]:
        # An approval's text names its tool, and an error's may name the model server.
        is_shown = not (reply.get("approval") or reply.get("error"))
        shown = ("status", "notices", "response") if is_shown else ("status", "notices")
        reply = {name: reply.get(name) for name in shown}
    return own | {"reply": reply}


def _request(request: JsonObject) -> JsonObject:
    """The copy that the desk reads lists the tools that were called beside each answer."""
    lines = [(who, text) for who, text in request["transcript"] or () if who != "Assistant"]
    return request | {"transcript": lines}
