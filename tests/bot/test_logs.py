import logging

import pytest
import structlog

from bot.wiring.logs import configure_logging


@pytest.fixture
def _own_logging(monkeypatch):
    monkeypatch.setattr("sys.excepthook", None)
    monkeypatch.setattr("threading.excepthook", None)
    monkeypatch.setattr(logging.root, "handlers", [])
    yield
    structlog.reset_defaults()


@pytest.mark.usefixtures("_own_logging")
def test_neither_an_exception_nor_a_library_puts_content_in_the_log(capsys):
    configure_logging("debug")

    try:
        int("ana@example.com")
    except ValueError:
        structlog.get_logger().exception("turn_crashed", run_id="r1")
        logging.getLogger("library").exception("Bad request from %s", "ana@example.com")
    logging.getLogger("library").info("GET /people/ana@example.com")

    ours, theirs = capsys.readouterr().err.splitlines()
    assert "run_id=r1" in ours
    assert "ValueError at bot/test_logs.py" in theirs
    assert "ana@" not in ours + theirs
