"""How well requests for a person are recognised: python -m tests.benchmarks.person_requests

Further arguments are JSONL files of ordinary messages, each with a ``text``, for false alarms.
"""

import json
import sys
from pathlib import Path

from ruamel.yaml import YAML

from core.turn.person import POSSIBLE, SURE
from tests.understanding import PERSON_REQUESTS

CASES = YAML(typ="safe").load(Path(__file__).with_suffix(".yaml"))


def report(name, texts, *, should_call):
    scored = sorted((PERSON_REQUESTS.wish(text), text) for text in texts)
    called = sum(score >= SURE for score, _ in scored)
    offered = sum(POSSIBLE <= score < SURE for score, _ in scored)
    print(f"{name}: of {len(scored)}, {called} call a person and {offered} more are offered one")
    for score, text in scored:
        if score < SURE if should_call else score >= POSSIBLE:
            print(f"  {score:.2f} {text}")


if __name__ == "__main__":
    report("Requests", CASES["asks"], should_call=True)
    report("Near misses", CASES["near_misses"], should_call=False)
    report("Fresh requests", CASES["fresh_asks"], should_call=True)
    report("Fresh near misses", CASES["fresh_near_misses"], should_call=False)
    for name, wanted in (("accepts", True), ("does_not_accept", False)):
        wrong = [text for text in CASES[name] if bool(PERSON_REQUESTS.accepts(text)) != wanted]
        print(f"{name}: {len(wrong)} of {len(CASES[name])} are misread: {wrong}")
    for path in map(Path, sys.argv[1:]):
        lines = path.read_text(encoding="utf-8").splitlines()
        report(path.name, [json.loads(line)["text"] for line in lines], should_call=False)
