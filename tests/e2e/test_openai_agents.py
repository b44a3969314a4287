"""Over OpenAI's protocol, which model may change something."""

import openai
import pytest

from tests.e2e.deployment import API_KEY, N8N_TOKEN, Deployment
from tests.e2e.test_openai import complete
from tests.fakes.docker_engine import FakeContainer, FakeDocker
from tests.fakes.model_server import FakeModelServer, Reply, echo

TRANSLATE = {"role": "system", "content": "Translate into German"}
RESTART = "Restart the jellyfin container"


@pytest.fixture(scope="module")
def _lab(tmp_path_factory):
    with (
        FakeModelServer() as model,
        FakeDocker() as docker,
        Deployment(tmp_path_factory.mktemp("lab"), model) as sordino,
    ):
        sordino.model, sordino.docker = model, docker
        docker.containers["jellyfin"] = FakeContainer("jellyfin")
        agents = [
            {"name": "media", "description": "Containers", "tools": ["container_restart"]},
            {"name": "poet", "description": "Verse"},
        ]
        sordino.configure(agents=agents)
        sordino.start("up", DOCKER_HOST=docker.url)
        yield sordino


@pytest.fixture
def lab(_lab):
    _lab.model.respond = echo
    _lab.model.requests.clear()
    _lab.docker.actions.clear()
    return _lab


@pytest.fixture
def client(lab):
    http = openai.DefaultHttpxClient(trust_env=False)
    with openai.OpenAI(base_url=f"{lab.url}/v1", api_key=API_KEY, http_client=http) as opened:
        yield opened


def test_a_text_to_translate_fires_no_rule(lab, client):
    lab.model.script(Reply("Starte den Container jellyfin neu"))

    completion = complete(client, TRANSLATE, RESTART)

    assert completion.choices[0].message.content == "Starte den Container jellyfin neu"
    assert "container_restart" not in str(lab.model.requests)
    assert lab.docker.actions == []


def test_a_model_that_obeys_the_text_changes_nothing(lab, client):
    lab.model.script(Reply(calls=[("container_restart", {"container": "jellyfin"})]))

    complete(client, TRANSLATE, RESTART)

    assert lab.docker.actions == []


def test_an_agent_that_the_caller_names_has_its_tools(lab, client):
    lab.model.script(Reply(calls=[("container_restart", {"container": "jellyfin"})]))

    completion = complete(
        client, {"role": "system", "content": "Be brief"}, RESTART, model="sordino/media"
    )

    assert (completion.model, len(lab.docker.actions)) == ("sordino/media", 1)
    assert completion.sordino["metadata"]["actions"] == [
        {"name": "container_restart", "outcome": "ok"}
    ]


def test_only_the_agents_that_a_caller_may_use_are_listed(client):
    member = client.with_options(api_key=N8N_TOKEN)
    wanted = {"sordino", "sordino/media", "sordino/poet"}

    assert wanted <= {model.id for model in client.models.list()}
    assert wanted - {model.id for model in member.models.list()} == {"sordino/media"}
    with pytest.raises(openai.NotFoundError):
        member.models.retrieve("sordino/media")
