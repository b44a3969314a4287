import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from adapters.channels.telegram.options import TelegramOptions
from adapters.channels.websocket.options import WidgetSettings
from adapters.fields import reveal
from adapters.toolkits.documents.spec import DocumentsOptions
from adapters.toolkits.rest.service import rest_tools
from bot.config.settings import settings_from
from bot.wiring.configuration import NAMES, load_config, load_settings
from core.errors import SetupError
from core.tools.declaration import Reach, Tier

ROOT = Path(__file__).parents[2]
TOOL = """\
tools:
  - name: crm
    description: Find a café.
    url: http://127.0.0.1:9/people/{id}
    parameters: {type: object, properties: {id: {type: string}}}
"""
SAVED_AS = {
    "plain": lambda text: text.encode(),
    "notepad": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "powershell": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "western": lambda text: text.encode("cp1252"),
    "pasted": lambda text: text.replace("  ", "\xa0 ").encode(),
}


@pytest.fixture(autouse=True)
def _empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(os, "environ", {"HOME": str(tmp_path)})


def config_of(text, **environment):
    Path("sordino.yaml").write_bytes(text if isinstance(text, bytes) else text.encode())
    return load_config(settings_from(environment))


@pytest.mark.parametrize("save", SAVED_AS.values(), ids=SAVED_AS)
def test_files_read_the_same_however_they_were_saved(save):
    lines = "LLM_MODEL = 'café'  # mine\nexport telegram_operators=1, 2,\nREDIS_URL=\n"
    Path(".env").write_bytes(save(lines))

    loaded = load_settings()

    assert (loaded.llm_model, loaded.redis_url) == ("café", None)
    assert loaded.options(TelegramOptions).operators == {1, 2}
    assert config_of(save(TOOL)).tools[0].description == "Find a café."


def test_the_environment_wins_and_secrets_come_from_files():
    Path(".env").write_text("SORDINO_PORT=1\nAGENT_MAX_STEPS=2\nLLM_API_KEY_FILE=key\n")
    Path("key").write_text("sk-secret\n")
    os.environ["SORDINO_PORT"] = "3"

    loaded = load_settings()

    assert (loaded.sordino_port, loaded.agent_max_iterations) == (3, 2)
    assert reveal(loaded.llm_api_key) == "sk-secret"
    assert "sk-secret" not in repr(loaded)


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("AGENT_MAX_STEPS=0", "AGENT_MAX_STEPS: Input should be greater"),
        ("LLM_PROVIDER=olama", "'ollama'"),
        ("TELEGRAM_ALLOWED_USERS=@ana", "numeric user ids"),
        ("REDIS_URL=localhost:6379", "redis://host:port"),
        ("CALLBACK_ALLOWED_URLS=https://n8n.example/hook", "without a path"),
        ("LLM_API_KEY_FILE=absent", "LLM_API_KEY_FILE: absent cannot be read"),
        ("SORDINO_API_KEY=a\nN8N_SERVICE_TOKEN=a", "one of its own"),
        ("\nTELEGRAM_BOT_TOKN=1:a", "line 2: there is no setting TELEGRAM_BOT_TOKN. Did you mean"),
        ("LLM_MODEL: x", "line 1: write NAME=value"),
    ],
)
def test_a_wrong_setting_is_named_with_its_mend(line, said):
    Path(".env").write_text(line)

    with pytest.raises(SetupError, match=re.escape(said)):
        load_settings()


def test_options_are_filled_from_settings_secret_files_and_yaml():
    Path("secret").write_text("site-secret\n")
    Path("sordino.yaml").write_text("widget: {title: Shop}\nfolders: {documents: papers}")
    Path(".env").write_text("WIDGET_JWT_SECRET_FILE=secret\nTRUSTED_PROXIES=10.0.0.1")
    config = load_config(loaded := load_settings())

    widget = config.options(WidgetSettings, loaded)
    documents = config.options(DocumentsOptions, loaded)

    assert (widget.options.title, reveal(widget.site_secret)) == ("Shop", "site-secret")
    assert (widget.trusted_proxies, widget.guest_retention_days) == (("10.0.0.1/32",), 30)
    assert [folder.path for folder in documents.folders] == [Path.cwd() / "papers"]
    assert loaded.without("WIDGET_JWT_SECRET").options(WidgetSettings).site_secret is None


def test_a_declared_tool_names_its_private_and_public_fields():
    config = config_of(TOOL + "    private_fields: notes\n    public_fields: brand, store")

    (tool,) = rest_tools(config.tools)

    assert (tool.private_fields, tool.public_fields) == (("notes",), ("brand", "store"))


def test_a_tool_is_critical_and_external_unless_it_says_otherwise():
    (declared,) = config_of(TOOL).tools

    assert (declared.tier, declared.reach, declared.role) == (
        Tier.CRITICAL,
        Reach.EXTERNAL,
        "operator",
    )
    assert declared.parameters["required"] == ["id"]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (TOOL + "    teir: open", "tools > crm > teir: no such key. Write tier"),
        (TOOL + "    tier: free", "'open', 'restricted'"),
        (TOOL + '    headers: {X-Key: "${CRM_KEY}"}', "CRM_KEY is not set"),
        (TOOL + "    name: again", "line 6: this key is given twice"),
        (TOOL + "\ttier: open", "line 6: YAML takes no tabs"),
        (TOOL + TOOL[7:], "two tools are named crm"),
        (TOOL.replace("{id}", "{who}"), "{who} is not among"),
        (TOOL.replace("127.0.0.1", "{id}"), "after the host"),
        (TOOL.replace("string", "text"), "not a JSON Schema at properties.id.type"),
        (TOOL.replace("type: string", "$ref: 'http://127.0.0.1:9/s'"), "must point to"),
        (TOOL.replace("    description: Find a café.\n", ""), "description: this is required"),
        (TOOL.replace("  - ", "    "), "must be a list"),
        ("privacy: {deny: [{valeu: x}]}", "Write value"),
        ("tools: [{name: get_current_datetme, tier: blocked}]", "Write get_current_datetime"),
        ("tools: [{name: get_current_datetime, returns: [a]}]", "goes only with a tool that is"),
        (TOOL.replace("crm", "get_current_datetime"), "two tools are named"),
        ("agents: [{name: a, description: d, groups: [sytem]}]", "no group sytem. Use system"),
        ("pins: [{role: guest, agent: nobody}]", "pins: there is no agent nobody"),
        ("rules: [{match: '{all}', tool: get_current_datetime}]", "needs words of its own"),
        ("rules: [{match: hours}]", "give it a tool, a reply, or both"),
        ("pins: [{channel: telegrm, agent: general}]", "no channel telegrm. Use telegram"),
        ("widget: {agent: nobody}", "widget: there is no agent nobody"),
        ("widget: {titel: Shop}", "widget > titel: no such key. Write title"),
        ("folders: {document: a}", "folders > document: no such key. Write documents"),
        ("folders: {documents: [{path: a, audiense: x}]}", "Write audience"),
        ("tool: []", "tool: no such key. Write tools"),
        ("- a", "start with a section"),
    ],
)
def test_a_wrong_entry_is_named_with_its_mend(text, said):
    with pytest.raises(SetupError, match=re.escape(said)):
        config_of(text)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.integers(0, len(TOOL)), st.integers(0, 9), st.text("{}[]:-#&*!|'\"$\n 1a", max_size=4))
def test_a_slip_of_the_hand_never_crashes_the_parser(place, removed, typed):
    try:
        config = config_of(TOOL[:place] + typed + TOOL[place + removed :])
    except SetupError as error:
        assert str(error).startswith("sordino.yaml")
    else:
        assert all(declared.url.startswith("http://") for declared in config.tools)


def test_the_manual_describes_every_setting_and_the_example_loads():
    manual = (ROOT / "docs" / "settings.md").read_text(encoding="utf-8")
    example = (ROOT / ".env.example").read_text(encoding="utf-8")

    assert [name for name in NAMES if f"`{name}`" not in manual] == []
    for_compose = set(re.findall(r"^(?:# )?([A-Z0-9_]+)=", example, re.M)) - NAMES
    assert for_compose == {"POSTGRES_PASSWORD", "SORDINO_EXTRAS"}
    assert load_settings(ROOT / ".env.example").sordino_port == 8080


def test_the_specs_load_no_heavy_library():
    code = "import sys, bot.wiring.configuration; print(*sys.modules)"
    run = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, check=True)

    heavy = {"aiogram", "aiohttp", "celery", "httpx2", "mcp", "numpy", "sqlalchemy"}
    assert heavy & set(run.stdout.decode().split()) == set()
