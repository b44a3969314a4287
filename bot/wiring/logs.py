"""Logs that carry ids and never content, whoever writes them."""

import logging
import sys
import threading
import traceback
from contextlib import suppress
from pathlib import Path

import structlog
from structlog.typing import EventDict

from core.errors import SordinoError

_FRAMES = 6


def describe(error: BaseException) -> str:
    """The class and where it was raised. A foreign exception's message may quote anything."""
    if isinstance(error, SordinoError):
        return f"{type(error).__name__}: {error}"
    frames = traceback.extract_tb(error.__traceback__)[-_FRAMES:]
    places = (f"{'/'.join(Path(frame.filename).parts[-2:])}:{frame.lineno}" for frame in frames)
    return f"{type(error).__name__} at {' > '.join(places)}"


def _without_exception_text(_logger: object, _level: str, event: EventDict) -> EventDict:
    if event.pop("exc_info", None) and (error := sys.exception()):
        event["error"] = describe(error)
    return event


class _LibraryHandler(logging.Handler):
    """Keeps a library's message template, and drops what would be filled into it."""

    def emit(self, record: logging.LogRecord) -> None:
        template = record.msg if isinstance(record.msg, str) else type(record.msg).__name__
        details = {"library": record.name, "message": template.partition("\n")[0][:120]}
        if record.exc_info and record.exc_info[1]:
            details["error"] = describe(record.exc_info[1])
        level = logging.ERROR if record.levelno >= logging.ERROR else logging.WARNING
        structlog.get_logger().log(level, "library_message", **details)


class _Logger(structlog.WriteLogger):
    """A full disk or a closed pipe must not end the work that is being logged."""

    def msg(self, message: str) -> None:
        with suppress(OSError):
            super().msg(message)

    debug = info = warning = error = critical = exception = msg


def configure_logging(level: str, *, as_json: bool = False) -> None:
    logfmt = structlog.processors.LogfmtRenderer(key_order=["timestamp", "level", "event"])
    logger = _Logger(sys.stderr)
    structlog.configure(
        processors=[
            structlog.contextvars.merge_contextvars,
            structlog.processors.add_log_level,
            structlog.processors.TimeStamper(fmt="iso", utc=True),
            _without_exception_text,
            structlog.processors.JSONRenderer() if as_json else logfmt,
        ],
        wrapper_class=structlog.make_filtering_bound_logger(level),
        logger_factory=lambda *_: logger,
    )
    # At any LOG_LEVEL: below warnings, libraries log URLs, queries and payloads.
    handler = _LibraryHandler(logging.WARNING)
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)

    def crashed(error: BaseException | None) -> None:
        structlog.get_logger().error("crashed", error=error and describe(error))

    threading.excepthook = lambda failure: crashed(failure.exc_value)
    sys.excepthook = lambda _class, error, _traceback: crashed(error)
