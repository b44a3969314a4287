import os
import re
import sys
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest
from pydantic import ValidationError

from adapters.toolkits.whitelist.fixed.commands import MAX_OUTPUT_BYTES
from adapters.toolkits.whitelist.fixed.files import MAX_FILE_BYTES
from adapters.toolkits.whitelist.toolkit import check_whitelist
from core.identity import Role
from core.tools.declaration import Reach, Tier
from tests.fakes.mcp_whitelists import started, whitelist
from tests.servers import eventually

LEAVES_A_CHILD = ["sh", "-c", "sleep 600 & echo $! > pid.tmp; mv pid.tmp pid; wait"]


def command(line, **fields):
    return {"name": "it", "description": "Does it.", "command": line, **fields}


def python(script, **fields):
    return command([sys.executable, "-c", script], **fields)


def has_ended(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_a_command_runs_as_written_and_takes_no_arguments(tmp_path):
    with started(tmp_path, allowed_commands=[command("echo 'a | b' * \\;")]) as offered:
        tool = offered.tools["it"]

        assert offered.call("it", extra="ignored") == {"exit_code": 0, "output": "a | b * ;"}
    assert tool.schema.problems({"extra": "refused"})
    assert (tool.tier, tool.reach, tool.role) == (Tier.RESTRICTED, Reach.LOCAL, Role.OPERATOR)


@pytest.mark.parametrize(
    "line", ["ps | head", "a && b", "a;b", "a >f", "a `b`", "a $(b)", "a $HOME", "A=1 b", "a\nb"]
)
def test_shell_syntax_is_refused(line):
    with pytest.raises(ValidationError, match="no shell runs this"):
        whitelist(allowed_commands=[command(line)])


@pytest.mark.parametrize(
    ("sections", "complaint"),
    [
        ({"allowed_commands": [command("")]}, "name the program"),
        ({"allowed_commands": [command("echo 'a")]}, "not closed"),
        ({"allowed_commands": [command("a"), command("b")]}, "two entries are named it"),
        ({"allowed_files": ["a", {"path": "a"}]}, "two files are named a"),
        ({"allowed_files": ["logs/*.log"]}, "one file exactly"),
    ],
)
def test_other_mistakes_are_explained(sections, complaint):
    with pytest.raises(ValidationError, match=re.escape(complaint)):
        whitelist(**sections)


def test_a_command_gets_no_input_and_only_its_own_secrets(tmp_path, monkeypatch):
    monkeypatch.setenv("SORDINO_API_KEY", "the-operators-key")
    script = (
        "import json, os, sys; print(json.dumps([sys.stdin.read(), os.getcwd(), {**os.environ}]))"
    )
    with started(tmp_path, allowed_commands=[python(script, env={"MINE": "${KEY}"})]) as offered:
        typed, cwd, environment = offered.call("it")["output"]

    assert (typed, cwd, environment["MINE"]) == ("", str(tmp_path.resolve()), "(hidden)")
    assert "SORDINO_API_KEY" not in environment


def test_a_failed_command_tells_what_it_said(tmp_path):
    with started(tmp_path, allowed_commands=[python("print('so far'); exit('broken')")]) as offered:
        failure = offered.failure("it")

    assert failure.message == "The command failed with exit code 1."
    assert failure.detail == {"output": "so far", "errors": "broken"}


def test_long_output_is_cut_between_lines(tmp_path):
    line = "card 4111 1111 1111 1111"
    with started(tmp_path, allowed_commands=[python(f"print('{line}\\n' * 99999)")]) as offered:
        result = offered.call("it")

    assert result["truncated"]
    assert len(result["output"]) <= MAX_OUTPUT_BYTES
    assert set(result["output"].splitlines()) == {line}


def test_a_timeout_ends_the_command_and_its_children(tmp_path):
    with started(tmp_path, allowed_commands=[command(LEAVES_A_CHILD, timeout=2)]) as offered:
        assert "Stopped after 2 seconds" in offered.failure("it").message
        assert eventually(lambda: has_ended(int((tmp_path / "pid").read_text())))


def test_closing_ends_a_running_command(tmp_path):
    with ThreadPoolExecutor() as threads:
        with started(tmp_path, allowed_commands=[command(LEAVES_A_CHILD, timeout=600)]) as offered:
            running = threads.submit(offered.failure, "it")
            eventually((tmp_path / "pid").exists)

        assert "failed" in running.result().message
    assert eventually(lambda: has_ended(int((tmp_path / "pid").read_text())))
    assert offered.failure("it").message.startswith("Not run")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_a_file_is_read_afresh_in_any_common_encoding(tmp_path, encoding):
    with started(tmp_path, allowed_files=["notes.txt"]) as offered:
        (tmp_path / "notes.txt").write_text("Zoë owes 5 €", encoding)

        assert offered.call("read_notes_txt") == {"content": "Zoë owes 5 €"}


def test_files_of_one_name_are_told_apart_by_folder(tmp_path):
    for folder in ("a", "b", "c"):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "x.json").write_text(f'{{"in": "{folder}"}}')
    files = ["a/x.json", "b/x.json", {"path": "c/x.json", "name": "prices"}]

    with started(tmp_path, allowed_files=files) as offered:
        read = {name: offered.call(name)["content"]["in"] for name in offered.tools}

    assert read == {"read_a_x_json": "a", "read_b_x_json": "b", "prices": "c"}


def test_a_large_file_is_cut_outside_any_word(tmp_path):
    (tmp_path / "big").write_text("zoë@example.com " * 99999, "utf-8")
    with started(tmp_path, allowed_files=["big"]) as offered:
        result = offered.call("read_big")

    assert result["truncated"]
    assert len(result["content"]) <= MAX_FILE_BYTES
    assert set(result["content"].split()) == {"zoë@example.com"}


def test_a_file_cannot_be_swapped_for_a_link_to_another(tmp_path):
    (tmp_path / "other").write_text("not allowed")
    with started(tmp_path, allowed_files=["notes"]) as offered:
        (tmp_path / "notes").symlink_to("other")

        assert "another file" in offered.failure("read_notes").message


def test_the_doctor_finds_unusable_entries_and_runs_nothing(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    (tmp_path / "blob").write_bytes(b"\x89PNG\0\0")
    commands = [command("touch ran"), command("./absent", name="other")]
    listed = whitelist(allowed_commands=commands, allowed_files=["pipe", ".", "blob", "gone"])

    checks = check_whitelist(listed, tmp_path)

    assert [check.finding for check in checks if check.verdict == "fail"] == [
        "Its program was not found, or is not executable.",
        "The path is not a regular file.",
        "The path is not a regular file.",
        "The file is not text.",
        "The file cannot be read: No such file or directory.",
    ]
    assert not (tmp_path / "ran").exists()
