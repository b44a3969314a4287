"""How the check treats right, wrong and declining answers: python -m tests.benchmarks.checking"""

import json
from collections import Counter
from pathlib import Path

from ruamel.yaml import YAML

from bot.config.settings import Settings
from bot.wiring.judges import open_judges
from core.checking.grounds import Grounds
from core.checking.review import Standard, review


def verdicts(judges, *, is_small):
    for world in YAML(typ="safe").load(Path(__file__).with_suffix(".yaml"))["worlds"]:
        results = [json.dumps(world["result"])] if "result" in world else []
        standard = Standard(
            every_sentence=is_small and not results and "deed" not in world,
            what_echoes=not results and "deed" not in world,
            doubts_its_word=is_small,
            no_deeds="deed" in world,
        )
        for case in world["cases"]:
            grounds = Grounds([world.get("read", "")], results, [case["ask"]], judges, str)
            for label in ("right", "wrong", "admits"):
                for answer in case.get(label, ()):
                    found = review(answer, case["ask"], grounds, standard)
                    got = "admits" if found.admits else "wrong" if found.fault else "right"
                    yield label, got, f"{case['ask']} -> {answer}"


def main():
    judges = open_judges(Settings().sordino_cache)
    for is_small in (True, False):
        print("The standard of a small model" if is_small else "The standard of a larger one")
        counts = Counter()
        for label, got, shown in verdicts(judges, is_small=is_small):
            counts[label, label == got] += 1
            if label != got:
                print(f"  {label}, taken for {got}: {shown}")
        for label in ("right", "wrong", "admits"):
            print(f"{label}: {counts[label, True]} of {counts[label, True] + counts[label, False]}")


if __name__ == "__main__":
    main()
