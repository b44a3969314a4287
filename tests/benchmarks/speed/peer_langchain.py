"""The same turn in LangChain. It runs in an environment of its own: URL, turns, scratch file."""

import sys
import time

from langchain.agents import create_agent
from langchain.agents.middleware import PIIMiddleware
from langchain_openai import ChatOpenAI
from langgraph.checkpoint.sqlite import SqliteSaver

url, turns, checkpoints = sys.argv[1], int(sys.argv[2]), sys.argv[3]
calls = []


def parcel_status(email: str) -> dict:
    """Look up where a customer's parcel is."""
    calls.append(email)
    return {"status": "in transit", "eta": "Friday"}


with SqliteSaver.from_conn_string(checkpoints) as saver:
    agent = create_agent(
        ChatOpenAI(base_url=url, api_key="none", model="fake-model"),
        [parcel_status],
        middleware=[PIIMiddleware("email", apply_to_tool_results=True)],
        checkpointer=saver,
    )
    for number in range(-turns // 10, turns):
        if number == 0:
            began = time.process_time()
        question = {"role": "user", "content": f"Where is the parcel of u{number}@example.com?"}
        state = agent.invoke({"messages": [question]}, {"configurable": {"thread_id": number}})
        assert "Friday" in state["messages"][-1].content
    assert len(calls) >= turns
    print((time.process_time() - began) * 1000 / turns)
