"""A LangChain agent, in an environment of its own: the proxy's URL, a key, a question, records."""

import json
import sys

from langchain.agents import create_agent
from langchain_anthropic import ChatAnthropic
from langchain_openai import ChatOpenAI

url, key, question, records = *sys.argv[1:4], json.loads(sys.argv[4])
calls = []


def look_up(email: str) -> dict:
    """Look a customer up."""
    calls.append(["look_up", {"email": email}])
    return records[email]


def send_text(phone: str, text: str) -> dict:
    """Send a text message."""
    calls.append(["send_text", {"phone": phone, "text": text}])
    return {"delivered": True}


for streamed in (False, True):
    common = {"model": "fake", "api_key": key, "streaming": streamed}
    for name, model in {
        "ChatOpenAI": ChatOpenAI(base_url=f"{url}/proxy/openai/v1", **common),
        "ChatAnthropic": ChatAnthropic(base_url=f"{url}/proxy/claude", **common),
    }.items():
        calls.clear()
        state = create_agent(model, [look_up, send_text]).invoke({"messages": [question]})
        # Parallel calls run in threads.
        print(json.dumps([name, streamed, state["messages"][-1].text, sorted(calls, key=str)]))
