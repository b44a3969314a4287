"""How well missed questions are grouped, and how much attaching them teaches the FAQ.

    python -m tests.benchmarks.missed_questions FOLDER

FOLDER is as for tests.benchmarks.faq. The misses of the tuning half are attached to their entries,
and the other half is asked before and after.
"""

import sys
import tempfile
from collections import Counter
from itertools import combinations
from pathlib import Path

from adapters.detection.detector import load_detector
from adapters.detection.options import DetectionOptions
from adapters.library.grouping import Groups
from adapters.store.database import new_id
from adapters.store.insights.answers import Answers
from tests.benchmarks.faq import half_of, lines_of, outcome, share
from tests.fakes.model_server import FakeModelServer
from tests.faq_shop import FaqShop
from tests.house import House
from tests.understanding import CACHE


def grouping(embed, messages):
    groups = Groups()
    placed = [(groups.join(embed([m["text"].lower()])[0]), m["entry"]) for m in messages]
    together = Counter(a[1] == b[1] for a, b in combinations(placed, 2) if a[0] == b[0])
    count, subjects = (len(set(each)) for each in zip(*placed, strict=True))
    print(f"{len(messages)} messages on {subjects} subjects make {count} groups")
    print("Pairs within a group that have one subject:", share(together, True))


def varied(text):
    """With a greeting, and a letter of its longest word left out."""
    longest = max(text.split(), key=len)
    return "hi, " + text.replace(longest, longest[:-2] + longest[-1])


def main(folder):
    entries, messages = (lines_of(folder / f"{name}.jsonl") for name in ("entries", "messages"))
    questions = {entry["entry"]: entry["question"] for entry in entries}
    tuning = [one for one in messages if half_of(one["text"]) == "tuning"]
    held_out = [one for one in messages if one not in tuning]
    detector = load_detector(DetectionOptions(), use_model=False, cache=CACHE)
    with (
        tempfile.TemporaryDirectory() as home,
        FakeModelServer() as model,
        House(f"sqlite:///{home}/shop.db", model, detector, CACHE) as house,
    ):
        shop = FaqShop(house, [(entry["question"], entry["answer"]) for entry in entries])

        def result(message):
            metadata = shop.say(message["text"], user=new_id()).metadata
            return outcome(metadata, questions.get(message["entry"]))

        def report(when):
            known = Counter(result(one) for one in held_out if one["entry"])
            others = Counter(result(one) for one in held_out if not one["entry"])
            print(f"{when}, got the entry:", share(known, "answered rightly"))
            print(f"{when}, got another:  ", share(known, "answered wrongly"))
            print(f"{when}, rightly none: ", share(others, "admitted", "offered others"))

        grouping(shop.library.embed, [one for one in held_out if one["entry"]])
        report("Before")
        misses = [one for one in tuning if one["entry"] and result(one) != "answered rightly"]
        for one in misses:
            Answers(house.database).attach(questions[one["entry"]], [one["text"]])
        report(f"After attaching {len(misses)}")
        again = Counter(result(one | {"text": varied(one["text"])}) for one in misses)
        print("An attached one, varied, got the entry:", share(again, "answered rightly"))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
