"""How often a question's passage reaches a small model's prompt, and how often a needless one does.

    python -m tests.benchmarks.document_search [--xquad FOLDER] [--requests FILE] [--passages N]

--xquad holds passages.jsonl and questions.jsonl, and --requests a {"text"} a line. Every set is
halved by a hash, and without --held-back this runs the halves that were tuned on. Each request goes
through the real understanding and choice of tools, and so meets the real bar of relevance.

The large library is prose from the installed Python packages. Embedding all of it would take most
of an hour, so each passage is three of --sentences sentences, whose vectors are reused.
"""

import argparse
import ast
import json
import random
import sysconfig
import tempfile
import time
import zlib
from collections import defaultdict
from itertools import islice
from pathlib import Path
from statistics import mean, median

import numpy as np

from adapters.library import readers
from adapters.library.index import Library
from adapters.library.recall import recall
from adapters.library.splitting import sentences
from adapters.library.vectors import packed
from adapters.store.database import Database
from adapters.store.documents.records import Details, IndexedPiece, Piece, Place
from adapters.store.keys import unlock
from adapters.store.migrate import migrate
from core.identity import Role
from core.routing.retrieval import Retriever
from core.tokens import estimate
from core.tools.context import ToolContext
from core.tools.occasion import Occasion
from tests.adapters.library.household import ASKED, PAPERS
from tests.benchmarks.retrieval import built_in
from tests.understanding import CACHE, UNDERSTANDING

PAIRS = ("en en", "de de", "es es", "ru ru", "de en", "es en", "ru en", "en de", "es ru")
EVERY_NTH_ACROSS, PER_DOCUMENT = 4, 25


def lines(file):
    return [json.loads(line) for line in file.read_text().splitlines()]


class Bench:
    def __init__(self, url):
        migrate(database := Database(url))
        unlock(database, ["benchmark"])
        self.database, self.library = database, Library(database, CACHE)
        self.tools = built_in()
        self.retriever, self.turns = Retriever(self.tools), 0

    def add(self, name, reading):
        self.library.add(Place(name, shelf="guests"), Details(name), reading)

    def recalled(self, text):
        meaning, self.turns = UNDERSTANDING.read(text), self.turns + 1
        fits = self.retriever.rank(text, self.tools, UNDERSTANDING)
        wanted = frozenset(fit.tool.name for fit in fits if fit.is_wanted)
        occasion = Occasion(meaning.kind, wanted, "small")
        context = ToolContext(str(self.turns), Role.OPERATOR, occasion=occasion)
        return [] if meaning.is_small_talk else recall(self.library, context, text)

    def found(self, label, cases):
        """A case is a question, its document or None, and words of the answer."""
        results = [(self.recalled(question), *rest) for question, *rest in cases]
        answers = mean(any(words in p.text for p in given) for given, _, words in results)
        right = mean(any(p.source.title == name for p in given) for given, name, _ in results)
        tokens = mean(sum(estimate(p.text) for p in given) for given, *_ in results)
        documents = f"the right document {right:.1%}, " * (results[0][1] is not None)
        print(f"{label}, {len(results)}: {documents}the answer {answers:.1%}, {tokens:.0f} tokens")

    def needless(self, label, requests):
        share = mean(bool(self.recalled(text)) for text in requests)
        print(f"{label}, {len(requests)}: a needless passage {share:.1%}")


def xquad(scratch, folder, half, unrelated):
    """Each paragraph is a document, whose name tells nothing."""
    passages, questions = lines(folder / "passages.jsonl"), defaultdict(list)
    for q in half(lines(folder / "questions.jsonl"), lambda q: q["source"]):
        questions[q["lang"]].append(q)
    answers = {(q["lang"], q["source"]): q["answer"] for qs in questions.values() for q in qs}
    for written in dict.fromkeys(pair.split()[1] for pair in PAIRS):
        bench = Bench(f"sqlite:///{scratch}/{written}.db")
        for passage in (p for p in passages if p["lang"] == written):
            bench.add(passage["passage_id"], readers.read("plain", passage["text"].encode()))
        bench.library.tend()
        for asked in (pair.split()[0] for pair in PAIRS if pair.endswith(written)):
            cases = [
                (q["question"], q["passage_id"], answers[written, q["source"]])
                for q in questions[asked][:: 1 if asked == written else EVERY_NTH_ACROSS]
            ]
            bench.found(f"XQuAD, asked in {asked}, written in {written}", cases)
        if written == "en" and unrelated:
            bench.needless("XQuAD, unrelated requests", unrelated)


def prose():
    files = sorted(Path(sysconfig.get_path("purelib")).rglob("*.py"))
    random.Random(1).shuffle(files)
    for file in files:
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef):
                text = " ".join((ast.get_docstring(node) or "").split("\n\n")[0].split())
                yield from (text[a:b].strip() for a, b in sentences(text) if 40 < b - a < 160)


def fill(library, passages, different):
    seen = set()
    pool = list(islice((s for s in prose() if not (s in seen or seen.add(s))), different))
    vectors = dict(zip(pool, map(packed, library.embed(pool, remember=False)), strict=True))
    draw, keys_of = random.Random(1), library._word_keys()
    for number in range(passages // PER_DOCUMENT):
        details, batch = Details(f"{number}.txt"), []
        for some in (draw.sample(pool, 3) for _ in range(PER_DOCUMENT)):
            piece, its = Piece("\n\n".join(some)), b"".join(map(vectors.get, some))
            batch.append(IndexedPiece(piece, keys_of(details, piece), its))
        library.records.put(Place(str(number), shelf="operators"), details, [batch])


def cost(bench, questions):
    library, seconds = bench.library, defaultdict(list)
    for question in questions:
        for step, least in (("search", None), ("with the reranker", 0.4)):
            began = time.process_time()
            library.search(f"{question} {len(step)}", ["guests", "operators"], least=least)
            seconds[step].append(time.process_time() - began)
    print(", ".join(f"{step} {median(s) * 1000:.0f} ms" for step, s in seconds.items()), "of CPU")
    matrix = library._vector_cache._matrix[1]
    size = sum(map(np.size, (matrix.signs, matrix.ids))) * 8 + matrix.shelves.nbytes
    print(f"The vectors of {len(matrix.ids):,} sentences take {size / 2**20:.0f} MB in memory")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--xquad", type=Path)
    parser.add_argument("--requests", type=Path)
    parser.add_argument("--passages", type=int, default=0, help="the size of the large library")
    parser.add_argument("--sentences", type=int, default=8_000)
    parser.add_argument("--most", type=int, default=150, help="of the unrelated requests")
    parser.add_argument("--held-back", action="store_true")
    parser.add_argument("--database", help="the URL of an empty database (a temporary SQLite one)")
    options = parser.parse_args()

    def half(items, key=str):
        return [i for i in items if zlib.crc32(key(i).encode()) % 2 == options.held_back]

    unrelated = half(r["text"] for r in lines(options.requests)) if options.requests else []
    unrelated = random.Random(1).sample(unrelated, min(options.most, len(unrelated)))
    cases = [(question, None, ASKED[question]) for question in half(ASKED)]

    def household(label):
        bench.library.tend()
        bench.found(f"{label}, a household's questions", cases)
        if unrelated:
            bench.needless(f"{label}, unrelated requests", unrelated)

    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(options.database or f"sqlite:///{scratch}/library.db")
        for name, text in PAPERS.items():
            bench.add(name, readers.read("markdown", text.encode()))
        household("Three documents")
        if options.passages:
            fill(bench.library, options.passages, options.sentences)
            household(f"Among {options.passages:,} passages")
            cost(bench, half(ASKED))
        if options.xquad:
            xquad(scratch, options.xquad, half, unrelated)


if __name__ == "__main__":
    main()
