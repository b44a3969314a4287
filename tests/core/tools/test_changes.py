"""Saying in the configuration whether a tool changes anything."""

import pytest

from adapters.toolkits.rest.service import rest_tools
from bot.config.settings import settings_from
from bot.wiring.configuration import load_config
from tests.fakes.mcp_whitelists import started


def configured(tmp_path, entry):
    (path := tmp_path / "sordino.yaml").write_text(f"tools: [{{{entry}}}]")
    return load_config(settings_from({"SORDINO_CONFIG": str(path)}))


@pytest.mark.parametrize(
    ("keys", "changes"),
    [
        ("tier: restricted", True),
        ("tier: critical, changes: false", False),
        ("tier: open", False),
        ("tier: open, changes: true", True),
        ("tier: open, method: delete", True),
    ],
)
def test_a_rest_tool_changes_by_its_tier_and_method_unless_it_says(tmp_path, keys, changes):
    entry = f"name: t, description: d, url: 'http://127.0.0.1/', parameters: {{}}, {keys}"

    assert rest_tools(configured(tmp_path, entry).tools)[0].changes is changes


def test_an_override_can_say_so(tmp_path):
    config = configured(tmp_path, "name: get_weather, changes: true")

    assert config.overrides["get_weather"].changes


def test_a_whitelisted_command_changes_unless_it_says_and_a_file_never_does(tmp_path):
    command = {"command": "true", "description": "d"}
    commands = [command | {"name": "clean"}, command | {"name": "look", "changes": False}]
    files = [{"path": "a.md", "name": "read", "tier": "critical"}]

    with started(tmp_path, allowed_commands=commands, allowed_files=files) as offered:
        changes = {name: tool.changes for name, tool in offered.tools.items()}

    assert changes == {"clean": True, "look": False, "read": False}
