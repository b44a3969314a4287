"""Reading a user's file in a child process, which is ended if it takes too much memory or time.

The child asks its parent for the file piece by piece, so that no plain copy touches a disk.
"""

import io
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from typing import IO, Any, BinaryIO, TypeVar

import psutil

from adapters.seekable import FetchedFile
from adapters.shares import FairSlots
from adapters.stopping import on_stop, raise_if_stopped
from core.errors import FileRefused, TurnError
from core.language.phrases import Phrase

FILE_SLOTS = FairSlots(2, spare=2)
"""Held from reading a file until it is stored, so that few are in memory at once."""
MAX_MEMORY = 256 * 2**20
_FIRST_SECONDS = 5
# A packed megabyte may unpack to some dozens.
_SECONDS_PER_MEGABYTE = 30
_WATCH_SECONDS = 0.02
# Starting a child takes longer than reading most files, so it waits a while for the next.
_IDLE_SECONDS = 20
_PIECE_BYTES = 2**16
_TOO_LARGE = Phrase(
    "Reading it takes over {most} MB of memory. Split it, or save it anew.", most=MAX_MEMORY >> 20
)

_Result = TypeVar("_Result")


def seconds_for(size: int, *, most: float) -> float:
    """A small file that unpacks to a great deal is then refused soon."""
    return min(_FIRST_SECONDS + _SECONDS_PER_MEGABYTE * size / 2**20, most)


def confined(
    read: Callable[..., _Result], *arguments: object, seconds: float, is_fresh: bool = False
) -> _Result:
    """``read(*arguments)``, within ``seconds`` of processor time. Raises FileRefused.

    Open files and callbacks among the arguments stay here, and the child gets stand-ins.
    ``is_fresh`` is for what needs all the memory, and so a child that has read nothing else.
    """
    child = _Child() if is_fresh else _Child.idle() or _Child()
    try:
        with on_stop(child.kill):
            kind, outcome = child.run(read, arguments, seconds)
    except BaseException:
        child.end()
        raise
    (child.end if is_fresh else child.rest)()
    if kind == "raised":
        raise outcome
    result: _Result = outcome
    return result


@dataclass(frozen=True, slots=True)
class _Kept:
    """An argument that stays with the parent: a file if it has a size, else a callback."""

    number: int
    size: int | None


def _send(pipe: IO[bytes], message: object) -> None:
    pickle.dump(message, pipe, pickle.HIGHEST_PROTOCOL)
    pipe.flush()


def _read_at(file: BinaryIO, position: int, count: int) -> bytes:
    file.seek(position)
    return file.read(min(count, 16 * _PIECE_BYTES))


_resting: dict["_Child", threading.Timer] = {}


class _Child:
    def __init__(self) -> None:
        self._popen = subprocess.Popen(
            [sys.executable, "-P", "-c", f"from {__name__} import serve; serve()"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            # A parser's complaints quote the file.
            stderr=subprocess.DEVNULL,
            # With a fixed threshold, glibc gives each large block back as soon as it is free.
            env=os.environ | {"OPENBLAS_NUM_THREADS": "1", "MALLOC_MMAP_THRESHOLD_": "1000000"},
            start_new_session=True,
        )
        assert self._popen.stdin and self._popen.stdout
        self._to, self._from = self._popen.stdin, self._popen.stdout
        try:
            # On Windows the process that was started is only a launcher.
            self._process = psutil.Process(pickle.load(self._from))
        except (EOFError, pickle.UnpicklingError, psutil.Error):
            self._popen.kill()
            raise TurnError(
                Phrase("The reader of files could not be started. Please try again.")
            ) from None

    @staticmethod
    def idle() -> "_Child | None":
        with suppress(KeyError):
            while True:
                child, timer = _resting.popitem()
                timer.cancel()
                if child._popen.poll() is None:
                    return child
                child.end()
        return None

    def rest(self) -> None:
        def retire() -> None:
            if _resting.pop(self, None):
                self.end()

        with suppress(psutil.Error):
            # Memory that it has not given back would count against the next file.
            if self._process.memory_info().rss < MAX_MEMORY // 2:
                _resting[self] = timer = threading.Timer(_IDLE_SECONDS, retire)
                timer.daemon = True
                return timer.start()
        return self.end()

    def end(self) -> None:
        self.kill()
        with suppress(OSError), self._popen:
            pass

    def kill(self) -> None:
        with suppress(psutil.Error):
            self._process.kill()

    def run(
        self, read: Callable[..., object], arguments: tuple[Any, ...], seconds: float
    ) -> tuple[str, Any]:
        sent, kept = list(arguments), {}
        for number, argument in enumerate(arguments):
            if hasattr(argument, "read"):
                sent[number] = _Kept(number, argument.seek(0, io.SEEK_END))
                kept[number] = partial(_read_at, argument)
            elif callable(argument):
                sent[number], kept[number] = _Kept(number, None), argument
        message: object = (read, sent, seconds)
        with self._watched(seconds) as excess:
            while True:
                try:
                    _send(self._to, message)
                    kind, content = pickle.load(self._from)
                except (OSError, EOFError, pickle.UnpicklingError):
                    raise_if_stopped()
                    damaged = Phrase("The file is damaged: its reader broke down.")
                    raise FileRefused(excess[0] if excess else damaged) from None
                if kind not in kept:
                    return kind, content
                message = kept[kind](*content)

    @contextmanager
    def _watched(self, seconds: float) -> Iterator[list[str]]:
        """Kills the child when it exceeds a limit. Only Linux would enforce one on its memory."""
        done, excess = threading.Event(), list[str]()

        def watch() -> None:
            with suppress(psutil.Error):
                allowed = sum(self._process.cpu_times()[:2]) + seconds
                while not (excess or done.wait(_WATCH_SECONDS)):
                    if self._process.memory_info().rss > MAX_MEMORY:
                        excess.append(_TOO_LARGE)
                    elif sum(self._process.cpu_times()[:2]) > allowed:
                        excess.append(
                            Phrase(
                                "Reading it takes over {most:.0f} seconds. Split it.", most=seconds
                            )
                        )
            if excess:
                self.kill()

        (watcher := threading.Thread(target=watch, name="reader", daemon=True)).start()
        try:
            yield excess
        finally:
            done.set()
            watcher.join()


def _set_system_limits(seconds: float) -> None:
    """They are a little wider than the parent's, for when that is late or has died."""
    if sys.platform != "win32":
        import resource

        limits = {
            resource.RLIMIT_CPU: int(sum(os.times()[:2]) + seconds) + 5,
            resource.RLIMIT_DATA: MAX_MEMORY + 32 * 2**20,
            resource.RLIMIT_CORE: 0,
        }
        # Chats come first.
        os.nice(max(10 - os.nice(0), 0))
        for which, limit in limits.items():
            with suppress(ValueError, OSError):
                resource.setrlimit(which, (limit, resource.getrlimit(which)[1]))


def serve() -> None:
    """The child's main loop. It ends with its parent's pipe."""
    requests, answers = sys.stdin.buffer, os.fdopen(os.dup(1), "wb")
    # What a library prints must not get among the answers.
    os.dup2(2, 1)

    def ask(number: int, *arguments: object) -> Any:
        _send(answers, (number, arguments))
        return pickle.load(requests)

    def stand_in(kept: _Kept) -> object:
        call = partial(ask, kept.number)
        if kept.size is None:
            return call
        return io.BufferedReader(FetchedFile(call, kept.size), _PIECE_BYTES)

    _send(answers, os.getpid())
    while True:
        read, arguments, seconds = pickle.load(requests)
        _set_system_limits(seconds)
        given = (stand_in(a) if isinstance(a, _Kept) else a for a in arguments)
        try:
            _send(answers, ("returned", read(*given)))
        except MemoryError:
            _send(answers, ("raised", FileRefused(_TOO_LARGE)))
        except Exception as error:
            _send(answers, ("raised", error))
