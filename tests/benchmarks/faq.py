"""How often a guest's message gets the right entry of an FAQ, through the real turn.

    python -m tests.benchmarks.faq FOLDER [--half tuning|held-out|both] [--show] [--without-model]

FOLDER holds entries.jsonl ({"entry", "question", "answer"}) and messages.jsonl ({"text", "entry"}),
in which "entry" is null for a message that the FAQ does not answer. The default model gives its
opinion on doubtful matches, and a turn whose answer is left to it counts as a miss.
"""

import argparse
import hashlib
import json
import statistics
import tempfile
from collections import Counter
from pathlib import Path

from adapters.detection.detector import load_detector
from adapters.detection.options import DetectionOptions
from adapters.models.options import ModelOptions
from adapters.models.providers import open_model
from adapters.toolkits.documents import toolkit as documents
from core.turn.scope import Models
from tests.fakes.model_server import FakeModelServer
from tests.faq_shop import FaqShop
from tests.house import House
from tests.understanding import CACHE


def lines_of(file):
    return [json.loads(line) for line in file.read_text("utf-8").splitlines()]


def half_of(text):
    return "held-out" if hashlib.sha256(text.encode()).digest()[0] % 2 else "tuning"


def outcome(metadata, question):
    """``question`` is that of the right entry, if there is one."""
    if metadata.model:
        return "left to the model"
    if metadata.answered:
        first = metadata.sources[0].location if metadata.sources else None
        is_right = question and first and question.startswith(first.rstrip("…"))
        if not is_right and question in metadata.suggestions:
            return "offered it below another"
        return "answered rightly" if is_right else "answered wrongly"
    if metadata.suggestions:
        return "offered it" if question in metadata.suggestions else "offered others"
    return "admitted"


def share(counts, *outcomes):
    some, total = sum(counts[one] for one in outcomes), counts.total()
    return f"{some / max(total, 1):4.0%} ({some} of {total})"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--half", choices=["tuning", "held-out", "both"], default="held-out")
    parser.add_argument("--show", action="store_true", help="print each message's outcome")
    parser.add_argument("--without-model", action="store_true", help="as with any other model")
    given = parser.parse_args()
    entries = lines_of(given.folder / "entries.jsonl")
    questions = {entry["entry"]: entry["question"] for entry in entries}
    messages = lines_of(given.folder / "messages.jsonl")
    messages = [one for one in messages if given.half in ("both", half_of(one["text"]))]

    answerable, others, times = Counter(), Counter(), []
    detector = load_detector(DetectionOptions(), use_model=True, cache=CACHE)
    with (
        tempfile.TemporaryDirectory() as folder,
        FakeModelServer() as model,
        House(f"sqlite:///{folder}/shop.db", model, detector, CACHE) as house,
    ):
        shop = FaqShop(house, [(entry["question"], entry["answer"]) for entry in entries])
        if not given.without_model:
            house.models = Models(open_model(ModelOptions(cache=CACHE, provider="embedded")).model)
            house.use(documents.build(shop.library, ()))
        for number, message in enumerate(messages):
            metadata = shop.say(message["text"], user=f"guest{number}").metadata
            question = questions.get(message["entry"])
            (answerable if question else others)[found := outcome(metadata, question)] += 1
            times.append(metadata.latency_ms)
            if given.show:
                print(f"{found:24} {message['entry'] or '-':24} {message['text']}")

    print("Got the entry:           ", share(answerable, "answered rightly"))
    reached = share(answerable, "answered rightly", "offered it", "offered it below another")
    print("Got it or was offered it:", reached)
    print("Rightly got no answer:   ", share(others, "admitted", "offered others"))
    print(f"Answerable: {dict(answerable.most_common())}\nOthers: {dict(others.most_common())}")
    print(f"Median turn: {statistics.median(times):.0f} ms")


if __name__ == "__main__":
    main()
