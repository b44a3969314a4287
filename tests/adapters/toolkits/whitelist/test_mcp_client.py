import json
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import psutil
import pytest

from adapters.toolkits.whitelist import connection
from adapters.toolkits.whitelist.toolkit import check_whitelist
from core.identity import Role
from core.tools.declaration import OutcomeUnknown, Reach, Tier, ToolError
from tests.fakes import mcp_server, mcp_sloppy_server
from tests.fakes.mcp_server import NAMES, HttpMcpServer
from tests.fakes.mcp_whitelists import KEY, run, started, whitelist
from tests.servers import eventually, free_port, require

OBJECT = {"type": "object"}


def stdio(*tools, **fields):
    command = [sys.executable, "-P", mcp_server.__file__]
    return {"name": "fake", "command": command, "tools": list(tools), **fields}


def http(url, *tools, **fields):
    headers = {"Authorization": "Bearer ${KEY}"}
    return {"name": "fake", "url": url, "headers": headers, "tools": list(tools), **fields}


def sloppy(name, *tools):
    args = ["-P", mcp_sloppy_server.__file__, name]
    return {"name": name, "command": sys.executable, "args": args, "tools": list(tools)}


def lists(folder, **schemas):
    tools = [{"name": name, "inputSchema": schema} for name, schema in schemas.items()]
    (folder / "tools.json").write_text(json.dumps(tools))


@pytest.fixture(scope="module")
def web():
    with HttpMcpServer(free_port(), KEY) as server:
        yield server


@pytest.fixture(scope="module", params=["stdio", "http"])
def offered(request, web, tmp_path_factory):
    tools = [name for name in NAMES if name not in ("die", "hang")]
    tools.append({"name": "hang", "timeout": 0.2})
    entry = (
        stdio(*tools, env={"SERVICE": "${KEY}"})
        if request.param == "stdio"
        else http(web.url, *tools)
    )
    with started(tmp_path_factory.mktemp("server"), servers=[entry]) as offered:
        yield offered


def test_only_listed_tools_are_offered_from_every_page(offered):
    assert set(offered.tools) == {*NAMES, "files_read"} - {"die", "files.read"}
    assert offered.call("files_read", text="by its own name") == "by its own name"


def test_a_server_cannot_vouch_for_its_own_tools(offered):
    echo = offered.tools["echo"]

    assert (echo.tier, echo.reach, echo.role) == (Tier.CRITICAL, Reach.EXTERNAL, Role.OPERATOR)
    assert echo.destination in ("fake", "127.0.0.1")


def test_results_become_json_data(offered):
    assert offered.call("echo", text="1.10") == "1.10"
    assert offered.call("echo", text='{"name": "Zoë"}') == {"name": "Zoë"}
    assert offered.call("echo") == {"status": "done"}
    assert offered.call("structured") == {"total": 3}
    assert offered.call("picture") == "Here:\n(image of type image/png, not shown)"


def test_secrets_reach_the_server_but_no_result_or_error(offered):
    seen = offered.call("whoami")

    assert "(hidden)" in (seen.get("authorization"), seen["env"].get("SERVICE"))
    assert KEY not in json.dumps(seen)
    assert offered.failure("fail", text=KEY).detail == "no good: (hidden)"
    assert offered.failure("refuse", text=KEY).detail == "refused: (hidden)"


def test_a_call_that_times_out_disturbs_nothing_else(offered):
    before = offered.toolkit.tools()

    assert isinstance(offered.failure("hang"), OutcomeUnknown)
    assert offered.call("echo", text="still here") == "still here"
    assert offered.toolkit.tools() == before


def test_many_threads_each_get_their_own_answer(offered):
    texts = [f"call {number}" for number in range(48)]
    with ThreadPoolExecutor(16) as threads:
        assert list(threads.map(lambda text: offered.call("echo", text=text), texts)) == texts


def test_the_file_decides_for_a_server_and_for_one_tool(web, tmp_path):
    special = {"name": "fail", "offer_as": "boom", "tier": "Restricted", "description": "Mine."}
    special |= {"keywords": "a, b", "private_fields": ["id"]}
    entry = http(web.url, "echo", special, tier="open", reach="local", role="member")
    with started(tmp_path, servers=[entry]) as offered:
        echo, boom = offered.toolkit.tools()

    assert (echo.tier, echo.reach, echo.role) == (Tier.OPEN, Reach.LOCAL, Role.MEMBER)
    assert (boom.name, boom.tier, boom.description) == ("boom", Tier.RESTRICTED, "Mine.")
    assert (boom.keywords, boom.private_fields) == (("a", "b"), ("id",))


@pytest.mark.slow
def test_a_child_that_dies_is_started_again_and_the_call_is_not(tmp_path, monkeypatch, capfd):
    monkeypatch.setenv("SORDINO_API_KEY", "the-operators-key")
    with started(tmp_path, servers=[stdio("die", "whoami")]) as offered:
        first, before = offered.call("whoami"), offered.toolkit.tools()

        assert isinstance(offered.failure("die"), OutcomeUnknown)
        eventually(lambda: (now := offered.toolkit.tools()) and now != before)
        second = offered.call("whoami")

    assert first["pid"] != second["pid"]
    assert not psutil.pid_exists(second["pid"])
    assert (tmp_path / "calls.txt").read_text().split() == ["whoami", "die", "whoami"]
    assert "SORDINO_API_KEY" not in first["env"]
    assert "ana@example.com" not in "".join(capfd.readouterr())


def test_an_http_server_may_come_late_go_and_come_back(tmp_path):
    server = HttpMcpServer(free_port())
    with started(tmp_path, servers=[http(server.url, "echo")]) as offered:
        assert offered.banner == "MCP server fake: Not connected: it cannot be reached."
        with server:
            echo = eventually(lambda: offered.tools.get("echo"))
            assert run(echo, text="one") == "one"

        with pytest.raises(ToolError):
            run(echo, text="lost")
        eventually(lambda: not offered.tools)
        with server:
            eventually(lambda: offered.tools)
            assert run(echo, text="two") == "two"

    assert server.calls == ["echo", "echo"]


def test_a_session_that_the_server_forgot_is_made_anew(tmp_path):
    server = HttpMcpServer(free_port(), handshake_only=True)
    with ExitStack() as first_life:
        first_life.enter_context(server)
        with started(tmp_path, servers=[http(server.url, "echo")]) as offered:
            before = offered.toolkit.tools()
            first_life.close()
            with server:
                assert offered.failure("echo").message.startswith("Not run")
                eventually(lambda: (now := offered.toolkit.tools()) and now != before)

                assert offered.call("echo", text="again") == "again"
    assert server.calls == ["echo"]


def test_closing_releases_a_waiting_caller(web, tmp_path):
    web.calls.clear()
    with ThreadPoolExecutor() as threads:
        with started(tmp_path, servers=[http(web.url, "hang", timeout=3600)]) as offered:
            hang = offered.tools["hang"]
            waiting = threads.submit(run, hang)
            eventually(lambda: web.calls)
        assert isinstance(waiting.exception(), ToolError)

    with pytest.raises(ToolError) as late:
        run(hang)
    assert late.value.message.startswith("Not run")


def test_a_silent_server_does_not_hold_up_the_start_and_is_ended(tmp_path):
    silent = "import os, sys; open('pid', 'w').write(str(os.getpid())); sys.stdin.read()"
    entry = {"name": "silent", "command": [sys.executable, "-c", silent], "tools": ["x"]}
    with started(tmp_path, wait=0.1, servers=[entry]) as offered:
        assert "has not answered yet" in offered.banner
        pid = int(eventually(lambda: "".join(file.read_text() for file in tmp_path.glob("pid"))))

    assert not psutil.pid_exists(pid)


def test_a_handshake_that_never_ends_is_given_up(tmp_path, monkeypatch):
    monkeypatch.setattr(connection, "CONNECT_SECONDS", 0.2)
    command = [sys.executable, "-c", "import sys; sys.stdin.read()"]
    with started(tmp_path, servers=[{"name": "mute", "command": command, "tools": []}]) as offered:
        assert "did not answer in time" in offered.banner


def test_bad_tools_are_skipped_and_the_rest_is_offered(tmp_path):
    bad = {
        "invalid": OBJECT | {"properties": {"a": {"type": "text"}}},
        "remote": OBJECT | {"properties": {"a": {"$ref": "other.json"}}},
        "endless": OBJECT | {"$ref": "#"},
        "scalar": {"type": "string"},
        "huge": OBJECT | {"description": "x" * 30_000},
        "bare": None,
    }
    tools = [{"name": name, "inputSchema": schema} for name, schema in bad.items()]
    tools += [{"name": "wordy", "inputSchema": {}, "description": "word " * 5000}, {"name": []}, 7]
    (tmp_path / "tools.json").write_text(json.dumps(tools))

    with started(tmp_path, servers=[sloppy("one", *bad, "wordy", "missing")]) as offered:
        assert list(offered.tools) == ["wordy"]
        assert len(offered.tools["wordy"].description) <= 1000
        assert offered.call("wordy") == "one"
        for name in (*bad, "missing"):
            assert f"{name} is not offered" in offered.banner


def test_a_changed_list_is_followed(tmp_path):
    lists(tmp_path, old=OBJECT)
    with started(tmp_path, servers=[sloppy("one", "old", "new")]) as offered:
        lists(tmp_path, new=OBJECT, unlisted=OBJECT)
        offered.call("old")

        assert eventually(lambda: "new" in offered.tools and list(offered.tools)) == ["new"]


def test_a_contested_name_goes_to_nobody_even_while_a_rival_is_absent(tmp_path):
    lists(tmp_path, search=OBJECT, now=OBJECT, find=OBJECT)
    absent = {"name": "three", "command": "./no-such-program", "tools": ["find"]}
    servers = [absent, sloppy("one", "search", "now"), sloppy("two", "search", "find")]

    with started(tmp_path, reserved={"now"}, servers=servers) as offered:
        assert {name: offered.call(name) for name in offered.tools} == {
            "one_search": "one",
            "one_now": "one",
            "two_search": "two",
            "two_find": "two",
        }
        assert "search of server two is offered as two_search" in offered.banner


def test_the_doctor_says_what_is_wrong_with_each_server(web, tmp_path):
    servers = [
        http(web.url, "echo", "typo", name="good"),
        http(f"{web.url}?key=${{KEY}}", name="keyless", headers={}),
        http(web.url.replace("/mcp", "/moved"), name="moved"),
        {"name": "absent", "command": "./no-such-program", "tools": []},
        {"name": "quits", "command": [sys.executable, "-c", ""], "tools": []},
    ]

    checks = check_whitelist(whitelist(servers=servers), tmp_path)

    assert [(check.verdict, check.finding.removeprefix("Not connected: ")) for check in checks] == [
        ("ok", "echo"),
        ("warn", "typo is not offered: the server does not list it."),
        ("fail", "it answered HTTP 401."),
        ("fail", "it answered HTTP 307, and redirects are not followed."),
        ("fail", "its program could not be started (No such file or directory)."),
        ("fail", "its program ended."),
    ]


def test_the_reference_server_works_over_stdio(tmp_path):
    if not (modules := os.environ.get("SORDINO_TESTS_NODE_MODULES")):
        pytest.skip("SORDINO_TESTS_NODE_MODULES is not set")
    script = Path(modules).absolute() / "@modelcontextprotocol/server-everything/dist/index.js"
    tools = ["echo", "get-sum", "get-tiny-image", "get-structured-content", "get-resource-links"]
    entry = {"name": "everything", "command": require("node"), "args": [str(script), "stdio"]}

    with started(tmp_path, servers=[entry | {"tools": tools}]) as offered:
        assert list(offered.tools) == tools
        assert offered.call("echo", message="Zoë") == "Echo: Zoë"
        assert "42" in offered.call("get-sum", a=40, b=2)
        assert offered.tools["get-sum"].schema.problems({"a": 1})
        assert "(image of type image/png, not shown)" in offered.call("get-tiny-image")
        assert "temperature" in offered.call("get-structured-content", location="Chicago")
        assert "resource" in offered.call("get-resource-links", count=1)[-1]
