import re
import subprocess
import sys
from pathlib import Path

import pytest
from pydantic import ValidationError
from ruamel.yaml import YAML

from adapters.toolkits.whitelist.names import assign_names
from adapters.toolkits.whitelist.whitelist import Whitelist
from tests.fakes.mcp_whitelists import KEY, whitelist

ROOT = Path(__file__).parents[4]
URL = "http://127.0.0.1:9/mcp"


@pytest.mark.parametrize(
    ("fields", "complaint"),
    [
        ({}, "either a command or a url"),
        ({"command": "x", "url": URL}, "either a command or a url"),
        ({"command": "x", "headers": {"A": "b"}}, "headers does not go with command"),
        ({"url": URL, "env": {"A": "b"}}, "env does not go with url"),
        ({"url": "ftp://${KEY}"}, "http(s)://host/path"),
        ({"url": URL, "headers": {"A": "${KEY}\nB: c"}}, "on one line"),
        ({"command": "x", "env": {"A": "${UNSET}"}}, "UNSET is not set"),
        ({"command": "x", "tools": ["*"]}, "name each tool"),
        ({"command": "x", "tools": ["a", {"name": "a"}]}, "two tools are named a"),
        ({"command": "x", "tools": [{"name": "a", "offer_as": "a b"}]}, "up to 64 letters"),
        ({"command": "x", "trusted": True}, "Extra inputs"),
    ],
)
def test_a_wrong_server_is_explained_without_its_secrets(fields, complaint):
    with pytest.raises(ValidationError, match=re.escape(complaint)) as raised:
        whitelist(servers=[{"name": "one", "tools": [], **fields}])

    assert KEY not in str(raised.value)


def test_a_command_is_split_unless_it_has_args():
    whole = {"name": "a", "command": "/my apps/server", "args": ["--port", 80], "tools": []}
    split = {"name": "b", "command": "npx -y 'a server'", "tools": []}

    assert [server.command for server in whitelist(servers=[whole, split]).servers] == [
        ("/my apps/server", "--port", "80"),
        ("npx", "-y", "a server"),
    ]


def test_secrets_are_told_from_settings(tmp_path):
    env = {"MODE": "production", "API_TOKEN": "typed-in", "DB": "postgres://me:hunter22@db/shop"}
    entry = {"name": "a", "command": "x ${DATA} ${KEY}", "env": env, "tools": []}
    context = {"DATA": str(tmp_path), "KEY": KEY}
    (server,) = Whitelist.model_validate({"servers": [entry]}, context=context).servers

    assert server.secrets.scrub([KEY, "typed-in", "hunter22"]) == ["(hidden)"] * 3
    assert server.secrets.scrub(["production", str(tmp_path)]) == ["production", str(tmp_path)]
    assert KEY not in repr(server)


def test_the_destination_is_the_host_alone():
    entry = {"name": "a", "url": "https://me:${KEY}@crm.example/mcp?key=${KEY}", "tools": []}

    assert whitelist(servers=[entry]).servers[0].destination == "crm.example"


def test_every_name_suits_a_model_and_is_distinct():
    tools = ["x" * 100 + "a", "x" * 100 + "b", "поиск", "запись", "a.b"]
    naming = assign_names(whitelist(servers=[{"name": "s", "command": "x", "tools": tools}]), ())

    assert len(set(naming.offered.values())) == len(tools)
    assert all(re.fullmatch(r"[\w-]{1,64}", name, re.ASCII) for name in naming.offered.values())


def test_a_tool_with_no_free_name_is_left_out():
    servers = [{"name": "s", "command": "x", "tools": ["now", "s_now"]}]
    naming = assign_names(whitelist(servers=servers), {"now"})

    assert naming.offered == {("server", "s", "s_now"): "s_now"}
    assert naming.clashes == ["now of server s is not offered: its name is taken."]


def test_the_manual_shows_a_valid_file():
    example = re.search(r"```yaml\n(.*?)```", (ROOT / "docs/mcp-client.md").read_text(), re.DOTALL)
    parsed = Whitelist.model_validate(YAML(typ="safe").load(example[1]), context={"CRM_KEY": KEY})

    assert parsed.servers and parsed.allowed_commands and parsed.allowed_files


def test_the_sdk_is_not_imported_until_a_server_is_connected():
    script = "import sys, adapters.toolkits.whitelist.toolkit; print('mcp' in sys.modules)"

    assert subprocess.check_output([sys.executable, "-c", script], cwd=ROOT).strip() == b"False"
