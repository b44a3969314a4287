"""Stock Presidio, which our detector is compared with. It runs in an environment of its own.

Usage: PYTHON detection_peers.py < texts.json > result.json
"""

import json
import os
import sys
import time
from collections.abc import Callable

Finder = Callable[[str], list[tuple[int, int]]]

# Presidio's types that the data labels. Its places and dates would only count against it.
ENTITIES = [
    *("PERSON", "EMAIL_ADDRESS", "PHONE_NUMBER", "CREDIT_CARD"),
    *("US_SSN", "IBAN_CODE", "IP_ADDRESS"),
]


def presidio() -> Finder:
    # Makes the e-mail recogniser use its bundled suffix list.
    os.environ["TLDEXTRACT_PUBLIC_SUFFIX_LIST_URLS"] = ""
    from presidio_analyzer import AnalyzerEngine
    from presidio_analyzer.nlp_engine import SpacyNlpEngine

    engine = SpacyNlpEngine([{"lang_code": "en", "model_name": "en_core_web_sm"}])
    analyzer = AnalyzerEngine(nlp_engine=engine)
    return lambda text: [(r.start, r.end) for r in analyzer.analyze(text, "en", ENTITIES)]


def main() -> None:
    find = presidio()
    texts = json.load(sys.stdin)
    find("A first call, for Ann Lee at a@example.com, warms it up.")
    start = time.process_time()
    spans = [find(text) for text in texts]
    json.dump({"spans": spans, "seconds": time.process_time() - start}, sys.stdout)


if __name__ == "__main__":
    main()
