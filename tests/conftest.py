import gc
import os
from pathlib import Path

import pytest
from hypothesis import settings

from adapters.detection.detector import load_detector
from adapters.detection.options import DetectionOptions
from tests.databases import copied_on
from tests.fakes.model_server import FakeModelServer
from tests.fakes.service import FakeService
from tests.house import House
from tests.servers import PostgresServer, RedisServer

# Collecting garbage after each 700 new objects would take a fifth of the time of imports.
gc.set_threshold(20_000)
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.parent.name in ("e2e", "faults"):
            item.add_marker("slow")
    # The longest first, so that parallel runs end together.
    items.sort(key=lambda item: item.path.parent.name not in ("e2e", "faults"))
    # Or each full collection walks all the imported libraries again.
    gc.freeze()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("SORDINO_TESTS_NO_SKIP"):
        report.outcome, report.longrepr = "failed", f"Nothing may be skipped: {report.longrepr[2]}"
    return report


@pytest.fixture
def redis_server():
    server = RedisServer()
    server.start()
    yield server
    server.kill()


@pytest.fixture(scope="session")
def postgres():
    server = PostgresServer()
    server.start()
    yield server
    server.stop()


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path):
    """For ``opened``."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/test.db"
    return copied_on(request.getfixturevalue("postgres"))


@pytest.fixture(params=["sqlite", "postgresql"])
def empty_database_url(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/test.db"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def model():
    with FakeModelServer() as server:
        yield server


@pytest.fixture
def service():
    with FakeService() as server:
        yield server


@pytest.fixture(scope="session")
def rules():
    """The real detector, without its name model."""
    return load_detector(DetectionOptions(), use_model=False, cache=Path())


@pytest.fixture
def house(tmp_path, model, rules):
    with House(f"sqlite:///{tmp_path}/house.db", model, rules, tmp_path) as house:
        yield house


@pytest.fixture
def each_house(database_url, tmp_path, model, rules):
    """On SQLite and on PostgreSQL."""
    with House(database_url, model, rules, tmp_path) as house:
        yield house
