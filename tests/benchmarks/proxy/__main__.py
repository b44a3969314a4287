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
from itertools import pairwise
from pathlib import Path
from statistics import median

import structlog

from adapters.channels.proxy import exact_json
from tests.adapters.channels.proxy.rig import running
from tests.benchmarks.detection import ours
from tests.benchmarks.detection_scoring import is_held_out, read_sets
from tests.benchmarks.proxy import conversation
from tests.benchmarks.proxy.peer import privaite
from tests.databases import opened

_TEXTS, _TEXTS_A_REQUEST = 120, 10
_LATE = slice(-10, None)
_WORD = re.compile(r"[^\W_]+")


class Timed:
    """The real detector, with the sum of the time that it takes."""

    def __init__(self, detector):
        self._detector, self.seconds = detector, 0.0

    def __getattr__(self, name):
        return getattr(self._detector, name)

    def find(self, text):
        began = time.perf_counter()
        spans = self._detector.find(text)
        self.seconds += time.perf_counter() - began
        return spans


async def seconds_for(rig, url, content):
    began = time.perf_counter()
    headers = {"anthropic-version": "2023-06-01", "content-type": "application/json"}
    (await rig.http.post(url, content=content, headers=headers)).raise_for_status()
    return time.perf_counter() - began


async def replay(rig, url, detector, budget):
    """For each turn: the added time, the detector's part of it, and parsing's."""
    rows, sent = [], []
    for request in conversation.turns():
        content = json.dumps(request).encode()
        direct = await seconds_for(rig, f"{rig.provider.url}/v1/messages", content)
        detected = detector.seconds
        added = await seconds_for(rig, url, content) - direct
        sent.append(rig.provider.received[-1].json["messages"])
        began = time.perf_counter()
        exact_json.dumps(exact_json.loads(content))
        rows.append((added, detector.seconds - detected, time.perf_counter() - began))
        rig.provider.received.clear()
        if sum(row[0] for row in rows) > budget:
            break
    steady = sum(new[: len(old)] == old for old, new in pairwise(sent))
    added = [row[0] for row in rows]
    print(f"  {len(rows)} turns, the last of {len(content):,} bytes, added {sum(added):.1f} s")
    print(f"  median of the first five: {median(added[:5]) * 1000:.0f} ms")
    print(f"  median of the last ten: {median(added[_LATE]) * 1000:.0f} ms")
    print(f"  began with the request before: {steady} of {len(rows) - 1}")
    return rows


def report_cost(rows):
    added, detection, parsing = (sum(column) for column in zip(*rows[_LATE], strict=True))
    ratios = [(added - parsing) / detection for added, detection, parsing in rows[_LATE]]
    each = (f"{seconds * 100:.0f} ms" for seconds in (added, detection, parsing))
    print("  mean of the last ten: {} added, {} detection, {} parsing".format(*each))
    print(f"  without parsing, times detection: {(added - parsing) / detection:.2f}")
    print("  each:", " ".join(f"{ratio:.2f}" for ratio in ratios))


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
        await seconds_for(rig, url, json.dumps(body | {"metadata": {"user_id": str(start)}}))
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
            report_cost(await replay(rig, url, detector, float("inf")))
            await report_leaks(rig, url, labelled)
            for preset in arguments.presets if arguments.privaite else ():
                print(f"PrivAiTe, {preset}", flush=True)
                async with privaite(arguments.privaite, preset, rig.provider.url) as url:
                    await report_leaks(rig, url, labelled)
                    await replay(rig, url, detector, arguments.seconds)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="labelled texts, as for the detection benchmark")
    parser.add_argument("--privaite", help="a Python with privaite and en_core_web_lg")
    parser.add_argument("--presets", nargs="+", default=["light", "onnx"], help="PrivAiTe's")
    parser.add_argument("--seconds", type=float, default=40, help="where a peer's replay stops")
    parser.add_argument("--rules", action="store_true", help="without Sordino's name model")
    structlog.configure(wrapper_class=structlog.make_filtering_bound_logger("warning"))
    asyncio.run(main(parser.parse_args()))
