"""OpenAI's and Anthropic's own libraries, with nothing changed but the address and the key."""

import json

import anthropic
import openai
import pytest

from tests.adapters.channels.proxy import errand
from tests.adapters.channels.proxy.errand import QUESTION, TOOLS, result_of, schema
from tests.adapters.channels.proxy.rig import UPSTREAM_KEY
from tests.e2e.deployment import API_KEY
from tests.fakes.model_wire import Reply


def openai_client(rig):
    url = f"{rig.url}/proxy/openai/v1"
    return openai.AsyncOpenAI(base_url=url, api_key=API_KEY, max_retries=0)


def anthropic_client(rig):
    url = f"{rig.url}/proxy/claude"
    return anthropic.AsyncAnthropic(base_url=url, api_key=API_KEY, max_retries=0)


async def by_chat(rig, streamed, run):
    tools = [{"type": "function", "function": {"name": n, "parameters": schema(n)}} for n in TOOLS]
    history = [{"role": "user", "content": QUESTION}]
    async with openai_client(rig) as client:
        while True:
            asked = {"model": "fake", "messages": history, "tools": tools}
            if streamed:
                state = openai.lib.streaming.chat.ChatCompletionStreamState()
                async for chunk in await client.chat.completions.create(**asked, stream=True):
                    state.handle_chunk(chunk)
                reply = state.get_final_completion()
            else:
                reply = await client.chat.completions.create(**asked)
            assert reply.usage.total_tokens == 18
            if not (message := reply.choices[0].message).tool_calls:
                return message.content
            history.append(message.model_dump(exclude_none=True))
            for call in message.tool_calls:
                result = run(call.function.name, json.loads(call.function.arguments))
                history.append({"role": "tool", "tool_call_id": call.id, "content": result})


async def by_responses(rig, streamed, run):
    tools = [{"type": "function", "name": name, "parameters": schema(name)} for name in TOOLS]
    history = [{"role": "user", "content": QUESTION}]
    async with openai_client(rig) as client:
        while True:
            asked = {"model": "fake", "input": history, "tools": tools}
            if streamed:
                async with client.responses.stream(**asked) as stream:
                    pieces = [e.delta async for e in stream if e.type.endswith("text.delta")]
                    reply = await stream.get_final_response()
                assert "".join(pieces) == reply.output_text
            else:
                reply = await client.responses.create(**asked)
            if not (calls := [item for item in reply.output if item.type == "function_call"]):
                return reply.output_text
            history += [item.model_dump(exclude_none=True) for item in reply.output]
            for call in calls:
                output = {"output": run(call.name, json.loads(call.arguments))}
                history.append({"type": "function_call_output", "call_id": call.call_id} | output)


async def by_messages(rig, streamed, run):
    tools = [{"name": name, "input_schema": schema(name)} for name in TOOLS]
    history = [{"role": "user", "content": QUESTION}]
    async with anthropic_client(rig) as client:
        while True:
            asked = {"model": "fake", "max_tokens": 100, "messages": history, "tools": tools}
            if streamed:
                async with client.messages.stream(**asked) as stream:
                    reply = await stream.get_final_message()
            else:
                reply = await client.messages.create(**asked)
            if not (calls := [block for block in reply.content if block.type == "tool_use"]):
                return reply.content[0].text
            results = [
                {"type": "tool_result", "tool_use_id": c.id, "content": run(c.name, c.input)}
                for c in calls
            ]
            history.append({"role": "assistant", "content": reply.content})
            history.append({"role": "user", "content": results})


@pytest.mark.parametrize("streamed", [False, True], ids=["whole", "streamed"])
@pytest.mark.parametrize("converse", [by_chat, by_responses, by_messages])
async def test_the_tools_get_every_value_and_the_upstream_none(rig, converse, streamed):
    rig.provider.respond, calls = errand.model, []

    def run(name, arguments):
        calls.append([name, arguments])
        return result_of(name, arguments)

    assert await converse(rig, streamed, run) == errand.ANSWER
    assert calls == errand.CALLS
    assert [value for value in errand.PLANTED if value in rig.provider.saw] == []
    assert API_KEY not in rig.provider.saw


async def test_each_api_gets_the_upstreams_key_in_its_own_header(rig):
    question = [{"role": "user", "content": "Write to ann@example.com"}]
    async with openai_client(rig) as client:
        assert [model.id async for model in client.models.list()] == ["fake"]
    async with anthropic_client(rig) as client:
        counted = await client.beta.messages.count_tokens(
            model="fake",
            messages=question,
            betas=["some-beta"],
            extra_query={"beta": "true", "who": "ann"},
        )
    listing, counting = rig.provider.received

    assert listing.headers["authorization"] == f"Bearer {UPSTREAM_KEY}"
    assert counting.headers["x-api-key"] == UPSTREAM_KEY
    assert "authorization" not in counting.headers
    assert "some-beta" in counting.headers["anthropic-beta"]
    assert "anthropic-version" in counting.headers
    assert counting.path == "/v1/messages/count_tokens?beta=true"
    assert counting.json["messages"][0]["content"] == "Write to [EMAIL_1]"
    assert counted.input_tokens == 11


async def test_a_stream_that_breaks_off_raises_in_each_library(rig):
    rig.provider.respond = lambda _: Reply("Some words, and more", cut_off=True)
    question = [{"role": "user", "content": "Hello"}]

    async with openai_client(rig) as client, anthropic_client(rig) as claude:
        for stream in (
            client.chat.completions.create(model="m", messages=question, stream=True),
            client.responses.create(model="m", input=question, stream=True),
            claude.messages.create(model="m", messages=question, max_tokens=9, stream=True),
        ):
            with pytest.raises((openai.APIError, anthropic.APIError), match="broke off"):
                [event async for event in await stream]
