"""Conversations through the proxy that need more than the tests have.

Usage: python -m tests.benchmarks.proxy.clients langchain | llama
"""

import asyncio
import json
import os
import subprocess
import sys
import tempfile
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

import openai

from adapters.channels.proxy.upstream import Upstreams
from adapters.models.embedded.llama_process import LlamaProcess
from adapters.models.embedded.starters import DEFAULT_STARTER
from adapters.models.options import ModelOptions
from adapters.models.providers import open_model
from tests.adapters.channels.proxy import errand
from tests.adapters.channels.proxy.rig import running
from tests.benchmarks.detection import ours
from tests.benchmarks.speed.peers import with_langchain
from tests.databases import opened
from tests.e2e.deployment import API_KEY
from tests.understanding import CACHE

# The starter's own template leaves tools out. This one has them as SmolLM3 was trained on them.
_TEMPLATE = r"""
{{- '<|im_start|>system\nYou may call functions. Their signatures:\n<tools>\n' }}
{%- for tool in tools or [] %}{{ tool | tojson }}{{ '\n' }}{% endfor %}
{{- '</tools>\nFor each call, return\n<tool_call>\n{"name": <function-name>, "arguments": ' }}
{{- '<args-json-object>}\n</tool_call><|im_end|>\n' }}
{%- for m in messages %}
{%- if m.role == 'tool' %}
{{- '<|im_start|>user\n<tool_response>\n' + m.content + '\n</tool_response>' }}
{%- else %}
{{- '<|im_start|>' + m.role + '\n' + ('<think>\n\n</think>\n' if m.role == 'assistant' else '') }}
{{- m.content or '' }}
{%- for call in m.tool_calls or [] %}
{{- '<tool_call>\n{"name": "' + call.function.name + '", "arguments": ' }}
{{- call.function.arguments | tojson }}{{ '}\n</tool_call>' }}
{%- endfor %}
{%- endif %}
{{- '<|im_end|>\n' }}
{%- endfor %}
{%- if add_generation_prompt %}{{ '<|im_start|>assistant\n<think>\n\n</think>\n' }}{% endif %}
""".strip()


async def langchain(database, detector):
    async with running(database, detector) as rig:
        rig.provider.respond = errand.model
        script = Path(__file__).with_name("client_langchain.py")
        given = [rig.url, API_KEY, errand.QUESTION, json.dumps(errand.RECORDS)]
        command = [*with_langchain("langchain-anthropic"), script, *given]
        environment = os.environ | {"LANGSMITH_TRACING": "false"}
        output = await asyncio.to_thread(subprocess.check_output, command, env=environment)
    for name, streamed, answer, calls in map(json.loads, output.splitlines()):
        assert (answer, calls) == (errand.ANSWER, errand.CALLS), (answer, calls)
        print(f"{name}, {'streamed' if streamed else 'whole'}: the tools got every value")
    assert sum(bool(one.json.get("stream")) for one in rig.provider.received) == 6
    return rig.provider.saw


async def llama(database, detector):
    """OpenAI's library, once whole and once streamed, before the starter model in llama.cpp."""
    starter, bodies, call = replace(DEFAULT_STARTER, template=_TEMPLATE), [], Upstreams.call
    server = LlamaProcess(starter.fetch(CACHE), starter.name, window=2048, calls=1, starter=starter)
    model = open_model(ModelOptions(cache=CACHE, base_url=f"{server.url}/v1", api_key=server.key))

    def recorded(*arguments):
        bodies.append(arguments[-1].decode())
        return call(*arguments)

    about = {"name": "look_up", "description": "Look a customer up."}
    tools = [{"type": "function", "function": about | {"parameters": errand.schema("look_up")}}]
    with patch.object(Upstreams, "call", recorded):
        async with running(database, detector, model.model) as rig:
            client = openai.AsyncOpenAI(base_url=f"{rig.url}/proxy/default/v1", api_key=API_KEY)
            for streamed, (email, record) in enumerate(errand.RECORDS.items()):
                history = [{"role": "user", "content": f"Look up {email}. Which phone number?"}]
                message = await _ask(client, history, tools, streamed)
                (made,) = message.tool_calls
                assert json.loads(made.function.arguments) == {"email": email}, made
                result = {"role": "tool", "tool_call_id": made.id, "content": json.dumps(record)}
                history += [message.model_dump(exclude_none=True), result]
                answer = (await _ask(client, history, tools, streamed)).content
                print("streamed" if streamed else "whole", made.function.arguments, answer)
                assert record["phone"] in answer
    return "\n".join(bodies)


async def _ask(client, history, tools, streamed):
    asked = {"model": "any", "messages": history, "tools": tools}
    asked |= {"temperature": 0, "max_tokens": 60}
    if not streamed:
        return (await client.chat.completions.create(**asked)).choices[0].message
    state = openai.lib.streaming.chat.ChatCompletionStreamState()
    async for chunk in await client.chat.completions.create(**asked, stream=True):
        state.handle_chunk(chunk)
    return state.current_completion_snapshot.choices[0].message


if __name__ == "__main__":
    converse = {"langchain": langchain, "llama": llama}[sys.argv[1]]
    with tempfile.TemporaryDirectory() as folder:
        saw = asyncio.run(converse(opened(f"sqlite:///{folder}/proxy.db"), ours(use_model=False)))
    assert saw and not [value for value in errand.PLANTED if value in saw]
    print("The upstream saw no planted value.")
