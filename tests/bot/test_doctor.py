import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest

from bot.cli.doctor import doctor
from bot.wiring.configuration import fingerprint, load_settings


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("os.environ", {"SORDINO_HOME": str(tmp_path / "home")})


@pytest.fixture
def report(model, capsys):
    def examine(*lines):
        usual = (f"LLM_BASE_URL={model.url}/v1", "PII_NAMES=rules", "SORDINO_PORT=0")
        Path(".env").write_text("\n".join([*usual, "ENABLE_LEGACY_EXTENSIONS=false", *lines]))
        doctor()
        return capsys.readouterr().out

    return examine


def test_a_variable_that_nothing_reads_is_named(report, monkeypatch):
    Path("compose.yaml").write_text("password: ${POSTGRES_PASSWORD}")
    for name in ("SORDINO_APIKEY", "N8N_PORT", "EDITOR"):
        monkeypatch.setenv(name, "1")

    said = report("TELEGRAM_TOKEN=", "COLOUR=red", "POSTGRES_PASSWORD=a", "AGENT_MAX_STEPS=3")

    named = [line.split()[2] for line in said.splitlines() if "is no setting" in line]
    assert named == ["TELEGRAM_TOKEN", "COLOUR", "SORDINO_APIKEY"]
    assert "Did you mean TELEGRAM_BOT_TOKEN?" in said


def test_a_full_disk_is_named(report, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=0))

    assert any(line.startswith("fail") and "is full" in line for line in report().splitlines())


@pytest.mark.parametrize(
    ("env_file", "yaml", "differences"),
    [
        ("HISTORY_TURNS=5\nCRM=a\nLOG_LEVEL=debug", "key: ${CRM}  # a comment", []),
        ("HISTORY_TURNS=5\nCRM=a", "key: other", ["sordino.yaml"]),
        ("HISTORY_TURNS=5\nCRM=b", "key: ${CRM}", ["CRM"]),
        ("CRM=a", "key: ${CRM}", ["HISTORY_TURNS"]),
        ("HISTORY_TURNS=5\nCRM=a\nLLM_MODEL=other", "key: ${CRM}", ["LLM_MODEL"]),
    ],
)
def test_what_differs_from_a_running_process(monkeypatch, env_file, yaml, differences):
    def configured(env_file, yaml):
        Path(".env").write_text(env_file)
        Path("sordino.yaml").write_text(yaml)
        return fingerprint(load_settings())

    # Another shell need not repeat what the process was started with.
    monkeypatch.setenv("LLM_MODEL", "from-its-shell")
    running = configured("HISTORY_TURNS=5\nCRM=a", "key: ${CRM}")
    monkeypatch.delenv("LLM_MODEL")

    assert configured(env_file, yaml).differences([running]) == differences
