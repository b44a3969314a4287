"""OpenAPI descriptions for tests, and the tools that are made of them."""

import json

from hypothesis import strategies as st

from adapters.toolkits.rest.openapi.api import read_api
from adapters.toolkits.rest.openapi.entry import ApiEntry
from adapters.toolkits.rest.service import rest_tools
from tests.fakes.mcp_whitelists import run

KEY = "key-of-the-shop"
TEXT = {"type": "string"}


def ref(name):
    return {"$ref": f"#/components/schemas/{name}"}


def fields(*required, **properties):
    return {"type": "object", "properties": properties, "required": list(required)}


def body(schema, kind="application/json", **media):
    return {"requestBody": {"content": {kind: {"schema": schema, **media}}}}


def parameter(name, in_="query", schema=TEXT, **more):
    return {"name": name, "in": in_, "schema": schema, **more}


def described(routes, schemas=None, **more):
    """``routes`` maps "post /orders" to an operation, whose id is "act" unless it has another."""
    paths = {}
    for route, operation in routes.items():
        method, path = route.split(" ")
        paths.setdefault(path, {})[method] = {"operationId": "act", **operation}
    return {"openapi": "3.0.3", "paths": paths, "components": {"schemas": schemas or {}}, **more}


def entry(source, **keys):
    given = {"name": "shop", "openapi": str(source), "operations": ["act"]} | keys
    return ApiEntry.model_validate(given, context={"KEY": KEY})


class Api:
    def __init__(self, folder, service):
        self.file, self.service = folder / "openapi.json", service

    def of(self, *description, **keys):
        self.file.write_text(json.dumps(described(*description)))
        return self.read(self.file, **{"base_url": f"{self.service.url}/v1"} | keys)

    def read(self, source, **keys):
        self.declarations, checks = read_api(entry(source, **keys))
        self.said = "\n".join(check.finding for check in checks if check.verdict != "ok")
        return self

    @property
    def tools(self):
        return {tool.name: tool for tool in rest_tools(self.declarations)}

    @property
    def properties(self):
        return self.declarations[0].parameters["properties"]

    def sent(self, **arguments):
        (tool,) = self.tools.values()
        assert tool.schema.problems(arguments) == []
        run(tool, **arguments)
        return self.service.received[-1]


_KEYS = st.sampled_from(
    [
        *("$ref", "type", "properties", "required", "items", "allOf", "oneOf", "anyOf", "enum"),
        *("const", "nullable", "description", "format", "name", "in", "schema", "style", "content"),
    ]
)
_WORDS = ["object", "array", "string", "null", "query", "path", "a", "#/components/schemas/A"]
ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers(-9, 9) | st.sampled_from(_WORDS),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(_KEYS, inner, max_size=4),
    max_leaves=12,
)
