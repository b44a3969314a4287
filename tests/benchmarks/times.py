"""How many time phrases are read rightly, wrongly, or asked about.

Usage: python -m tests.benchmarks.times FILE [--held-back] [--show] [--as CODE] [--dateparser]

FILE has a JSON object a line: lang, text, reference (the moment of speaking), value and grain.
A hash sets three fifths aside. Without --held-back this runs the rest, which was tuned on.
"""

import argparse
import hashlib
import json
from collections import Counter, defaultdict
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

from adapters.toolkits.timing import resolve
from core.language.known import DEFAULT_LANGUAGE
from core.language.time_reading.reading import read_time
from core.language.times import Unclear

ZONE = ZoneInfo("UTC")


def is_held_back(case):
    return hashlib.sha256((case["lang"] + case["text"]).encode()).digest()[0] % 5 >= 2


def by_sordino(text, code, now):
    with suppress(Unclear):
        stamp = now.replace(tzinfo=ZONE).timestamp()
        timing = resolve(read_time(text, code), stamp, ZONE, DEFAULT_LANGUAGE)
        return datetime.fromtimestamp(timing.first, ZONE).replace(tzinfo=None)
    return None


def by_dateparser(text, code, now):
    import dateparser

    settings = {"RELATIVE_BASE": now, "PREFER_DATES_FROM": "future"}
    return dateparser.parse(text, languages=[code], settings=settings)


def outcome(case, moment):
    if moment is None:
        return "asked"
    # A day alone says nothing of the hour.
    width = 10 if case["grain"] == "day" else 19
    return "right" if moment.isoformat()[:width] == case["value"][:width] else "wrong"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("file", type=Path)
    parser.add_argument("--held-back", action="store_true")
    parser.add_argument("--show", action="store_true", help="print what was not read rightly")
    parser.add_argument("--as", dest="code", help="the turn's language, if not the phrase's")
    parser.add_argument("--dateparser", action="store_true", help="measure that library instead")
    options = parser.parse_args()
    read = by_dateparser if options.dateparser else by_sordino

    counts = defaultdict(Counter)
    for case in map(json.loads, options.file.read_text(encoding="utf-8").splitlines()):
        if is_held_back(case) != options.held_back:
            continue
        now = datetime.fromisoformat(case["reference"])
        result = outcome(case, moment := read(case["text"], options.code or case["lang"], now))
        for group in {case["lang"], "en" if case["lang"] == "en" else "others"}:
            counts[group][result] += 1
        if options.show and result != "right":
            print(result, case["lang"], repr(case["text"]), now, case["value"], moment)
    for group, count in sorted(counts.items()):
        shares = (
            f"{name} {count[name]:3} ({count[name] / count.total():4.0%})"
            for name in ("right", "wrong", "asked")
        )
        print(f"{group:7}{count.total():4}", *shares, sep="   ")


if __name__ == "__main__":
    main()
