"""The data folder: the embedded database, and the keys that were generated for it."""

import os
import secrets
from pathlib import Path

from filelock import FileLock

from adapters.fields import reveal
from bot.config.settings import Settings
from bot.config.textfiles import read_typed, write_private
from core.errors import SetupError


def new_secret() -> str:
    return secrets.token_urlsafe(32)


def read_secret(path: Path) -> str | None:
    return (read_typed(path).strip() or None) if path.exists() else None


def write_secret(path: Path, secret: str) -> None:
    write_private(path, f"{secret}\n")


class Home:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.path = settings.sordino_home
        self.database_file = self.path / "sordino.db"
        self.api_key_file = self.path / "api.key"
        self.secret_file = self.path / "secret.key"
        self.old_secret_file = self.path / "secret.old.key"
        self.address_file = self.path / "gateway.url"
        """Where the last gateway listened, so that the command line finds it on any port."""

    def create(self) -> None:
        try:
            self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise SetupError(
                f"SORDINO_HOME: {self.path} cannot be made: {error.strerror}."
            ) from None
        if not os.access(self.path, os.W_OK):
            raise SetupError(f"SORDINO_HOME: {self.path} is not writable. Choose another folder.")

    @property
    def database_url(self) -> str:
        return reveal(self._settings.database_url) or f"sqlite:///{self.database_file}"

    def last_url(self) -> str | None:
        try:
            return self.address_file.read_text(encoding="utf-8")
        except OSError:
            return None

    def known_api_key(self) -> str | None:
        return reveal(self._settings.sordino_api_key) or read_secret(self.api_key_file)

    def api_key(self) -> str:
        return self.known_api_key() or self._generate(self.api_key_file)

    def secrets(self, *, database_is_new: bool) -> list[str]:
        """The secret in force, then any former ones that may still open the database."""
        given, in_file = reveal(self._settings.sordino_secret_key), read_secret(self.secret_file)
        current = given or in_file
        if current is None and not database_is_new:
            raise SetupError(
                "The database is encrypted, but SORDINO_SECRET_KEY is not set and there is no "
                f"{self.secret_file}. Nothing was changed. Set the key, or put the file back."
            )
        former = [reveal(self._settings.sordino_old_secret_key), read_secret(self.old_secret_file)]
        return [current or self._generate(self.secret_file), *filter(None, former)]

    def _generate(self, path: Path) -> str:
        with FileLock(self.path / "keys.lock"):
            if (secret := read_secret(path)) is None:
                write_secret(path, secret := new_secret())
        return secret
