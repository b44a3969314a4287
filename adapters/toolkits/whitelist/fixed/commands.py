"""Running one allowed command."""

import os
import shutil
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path
from typing import IO

import psutil

from adapters.toolkits.whitelist.fixed.declaration import AllowedCommand, located, program_path
from adapters.toolkits.whitelist.fixed.text import excerpt
from core.jsontypes import Json, JsonObject, as_data
from core.language.phrases import Phrase
from core.tools.context import ToolContext
from core.tools.declaration import OutcomeUnknown, Reach, Tool, ToolError

MAX_OUTPUT_BYTES = 256 * 2**10
# What a program leaves running in the background may hold its pipes open for good.
_LAST_OUTPUT_SECONDS = 1.0
_INHERITED = (
    *("PATH", "HOME", "USER", "LOGNAME", "LANG", "LC_ALL", "TZ", "TMPDIR"),
    *("SYSTEMROOT", "PATHEXT", "TEMP", "USERPROFILE", "APPDATA", "LOCALAPPDATA"),
)


class FixedCommand:
    def __init__(self, declared: AllowedCommand, folder: Path) -> None:
        self._declared = declared
        self._cwd = located(declared.cwd, folder)
        self._program = program_path(declared.command[0], self._cwd)
        inherited = {name: os.environ[name] for name in _INHERITED if name in os.environ}
        self._environment = inherited | declared.env
        self._lock = threading.Lock()
        self._running: set[subprocess.Popen[bytes]] = set()
        self._is_closed = False

    def tool(self, name: str) -> Tool:
        declared = self._declared
        return Tool(
            name=name,
            description=declared.description,
            parameters={"type": "object", "properties": {}},
            run=self._run,
            tier=declared.tier,
            reach=declared.reach,
            role=declared.role,
            changes=declared.changes,
            timeout=declared.timeout,
            destination=declared.name if declared.reach == Reach.EXTERNAL else "",
            **declared.common,
        )

    def problem(self) -> str | None:
        """What would stop it, as far as can be told without running it."""
        if not self._cwd.is_dir():
            return "Its cwd is not a folder."
        if shutil.which(self._program, path=self._environment.get("PATH")) is None:
            return "Its program was not found, or is not executable."
        return None

    def close(self) -> None:
        with self._lock:
            self._is_closed = True
            for child in self._running:
                _kill_with_descendants(child)

    def _run(self, context: ToolContext, _arguments: JsonObject) -> Json:
        child = self._start()
        assert child.stdout and child.stderr
        output, errors = _Capture(child.stdout), _Capture(child.stderr)
        try:
            exit_code = child.wait(self._declared.timeout)
        except subprocess.TimeoutExpired:
            _kill_with_descendants(child)
            child.wait()
            seconds = f"{self._declared.timeout:g} seconds"
            raise OutcomeUnknown(f"Stopped after {seconds}.") from None
        finally:
            with self._lock:
                self._running.discard(child)

        result = self._declared.secrets.scrub(_report(output.finish(), errors.finish()))
        if exit_code != 0:
            raise ToolError(
                Phrase("The command failed with exit code {code}.", code=exit_code), result or None
            )
        if result.get("truncated"):
            context.report_partial(
                Phrase("Only the start of {name}'s output was read.", name=self._declared.name)
            )
        return {"exit_code": 0, **result}

    def _start(self) -> subprocess.Popen[bytes]:
        with self._lock:
            if self._is_closed:
                raise ToolError("Not run: Sordino is stopping.")
            try:
                child = subprocess.Popen(
                    [self._program, *self._declared.command[1:]],
                    cwd=self._cwd,
                    env=self._environment,
                    stdin=subprocess.DEVNULL,
                    stdout=subprocess.PIPE,
                    stderr=subprocess.PIPE,
                    bufsize=0,
                    start_new_session=True,
                )
            except OSError as error:
                raise ToolError(
                    Phrase("The command could not be started: {cause}.", cause=error.strerror)
                ) from None
            self._running.add(child)
        return child


class _Capture:
    """Keeps the start of a stream, and reads on so that the writer never blocks."""

    def __init__(self, stream: IO[bytes]) -> None:
        self._kept = bytearray()
        self._reader = threading.Thread(target=self._read, args=(stream,), daemon=True)
        self._reader.start()

    def _read(self, stream: IO[bytes]) -> None:
        with stream:
            while chunk := stream.read(2**16):
                if len(self._kept) <= MAX_OUTPUT_BYTES:
                    self._kept += chunk

    def finish(self) -> bytes:
        self._reader.join(_LAST_OUTPUT_SECONDS)
        return bytes(self._kept)


def _report(output: bytes, errors: bytes) -> JsonObject:
    streams = {
        name: excerpt(content, MAX_OUTPUT_BYTES)
        for name, content in (("output", output), ("errors", errors))
        if content
    }
    report: JsonObject = {"truncated": True} if any(s.is_cut for s in streams.values()) else {}
    for name, stream in streams.items():
        report[name] = as_data(stream.text.replace("\0", "\n").rstrip())
    return report


def _kill_with_descendants(child: subprocess.Popen[bytes]) -> None:
    with suppress(ProcessLookupError, PermissionError, psutil.Error):
        if sys.platform == "win32":
            for descendant in psutil.Process(child.pid).children(recursive=True):
                descendant.kill()
            child.kill()
        else:
            os.killpg(child.pid, signal.SIGKILL)
