"""The index follows a change of the stemmer or of the embedding model by itself."""

import numpy as np
import pytest
from structlog.testing import capture_logs

from adapters.embedding.model import DIMENSIONS
from adapters.library import index, readers
from adapters.store.documents.records import Details, Place
from adapters.toolkits.documents import toolkit as documents

NOTE = b"---\ntags: [plumber]\n---\n" + b"The boilers stand in the cellar. " * 40
BY_WORDS, BY_MEANING, BY_BOTH = {0.75}, {1.0}, {1.35}


@pytest.fixture
def restart(each_house, tmp_path, monkeypatch):
    def restart(axis=0):
        vector = np.eye(DIMENSIONS, dtype=np.float32)[axis]
        monkeypatch.setattr(
            "adapters.embedding.model.Embedder.embed",
            lambda _, texts, **__: np.tile(vector, (len(texts), 1)),
        )
        return index.Library(each_house.database, tmp_path)

    monkeypatch.setattr("adapters.store.documents.records._RENEWED_AT_ONCE", 2)
    upload = Place("upload", each_house.person("ann"))
    restart().add(upload, Details("flat.md"), readers.read("markdown", NOTE))
    return restart


def scores(library, house, query):
    return {round(hit.score, 2) for hit in library.search(query, [house.person("ann")])}


def change_embedder(monkeypatch):
    for module in ("index", "vectors", "search"):
        monkeypatch.setattr(f"adapters.library.{module}.EMBEDDER", "other")


def test_an_upload_is_reindexed_with_a_new_stemmer(restart, each_house, monkeypatch):
    monkeypatch.setattr(index, "STEMMER", "backwards")
    monkeypatch.setattr(index, "search_words", lambda text: [w[::-1] for w in text.split()])
    monkeypatch.setattr(index, "forms_of", lambda word: [word[::-1]])
    library = restart()
    assert scores(library, each_house, "boilers") == BY_MEANING

    library.catch_up()

    for word in ("boilers", "plumber"):
        assert scores(library, each_house, word) == BY_BOTH
    assert not library.records.with_outdated_words()
    # Without vectors, only the full-text index can find them.
    change_embedder(monkeypatch)
    assert scores(restart(), each_house, "boilers") == BY_WORDS


def test_vectors_of_another_model_are_not_used_and_are_made_anew(restart, each_house, monkeypatch):
    change_embedder(monkeypatch)
    monkeypatch.setattr(index, "_LOG_SECONDS", -1)
    library = restart(axis=1)
    each_house.use(documents.build(library, []))
    assert scores(library, each_house, "boilers") == BY_WORDS
    assert "indexed 0 of 3 passages" in each_house.say("/vault", user="ann").response

    with capture_logs() as logged:
        library.catch_up()

    assert scores(library, each_house, "boilers") == BY_BOTH
    assert "indexed" not in each_house.say("/vault", user="ann").response
    assert (logged[-1]["passages_done"], logged[-1]["passages"]) == (3, 3)


@pytest.mark.parametrize(
    ("name", "stored"),
    [
        ("help.txt", "Q: Do you wrap gifts?\nA: No.\nQ: Is it far?\nA: " + "Very far. " * 60),
        ("help.csv", "Frage: Do you wrap gifts?; Antwort: No.\n\nFrage: Is it far?; Antwort: Yes."),
    ],
    ids=["text", "table"],
)
def test_a_stored_upload_is_read_again_as_an_faq(restart, each_house, monkeypatch, name, stored):
    ann = each_house.person("ann")
    with monkeypatch.context() as earlier:
        earlier.setattr("adapters.library.splitting.with_entries", lambda sections, _: sections)
        earlier.setattr(index, "STEMMER", "earlier")
        restart().add(Place("faq", ann), Details(name), readers.read("plain", stored.encode()))
    library = restart()
    assert library.faq_entries([ann]) == {}

    library.catch_up()

    gifts, _ = entries = library.faq_entries([ann, "guests"])[ann]
    assert (gifts.piece.question, gifts.piece.answer) == ("Do you wrap gifts?", "No.")
    assert library.faq_entries([ann])[ann] is entries
    assert library.faq_entries(["guests"]) == {}
    assert library.search("wrapping", [ann])[0].stored == gifts
    assert library.records.backlog() == (5, 5)
