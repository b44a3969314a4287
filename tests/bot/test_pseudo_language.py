"""In a made-up language, no English is left in what the real agent and its toolkits reply."""

import re
from contextlib import ExitStack, chdir
from datetime import date, timedelta
from string import Formatter

import pytest

from adapters.language.__main__ import phrases
from adapters.language.catalogues import SPOKEN
from adapters.language.translated import Translated, Translations
from bot.cli.evaluation import stand_ins
from bot.cli.evaluation.cases import Case, Turn
from bot.cli.evaluation.recording import Recorder
from bot.cli.evaluation.stage import Stage
from bot.wiring.configuration import checked_settings, load_config
from bot.wiring.specs import TOOLKITS
from core.tools.declaration import Reach, Tier
from core.tools.proposals import summary_of
from tests.conversations.__main__ import environment
from tests.fakes.model_server import FakeModelServer

# What is the same in every language: code, commands, tiers, zones and the names in this test.
NO_WORDS = re.compile(r"```.*?```|`[^`]*`|(?<!\w)/\w+|https?://\S+|\S+\.(md|csv|json|exe)\b", re.S)
NAMES = {"open", "restricted", "critical", "local", "external", *SPOKEN}
NAMES |= {"C", "NAME", "Russia", "GMT", "IST", "UTC", "Europe", "Dublin", "Paris", "Sordino"}


def pseudo(text):
    """Its letters become full-width ones. Its fields stay."""
    return "".join(
        re.sub("[A-Za-z]", lambda letter: chr(ord(letter[0]) + 0xFEE0), literal)
        + (f"{{{name}{spec and ':'}{spec}}}" if name else "")
        for literal, name, spec, _ in Formatter().parse(text)
    )


@pytest.fixture(scope="module")
def stage(tmp_path_factory):
    """Russian lends its dates, so that every Latin letter is one that no catalogue gave."""
    ids = (text.id if text.pluralizable else (text.id,) for text in phrases() if text.id)
    translations = Translations({id_[0]: (pseudo(id_[-1]),) for id_ in ids}, lambda _: 0)
    folder = tmp_path_factory.mktemp("pseudo")
    (folder / "vault").mkdir()
    (folder / "documents").mkdir()
    (folder / "sordino.yaml").write_text("folders: {obsidian: ./vault, documents: [./documents]}")
    with pytest.MonkeyPatch.context() as patch, ExitStack() as exits, FakeModelServer() as model:
        patch.setitem(SPOKEN, "ru", Translated("ru", lambda: translations))
        # The services are fakes, so every tool may really run.
        patch.setattr(stand_ins, "HARMLESS", frozenset().union(*(s.tools for s in TOOLKITS)))
        settings = checked_settings(
            environment(exits)
            | {"LLM_PROVIDER": "openai", "LLM_BASE_URL": f"{model.url}/v1", "PII_NAMES": "rules"}
            | {"SORDINO_CONFIG": str(folder / "sordino.yaml")}
        )
        with chdir(folder):
            yield Stage(settings, load_config(settings), Recorder(), exits)
        assert model.requests == []


def english_in(stage, *turns, role="operator"):
    turns = [Turn(say=turn) if isinstance(turn, str) else turn for turn in turns]
    case = Case(role=role, channel="http", turns=(Turn(say="/language ru"), *turns))
    played = list(stage.play(case))
    assert len(played) == len(case.turns), played[-1].error
    left = {}
    for turn in played:
        shown = "\n".join([turn.answer or turn.error, *turn.notices, *turn.sources])
        words = set(re.findall(r"[A-Za-z_]+", NO_WORDS.sub("", shown))) - NAMES - stage.tool_names
        left |= {turn.say: shown} if words else {}
    return left


def test_the_search_finds_english(stage):
    assert list(english_in(stage, "/language en", "/language ru")) == ["/language en"]


def test_every_built_in_tool_that_can_need_approval_has_a_question_of_its_own(stage):
    tools = stage._runner._agent._registry.catalog().tools
    held = [t for t in tools if t.changes or t.tier == Tier.CRITICAL or t.reach == Reach.EXTERNAL]
    asked = {tool.name: summary_of(tool, SPOKEN["ru"]) for tool in held}

    assert {"send_mail", "container_restart", "get_weather"} <= asked.keys()
    assert {name: text for name, text in asked.items() if re.search("[A-Za-z]", text)} == {}


@pytest.mark.parametrize("role", ["operator", "guest"])
def test_commands(stage, role):
    commands = "help start stop details tools stats masked seen public export forget link unlink"
    commands += " vault memory reminders health language nope clear"
    assert english_in(stage, *(f"/{name}" for name in commands.split()), role=role) == {}


@pytest.mark.parametrize(
    "requests",
    [
        (
            "remind me tomorrow at 5 to полить цветы",
            "вечером",
            "remind me every weekday at 9am to зарядка",
            "remind me in 20 minutes to чай",
            "list my reminders",
            "/forget",
            "/reminders cancel 1",
            "/reminders cancel 9",
        ),
        ("remember that я люблю чай", "what do you remember", "/forget", "forget that я люблю чай"),
        ("12.5 * 3.7", "1 / 0", "what time is it", "what day is it"),
        ("weather in Москва tomorrow", "weather in Нигдеград", "what's the weather"),
        ("create a note called Чай: зелёный", "how many documents are there"),
        ("list containers", "restart container pihole", "show the logs of pihole"),
    ],
    ids=["reminders", "memory", "sums", "weather", "notes", "containers"],
)
def test_rules(stage, requests):
    assert english_in(stage, *requests) == {}


def test_files_and_health(stage, tmp_path):
    days = (date.today() - timedelta(back) for back in range(20))  # noqa: DTZ011
    rows = "".join(f"{day},{7000 + day.day},{70 + day.day / 10}\n" for day in days)
    files = {
        "steps.csv": f"date,steps,weight (kg)\n{rows}",
        "tea.md": "Чай зелёный.",
        "a.exe": "\0",
    }
    for name, content in files.items():
        (tmp_path / name).write_text(content)
    sent = Turn(files=tuple(tmp_path / name for name in files))
    asked = ("show my steps last week", "what is my weight", "/health", "/vault", "/forget")

    assert english_in(stage, sent, *asked) == {}
