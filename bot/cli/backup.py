"""``backup`` and ``restore``: the embedded database as an archive, and its key apart."""

import os
import shutil
import sqlite3
import tempfile
import zipfile
import zlib
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer

from adapters.fields import reveal
from adapters.store.catching_up import catch_up
from adapters.store.database import Database, StoreUnavailable
from adapters.store.erasure_log import Logged, copy_beside, erasures_after, read_copy
from adapters.store.keyring import unwrap, wrap
from adapters.store.keys import has_keys, unlock
from adapters.store.mentions.removal import erase_again
from adapters.store.migrate import migrate
from adapters.store.presence import census, forget_processes
from adapters.store.sign_ins import end_all_sign_ins
from bot.config.home import Home, read_secret, write_secret
from bot.config.settings import Settings
from core.errors import SetupError, SordinoError

_KeyFile = Annotated[Path | None, typer.Option(help="Without it, the archive's name with .key.")]
_DATABASE = "sordino.db"
_WRAPPED = ".wrapped"
_MAX_KEY_BYTES = 2**16


def _database_file(home: Home) -> Path:
    database = Database(home.database_url)
    if not database.is_sqlite:
        raise SordinoError(
            "This covers the embedded database. For PostgreSQL use pg_dump and pg_restore, and "
            f"keep SORDINO_SECRET_KEY (or {home.secret_file}) with the dump."
        )
    return database.file


def _beside(archive: Path) -> Path:
    return Path(f"{str(archive).removesuffix('.zip')}.key")


def _lesser_keys(home: Home) -> list[Path]:
    """They travel in the archive, encrypted by the secret key."""
    return [home.old_secret_file, home.api_key_file]


def backup(
    settings: Settings,
    file: Annotated[str, typer.Argument(help="A new file, or a folder for one.")] = ".",
    key_file: _KeyFile = None,
    with_keys: Annotated[bool, typer.Option("--keys/--no-keys", help="Write the key too.")] = True,
) -> None:
    home, target = Home(settings), Path(file)
    if not (source := _database_file(home)).is_file():
        raise SordinoError(f"There is no database at {source} yet.")
    if target.is_dir():
        target /= f"sordino-{datetime.now(UTC):%Y%m%d-%H%M%S}.zip"
    elif str(file).endswith(("/", os.sep, "/.")):
        raise SordinoError(f"There is no folder {target}. Make it, or mount its disk.")
    if target.exists():
        raise SordinoError(f"{target} exists. Choose another name.")
    given, key_file = reveal(settings.sordino_secret_key), key_file or _beside(target)
    secret = (given or read_secret(home.secret_file)) if with_keys else None
    wrapped = {
        path.name + _WRAPPED: wrap(path.read_bytes(), secret)
        for path in _lesser_keys(home)
        if secret and path.is_file()
    }
    try:
        with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
            packed = _pack(source, wrapped, Path(scratch))
            if secret and not given:
                _write_key(key_file, secret, target)
            packed.replace(target)
    except (OSError, sqlite3.Error) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise SordinoError(f"{target} could not be written: {cause}.") from None
    typer.echo(f"Wrote {target} ({target.stat().st_size / 2**20:.1f} MB).")
    if secret and not given:
        typer.echo(
            f"Its key is in {key_file}. Keep the key elsewhere than the backup: "
            "whoever has both can read everything, and without the key nobody can."
        )
    else:
        typer.echo("It cannot be opened without the secret key, which you must keep elsewhere.")


def _write_key(file: Path, secret: str, archive: Path) -> None:
    if file.resolve() == archive.resolve() or (file.exists() and read_secret(file) != secret):
        raise SordinoError(f"{file} is taken. Choose another name with --key-file.")
    try:
        write_secret(file, secret)
    except OSError as error:
        raise SordinoError(f"{file} could not be written: {error.strerror}.") from None


def _pack(source: Path, wrapped: dict[str, bytes], scratch: Path) -> Path:
    with closing(sqlite3.connect(source, timeout=30)) as live:
        # One consistent state, while Sordino goes on writing.
        live.execute("VACUUM INTO ?", [str(scratch / _DATABASE)])
    (packed := scratch / "backup.zip").touch(mode=0o600)
    with packed.open("wb") as file:
        with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            archive.write(scratch / _DATABASE, _DATABASE)
            for name, key in wrapped.items():
                archive.writestr(name, key)
        file.flush()
        os.fsync(file.fileno())
    return packed


def restore(
    settings: Settings,
    source: Path,
    key_file: _KeyFile = None,
    replace: Annotated[bool, typer.Option("--replace", help="Set present data aside.")] = False,
) -> None:
    home = Home(settings)
    home.create()
    target = _database_file(home)
    if target.exists():
        _refuse_if_in_use(home)
        if not replace:
            raise SordinoError(f"{target} exists. Add --replace to set it aside and restore.")
    if key_file and not key_file.is_file():
        raise SordinoError(f"There is no key file {key_file}.")
    logged = _known_erasures(home, target)
    with tempfile.TemporaryDirectory(dir=home.path) as folder:
        scratch, keys = Path(folder), [home.secret_file, *_lesser_keys(home)]
        # An archive of an earlier release holds its keys in the clear.
        _unpack(source, scratch, [path.name + end for path in keys for end in ("", _WRAPPED)])
        secrets = _gather_keys(settings, scratch, key_file or _beside(source))
        erased = _make_ready(scratch / _DATABASE, secrets, logged or [], target)
        arriving = {path: scratch / path.name for path in keys if (scratch / path.name).exists()}
        arriving[copy_beside(target)] = copy_beside(scratch / _DATABASE)
        arriving[target] = scratch / _DATABASE
        aside = _set_aside(home, [*arriving, Path(f"{target}-wal"), Path(f"{target}-shm")])
        target.parent.mkdir(parents=True, exist_ok=True)
        for path, new in arriving.items():
            shutil.move(new, path)
    typer.echo(f"Restored {target}." + (f" What was there is in {aside}." if aside else ""))
    if logged is None:
        typer.echo(
            "There was no log of erasures here, so whatever was erased since the backup is back. "
            f"Before you start Sordino, give the former {copy_beside(target).name} to "
            "`sordino privacy erase-again`."
        )
    else:
        typer.echo(f"Erasures since the backup, applied again: {erased}.")


def _known_erasures(home: Home, target: Path) -> list[Logged] | None:
    """From the present database and from the copy beside it. None if neither can be read."""
    logged = read_copy(copy_beside(target))
    if target.exists():
        with closing(Database(home.database_url)) as database, suppress(StoreUnavailable):
            return [*erasures_after(database, 0)[1], *(logged or ())]
    return logged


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


def _gather_keys(settings: Settings, scratch: Path, key_file: Path) -> list[str]:
    """Put the backup's key files into the folder. Gives the secrets that a start will try."""
    home = Home(settings)

    def in_force(path: Path) -> str | None:
        return read_secret(scratch / path.name) or read_secret(path)

    if secret := read_secret(key_file):
        write_secret(scratch / home.secret_file.name, secret)
    current = reveal(settings.sordino_secret_key) or in_force(home.secret_file)
    given = list(filter(None, [current, reveal(settings.sordino_old_secret_key)]))
    for file in scratch.glob(f"*{_WRAPPED}"):
        if key := next(filter(None, (unwrap(file.read_bytes(), one) for one in given)), None):
            write_secret(file.with_suffix(""), key.decode().strip())
    return list(filter(None, [*given, in_force(home.old_secret_file)]))


def _make_ready(file: Path, secrets: list[str], logged: list[Logged], former: Path) -> int:
    """Open it as the next start would, and erase again. Gives the number of erasures."""
    with closing(Database(f"sqlite:///{file}")) as database:
        try:
            migrate(database)
            if not has_keys(database):
                raise SordinoError("That backup holds no data.")
            _unlock(database, secrets)
            forget_processes(database)
            end_all_sign_ins(database)
            if former.exists():
                with closing(Database(f"sqlite:///{former}")) as old, suppress(StoreUnavailable):
                    catch_up(database, old)
            return erase_again(database, logged)
        except StoreUnavailable as error:
            raise SetupError(f"The database in that backup is damaged ({error.reason}).") from None


def _unlock(database: Database, secrets: list[str]) -> None:
    try:
        unlock(database, secrets)
    except SetupError:
        raise SetupError(
            "The key of that backup is missing or wrong. Nothing was changed. "
            "Name its file with --key-file, or set SORDINO_SECRET_KEY to it."
        ) from None


def _set_aside(home: Home, paths: list[Path]) -> Path | None:
    if not (present := [path for path in paths if path.exists()]):
        return None
    prefix = f"before-restore-{datetime.now(UTC):%Y%m%d}-"
    aside = Path(tempfile.mkdtemp(prefix=prefix, dir=home.path))
    for path in present:
        shutil.move(path, aside / path.name)
    return aside
