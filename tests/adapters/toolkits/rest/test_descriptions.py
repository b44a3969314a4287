"""Reading an OpenAPI description from a file or a server."""

from contextlib import ExitStack

import pytest
from hypothesis import given, settings
from ruamel.yaml import YAML

from adapters.toolkits.rest import toolkit
from adapters.toolkits.rest.openapi.yaml_data import yaml_data
from adapters.toolkits.spec import Services
from core.errors import SetupError
from tests.adapters.toolkits.rest.descriptions import (
    ANYTHING,
    KEY,
    TEXT,
    body,
    described,
    entry,
    fields,
)
from tests.fakes.service import FakeService


def test_no_description_leads_to_another_server(api, service):
    with FakeService() as other:
        routes = {
            "post /own": body({"$ref": "parts/order.json#/Order"}),
            "post /ref": {"operationId": "ref", **body({"$ref": f"{other.url}/a.json"})},
            "post /moved": {"operationId": "moved", **body({"$ref": "moved.json"})},
            "get /server": {"operationId": "server", "servers": [{"url": other.url}]},
        }
        servers = [{"url": other.url}, {"url": "/{v}", "variables": {"v": {"default": "v2"}}}]
        pages = {
            "/openapi.json": (200, described(routes, servers=servers)),
            "/parts/order.json": (200, {"Order": fields(id={"$ref": "#/Id"}), "Id": TEXT}),
            "/moved.json": (302, b"", {"Location": other.url}),
        }
        service.respond = lambda request: pages.get(request.path, (200, {}))
        keys = {"defaults": {"headers": {"X-Key": "${KEY}"}}}
        api.read(
            f"{service.url}/openapi.json", operations=["act", "ref", "moved", "server"], **keys
        )

        assert api.sent(id="7").path == "/v2/own"
        assert [line.split()[0] for line in api.said.splitlines()] == ["ref", "moved", "server"]
        assert other.received == []
        assert service.received[0].headers["X-Key"] == KEY

        service.received.clear()
        api.read(f"{service.url}/openapi.json", base_url=other.url, **keys)
        assert not any("X-Key" in request.headers for request in service.received)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_yaml_as_people_write_it(api, tmp_path, encoding):
    (tmp_path / "country.yml").write_text("type: string\nenum: [NO, SE, 2027-03-01, 1]")
    text = """
        openapi: 3.0
        x-usual: &usual {in: query, required: true}
        paths:
          /a:
            parameters: [{<<: *usual, name: on, schema: {$ref: country.yml}}]
            get: {summary: Bücher für den Herbst, responses: {200: {description: OK}}}
    """
    api.file.write_bytes(text.replace("\n", "\r\n").encode(encoding))
    api.read(api.file, base_url=api.service.url, operations=["GET /a"])

    assert api.tools["GET_a"].description == "Bücher für den Herbst."
    assert api.properties == {"on": TEXT | {"enum": ["NO", "SE", "2027-03-01", "1"]}}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("<!doctype html>", "it is a web page"),
        ('{"swagger": "2.0"}', "it is Swagger 2"),
        ("", "it is not OpenAPI 3"),
        ("a: [\nb: c: d", "see line 2"),
        ("[" * 300 + "a", "nested more than 200 deep"),
    ],
    ids=range(5),
)
def test_a_file_that_is_no_description_stops_the_start(api, content, cause):
    api.file.write_text(content)
    with pytest.raises(SetupError, match=cause):
        toolkit.build(
            (), [entry(api.file, base_url=api.service.url)], Services(None, None, ExitStack())
        )


def test_an_api_that_is_down_at_the_start_joins_later(service):
    service.respond = lambda _: (503, b"")
    entries = [entry(f"{service.url}/openapi.json")]
    with ExitStack() as exits:
        with pytest.raises(SetupError, match="HTTP 503"):
            toolkit.build((), entries, Services(None, None, exits, is_reload=True))
        built = toolkit.build((), entries, Services(None, None, exits))
        assert built.changing_tools() == ()

        service.respond = lambda _: (200, described({"get /a": {}}))
        built.chores[0].run()

        assert [tool.name for tool in built.changing_tools()] == ["act"]


@settings(max_examples=30)
@given(ANYTHING)
def test_yaml_gives_what_was_written(tmp_path_factory, data):
    file = tmp_path_factory.getbasetemp() / "any.yaml"
    YAML(typ="safe", pure=True).dump(data, file)

    assert yaml_data(file.read_text()) == data
