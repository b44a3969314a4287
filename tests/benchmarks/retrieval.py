"""How often the right tool is offered, among how many, and how often small talk gets none.

Usage: python -m tests.benchmarks.retrieval BFCL [--misses]
"""

import argparse
import time
from pathlib import Path
from statistics import mean

from adapters.toolkits.system.clock import get_current_datetime
from adapters.toolkits.system.diagnostic import self_diagnostic
from core.routing.retrieval import Retriever
from tests.benchmarks.bfcl import all_tools, load_cases

# Written by a model. Every third line, like every third question, was held back from tuning.
SMALL_TALK = Path(__file__).with_name("small_talk.txt")


def parts(count: int) -> dict[str, range | list[int]]:
    tuned = [index for index in range(count) if index % 3 != 2]
    return {"tuned on": tuned, "held back": range(2, count, 3), "all": range(count)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="bfcl.jsonl, or its folder")
    parser.add_argument("--misses", action="store_true", help="list those not held back")
    options = parser.parse_args()
    cases = load_cases(options.data)
    tools = [*all_tools(cases), get_current_datetime, self_diagnostic(Path(), ())]
    started = time.process_time()
    retriever = Retriever(tools)
    print(f"{len(tools)} tools, indexed in {(time.process_time() - started) * 1000:.0f} ms of CPU")

    def offered(text: str) -> list[str]:
        return [tool.name for tool in retriever.pick(text, tools)]

    asked = [(case.question, case.expected.name) for case in cases if case.expected]
    started = time.process_time()
    picks = [offered(question) for question, _ in asked]
    print(f"{(time.process_time() - started) * 1000 / len(asked):.1f} ms of CPU a pick")
    for label, part in parts(len(asked)).items():
        right = sum(asked[i][1] in picks[i] for i in part)
        first = sum([asked[i][1]] == picks[i][:1] for i in part)
        print(
            f"questions, {label}: right tool offered {right}/{len(part)}, first {first}, "
            f"{mean(len(picks[i]) for i in part):.2f} tools on average"
        )
    print(f"all cases: {mean(len(offered(c.question)) for c in cases):.2f} tools on average")

    lines = SMALL_TALK.read_text("utf-8").splitlines()
    for label, part in parts(len(lines)).items():
        quiet = sum(not offered(lines[i]) for i in part)
        print(f"small talk (model-written), {label}: no tool for {quiet}/{len(part)}")

    if options.misses:
        for i in parts(len(asked))["tuned on"]:
            if asked[i][1] not in picks[i]:
                print("missed:", *asked[i], picks[i])
        for i in parts(len(lines))["tuned on"]:
            if names := offered(lines[i]):
                print("offered:", lines[i], names)


if __name__ == "__main__":
    main()
