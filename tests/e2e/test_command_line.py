import json
import signal
import socket

import pytest

from tests.e2e.deployment import parcel_tool
from tests.fakes.model_server import Reply
from tests.servers import eventually, free_port


def test_ask_and_chat_use_the_running_gateway(running):
    asked = running.run("ask", "write", "to", "ana@example.com")
    chatted = running.run("chat", "--session", "cli", stdin="one\n\ntwo\n")

    assert (asked.returncode, asked.stdout) == (0, "echo: write to ana@example.com\n")
    assert not any(said in asked.stderr for said in ("starting one", "differs"))
    assert chatted.stdout == "echo: one\necho: two\n"
    assert len(running.model.requests[-1]["messages"]) == 4
    latest = running.http.get("/console/api/runs?limit=3").json()["runs"]
    assert {run["sender"] for run in latest} == {"api:operator"}


def test_ask_fails_with_nothing_on_stdout(running):
    running.model.respond = lambda body: Reply("")

    asked = running.run("ask", "hello")

    assert (asked.returncode, asked.stdout) == (1, "")
    assert "model" in asked.stderr


def test_ask_starts_a_stack_that_imports_nothing_from_the_working_directory(sordino):
    for name in ("core", "bot", "celeryconfig", "django", "gevent", "redis"):
        (sordino.folder / f"{name}.py").write_text("import os; os._exit(9)")

    asked = sordino.run("ask", "-", stdin="hello", SORDINO_API_KEY=None)

    assert (asked.returncode, asked.stdout) == (0, "echo: hello\n")
    assert (sordino.home / "api.key").stat().st_mode & 0o077 == 0


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_stop_in_mid_turn_is_clean_and_the_next_start_answers(sordino, model, stop):
    model.script(Reply("never", delay=200))
    (up,) = sordino.start("up")
    run_id = sordino.chat("hello", wait=0).json()["run_id"]
    eventually(lambda: model.requests)

    up.popen.send_signal(stop)

    assert up.popen.wait(60) == 0
    assert "level=error" not in up.output
    sordino.start("up")
    assert sordino.finished(run_id)["response"] == "echo: hello"


def test_without_extensions_only_masked_chat_is_left(sordino, model, service, telegram):
    sordino.configure(tools=[parcel_tool(service)])
    sordino.start("up", ENABLE_LEGACY_EXTENSIONS="false")

    assert sordino.say("the parcel of ana@example.com") == "echo: the parcel of ana@example.com"
    assert model.requests[0]["messages"][-1]["content"] == "the parcel of [EMAIL_1]"
    assert "tools" not in model.requests[0]
    assert telegram.calls_to("getMe") == []


@pytest.mark.parametrize(
    ("command", "settings", "named"),
    [
        ("up", {"SORDINO_PORT": "eighty"}, "SORDINO_PORT"),
        ("up", {"DATABASE_URL": "mysql://user:hunter2@127.0.0.1/db"}, "DATABASE_URL"),
        (
            "up",
            {"DATABASE_URL": f"postgresql://u:hunter2@127.0.0.1:{free_port()}/d"},
            "DATABASE_URL",
        ),
        ("up", {"SORDINO_CONFIG": "absent.yaml"}, "SORDINO_CONFIG"),
        ("worker", {}, "REDIS_URL"),
    ],
)
def test_a_wrong_setting_stops_the_start_by_name(sordino, command, settings, named):
    started = sordino.run(command, **settings)

    assert started.returncode == 1
    assert named in started.stderr
    assert "Traceback" not in started.stderr
    assert "hunter2" not in started.stderr


def test_the_doctor_passes_a_healthy_stack(running):
    report = running.run("doctor")

    assert report.returncode == 0, report.stdout
    assert "workers: 1" in report.stdout
    assert "differs" not in report.stdout


def test_doctor_and_ask_say_that_the_running_configuration_differs(running, tmp_path):
    other = tmp_path / "other.yaml"
    other.write_text("tools: [{name: get_current_datetime, tier: blocked}]")

    report = running.run("doctor", SORDINO_CONFIG=other)
    asked = running.run("ask", "hello", SORDINO_CONFIG=other)

    for said in (report.stdout, asked.stderr):
        assert "The running configuration differs from the one here, in sordino.yaml." in said
    assert asked.stdout == "echo: hello\n"


def test_the_doctor_finds_the_usual_mistakes(sordino, model, telegram, redis_server):
    with socket.create_server(("127.0.0.1", int(sordino.settings["SORDINO_PORT"]))):
        report = sordino.run(
            "doctor",
            TELEGRAM_BOT_TOKEN="1:wrong",
            REDIS_URL=redis_server.url,
            LLM_BASE_URL=model.url,
            LLM_MODEL="absent",
        )

    failed = [line.split()[1] for line in report.stdout.splitlines() if line.startswith("fail")]
    assert (report.returncode, failed) == (1, ["port", "queue", "model", "telegram"])
    for mend in ("SORDINO_PORT", "sordino worker", "ollama pull absent", "@BotFather"):
        assert mend in report.stdout
    assert not sordino.home.exists()


def test_mask_prints_text_or_spans(sordino):
    lines = [{"text": "🙂 ana@example.com"}, {"text": "[PER_1] or bo@example.com"}]

    plain = sordino.run("mask", stdin="Mail ana@example.com\n")
    listed = sordino.run("mask", "--jsonl", stdin="".join(json.dumps(x) + "\n" for x in lines))
    broken = sordino.run("mask", "--jsonl", stdin='{"text": "a"}\n{"txt": "b"}\n')

    assert plain.stdout == "Mail [EMAIL_1]\n"
    first, second = map(json.loads, listed.stdout.splitlines())
    assert first == {"text": "🙂 [EMAIL_1]", "spans": [{"start": 2, "end": 17, "type": "EMAIL"}]}
    assert second["text"] == "[TEXT_1] or [EMAIL_1]"
    assert (broken.returncode, broken.stdout) == (1, "")
    assert "Line 2" in broken.stderr
