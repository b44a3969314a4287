"""A hosted provider on loopback, with every protocol that the proxy speaks, whole or streamed."""

import asyncio
import json
from collections import deque
from itertools import count, zip_longest
from typing import NamedTuple

from aiohttp import web
from aiohttp.test_utils import TestServer

from tests.fakes.anthropic_wire import anthropic_frames, event
from tests.fakes.model_wire import Reply

_IDS = count(1)


class Received(NamedTuple):
    path: str
    headers: dict
    text: str

    @property
    def json(self):
        return json.loads(self.text)


def _calls(reply):
    """Each one's id, name and written arguments."""
    return [
        (f"call_{next(_IDS)}", name, given if isinstance(given, str) else json.dumps(given))
        for name, given in reply.calls
    ]


def _in_turn(*rows):
    return [item for column in zip_longest(*rows) for item in column if item]


def chat(reply):
    """The whole reply and its stream, in which parallel calls interleave."""
    head = {"id": "chatcmpl-1", "created": 1, "model": "fake"}
    usage = {"prompt_tokens": 11, "completion_tokens": 7, "total_tokens": 18}
    calls = [
        {"id": id_, "type": "function", "function": {"name": name, "arguments": written}}
        for id_, name, written in _calls(reply)
    ]
    finish = "tool_calls" if calls else "stop"
    message = {"role": "assistant", "content": reply.text or None}
    message |= {"tool_calls": calls} if calls else {}
    choice = {"index": 0, "message": message, "finish_reason": finish}

    def chunk(delta, reason=None):
        choices = [{"index": 0, "delta": delta, "finish_reason": reason}]
        return head | {"object": "chat.completion.chunk", "choices": choices}

    def of_call(index, call):
        yield call | {"index": index, "function": call["function"] | {"arguments": ""}}
        for piece in reply.pieces(call["function"]["arguments"]):
            yield {"index": index, "function": {"arguments": piece}}

    chunks = [chunk({"role": "assistant"})]
    chunks += [chunk({"content": piece}) for piece in reply.pieces(reply.text)]
    chunks += [chunk({"tool_calls": [d]}) for d in _in_turn(*map(of_call, count(), calls))]
    chunks += [chunk({}, finish), chunk({}) | {"choices": [], "usage": usage}]
    frames = [f"data: {json.dumps(one, ensure_ascii=False)}\n\n" for one in chunks]
    whole = head | {"object": "chat.completion", "choices": [choice], "usage": usage}
    return whole, [*frames, "data: [DONE]\n\n"]


def responses(reply):
    part = {"type": "output_text", "text": reply.text, "annotations": []}
    message = {"type": "message", "id": "msg_1", "role": "assistant", "content": [part]}
    items = [message] * bool(reply.text) + [
        {"type": "function_call", "id": f"fc_{id_}", "call_id": id_, "name": name, "arguments": a}
        for id_, name, a in _calls(reply)
    ]
    whole = {"id": f"resp_{next(_IDS)}", "object": "response", "model": "fake", "output": items}

    def of_item(index, item):
        at = {"output_index": index}
        empty = {"content": []} if item is message else {"arguments": ""}
        yield event("response.output_item.added", **at, item=item | empty)
        if item is message:
            within = at | {"item_id": item["id"], "content_index": 0}
            yield event("response.content_part.added", **within, part=part | {"text": ""})
            for piece in reply.pieces(reply.text):
                yield event("response.output_text.delta", **within, delta=piece, logprobs=[])
            yield event("response.output_text.done", **within, text=reply.text, logprobs=[])
            yield event("response.content_part.done", **within, part=part)
        else:
            for piece in reply.pieces(item["arguments"]):
                yield event("response.function_call_arguments.delta", **at, delta=piece)
            yield event("response.function_call_arguments.done", **at, arguments=item["arguments"])
        yield event("response.output_item.done", **at, item=item)

    frames = [event("response.created", response=whole | {"output": []})]
    frames += _in_turn(*map(of_item, count(), items))
    return whole, [*frames, event("response.completed", response=whole)]


def messages(reply):
    content, ending = anthropic_frames(reply, {"messages": []})
    events = [json.loads(frame.partition("data: ")[2]) for frame in content]
    blocks = [one["content_block"] for one in events if "content_block" in one]
    for one in (one for one in events if "delta" in one):
        block, (_, (field, piece)) = blocks[one["index"]], one["delta"].items()
        block[field] = block.get(field, "") + piece
    for block in (block for block in blocks if "partial_json" in block):
        block["input"] = json.loads(block.pop("partial_json"))
    head = {"id": "msg_1", "type": "message", "role": "assistant", "model": "fake"}
    usage = {"usage": {"input_tokens": 11, "output_tokens": 7}}
    content[0] = event("message_start", message=head | usage | {"content": []})
    stop = {"stop_reason": "tool_use" if reply.calls else "end_turn"}
    return head | usage | stop | {"content": blocks}, [*content, *ending]


WIRES = {"chat/completions": chat, "responses": responses, "messages": messages}
_PAGES = {
    "models": {"object": "list", "data": [{"id": "fake", "object": "model"}], "has_more": False},
    "embeddings": {"object": "list", "data": [{"index": 0, "embedding": [0.25, 0.5]}]},
    "messages/count_tokens": {"input_tokens": 11},
}


class FakeProvider:
    def __init__(self):
        self.received, self.scripted = [], deque()
        self.respond = lambda request: Reply("Fine.")
        self.hang_ups = 0
        app = web.Application(client_max_size=2**26)
        app.router.add_route("*", "/v1/{route:.+}", self._serve)
        self._server = TestServer(app)

    async def __aenter__(self):
        await self._server.start_server()
        self.url = f"http://127.0.0.1:{self._server.port}"
        return self

    async def __aexit__(self, *_):
        await self._server.close()

    @property
    def saw(self):
        """All that it was sent."""
        return "\n".join(f"{one.path} {one.headers} {one.text}" for one in self.received)

    async def _serve(self, request):
        headers = {name.lower(): value for name, value in request.headers.items()}
        self.received.append(got := Received(request.path_qs, headers, await request.text()))
        try:
            return await self._answer(request, got)
        except (asyncio.CancelledError, ConnectionError):
            self.hang_ups += 1
            raise

    async def _answer(self, request, got):
        if (route := request.match_info["route"]) in _PAGES and not self.scripted:
            return web.json_response(_PAGES[route])
        reply = self.scripted.popleft() if self.scripted else self.respond(got)
        await asyncio.sleep(reply.delay)
        if reply.body is not None:
            text = reply.body if isinstance(reply.body, str) else json.dumps(reply.body)
            return web.Response(body=text.encode(), status=reply.status, headers=reply.headers)
        whole, frames = WIRES[route](reply)
        if not got.json.get("stream"):
            return web.json_response(whole, headers=reply.headers)
        response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
        await response.prepare(request)
        for frame in frames[:-3] if reply.cut_off else frames:
            await response.write(frame.encode())
            await asyncio.sleep(reply.pause)
        if reply.cut_off:
            request.transport.close()
        return response
