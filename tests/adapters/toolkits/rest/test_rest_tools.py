from base64 import b64decode

import pytest

from adapters.toolkits.rest.declaration import RestDeclaration
from adapters.toolkits.rest.service import MAX_RESPONSE_BYTES, rest_tools
from core.identity import Role
from core.tools.context import ToolContext
from core.tools.declaration import ToolError
from tests.servers import free_port


def caller(url, **fields):
    schema = {"type": "object", "properties": {"id": {}, "q": {}, "scope": {}}}
    entry = {"name": "t", "description": "d", "url": url, "parameters": schema, "reach": "local"}
    declared = RestDeclaration.model_validate(entry | fields, context={"KEY": "key-of-the-crm"})
    (tool,) = rest_tools([declared])
    return lambda **arguments: tool.run(ToolContext("run", Role.MEMBER), arguments)


def test_arguments_stay_text_in_the_path_and_the_query(service):
    call = caller(f"{service.url}/people/{{id}}/orders?scope=own", method="get")

    call(id="../a b?c#d", q=["x&y=1", True], scope="all")

    expected = "/people/..%2Fa%20b%3Fc%23d/orders?scope=own&q=x%26y%3D1&q=true"
    assert [(r.method, r.path) for r in service.received] == [("GET", expected)]
    with pytest.raises(ToolError):
        call(id="..")


def test_a_post_carries_the_rest_as_json_and_no_cookie(service):
    service.respond = lambda request: (200, b"plain", {"Set-Cookie": "user=ana"})
    call = caller(f"{service.url}/{{id}}")

    assert [call(id=7, q={"a": [1]}) for _ in range(2)] == ["plain", "plain"]

    request = service.received[-1]
    assert (request.path, request.json) == ("/7", {"q": {"a": [1]}})
    assert "cookie" not in map(str.lower, request.headers)


def test_a_key_is_sent_and_hidden_when_it_is_echoed(service):
    service.respond = lambda request: (401, {"bad": [request.headers["Authorization"][7:]]})

    with pytest.raises(ToolError) as failure:
        caller(service.url, headers={"Authorization": "Bearer ${KEY}"})()

    assert service.received[0].headers["Authorization"] == "Bearer key-of-the-crm"
    assert (failure.value.message, failure.value.detail) == (
        "The service answered HTTP 401.",
        {"bad": ["(hidden)"]},
    )


def test_an_escaped_password_in_the_url_is_hidden_when_it_is_echoed(service):
    service.respond = lambda request: (200, b64decode(request.headers["Authorization"][6:]))

    assert caller(service.url.replace("//", "//ann:p%40ssword@"))() == "ann:(hidden)"


@pytest.mark.parametrize(
    ("answer", "said"),
    [
        ((302, b"", {"Location": "/elsewhere"}), "HTTP 302"),
        ((200, b"x" * (MAX_RESPONSE_BYTES + 1)), "more than 10 MB"),
        ((200, b"\x89PNG\0\0"), "binary"),
    ],
    ids=["redirect", "huge", "binary"],
)
def test_an_unusable_answer_is_an_error(service, answer, said):
    service.respond = lambda request: answer

    with pytest.raises(ToolError) as failure:
        caller(service.url)()

    assert said in failure.value.message
    assert len(service.received) == 1


def test_an_unreachable_service_does_not_give_its_url_away():
    with pytest.raises(ToolError) as failure:
        caller(f"http://127.0.0.1:{free_port()}/?key=${{KEY}}")()

    assert failure.value.message == "The service could not be reached (ConnectError)."
