"""``sordino health import``."""

import pytest

from adapters.store.health import HealthStore
from adapters.store.persons import person_for
from bot.cli.health import import_file
from bot.wiring.backends import open_database
from bot.wiring.configuration import load_settings
from core.errors import SordinoError
from core.identity import Identity
from tests.adapters.toolkits.health.samples import zipped

STEPS = "date,steps\n2025-03-12,900"


@pytest.fixture
def settings(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SORDINO_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("DATABASE_URL", f"sqlite:///{tmp_path}/test.db")
    return load_settings()


def test_the_good_files_go_to_that_user_and_the_bad_one_is_named(settings, tmp_path, capsys):
    (file := tmp_path / "all.zip").write_bytes(zipped({"a.csv": STEPS, "UDSFile_1.json": "[{"}))

    assert not import_file(settings, file, "telegram:42")

    assert "UDSFile_1.json was not imported" in capsys.readouterr().out
    database = open_database(settings)
    with database.write() as connection:
        person = person_for(database, connection, Identity("telegram", "42"))
    assert [figure.value for figure in HealthStore(database).series(person, "steps").values()] == [
        900
    ]


@pytest.mark.parametrize(
    ("content", "user", "cause"),
    [
        *((STEPS, user, "--user must") for user in ("ana", "api:", "telegram:@ana", "tg:42")),
        (None, "api:ana", "cannot be read: No such file"),
        ("date,price\n2025-03-12,5", "api:ana", "no Apple Health or Garmin export"),
        ("date,steps\nMonday,5", "api:ana", "no readable date"),
    ],
)
def test_a_mistake_is_named(settings, tmp_path, content, user, cause):
    if content:
        (tmp_path / "a.csv").write_text(content)
    with pytest.raises(SordinoError, match=cause):
        import_file(settings, tmp_path / "a.csv", user)
