import pytest
from pydantic import ValidationError

from adapters.toolkits.rest.service import rest_tools
from adapters.toolkits.whitelist.whitelist import AllowedTool
from bot.config.file import Config

TOOL = {"name": "t", "description": "d", "url": "http://127.0.0.1:1/", "parameters": {}}


def test_a_tool_an_override_and_a_whitelist_entry_take_examples():
    entries = [TOOL | {"examples": "hi, is it sent"}, {"name": "t", "examples": ["wo ist es"]}]
    config = Config.model_validate({"tools": entries})
    (tool,) = rest_tools(config.tools)

    assert config.overrides["t"].applied_to(tool).examples == ("hi, is it sent", "wo ist es")
    assert AllowedTool.model_validate({"name": "t", "examples": ["a, b"]}).examples == ("a, b",)


@pytest.mark.parametrize("examples", [[""], ["x" * 501], ["x"] * 101, [{"say": "x"}]])
def test_bad_examples_are_refused_by_name(examples):
    with pytest.raises(ValidationError, match="examples"):
        Config.model_validate({"tools": [TOOL | {"examples": examples}]})
