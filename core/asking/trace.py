"""The record of a turn: its frames, and exactly what the model was sent. All of it is masked."""

import time

from core import frames
from core.jsontypes import JsonObject
from core.meter import Meter
from core.model import Message, ModelRequest


class Trace:
    def __init__(self, publish: frames.Emit, earlier: JsonObject | None = None) -> None:
        self._publish = publish
        self._frames: list[frames.Frame] = list(earlier["frames"]) if earlier else []
        self._requests: list[JsonObject] = list(earlier["model_requests"]) if earlier else []
        self._earlier_stages: dict[str, float] = earlier.get("stages_ms", {}) if earlier else {}

        self.meter = Meter()
        self.model: str | None = None
        """The last one that was asked for a step."""
        self.is_showing_answer = False
        """Whether text of the answer has been sent, and not taken back."""
        self._began = time.monotonic()

    def elapsed_ms(self) -> int:
        return round((time.monotonic() - self._began) * 1000)

    def emit(self, frame: frames.Frame) -> None:
        # Deltas hold real values, so the trace gets the masked answer in their place.
        if frame["type"] in ("message", "message_reset"):
            self.is_showing_answer = frame["type"] == "message"
        else:
            self._frames.append(frame)
        self._publish(frame)

    def note(self, frame: frames.Frame) -> None:
        """For the record only: a channel shows an approval by its card."""
        self._frames.append(frame)

    def answered(self, masked_answer: str) -> None:
        self._frames += [frames.message(masked_answer), frames.done()]

    def sent(self, request: ModelRequest) -> None:
        record: JsonObject = {"messages": [_as_json(m) for m in request.messages]}
        if request.tools:
            record["tools"] = [
                {"name": spec.name, "description": spec.description, "parameters": spec.parameters}
                for spec in request.tools
            ]
        if request.schema:
            record["schema"] = request.schema
        if request.wants_odds:
            record["is_a_check"] = True
        self._requests.append(record)

    @property
    def last_request_text(self) -> str:
        """Of the last one that asked for an answer, without the model's own earlier words."""
        asking = [request for request in self._requests if not request.get("is_a_check")]
        messages = asking[-1]["messages"] if asking else ()
        return "\n".join(m["content"] for m in messages if m["role"] != "assistant")

    def as_json(self) -> JsonObject:
        stages = dict(self._earlier_stages)
        for stage, seconds in self.meter.seconds.items():
            stages[stage] = round(stages.get(stage, 0) + seconds * 1000, 1)
        return {"frames": self._frames, "model_requests": self._requests, "stages_ms": stages}


def _as_json(message: Message) -> JsonObject:
    record: JsonObject = {"role": message.role, "content": message.content}
    if message.calls:
        record["calls"] = [
            {"id": call.id, "name": call.name, "arguments": call.arguments}
            for call in message.calls
        ]
    if message.role == "tool":
        record |= {"call_id": message.call_id, "tool_name": message.tool_name}
    return record
