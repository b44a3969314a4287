"""How long a turn takes, against what the bare model needs for the turn's final prompt.

python -m tests.benchmarks.turn_time [--turns N] [--model NAME]

The turns go through ``sordino up``. Each final prompt then goes to llama.cpp alone, with the same
weights and settings. The bare model has read the system prompt already, which favours it.
"""

import argparse
import json
import statistics
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import httpx2
import psutil
from platformdirs import user_cache_path

from adapters.models.embedded.llama_process import LlamaProcess
from adapters.models.embedded.starters import DEFAULT_STARTER, Starter
from adapters.models.embedded.weights import identify
from tests.adapters.library.samples import FILES
from tests.e2e.deployment import Deployment, parcel_tool
from tests.fakes.model_server import FakeModelServer
from tests.fakes.service import FakeService

TARGET = 1.2
# Model-written. Each is a session and a message.
TURNS = [
    ("parcel", "Where is the parcel of mara@example.dk?"),
    ("lease", "What is the notice period in my lease?"),
    ("sky", "Why is the sky blue?"),
    ("sky", "and why are sunsets red?"),
    ("sum", "whats 17.5% of 2340"),
    ("card", "Write one line for a colleague's birthday card"),
    ("deposit", "how much deposit did i pay for the flat?"),
    ("cooking", "Wie lange kocht man ein Ei?"),
    ("parcel again", "has the package for tom@example.org shipped yet"),
]


def timed(lines, has_words):
    """The seconds until the first word and until the end."""
    began, first = time.monotonic(), None
    for line in lines():
        if first is None and has_words(line):
            first = time.monotonic() - began
    total = time.monotonic() - began
    return first or total, total


def through_sordino(sordino, session, text):
    """The times, and the requests that the model was sent."""
    runs = []

    def frames():
        body = {"message": text, "user_id": "operator", "session_id": session}
        with sordino.http.stream("POST", "/api/v1/agent/query/stream", json=body) as response:
            runs.append(response.raise_for_status().headers["X-Run-Id"])
            yield from map(json.loads, filter(None, response.iter_lines()))

    times = timed(frames, lambda frame: frame.get("delta"))
    assert sordino.finished(runs[0])["status"] == "done", f"{text!r} failed"
    requests = sordino.http.get(f"/v1/runs/{runs[0]}/trace").json()["model_requests"]
    return times, sorted(requests, key=lambda request: not request.get("is_a_check"))


def through_bare_model(client, request):
    messages = [{"role": m["role"], "content": m["content"]} for m in request["messages"]]
    body = {"messages": messages, "temperature": 0, "id_slot": 0, "max_tokens": 1024}
    start = {"messages": [messages[0], {"role": "user", "content": "."}], "max_tokens": 1}
    client.post("/v1/chat/completions", json=body | start).raise_for_status()
    if "schema" in request:
        schema = {"name": "reply", "schema": request["schema"]}
        body["response_format"] = {"type": "json_schema", "json_schema": schema}

    def chunks():
        with client.stream("POST", "/v1/chat/completions", json=body | {"stream": True}) as reply:
            for line in reply.raise_for_status().iter_lines():
                if line.startswith("data: {"):
                    yield from json.loads(line.removeprefix("data: "))["choices"]

    return timed(chunks, lambda choice: choice["delta"].get("content"))


def wait_until_quiet(pid):
    """The start-up reads the system prompts in the background, which is no part of a turn."""

    def used():
        seconds = 0
        for process in (parent := psutil.Process(pid), *parent.children(recursive=True)):
            with suppress(psutil.NoSuchProcess):
                seconds += sum(process.cpu_times()[:2])
        return seconds

    while True:
        before = used()
        time.sleep(4)
        if used() - before < 0.4:
            return


def take_turns(model, turns):
    with (
        tempfile.TemporaryDirectory() as folder,
        FakeModelServer() as unused,
        FakeService() as service,
        Deployment(Path(folder), unused) as sordino,
    ):
        service.respond = lambda _: (200, {"status": "in transit", "location": "Aarhus depot"})
        sordino.configure(tools=[parcel_tool(service)])
        settings = {"LLM_PROVIDER": "embedded", "LLM_BASE_URL": None, "PII_NAMES": None}
        up = sordino.spawn("up", LLM_MODEL=model, **settings).wait_until_ready(3300)
        lease = {"file": ("lease.pdf", FILES["lease.pdf"])}
        sordino.http.post("/v1/files", files=lease).raise_for_status()
        wait_until_quiet(up.popen.pid)
        taken = [(text, *through_sordino(sordino, session, text)) for session, text in turns]
        up.stop()
        sordino.processes.clear()
    return taken


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--turns", type=int, default=len(TURNS))
    parser.add_argument("--model", default=DEFAULT_STARTER.name)
    arguments = parser.parse_args()
    weights = identify(arguments.model) or parser.error("--model names no embedded model")
    taken = take_turns(arguments.model, TURNS[: arguments.turns])

    path = weights.fetch(user_cache_path("sordino"))
    starter = weights if isinstance(weights, Starter) else None
    bare = LlamaProcess(path, weights.name, window=4096, calls=1, starter=starter)
    headers = {"Authorization": f"Bearer {bare.key}", "Connection": "close"}
    rows = []
    print("calls   turn   bare  ratio   first word   bare")
    with httpx2.Client(base_url=bare.url, headers=headers, timeout=600, trust_env=False) as client:
        for text, (first, total), requests in taken:
            if not requests:
                print(f"    0 {total:6.1f}      -      - {first:12.1f}      -  {text}")
                continue
            bare_first, bare_total = through_bare_model(client, requests[-1])
            rows.append((total, bare_total, total / bare_total, first, bare_first))
            print(f"{len(requests):5} {_row(*rows[-1])}  {text}", flush=True)
    if not rows:
        sys.exit("No turn called the model.")
    medians = [statistics.median(column) for column in zip(*rows, strict=True)]
    print(f"      {_row(*medians)}  Medians, in seconds, of the turns that called the model")
    print(f"The median ratio is {medians[2]:.2f}, and the target {TARGET}.")
    sys.exit(medians[2] > TARGET)


def _row(total, bare_total, ratio, first, bare_first):
    return f"{total:6.1f} {bare_total:6.1f} {ratio:6.2f} {first:12.1f} {bare_first:6.1f}"


if __name__ == "__main__":
    main()
