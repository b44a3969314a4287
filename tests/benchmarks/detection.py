"""Leaks, over-masking, CPU and memory of the detector, beside stock Presidio in one run.

Usage: python -m tests.benchmarks.detection DATA [--presidio PYTHON] [--tuning] [--long]
"""

import argparse
import base64
import json
import random
import subprocess
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

import platformdirs
import psutil

from adapters.detection.detector import load_detector
from adapters.detection.options import DetectionOptions
from core.privacy.masker import Masker
from core.privacy.spans import Detector
from core.privacy.vault import Vault
from tests.benchmarks.detection_scoring import (
    Labelled,
    Offsets,
    is_held_out,
    read_sets,
    score,
    things_masked,
)


class Run(NamedTuple):
    spans: Sequence[Offsets]
    seconds: float


def ours(*, use_model: bool) -> Detector:
    """A new detector, which remembers no text."""
    cache = Path(platformdirs.user_cache_dir("sordino"))
    detector = load_detector(DetectionOptions(), use_model=use_model, cache=cache)
    detector.find("A first call, for Ann Lee at 203.0.113.7 or 2125550188, warms it up.")
    return detector


def run(detector: Detector, texts: Sequence[str]) -> Run:
    """Each text as the first message of a conversation."""
    start = time.process_time()
    spans = [[span[:2] for span in Masker(detector, Vault()).spans(text)] for text in texts]
    return Run(spans, time.process_time() - start)


def run_peer(python: str, texts: Sequence[str]) -> Run:
    command = [python, "-I", str(Path(__file__).with_name("detection_peers.py"))]
    return Run(**json.loads(subprocess.check_output(command, input=json.dumps(texts).encode())))


def report_accuracy(labelled: list[Labelled], runs: dict[str, Run]) -> None:
    scores = [score(labelled, result.spans) for result in runs.values()]
    print("| | Count |", " | ".join(runs), "|")
    print("|---|" + "--:|" * (1 + len(runs)))
    for row, outcomes in scores[0].items():
        shares = (f"{sum(rows[row]) / len(rows[row]):.2%}" for rows in scores)
        print(f"| {row} | {len(outcomes)} |", " | ".join(shares), "|")
    costs = (f"{result.seconds / len(labelled) * 1000:.1f} ms" for result in runs.values())
    print(f"| CPU a text | {len(labelled)} |", " | ".join(costs), "|")


def report_growth(detector: Detector, texts: list[str]) -> None:
    chance = random.Random(1)

    def log_line() -> str:
        path = "/".join(chance.choices(["api", "orders", "static", "items", "cart", "auth"], k=3))
        return (
            f"2026-03-01T10:{chance.randrange(60):02}:07Z INFO 10.0.0.{chance.randrange(255)} "
            f"GET /{path} 200 {chance.randrange(900)}ms trace={chance.randbytes(8).hex()}\n"
        )

    kinds: dict[str, Callable[[], str]] = {
        "prose": lambda: chance.choice(texts).replace("\n", " ") + " ",
        "logs": log_line,
        "one unbroken string": lambda: base64.b64encode(chance.randbytes(30)).decode(),
    }
    for kind, piece in kinds.items():
        whole = "".join(piece() for _ in range(10_000))
        tenths = [whole[start : start + 10_000] for start in range(0, 100_000, 10_000)]
        short = run(detector, tenths).seconds / len(tenths)
        text = whole[:100_000] + " Ask Ann Lee"
        long = run(detector, [text])
        found = any(start <= len(text) - 7 and end == len(text) for start, end in long.spans[0])
        print(
            f"{kind}: 100 kB cost {long.seconds:.1f} s, {long.seconds / short:.1f} times 10 kB; "
            f"the name at the end was {'found' if found else 'MISSED'}"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="a folder of labelled .jsonl files")
    parser.add_argument("--presidio", help="a Python with presidio-analyzer and en_core_web_sm")
    parser.add_argument("--tuning", action="store_true", help="the half that is not held out")
    parser.add_argument("--long", action="store_true", help="also time texts of 100 kB")
    arguments = parser.parse_args()
    labelled = [item for item in read_sets(arguments.data) if is_held_out(item) != arguments.tuning]
    if not labelled:
        parser.error(f"{arguments.data} holds no .jsonl files")
    texts = [item.text for item in labelled]

    detector = ours(use_model=True)
    runs = {"Sordino": run(detector, texts), "Rules alone": run(ours(use_model=False), texts)}
    if arguments.presidio:
        runs["Stock Presidio"] = run_peer(arguments.presidio, texts)
    report_accuracy(labelled, runs)
    things = things_masked(detector)
    print(f"\nMedicines, diseases and products readable: {things.count(False)} of {len(things)}")
    if arguments.long:
        report_growth(detector, texts)
    print(f"Memory after all this: {psutil.Process().memory_info().rss / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
