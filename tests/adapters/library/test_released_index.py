"""Documents that release 55a6df9 indexed are found at once, and are indexed anew by themselves."""

import shutil
from pathlib import Path

import pytest

from adapters.library.index import Library
from tests.house import House
from tests.understanding import CACHE

pytestmark = pytest.mark.models


def test_its_upload_is_found_by_words_at_once_and_then_in_another_language(tmp_path, model, rules):
    shutil.copy(Path(__file__).parents[2] / "fixtures/55a6df9.db", tmp_path / "sordino.db")
    with House(f"sqlite:///{tmp_path}/sordino.db", model, rules, tmp_path) as house:
        library, own = Library(house.database, CACHE), [house.person()]
        [by_words] = library.search("When is the boiler serviced?", own)
        assert (by_words.stored.title, by_words.by_sentence) == ("boiler.txt", [])
        assert library.search("Когда обслуживают котёл?", own) == []
        assert library.records.backlog() == (0, 1)

        library.catch_up()

        assert library.records.backlog() == (1, 1)
        assert library.search("Когда обслуживают котёл?", own)[0].stored.title == "boiler.txt"
