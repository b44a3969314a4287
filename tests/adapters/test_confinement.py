"""Readers of users' files run in a child process, under caps."""

import io
import os
import re
import threading
import time

import psutil
import pytest

from adapters import confinement
from adapters.confinement import confined
from adapters.library import readers
from adapters.stopping import STOP, StopSignal
from adapters.toolkits.health.reading.files import read_file
from adapters.toolkits.health.reading.hints import Hints
from core.errors import FileRefused, Stopped
from tests.adapters.toolkits.health.samples import zipped


def test_a_small_docx_of_millions_of_paragraphs_is_refused_and_the_worker_does_not_grow():
    xml = b'<w:document xmlns:w="w"><w:body>%b</w:body></w:document>' % (b"<w:p/>" * 8_000_000)
    file = io.BytesIO(zipped({"word/document.xml": xml}))
    before = psutil.Process().memory_info().rss

    with pytest.raises(FileRefused, match="256 MB of memory"):
        readers.read_file("word", file)

    assert psutil.Process().memory_info().rss - before < 50 * 2**20
    assert readers.read_file("plain", io.BytesIO(b"Next")).sections[0].text == "Next"


def test_a_csv_of_blank_lines_is_refused():
    with pytest.raises(FileRefused, match="no text"):
        readers.read_file("delimited", io.BytesIO(b"\n" * 4_900_000))


def test_health_files_are_under_the_same_cap():
    content = b'[{"calendarDate": "2025-03-12", "totalSteps": 1}%b]' % (b",[]" * 6_000_000)

    with pytest.raises(FileRefused, match="256 MB of memory"):
        read_file("UDSFile_1.json", io.BytesIO(content), Hints())


def test_a_reader_that_never_ends_is_ended():
    with pytest.raises(FileRefused, match="seconds"):
        confined(re.fullmatch, "(a*)*b", "a" * 99, seconds=0.2)


def test_a_reader_that_crashes_takes_nothing_with_it():
    with pytest.raises(FileRefused, match="broke down"):
        confined(os.abort, seconds=5)


def test_a_stop_ends_the_reading():
    token = STOP.set(signal := StopSignal())
    threading.Timer(0.1, signal.set).start()
    try:
        with pytest.raises(Stopped):
            confined(time.sleep, 600, seconds=5)
    finally:
        STOP.reset(token)


def test_the_child_imports_nothing_from_the_working_directory(tmp_path, monkeypatch):
    (tmp_path / "psutil.py").write_text("raise SystemExit")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(confinement._Child, "idle", lambda: None)

    assert confined(os.getpid, seconds=5) != os.getpid()
