"""Puts a saved sordino.yaml into force in this process, or says why the old one stays."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import structlog

from adapters.store.database import Database, StoreUnavailable
from adapters.store.fingerprints import Fingerprint
from adapters.store.presence import refusals, running_fingerprints
from bot.config.file import Config
from bot.config.fingerprint import MAIN_FILE
from bot.config.settings import Settings
from bot.config.textfiles import read_typed
from bot.config.watching import Watch
from bot.config.yamlfiles import USUAL_FILES, config_file
from bot.wiring.configuration import ENV_FILE, fingerprint, load_config, with_present_variables
from bot.wiring.logs import describe
from core.errors import SetupError

LOOK_SECONDS = 0.25
# What failed may be a download, or a server that was down.
RETRY_SECONDS = 30.0
FOLLOW_SECONDS = 2.5

log = structlog.get_logger()


class _RefusedByWorkers(SetupError):
    """Their reason may be that of an earlier file, so the gateway goes on asking."""


class Reloader:
    def __init__(self, settings: Settings, config: Config) -> None:
        self._settings = settings
        named = [settings.sordino_config] if settings.sordino_config else USUAL_FILES
        self._watch = Watch(filter(None, [*named, settings.mcp_whitelist_file, ENV_FILE]))
        self._watch.add(config.files)
        self._filled = _filled_files(settings)
        self._fingerprint, self._retry_at = fingerprint(settings), 0.0
        self.users: list[Callable[[Config], None]] = []
        """Each is handed a new configuration in turn. If one raises, the rest keep the old one."""
        self.announce: Callable[[], None] = lambda: None
        """Called whenever the fingerprint may have changed."""
        self.follows: Database | None = None
        """Set in a gateway without a worker, which then refuses what the workers there refuse."""

    def fingerprint(self) -> Fingerprint:
        """Of the configuration in force, with the reason if a newer one was refused."""
        return self._fingerprint

    def keep_up(self, stop: threading.Event) -> None:
        while not stop.wait(LOOK_SECONDS):
            self.look()

    def look(self) -> None:
        is_due = self._fingerprint.refusal and time.monotonic() >= self._retry_at
        if not (self._watch.has_changed() or (is_due and self._watch.is_at_rest())):
            return
        try:
            self._reload()
        except Exception as error:
            why = str(error) if isinstance(error, SetupError) else f"{describe(error)}."
            if why != self._fingerprint.refusal:
                log.warning("configuration_refused", why=why)
            self._fingerprint = self._fingerprint.model_copy(update={"refusal": why})
            pause = 0 if isinstance(error, _RefusedByWorkers) else RETRY_SECONDS
            self._retry_at = time.monotonic() + pause
        with suppress(StoreUnavailable):
            self.announce()

    def _follow_workers(self, database: Database, saved: str) -> None:
        """It does not wait long, since a worker may be loading a model, or read another copy."""
        deadline = time.monotonic() + FOLLOW_SECONDS
        with suppress(StoreUnavailable):
            while self._watch.is_at_rest():
                workers = running_fingerprints(database, only_workers=True)
                if all(w.digests.get(MAIN_FILE) == saved and not w.refusal for w in workers):
                    return
                if time.monotonic() > deadline:
                    for why in refusals(workers):
                        raise _RefusedByWorkers(why)
                    return
                time.sleep(LOOK_SECONDS)

    def _reload(self) -> None:
        settings = with_present_variables(self._settings)
        filled = _filled_files(settings)
        # A full disk or a slip would otherwise unblock every tool, and drop the deny list.
        for name, path in self._filled.items():
            if name not in filled:
                raise SetupError(
                    f"{path} is gone or empty. To do without it, write a comment in it, or restart."
                )
        config, taken = load_config(settings), fingerprint(settings)
        if self.follows:
            self._follow_workers(self.follows, taken.digests[MAIN_FILE])
        if not self._watch.is_at_rest():
            return  # It was saved again while it was read.
        self._watch.add(config.files)
        for use in self.users:
            use(config)
        self._fingerprint, self._filled = taken, filled
        log.info("configuration_reloaded")


def _filled_files(settings: Settings) -> dict[str, Path]:
    files = {"yaml": config_file(settings.sordino_config), "mcp": settings.mcp_whitelist_file}
    return {n: p for n, p in files.items() if p and p.is_file() and read_typed(p).strip()}
