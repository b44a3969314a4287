"""``up``, ``gateway`` and ``worker``."""

import gc
import sys
from concurrent.futures import wait
from contextlib import suppress
from importlib.metadata import version

from bot.cli.stack import running
from bot.config.home import Home
from bot.config.settings import Settings
from bot.wiring.configuration import load_config
from core.errors import SetupError


def up(settings: Settings) -> None:
    _serve(settings, gateway=True, worker=True)


def gateway(settings: Settings) -> None:
    _serve(settings, gateway=True, worker=False)


def worker(settings: Settings) -> None:
    _serve(settings, gateway=False, worker=True)


def _serve(settings: Settings, *, gateway: bool, worker: bool) -> None:
    if not (gateway and worker) and settings.redis_url is None:
        raise SetupError(
            "Separate gateways and workers need REDIS_URL, such as redis://127.0.0.1:6379/0. "
            "Set it, or run everything in one process with `sordino up`."
        )
    config = load_config(settings)
    with (
        suppress(KeyboardInterrupt),
        running(
            config, gateway=settings if gateway else None, worker=settings if worker else None
        ) as stack,
    ):
        if gateway:
            Home(settings).address_file.write_text(stack.url, encoding="utf-8")
        # What is loaded by now stays for good, and need not be searched for garbage again.
        gc.freeze()
        lines = [f"Sordino {version('sordino')} is ready. Ctrl-C stops it.", *stack.banner]
        sys.stdout.write("\n  ".join(lines) + "\n")
        sys.stdout.flush()
        # In slices, because Windows does not interrupt an endless wait.
        while not wait([stack.ended], timeout=1).done:
            pass
        stack.ended.result()
