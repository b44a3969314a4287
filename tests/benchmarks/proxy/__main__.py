"""The proxy's added time over 50 turns, and its leaks in tool arguments, beside PrivAiTe's.

Usage: python -m tests.benchmarks.proxy DATA [--privaite PYTHON] [--seconds 40] [--rules]
"""

import argparse
import asyncio
import json
import random
import re
import tempfile
import time
from collections import Counter
from operator import sub
from pathlib import Path
from statistics import mean
from typing import NamedTuple

import structlog

from adapters.channels.proxy import exact_json
from tests.adapters.channels.proxy.rig import running
from tests.benchmarks.detection import ours
from tests.benchmarks.detection_scoring import is_held_out, read_sets
from tests.benchmarks.proxy import conversation
from tests.benchmarks.proxy.peer import privaite
from tests.databases import opened

_TEXTS, _TEXTS_A_REQUEST = 120, 10
_WORD = re.compile(r"[^\W_]+")


class Timed:
    """The real detector, with the sum of the CPU time that it takes."""

    def __init__(self, detector):
        self._detector, self.seconds = detector, 0.0

    def __getattr__(self, name):
        return getattr(self._detector, name)

    def find(self, text):
        began = time.thread_time()
        spans = self._detector.find(text)
        self.seconds += time.thread_time() - began
        return spans


class Turn(NamedTuple):
    """In seconds. All but the first are CPU time, which a busy machine distorts less."""

    waited: float
    added: float
    detection: float
    parsing: float


async def post(rig, url, content, cpu=time.process_time):
    """Gives the time on the clock and on the CPU."""
    began, used = time.perf_counter(), cpu()
    headers = {"anthropic-version": "2023-06-01", "content-type": "application/json"}
    (await rig.http.post(url, content=content, headers=headers)).raise_for_status()
    return time.perf_counter() - began, cpu() - used


async def replay(rig, url, detector, cpu=time.process_time, budget=float("inf")):
    """Each turn also goes straight to the provider, and that time is taken off."""
    turns, steady, before = [], 0, None
    for request in conversation.turns():
        content, detected = json.dumps(request).encode(), detector.seconds
        direct = await post(rig, f"{rig.provider.url}/v1/messages", content, cpu)
        waited, added = map(sub, await post(rig, url, content, cpu), direct)
        sent, began = rig.sent["messages"], time.thread_time()
        exact_json.dumps(exact_json.loads(content))
        turns.append(Turn(waited, added, detector.seconds - detected, time.thread_time() - began))
        steady += bool(before) and sent[: len(before)] == before
        before = sent
        if sum(turn.waited for turn in turns) > budget:
            break
    print(f"  {len(turns)} turns, the last of {len(content):,} bytes")
    print(f"  began with the request before: {steady} of {len(turns) - 1}")
    for name, some in {"all": turns, "first ten": turns[:10], "last ten": turns[-10:]}.items():
        means = (
            f"{1000 * mean(column):.0f} {what}"
            for what, *column in zip(Turn._fields, *some, strict=True)
        )
        print(f"  mean ms, {name}:", ", ".join(means), flush=True)
    return turns


def report_cost(turns):
    ratios = [(turn.added - turn.parsing) / turn.detection for turn in turns[-10:]]
    print("  without parsing, times detection, last ten:", *(f"{ratio:.2f}" for ratio in ratios))


def leaks(item, sent):
    """A value leaks if one of its words is sent more often than it stands outside the values."""
    values = [span for span in item.spans if span.kind != "OTHER"]
    words = [_WORD.findall(item.text[span.start : span.end]) for span in values]
    outside = Counter(_WORD.findall(item.text)) - Counter(word for some in words for word in some)
    seen = Counter(_WORD.findall(re.sub(r"[\[<][A-Z_]+(_\d+)?[\]>]", " ", sent)))
    return [any(seen[word] > outside[word] for word in some) for some in words]


async def report_leaks(rig, url, labelled):
    leaked = []
    for start in range(0, len(labelled), _TEXTS_A_REQUEST):
        items = labelled[start : start + _TEXTS_A_REQUEST]
        calls = (conversation.call(n, "notify", {"text": i.text}, "") for n, i in enumerate(items))
        body = conversation.request(*(message for pair in calls for message in pair))
        await post(rig, url, json.dumps(body | {"metadata": {"user_id": str(start)}}))
        for item, message in zip(items, rig.sent["messages"][1::2], strict=True):
            leaked += leaks(item, message["content"][0]["input"]["text"])
    print(f"  leaked in calls: {sum(leaked)} of {len(leaked)} ({sum(leaked) / len(leaked):.1%})")


async def main(arguments):
    labelled = [item for item in read_sets(arguments.data) if is_held_out(item) and leaks(item, "")]
    labelled = random.Random(1).sample(labelled, _TEXTS)
    detector = Timed(ours(use_model=not arguments.rules))
    with tempfile.TemporaryDirectory() as folder:
        async with running(opened(f"sqlite:///{folder}/proxy.db"), detector) as rig:
            print("Sordino", flush=True)
            url = f"{rig.url}/proxy/claude/v1/messages"
            report_cost(await replay(rig, url, detector))
            await report_leaks(rig, url, labelled)
            for preset in arguments.presets if arguments.privaite else ():
                print(f"PrivAiTe, {preset}", flush=True)
                async with privaite(arguments.privaite, preset, rig.provider.url) as (url, cpu):
                    await report_leaks(rig, url, labelled)
                    await replay(rig, url, detector, cpu, arguments.seconds)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="labelled texts, as for the detection benchmark")
    parser.add_argument("--privaite", help="a Python with privaite and en_core_web_lg")
    parser.add_argument("--presets", nargs="+", default=["light"], help="its own default is onnx")
    parser.add_argument("--seconds", type=float, default=40, help="where a peer's replay stops")
    parser.add_argument("--rules", action="store_true", help="without Sordino's name model")
    structlog.configure(wrapper_class=structlog.make_filtering_bound_logger("warning"))
    asyncio.run(main(parser.parse_args()))
