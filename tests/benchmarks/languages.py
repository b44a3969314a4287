"""How often a message changes the language rightly and wrongly.

    python -m tests.benchmarks.languages FILE... [--part tuning|held_out] [--show]

A file has a JSON object on each line, with ``text`` and, unless it is English, ``lang``.
"""

import argparse
import json
import zlib
from collections import Counter, defaultdict
from pathlib import Path

from adapters.embedding.languages import shown_language


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--part", choices=("tuning", "held_out"), default="tuning")
    parser.add_argument("--show", action="store_true", help="print each wrong change")
    given = parser.parse_args()
    counts = defaultdict(Counter)
    for path in given.files:
        for row in map(json.loads, path.read_text().splitlines()):
            text, code = row["text"], row.get("lang", "en")
            if zlib.crc32(text.encode()) % 2 != (given.part == "held_out"):
                continue
            kept = shown_language(text, code) or code
            taken = shown_language(text, "de" if code == "en" else "en")
            counts[code].update(messages=1, lost=kept != code, found=taken == code)
            counts[code].update(mistaken=taken not in ("", code, "de" if code == "en" else "en"))
            if given.show and kept != code:
                print(f"{code} -> {kept}: {text[:100]}")
    print("lost: it changed away from its own language. found: it changed to it from another.")
    for code, count in counts.items():
        print(code, dict(count))


if __name__ == "__main__":
    main()
