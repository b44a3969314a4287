"""How well and how quickly documents are searched.

    python -m tests.benchmarks.document_search [--passages N] [--embed N] [--database URL]

The large library is the prose of the installed Python packages. Embedding all of it takes minutes,
so only --embed passages get their own vectors, and each other one a blend of three of those.
"""

import argparse
import ast
import random
import statistics
import sysconfig
import tempfile
import time
from itertools import islice
from pathlib import Path

import numpy as np

from adapters.library.index import Library
from adapters.library.readers.reading import ParsedDocument
from adapters.library.recall import recall
from adapters.library.splitting import split
from adapters.library.sync import Sync
from adapters.store.database import Database
from adapters.store.documents.records import Details, Place
from adapters.store.documents.tables import NUMBER_BITS
from adapters.store.keys import unlock
from adapters.store.migrate import migrate
from bot.config.settings import settings_from
from core.identity import Audience, Role
from core.tools.context import ToolContext
from tests.adapters.library.samples import FILES, QUESTIONS, UNRELATED

CACHE = settings_from({}).sordino_cache
OPERATOR = ToolContext("run", Role.OPERATOR)
PER_DOCUMENT = 25
TECHNICAL = (
    *("How do I set a timeout on a connection?", "What does the default value of axis mean?"),
    *("Which exception is raised when the file is missing?", "How are dates parsed?"),
    *("convert an array to a string", "What is the maximum size of the pool?", "TLS certificate"),
    *("How can I cancel a running task?", "Is the object safe to share between threads?"),
    "Why does the request return an error when the list of parameters is empty?",
)


class Blending(Library):
    """Stands in for the model once it has made enough vectors, while the library is filled."""

    def __init__(self, database, own):
        super().__init__(database, CACHE)
        self.own, self.made, self.draw = own, [], random.Random(1)

    def embed(self, texts):
        if len(self.made) < self.own:
            self.made += list(vectors := super().embed(texts))
            return vectors
        blends = np.array([np.sum(self.draw.sample(self.made, 3), axis=0) for _ in texts])
        return blends / np.linalg.norm(blends, axis=1, keepdims=True)


def opened(url):
    migrate(database := Database(url))
    unlock(database, ["benchmark"])
    return database


def prose():
    """Passages, without end."""
    files = sorted(Path(sysconfig.get_path("purelib")).rglob("*.py"))
    random.Random(1).shuffle(files)
    while True:
        for file in files:
            reading = ParsedDocument()
            for node in ast.walk(ast.parse(file.read_bytes())):
                if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef):
                    reading.add(ast.get_docstring(node) or "")
            yield from (p.text for p in split(reading.sections) if len(p.text) > 200)


def fill(database, passages, own):
    library, texts = Blending(database, own), prose()
    for number in range(passages // PER_DOCUMENT):
        reading = ParsedDocument()
        for text in islice(texts, PER_DOCUMENT):
            reading.add(text)
        audience = Audience.GUESTS if number % 50 == 0 else Audience.OPERATORS
        library.add(Place(str(number), shelf=audience), Details(f"{number}.txt"), reading)


def relevance(library, label):
    turn = ToolContext(label, Role.OPERATOR)
    found = {question: recall(library, turn, question) for question in QUESTIONS}
    answered = sum(any(QUESTIONS[q] in p.text for p in given) for q, given in found.items())
    mean = statistics.mean(len(given) for given in found.values() if given)
    needless = sum(bool(recall(library, turn, request)) for request in UNRELATED)
    print(
        f"{label}: {answered} of {len(QUESTIONS)} questions get their passage ({mean:.1f} passages "
        f"each); {needless} of {len(UNRELATED)} unrelated requests get any"
    )


def speed(library, context):
    shelves, embedding, searching = library.shelves_for(context), [], []
    for question in [*QUESTIONS, *TECHNICAL * 3] * 5:
        began = time.perf_counter()
        library.embed([question])
        between = time.perf_counter()
        library.search(question, shelves)
        searching.append(time.perf_counter() - between)
        embedding.append(between - began)
    count = sum(document.passage_count for document in library.records.on(shelves))
    embed, search = statistics.median(embedding), statistics.median(searching)
    worst = statistics.quantiles(searching, n=20)[-1] / statistics.quantiles(embedding, n=20)[-1]
    print(
        f"{context.role}, who may read {count:,} passages: a search, its "
        f"embedding included, takes {search * 1000:.1f} ms, {search / embed:.1f} times the "
        f"embedding's {embed * 1000:.1f} ms ({worst:.1f} times at the 95th percentile)"
    )
    return search / embed


def shortlist(library, database):
    with database.read() as connection:
        matrix = library._vector_cache.matrix(connection, library._vector_cache.listing(connection))
    kept = []
    for query in library.embed([*QUESTIONS, *TECHNICAL]):
        exact = matrix.cosines(query, matrix.ids)
        best = sorted(exact, key=exact.get)[-3:]
        kept += [id_ in matrix.nearest(query, library.shelves_for(OPERATOR), 3) for id_ in best]
    size = (matrix.vectors.nbytes + matrix.signs.nbytes + 2 * matrix.ids.nbytes) / 2**20
    documents = len(np.unique(matrix.ids >> NUMBER_BITS))
    print(f"The shortlist keeps {statistics.mean(kept):.1%} of the three nearest passages")
    print(f"The vectors of {documents:,} documents take {size:.0f} MB")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--passages", type=int, default=50_000)
    parser.add_argument("--embed", type=int, default=2_000)
    parser.add_argument("--database", help="the URL of an empty database (a temporary SQLite one)")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        database = opened(options.database or f"sqlite:///{scratch}/library.db")
        library = Library(database, CACHE)
        (folder := Path(scratch, "files").resolve()).mkdir()
        for name, content in FILES.items():
            (folder / name).write_bytes(content)
        Sync(library).run(folder)
        relevance(library, "Six documents")
        if options.passages:
            fill(database, options.passages, options.embed)
            relevance(library, f"Among {options.passages:,} passages")
            shortlist(library, database)
            ratios = [speed(library, who) for who in (OPERATOR, ToolContext("run", Role.GUEST))]
            raise SystemExit(
                0 if max(ratios) <= 5 else "A search takes over 5 times its embedding."
            )


if __name__ == "__main__":
    main()
