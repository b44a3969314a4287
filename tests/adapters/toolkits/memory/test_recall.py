"""Which facts reach the model, with the real sentence model."""

import shutil
from pathlib import Path

import numpy as np
import pytest
from sqlalchemy import select, update

from adapters.embedding.model import DIMENSIONS, VERSION, Embedder
from adapters.store.facts import facts
from adapters.toolkits.memory import toolkit
from tests.house import House
from tests.understanding import CACHE, Unreachable

FIXTURE = Path(__file__).parents[3] / "fixtures" / "55a6df9.db"
FACTS = {
    "Leeds": "I live in Leeds",
    "Volvo": "my car is a Volvo",
    "медсестрой": "я работаю медсестрой",
}


def recalled(house, text):
    house.say("/clear")
    house.model.requests.clear()
    house.say(text)
    sent = str(house.model.requests)
    return [word for word in (*FACTS, "walnuts") if word in sent]


def tell(house, embedder):
    house.use(toolkit.build(house.database, embedder))
    for fact in FACTS.values():
        house.say(f"Remember that {fact}")


def embedders(house):
    with house.database.read() as connection:
        return set(connection.scalars(select(facts.c.embedder)))


def test_a_fact_is_found_across_languages_and_only_when_it_bears_on_the_request(house):
    tell(house, Embedder(CACHE))

    assert recalled(house, "wo wohne ich") == ["Leeds"]
    assert recalled(house, "какая у меня машина") == ["Volvo"]
    assert "медсестрой" in recalled(house, "where do I work?")
    assert recalled(house, "wie hoch ist die Zugspitze") == []


def test_without_the_model_stems_find_a_fact_in_any_script(house):
    tell(house, Unreachable())

    assert recalled(house, "где я работал") == ["медсестрой"]
    assert recalled(house, "где я живу") == []


@pytest.fixture
def old(tmp_path, model, rules):
    shutil.copy(FIXTURE, tmp_path / "sordino.db")
    with House(f"sqlite:///{tmp_path}/sordino.db", model, rules, tmp_path) as house:
        with house.database.write() as connection:
            # As a request would have left them, with the model of that release.
            vector = np.eye(DIMENSIONS, dtype="<f2")[0].tobytes()
            connection.execute(update(facts), {"vector": vector})
        yield house


def test_facts_of_an_earlier_model_are_recalled_before_the_chore_has_run(old):
    old.use(toolkit.build(old.database, Embedder(CACHE)))

    assert recalled(old, "¿tengo alguna alergia?") == ["walnuts"]


def test_the_chore_embeds_them_again_once_the_model_can_be_had(old):
    for embedder, expected in ((Unreachable(), None), (Embedder(CACHE), VERSION)):
        (chore,) = toolkit.build(old.database, embedder).chores
        chore.run()
        assert embedders(old) == {expected}
