import builtins
import re
import stat
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from adapters.channels.n8n.spec import N8nOptions
from adapters.channels.telegram.options import TelegramOptions
from adapters.channels.websocket.options import WidgetSettings
from adapters.fields import reveal
from adapters.toolkits.weather.spec import WeatherOptions
from bot.cli.init import init
from bot.cli.init_file import edited
from bot.config.environment import read_environment
from bot.wiring.configuration import NAMES, load_settings
from core.errors import SetupError
from tests.fakes.model_server import FakeModelServer
from tests.fakes.open_meteo import FakeOpenMeteo
from tests.fakes.telegram import FakeTelegram

ENV = Path(".env")
EMBEDDED = ["4"]
NO_EXTRAS = ["n", "n", "n", "UTC", "n"]


@pytest.fixture
def answer(tmp_path, monkeypatch, capsys):
    """Runs it on these answers. One that is a function is given all that was printed so far."""
    monkeypatch.chdir(tmp_path)
    for name in NAMES:
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("SORDINO_CACHE", str(tmp_path / "cache"))

    def run(*answers, is_written=True):
        left, printed = list(answers), []

        def typed():
            printed.append(capsys.readouterr().out)
            if not left:
                raise EOFError
            given = left.pop(0)
            return given("".join(printed)) if callable(given) else given

        monkeypatch.setattr(builtins, "input", typed)
        was_written = init(ENV)
        output = "".join(printed) + capsys.readouterr().out
        assert (was_written, left) == (is_written, []), output
        return output

    return run


@pytest.fixture
def telegram(answer, monkeypatch):
    with FakeTelegram() as fake:
        monkeypatch.setenv("TELEGRAM_API_URL", fake.url)
        yield fake


def test_a_first_run_sets_up_every_part_and_shows_no_secret(answer, model, telegram):
    model.api_key = "sk-it's#a$ecret"
    telegram.send(666, "I was here first")

    def send_the_code(printed):
        telegram.send(42, "/start " + re.search(r"start=(\d+)", printed)[1])
        telegram.send(667, "and I was last")
        return ""

    with FakeOpenMeteo() as meteo:
        output = answer(
            *("2", f"{model.url}/v1", model.api_key, ""),
            *("y", telegram.token, "", send_the_code),
            *("y", "https://shop.example"),
            *("y", "http://127.0.0.1:5678"),
            "tokyo",
            *("y", meteo.url),
        )

    settings = load_settings()
    assert (settings.llm_provider, settings.llm_model) == ("openai", "fake-model")
    assert reveal(settings.llm_api_key) == model.api_key
    assert (settings.options(TelegramOptions).operators, telegram.acknowledged) == ({42}, [])
    assert settings.options(WidgetSettings).origins == ("https://shop.example",)
    assert settings.options(N8nOptions).callback_allowed_urls == ("http://127.0.0.1:5678",)
    assert (settings.sordino_timezone, settings.options(WeatherOptions).open_meteo_url) == (
        "Asia/Tokyo",
        meteo.url,
    )
    assert len(n8n_token := reveal(settings.options(N8nOptions).n8n_service_token)) > 32
    assert not any(secret in output for secret in (model.api_key, telegram.token, n8n_token))
    assert "The code has not come" in output
    assert "sordino up" in output
    assert stat.S_IMODE(ENV.stat().st_mode) == 0o600
    assert list(Path().iterdir()) == [ENV]


@pytest.mark.parametrize(("kind", "key"), [("ollama", []), ("anthropic", ["a-key"])])
def test_other_servers_are_checked_live(answer, model, kind, key):
    output = answer(kind, model.url, *key, "fake-model", *NO_EXTRAS)

    assert "ok   fake-model is served" in output
    assert load_settings().llm_provider == kind


def test_a_failed_check_is_tried_again_or_gone_past(answer, model, telegram):
    model.api_key = "right"
    output = answer(
        *("2", f"{model.url}/v1", "wrong", "", "y"),
        *("", "", "right", ""),
        *("y", "7000:revoked", "n"),
        *NO_EXTRAS[1:],
    )

    assert output.index("cannot be used as set up") < output.index("fake-model is served")
    assert "Still to mend: Telegram." in output
    assert load_settings().options(TelegramOptions).token == "7000:revoked"


def test_an_answer_that_sordino_would_not_start_with_is_asked_again(answer):
    output = answer(
        *("9", "\x1b[A", *EMBEDDED, "maybe", "n"),
        *("y", "https://shop.example/cart", "", "“shop.example”\u200b"),
        *("y", "no address", "n", "Atlantis", "Paris", "n"),
    )

    for said in ("from 1 to 4", "control key", "y or n", "without a path", "time zone's name"):
        assert said in output
    assert load_settings().options(WidgetSettings).origins == ("https://shop.example",)


def test_enter_all_the_way_leaves_a_file_as_it_is(answer, model, telegram):
    model.api_key = "kept-in-a-file"
    Path("key").write_text(model.api_key)
    ENV.write_text(
        before := "# Mine.\nexport LLM_PROVIDER=openai  # for now\n\n"
        f'HOST={model.url}\nLLM_BASE_URL="${{HOST}}/v1"\nLLM_API_KEY_FILE=key\nLLM_MODEL=fake-model\n'
        f"TELEGRAM_BOT_TOKEN={telegram.token}\nTELEGRAM_OPERATORS=1, 2\nCRM_KEY='a b'\n"
        "N8N_SERVICE_TOKEN=already-in-use-by-a-workflow\nSORDINO_TIMEZONE=Europe/Paris\n"
    )

    output = answer(*[""] * 12)

    assert ENV.read_text() == before
    assert "fail" not in output


def test_a_changed_setting_keeps_its_place_and_one_servers_key_reaches_no_other(answer, model):
    with FakeModelServer() as former:
        written = f"LLM_BASE_URL={former.url}/v1 # the server\r\nLLM_API_KEY=old\r\nOTHER=1"
        ENV.write_text(written, encoding="utf-16")
        answer("", f"{model.url}/v1", "", "", *NO_EXTRAS)

    kept = [f"LLM_BASE_URL={model.url}/v1 # the server", "# LLM_API_KEY=old", "OTHER=1"]
    assert ENV.read_text().splitlines()[:3] == kept


def interrupt(_printed):
    raise KeyboardInterrupt


@pytest.mark.parametrize("last", [[], [interrupt]])
def test_stopping_at_the_last_question_writes_nothing(answer, last):
    ENV.write_text("OTHER=1")

    output = answer(*EMBEDDED, *NO_EXTRAS[:-1], *last, is_written=False)

    assert "Nothing was written" in output
    assert (list(Path().iterdir()), ENV.read_text()) == ([ENV], "OTHER=1")


def test_a_bot_in_use_elsewhere_is_left_alone_and_the_id_is_typed(answer, telegram):
    telegram.webhook_url = "https://elsewhere.example/hook"

    output = answer(*EMBEDDED, "y", telegram.token, "", "42", *NO_EXTRAS[1:])

    assert "another program may be using it" in output
    assert load_settings().options(TelegramOptions).operators == {42}
    assert telegram.webhook_url


def test_it_says_when_the_shell_overrides_an_answer(answer, monkeypatch):
    monkeypatch.setenv("SORDINO_TIMEZONE", "Asia/Tokyo")

    assert "Your shell sets SORDINO_TIMEZONE" in answer(*EMBEDDED, *NO_EXTRAS)


def test_a_broken_file_is_refused_before_any_question(answer):
    ENV.write_text("A=1\nLLM_MODEL='open")

    with pytest.raises(SetupError, match="line 2"):
        answer()


@given(
    st.lists(st.sampled_from([*"ab '\"\\$#=é{}:-n", "${HOME}"]), min_size=1).map("".join),
    st.sampled_from(
        ["", "A=old", "A=", "export a = 'x # y'#z\n", 'A="1\n2" # z\nA=x#y', "A=x # z"]
    ),
)
def test_any_value_reads_back_exactly(tmp_path_factory, value, former):
    value = value.strip() or "x"
    path = tmp_path_factory.getbasetemp() / "round-trip.env"
    path.write_text(edited(f"FIRST=1\n{former}\nLAST=2", {"A": value}), encoding="utf-8")

    read = read_environment(path, ["A"])

    assert (read["FIRST"], read["A"], read["LAST"]) == ("1", value, "2")
