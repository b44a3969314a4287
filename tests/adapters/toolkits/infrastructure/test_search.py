"""How the filter reads a query, against the benchmark's made-up machine."""

from pathlib import Path

import platformdirs
import pytest
from hypothesis import given
from hypothesis import strategies as st

from adapters.embedding.model import Embedder
from adapters.toolkits.infrastructure.search.glossary import Glossary
from adapters.toolkits.infrastructure.search.matching import search
from adapters.toolkits.infrastructure.search.reading import read_query
from core.errors import SetupError
from tests.benchmarks.machine_filter import NODES, TUNING, is_right

# Neither the glossary nor the sentence model knows these words, and the notice says so.
UNKNOWN_WORDS = (
    "suspended containers",
    "leftover images",
    "runing contianers",
    "contenedores detenidos",
    "containers that have died",
)
CONTAINERS = {"resource_types": ["container"]}


def found(query, embed=None):
    return search(read_query(query, NODES, Glossary(embed)), NODES)


@pytest.fixture(scope="module")
def embed():
    return Embedder(Path(platformdirs.user_cache_dir("sordino"))).embed


@pytest.mark.models
def test_the_wordings_that_it_was_tuned_on(embed):
    wrong = [query for query in TUNING if not is_right(found(query, embed), TUNING[query])]

    assert [query for query in wrong if query not in UNKNOWN_WORDS] == []
    assert all(found(query, embed).plan.not_understood for query in wrong)


@pytest.mark.models
def test_a_status_is_found_by_its_meaning(embed):
    assert found("сломанные контейнеры", embed).plan.statuses == ["broken"]


def test_without_the_sentence_model_such_a_word_is_reported():
    def absent(texts):
        raise SetupError("not downloaded")

    assert found("сломанные контейнеры", absent).plan.not_understood == ["сломанные"]


@pytest.mark.parametrize(
    ("query", "plan"),
    [
        (
            "show all postgres containers listening on 5432",
            {"terms": ["postgres"], "ports": [5432], **CONTAINERS},
        ),
        ("Processes on port 80 or :443?", {"resource_types": ["process"], "ports": [80, 443]}),
        ("listening ports", {"resource_types": ["port"], "statuses": ["listening"]}),
        ("services in project shop", {"terms": ["shop"], "resource_types": ["service"]}),
        ("images not in use", {"resource_types": ["image"], "statuses": ["unused"]}),
        ("redis, postgres:17", {"terms": ["redis", "postgres:17"], "match": "any"}),
        ('"paused" without nginx', {"terms": ["paused"], "excluded_terms": ["nginx"]}),
        ("pid 700", {"terms": ["700"]}),
        ("show me everything", {}),
        ("not running", {"excluded_statuses": ["running"]}),
        ("läuft nicht", {"excluded_statuses": ["running"]}),
        ("containers not using redis", {"excluded_terms": ["redis"], **CONTAINERS}),
        ("postgres 15 or 17", {"terms": ["postgres:15", "postgres:17"], "match": "any"}),
        ("nginx 80", {"terms": ["nginx"], "ports": [80]}),
        ("ports > 8000", {"resource_types": ["port"], "port_ranges": [(8001, 65535)]}),
        (
            "containers which do not listen on any port",
            {"excluded_port_ranges": [(1, 65535)], **CONTAINERS},
        ),
        ("billing containers", {"not_understood": ["billing"], **CONTAINERS}),
        ("postgres 16", {"terms": ["postgres:16"], "unknown_names": ["postgres:16"]}),
    ],
)
def test_words_become_a_plan(query, plan):
    assert read_query(query, NODES, Glossary()).model_dump(exclude_defaults=True) == plan


WORDS = "not but or and on to between below port ports 0 1 80 17 99999 running used redis image , -"


@given(st.text(max_size=60) | st.lists(st.sampled_from(WORDS.split()), max_size=9).map(" ".join))
def test_any_query_gives_a_plan(query):
    assert all(0 < port < 2**16 for port in found(query).plan.shown()["ports"])
