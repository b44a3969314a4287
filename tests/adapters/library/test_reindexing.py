"""The index follows a change of the stemmer or of the embedding model by itself."""

import numpy as np
import pytest

from adapters.embedding.model import DIMENSIONS
from adapters.library import index, readers
from adapters.store.documents.records import Details, Place

NOTE = b"---\ntags: [plumber]\n---\n" + b"The boilers stand in the cellar. " * 40


@pytest.fixture
def restart(each_house, tmp_path, monkeypatch):
    def restart(axis=0):
        library = index.Library(each_house.database, tmp_path)
        vector = np.eye(DIMENSIONS, dtype=np.float32)[axis]
        monkeypatch.setattr(library, "embed", lambda texts: np.array([vector] * len(texts)))
        return library

    monkeypatch.setattr("adapters.store.documents.records._RENEWED_AT_ONCE", 2)
    upload = Place("upload", each_house.person("ann"))
    restart().add(upload, Details("flat.md"), readers.read("markdown", NOTE))
    return restart


def scores(library, house, query):
    return {round(hit.score, 1) for hit in library.search(query, [house.person("ann")])}


def test_an_upload_is_reindexed_with_a_new_stemmer(restart, each_house, monkeypatch):
    monkeypatch.setattr(index, "STEMMER", "backwards")
    monkeypatch.setattr(index, "search_words", lambda text: [w[::-1] for w in text.split()])
    library = restart()
    assert scores(library, each_house, "boilers") == {1.0}

    library.renew_words()

    assert scores(library, each_house, "boilers") == scores(library, each_house, "plumber") == {1.3}
    assert not library.records.with_outdated_words()
    # Without a vector for the query, only the full-text index can find them.
    monkeypatch.setattr(index, "is_in_latin_letters", lambda _: False)
    assert scores(library, each_house, "boilers") == {0.7}


def test_vectors_of_another_model_are_not_used_and_are_made_anew(restart, each_house, monkeypatch):
    monkeypatch.setattr(index, "VERSION", "other")
    monkeypatch.setattr("adapters.library.vectors.VERSION", "other")
    library = restart(axis=1)
    assert scores(library, each_house, "boilers") == {0.7}

    library.add_missing_vectors()

    assert scores(library, each_house, "boilers") == {1.3}
    assert not library.records.without_vectors()
