"""``backup`` and ``restore``: the embedded database and its keys, as one file."""

import os
import shutil
import sqlite3
import tempfile
import zipfile
import zlib
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path

import typer

from adapters.store.database import Database, StoreUnavailable
from adapters.store.keys import has_keys, unlock
from adapters.store.migrate import migrate
from adapters.store.presence import census, forget_processes
from bot.home import Home, read_secret
from bot.settings import Settings, reveal
from core.errors import SetupError, SordinoError

_DATABASE = "sordino.db"
_MAX_KEY_BYTES = 2**16


def _database_file(home: Home) -> Path:
    database = Database(home.database_url)
    if not database.is_sqlite:
        raise SordinoError(
            "This covers the embedded database. For PostgreSQL use pg_dump and pg_restore, and "
            f"keep SORDINO_SECRET_KEY (or {home.secret_file}) with the dump."
        )
    return database.file


def _key_files(home: Home) -> list[Path]:
    return [home.secret_file, home.old_secret_file, home.api_key_file]


def backup(settings: Settings, target: Path | None, *, with_keys: bool) -> None:
    home = Home(settings)
    if not (source := _database_file(home)).is_file():
        raise SordinoError(f"There is no database at {source} yet.")
    if target is None or target.is_dir():
        target = (target or Path()) / f"sordino-{datetime.now(UTC):%Y%m%d-%H%M%S}.zip"
    if target.exists():
        raise SordinoError(f"{target} exists. Choose another name.")
    keys = [path for path in _key_files(home) if with_keys and path.is_file()]
    if settings.sordino_secret_key:
        keys = [path for path in keys if path == home.api_key_file]
    try:
        with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
            _pack(source, keys, Path(scratch)).replace(target)
    except (OSError, sqlite3.Error) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise SordinoError(f"{target} could not be written: {cause}.") from None
    typer.echo(f"Wrote {target} ({target.stat().st_size / 2**20:.1f} MB).")
    if home.secret_file in keys:
        typer.echo("It holds the key too, so whoever has it can read everything. Keep it safe.")
    else:
        typer.echo("It cannot be opened without the secret key, which you must keep yourself.")


def _pack(source: Path, keys: list[Path], scratch: Path) -> Path:
    with closing(sqlite3.connect(source, timeout=30)) as live:
        # One consistent state, while Sordino goes on writing.
        live.execute("VACUUM INTO ?", [str(scratch / _DATABASE)])
    (packed := scratch / "backup.zip").touch(mode=0o600)
    with packed.open("wb") as file:
        with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            for path in (scratch / _DATABASE, *keys):
                archive.write(path, path.name)
        file.flush()
        os.fsync(file.fileno())
    return packed


def restore(settings: Settings, source: Path, *, replace: bool) -> None:
    home = Home(settings)
    home.create()
    target = _database_file(home)
    if target.exists():
        _refuse_if_in_use(home)
        if not replace:
            raise SordinoError(f"{target} exists. Add --replace to set it aside and restore.")
    with tempfile.TemporaryDirectory(dir=home.path) as folder:
        scratch = Path(folder)
        _unpack(source, scratch, [path.name for path in _key_files(home)])
        _verify(scratch, settings)
        arriving = {path: scratch / path.name for path in _key_files(home)}
        arriving = {path: new for path, new in arriving.items() if new.exists()}
        arriving[target] = scratch / _DATABASE
        aside = _set_aside(home, [*arriving, Path(f"{target}-wal"), Path(f"{target}-shm")])
        target.parent.mkdir(parents=True, exist_ok=True)
        for path, new in arriving.items():
            shutil.move(new, path)
    typer.echo(f"Restored {target}." + (f" What was there is in {aside}." if aside else ""))


def _refuse_if_in_use(home: Home) -> None:
    # One that cannot be read is the very reason to restore.
    with closing(Database(home.database_url)) as database, suppress(StoreUnavailable):
        if (alive := census(database)).workers or alive.gateways:
            raise SordinoError("Stop every gateway and worker first.")


def _unpack(source: Path, scratch: Path, key_names: list[str]) -> None:
    try:
        with zipfile.ZipFile(source) as archive:
            sizes = {member.filename: member.file_size for member in archive.infolist()}
            if sizes[_DATABASE] > shutil.disk_usage(scratch).free:
                raise SordinoError(f"The disk has no room for {sizes[_DATABASE] >> 20} MB.")
            keys = [name for name in key_names if sizes.get(name, _MAX_KEY_BYTES) < _MAX_KEY_BYTES]
            for name in (_DATABASE, *keys):
                Path(archive.extract(name, scratch)).chmod(0o600)
    except OSError as error:
        raise SordinoError(f"{source} could not be unpacked: {error.strerror}.") from None
    except (zipfile.BadZipFile, zlib.error, KeyError, EOFError, RuntimeError):
        raise SordinoError(f"{source} is damaged, or is not from `sordino backup`.") from None


def _verify(scratch: Path, settings: Settings) -> None:
    """That the next start would open it, before anything is replaced."""
    home = Home(settings)

    def in_force(path: Path) -> str | None:
        return read_secret(scratch / path.name) or read_secret(path)

    current = reveal(settings.sordino_secret_key) or in_force(home.secret_file)
    secrets = [current, reveal(settings.sordino_old_secret_key), in_force(home.old_secret_file)]
    with closing(Database(f"sqlite:///{scratch / _DATABASE}")) as database:
        try:
            migrate(database)
            if not has_keys(database):
                raise SordinoError("That backup holds no data.")
            unlock(database, list(filter(None, secrets)))
            forget_processes(database)
        except StoreUnavailable as error:
            raise SetupError(f"The database in that backup is damaged ({error.reason}).") from None


def _set_aside(home: Home, paths: list[Path]) -> Path | None:
    if not (present := [path for path in paths if path.exists()]):
        return None
    prefix = f"before-restore-{datetime.now(UTC):%Y%m%d}-"
    aside = Path(tempfile.mkdtemp(prefix=prefix, dir=home.path))
    for path in present:
        shutil.move(path, aside / path.name)
    return aside
