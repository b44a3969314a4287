import json

from tests.adapters.toolkits.infrastructure.site import Site, publishing, quiet_port
from tests.fakes.docker_engine import FakeDocker
from tests.fakes.model_server import Reply
from tests.servers import eventually

OPERATOR = 3
BLOG = """# The blog.
services:
  db:
    image: postgres:17
    environment: {{POSTGRES_PASSWORD: hunter2}}
    ports:
      - "{}:5432"   # for psql
"""


def mending(body):
    """Looks for conflicts, proposes for the project that the result names, and reports."""
    last = body["messages"][-1]
    if last["role"] == "user":
        return Reply(calls=[("detect_port_conflicts", {})])
    result = json.loads(last["content"])
    if "project" in result:
        return Reply(calls=[("prepare_project", {"project": result["project"]})])
    return Reply(result["reply"])


def test_two_projects_claim_one_port_and_an_operator_mends_it_from_telegram(
    sordino, model, telegram, tmp_path
):
    def answer_to(act):
        count = len(telegram.texts(OPERATOR))
        act()
        return eventually(lambda: telegram.texts(OPERATOR)[count:])[0]

    with FakeDocker() as engine, quiet_port() as port:
        site = Site(tmp_path / "code", engine)
        blog = site.write("blog/compose.yaml", BLOG.format(port)) / "compose.yaml"
        shop = site.write("shop/compose.yaml", publishing(f"{port}:5432"))
        engine.compose(shop, "db", ports={port: 5432})
        model.respond = mending
        sordino.configure(folders={"projects": [str(site.root)]})
        sordino.start("up", TELEGRAM_OPERATORS=OPERATOR, DOCKER_HOST=engine.url)

        card = answer_to(lambda: telegram.send(OPERATOR, "Find port conflicts and fix them"))
        assert f'- "{port}:5432"\n+ "{port + 1}:5432"' in card
        assert blog.read_text() == BLOG.format(port)

        report = answer_to(lambda: telegram.tap(OPERATOR, telegram.sent[-1], "Approve"))
        assert "no port conflict any more" in report
        assert blog.read_text() == BLOG.format(port + 1)

        after = answer_to(lambda: telegram.send(OPERATOR, "Any port conflicts?"))
        assert after == "No port conflicts in 2 projects."

        query = {"query": f"containers on {port}"}
        found = sordino.http.post("/api/v1/intelligence/filter", json=query).json()
        assert found["matched_node_ids"] == ["container:shop-db-1"]

    assert len(model.requests) == 3
    assert "hunter2" not in json.dumps([model.requests, telegram.texts(OPERATOR)])
