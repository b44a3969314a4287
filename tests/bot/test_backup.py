"""`sordino backup` and `restore`."""

import stat
import zipfile
from contextlib import closing

import pytest
from sqlalchemy import select

from adapters.store.api_keys import ApiKeys
from adapters.store.database import new_id
from adapters.store.inbox import Inbox
from adapters.store.mentions.inquiry import Inquiry
from adapters.store.presence import Presence
from adapters.store.runs import Runs
from adapters.store.tables import runs
from bot.cli import privacy
from bot.cli.backup import backup, restore
from bot.config.home import Home
from bot.config.settings import settings_from
from bot.wiring.backends import open_database
from core.errors import SordinoError
from core.identity import Identity, Role, Scope
from core.messages import Inbound, Request


def home(tmp_path, name, **more):
    return settings_from({"SORDINO_HOME": str(tmp_path / name), **more})


def write_to(database, user, text="hi"):
    inbound = Inbound(Identity("api", user), "s", Request(role=Role.MEMBER, text=text))
    Inbox(database).accept(inbound, new_id())


def senders(settings):
    with closing(open_database(settings)) as database:
        return [run.sender for run in Runs(database).recent()]


@pytest.fixture
def file(tmp_path):
    """Made while its database is open, with the message still in the write-ahead log."""
    with closing(open_database(settings := home(tmp_path, "old"))) as database:
        write_to(database, "ana")
        Presence(database, is_worker=True).announce()
        backup(settings, tmp_path / "b.zip", with_keys=True)
        backup(settings, tmp_path / "keyless.zip", with_keys=False)
    return tmp_path / "b.zip"


def test_a_backup_of_a_running_sordino_opens_on_a_new_machine(tmp_path, file):
    restore(new := home(tmp_path, "new"), file, replace=False)

    assert senders(new) == ["api:ana"]
    for secret in (file, tmp_path / "b.key", tmp_path / "new/secret.key"):
        assert stat.S_IMODE(secret.stat().st_mode) == 0o600


def test_present_data_is_replaced_only_when_asked_and_then_kept_aside(tmp_path, file):
    with closing(open_database(used := home(tmp_path, "used"))) as database:
        write_to(database, "bo")
    with pytest.raises(SordinoError, match="--replace"):
        restore(used, file, replace=False)
    assert senders(used) == ["api:bo"]

    restore(used, file, replace=True)

    assert senders(used) == ["api:ana"]
    [aside] = (tmp_path / "used").glob("before-restore-*")
    assert senders(home(tmp_path, aside)) == ["api:bo"]


def test_a_ruined_database_can_be_replaced_but_not_one_in_use(tmp_path, file):
    with pytest.raises(SordinoError, match="Stop every"):
        restore(old := home(tmp_path, "old"), file, replace=True)

    (tmp_path / "old/sordino.db").write_bytes(b"ruined" * 1000)
    restore(old, file, replace=True)

    assert senders(old) == ["api:ana"]


def test_a_backup_that_would_not_open_changes_nothing(tmp_path, file):
    (tmp_path / "cut.zip").write_bytes(file.read_bytes()[:-200])
    with zipfile.ZipFile(tmp_path / "garbage.zip", "w") as archive:
        archive.writestr("sordino.db", b"garbage" * 1000)

    for name, cause in (("keyless", "SECRET_KEY"), ("cut", "damaged"), ("garbage", "damaged")):
        with pytest.raises(SordinoError, match=cause):
            restore(home(tmp_path, "new"), tmp_path / f"{name}.zip", replace=False)
    assert list((tmp_path / "new").iterdir()) == []

    secret = (tmp_path / "old/secret.key").read_text().strip()
    new = home(tmp_path, "new", SORDINO_SECRET_KEY=secret)
    restore(new, tmp_path / "keyless.zip", replace=False)
    assert senders(new) == ["api:ana"]


def test_the_archive_holds_no_key_and_the_command_says_to_keep_it_elsewhere(tmp_path, file, capsys):
    old, key = home(tmp_path, "old"), tmp_path / "elsewhere.key"
    secrets = [Home(old).api_key(), (tmp_path / "old/secret.key").read_text().strip()]
    backup(old, archive := tmp_path / "c.zip", key, with_keys=True)

    assert f"{key}. Keep the key elsewhere" in capsys.readouterr().out
    with zipfile.ZipFile(archive) as packed:
        content = b"".join(map(packed.read, packed.namelist()))
    assert [secret for secret in secrets if secret.encode() in content] == []
    with pytest.raises(SordinoError, match="--key-file"):
        restore(new := home(tmp_path, "new"), archive, replace=False)
    restore(new, archive, key, replace=False)
    assert (senders(new), Home(new).api_key()) == (["api:ana"], secrets[0])


def test_a_folder_that_is_missing_does_not_become_a_file(tmp_path, file):
    with pytest.raises(SordinoError, match="no folder"):
        backup(home(tmp_path, "old"), f"{tmp_path}/missing/", with_keys=True)

    assert list(tmp_path.glob("missing*")) == []


def stored(settings):
    with closing(open_database(settings)) as database, database.read() as connection:
        return sorted(
            (run["sender"], run["text"]) for run in connection.scalars(select(runs.c.request))
        )


@pytest.mark.parametrize("present", ["whole", "rotated", "ruined"])
def test_erasures_since_the_backup_are_applied_again(tmp_path, present):
    with closing(open_database(settings := home(tmp_path, "home"))) as database:
        write_to(database, "cy")
        Inquiry(database, "api:cy").erase()
        write_to(database, "cy", "back again")
        write_to(database, "ana")
        write_to(database, "bo", "Ask Kim Ødegård today")
        backup(settings, file := tmp_path / "b.zip", with_keys=True)
        for value in ("api:ana", "kim ødegard"):
            Inquiry(database, value).erase()
    if present == "rotated":
        privacy.rotate_key(settings)
        (tmp_path / "home/sordino.erasures").unlink()
    if present == "ruined":
        (tmp_path / "home/sordino.db").write_bytes(b"ruined" * 1000)

    for _ in range(2):
        restore(settings, file, replace=True)
        assert stored(settings) == [("api:bo", "Ask [erased] today"), ("api:cy", "back again")]
    assert "kim" not in (tmp_path / "home/sordino.erasures").read_text().lower()


def test_a_new_machine_is_told_that_it_lacks_the_erasures_and_can_take_them(tmp_path, file, capsys):
    with closing(open_database(old := home(tmp_path, "old"))) as database:
        Inquiry(database, "api:ana").erase()
    restore(new := home(tmp_path, "new"), file, replace=False)
    assert "is back" in capsys.readouterr().out

    privacy.print_erasures(old)
    (saved := tmp_path / "saved").write_text(capsys.readouterr().out)
    privacy.repeat_erasures(new, saved)

    assert senders(new) == []


def test_a_key_that_was_revoked_since_stays_revoked(tmp_path):
    with closing(open_database(settings := home(tmp_path, "home"))) as database:
        for name in ("kept", "leaked"):
            ApiKeys(database).create(name, Role.MEMBER, [Scope.CHAT])
        backup(settings, file := tmp_path / "b.zip", with_keys=True)
        ApiKeys(database).revoke("leaked")

    restore(settings, file, replace=True)

    with closing(open_database(settings)) as database:
        assert [key.name for key in ApiKeys(database).all()] == ["kept"]


def test_postgresql_is_left_to_its_own_tools(tmp_path):
    settings = home(tmp_path, "x", DATABASE_URL="postgresql://nobody@database.invalid/x")
    with pytest.raises(SordinoError, match="pg_dump"):
        backup(settings, tmp_path / "b.zip", with_keys=True)
