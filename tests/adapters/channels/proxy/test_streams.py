"""Restoring, with no server: however a stream is cut, the client reads the same."""

import json
import re
from collections import defaultdict

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from adapters.channels.proxy.events import EventStream, as_event
from adapters.channels.proxy.protocols import CHAT, MESSAGES, RESPONSES
from adapters.channels.proxy.reply import Reply as Restoring
from adapters.channels.proxy.request import Expected
from core.privacy.vault import Entry, Vault
from core.privacy.verbatim import JsonRestorer, TextRestorer, Values
from tests.fakes.model_wire import Reply
from tests.fakes.provider import chat, messages, responses

REAL = {
    "[PER_1]": 'Zoë "Z" O\\Neill',
    "[PER_12]": "Bob",
    "[ADDR_1]": "1 High St\nLeeds",
    "Email_5e6f7a8b": "ann@example.com",
}
ENTRIES = [Entry(re.search("[A-Za-z]+", p)[0].upper(), v, p) for p, v in REAL.items()]
VALUES = Values(Vault([*ENTRIES, Entry("CARD", "4111", "[CARD_1]", True)], for_code=True))
WIRES = [(CHAT, chat), (RESPONSES, responses), (MESSAGES, messages)]

OTHER = [*' \n"\\[]é😀:-', " id_1 ", " [per_1] ", " PER", " [PER_", " u00 "]
texts = st.lists(st.sampled_from([*REAL, *OTHER]), max_size=6).filter(
    # Markdown's escaped brackets belong to a placeholder.
    lambda parts: "\\[" not in "".join(parts) or "\\]" not in "".join(parts)
)


def real(parts):
    return "".join(REAL.get(part, part) for part in parts)


def in_two(restorer, text, at):
    return restorer.feed(text[:at]) + restorer.feed(text[at:]) + restorer.close()


def relayed(protocol, *chunks):
    stream = EventStream(Restoring(protocol, VALUES, Expected()), lambda line: line)
    return b"".join([*(out for chunk in chunks for out in stream.feed(chunk)), *stream.close()])


def events_in(content):
    return [json.loads(line[6:]) for line in content.split(b"\n") if line.startswith(b"data: {")]


def read(content):
    """Each text of the stream, as a client adds up its pieces until it is told of their end."""
    strands, ended = defaultdict(str), set()
    for event in events_in(content):
        place = event.get("index", event.get("output_index"))
        assert place not in ended or "delta" not in event
        if isinstance(delta := event.get("delta"), str):
            strands[place] += delta
        elif delta and place is not None:
            strands[place] += delta.get("text", "") + delta.get("partial_json", "")
        elif event.get("type", "").endswith(("block_stop", ".done")):
            ended.add(place)
        for choice in event.get("choices", ()):
            assert "choice" not in ended
            strands[0] += choice["delta"].get("content", "")
            for call in choice["delta"].get("tool_calls", ()):
                strands[1 + call["index"]] += call["function"]["arguments"]
            ended |= {"choice"} if choice.get("finish_reason") else set()
    return [text for _, text in sorted(strands.items())]


@given(texts)
def test_text_is_restored_wherever_it_is_cut(parts):
    text = "".join(parts)

    assert {in_two(TextRestorer(VALUES), text, at) for at in range(len(text) + 1)} == {real(parts)}


@given(texts, texts, st.booleans())
def test_json_is_restored_wherever_it_is_cut(key, value, in_ascii):
    data = {"".join(key): ["".join(value), "[CARD_1]", "[CARD_1] ", 1.5]}
    text = json.dumps(data, ensure_ascii=in_ascii)

    (restored,) = {in_two(JsonRestorer(VALUES), text, at) for at in range(len(text) + 1)}

    assert json.loads(restored) == {real(key): [real(value), 4111, "4111 ", 1.5]}


def test_a_number_stays_a_string_where_it_is_a_key():
    text = '{"[CARD_1]": [1, "[CARD_1]", {"a": "[CARD_1]", "[CARD_1]": {}}, "[CARD_1]"]}'

    (restored,) = {in_two(JsonRestorer(VALUES), text, at) for at in range(len(text) + 1)}

    assert json.loads(restored) == {"4111": [1, 4111, {"a": 4111, "4111": {}}, 4111]}


def test_an_endless_word_in_a_call_comes_through_whole():
    restorer = JsonRestorer(VALUES)

    restored = "".join(map(restorer.feed, ['["', *["abcd"] * 15_000, '"]'])) + restorer.close()

    assert json.loads(restored) == ["abcd" * 15_000]


def test_5_items_without_an_index_have_buffers_of_their_own():
    pieces = [
        ("output_text", "msg_1", "Saving [PER_12]"),
        ("function_call_arguments", "fc_1", '{"to": "[PER_'),
        ("function_call_arguments", "fc_2", '{"to": "[PER_12]"}'),
        ("function_call_arguments", "fc_1", '1]"}'),
    ]
    events = [{"type": f"response.{t}.delta", "item_id": id_, "delta": d} for t, id_, d in pieces]
    texts = defaultdict(str)

    for event in events_in(relayed(RESPONSES, *map(as_event, events))):
        texts[event["item_id"]] += event["delta"]

    assert texts["msg_1"] == "Saving Bob"
    assert [json.loads(texts[id_])["to"] for id_ in ("fc_1", "fc_2")] == [REAL["[PER_1]"], "Bob"]


@pytest.mark.parametrize(("protocol", "wire"), WIRES, ids=["chat", "responses", "messages"])
@settings(max_examples=25)
@given(texts, texts, texts, st.integers(1, 9))
def test_parallel_calls_are_restored_in_pieces_of_any_size(protocol, wire, said, one, two, size):
    calls = [("save", {"text": "".join(parts)}) for parts in (one, two)]
    _, frames = wire(Reply("Hi " + "".join(said), calls, chunk=size))

    answer, *arguments = read(relayed(protocol, "".join(frames).encode()))

    assert answer == "Hi " + real(said)
    assert [json.loads(written)["text"] for written in arguments] == [real(one), real(two)]


@pytest.mark.parametrize(("protocol", "wire"), WIRES, ids=["chat", "responses", "messages"])
def test_4_the_bytes_of_a_stream_may_be_cut_at_every_offset(protocol, wire):
    _, frames = wire(Reply("é [PER_1]", chunk=5))
    content = "".join(frames).replace("\n", "\r\n").encode()
    whole = relayed(protocol, content)

    assert read(whole) == [f"é {REAL['[PER_1]']}"]
    assert b"PER_1" not in whole
    assert relayed(protocol, *(bytes([byte]) for byte in content)) == whole
    for at in range(len(content)):
        assert relayed(protocol, content[:at], content[at:]) == whole


def test_4_what_was_held_is_let_out_when_a_stream_just_ends():
    _, frames = chat(Reply("Hi [PER_12]"))

    assert read(relayed(CHAT, "".join(frames[:-3]).rstrip().encode())) == ["Hi Bob"]


def test_5_each_choice_has_a_buffer_of_its_own():
    pieces = [(0, "[PE"), (1, "[PER_"), (0, "R_1]"), (1, "12]")]
    chunks = [{"choices": [{"index": index, "delta": {"content": p}}]} for index, p in pieces]
    chunks.append({"choices": [{"index": 1, "delta": {"content": ""}, "finish_reason": "stop"}]})
    content = relayed(CHAT, *(f"data: {json.dumps(chunk)}\n\n".encode() for chunk in chunks))

    said = [(c["index"], c["delta"]["content"]) for e in events_in(content) for c in e["choices"]]
    assert [piece for piece in said if piece[1]] == [(1, "Bob"), (0, REAL["[PER_1]"])]


def test_comments_and_unknown_events_pass():
    content = b': ping\n\nevent: news\nid: 7\ndata: {"type":"news","cost":1.10,"on":"[PER_12]"}\n\n'

    assert relayed(MESSAGES, content) == content.replace(b"[PER_12]", b"Bob")


def test_citations_move_with_the_text():
    cited = {"type": "url_citation", "start_index": 13, "end_index": 17, "title": "[PER_12]"}
    part = {"type": "output_text", "text": "[PER_12] won gold.", "annotations": [cited]}

    body = Restoring(RESPONSES, VALUES, Expected()).whole({"output": [part]})

    (moved,) = (part := body["output"][0])["annotations"]
    assert part["text"][moved["start_index"] : moved["end_index"]] == "gold"
    assert moved["title"] == "Bob"
