"""Keeps llama.cpp running in a child process.

Inside this one it would hold the GIL while loading, print prompts in its errors, delay or crash
the exit, and take every conversation down with it when memory runs out.
"""

import json
import os
import secrets
import signal
import subprocess
import sys
import threading
import weakref
from contextlib import suppress
from pathlib import Path

import psutil

from adapters.models.embedded.starters import Starter
from core.errors import SetupError

# Room for the prompts that stay read while they are not in use.
_RESTING_SLOTS = 15
_RESTING_TOKENS = 2048


class LlamaProcess:
    """Starts when it is made, and stops when it is dropped or this process ends."""

    def __init__(
        self, path: Path, name: str, *, window: int, calls: int, starter: Starter | None = None
    ) -> None:
        """It takes this many ``calls`` at once. A ``starter`` gets settings that suit it."""
        self.key = secrets.token_hex()
        self.slots = calls + _RESTING_SLOTS
        self._path = path
        self._settings = {
            "path": str(path),
            "name": name,
            "template": starter.template if starter else "",
            "guesses_ahead": starter is not None,
            "window": window,
            "slots": self.slots,
            "tokens": window * calls + _RESTING_TOKENS,
        }
        self._lock = threading.Lock()
        self._port = 0
        self._child = self._start()

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self._port}"

    def revive(self) -> None:
        """Starts it again, at the same address, if it has died. Raises SetupError."""
        with self._lock:
            if self._child.poll() is not None:
                self._stop()
                self._child = self._start()

    def close(self) -> None:
        self._stop()

    def _start(self) -> subprocess.Popen[bytes]:
        cores = usable_cores()
        child = subprocess.Popen(
            [sys.executable, "-P", Path(__file__).with_name("llama_server.py")],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            # Ctrl-C is for the parent, which may want to finish its turns first.
            start_new_session=True,
            env=_waiting_policy(cores) | dict(os.environ),
        )
        assert child.stdin and child.stdout
        self._stop = weakref.finalize(self, _kill, child)
        settings = self._settings | {"key": self.key, "port": self._port, "cores": cores}
        with suppress(BrokenPipeError):
            child.stdin.write(json.dumps(settings).encode() + b"\n")
            child.stdin.flush()
        said = child.stdout.readline().decode(errors="replace").strip()
        if not (port := said.rpartition(":")[2]).isdigit():
            self._stop()
            raise SetupError(_why_not_started(self._path, said, child.returncode))
        self._port = int(port)
        return child


def _waiting_policy(cores: int) -> dict[str, str]:
    """How llama.cpp's threads wait for each other, which they do hundreds of times a token.

    By default one spins for milliseconds, on the very core that the other needs once any other
    program is busy. Waking many sleepers takes longer, so with many cores they spin briefly.
    """
    return {"OMP_WAIT_POLICY": "passive"} if cores <= 4 else {"GOMP_SPINCOUNT": "1000"}


def _why_not_started(path: Path, said: str, status: int) -> str:
    if said:
        return (
            f"llama.cpp's library does not load ({said[:300]}). Install what is missing (on Debian "
            "and Ubuntu, libgomp.so.1 is in the package libgomp1), or use Ollama."
        )
    if status == -signal.SIGILL:
        return (
            "This processor lacks instructions that the embedded llama.cpp needs (AVX2 on x86-64). "
            "Use Ollama, or give a virtual machine its host's CPU type."
        )
    smaller = "choose a smaller LLM_MODEL or LLM_CONTEXT_WINDOW"
    if status == -signal.SIGKILL:
        return f"llama.cpp was killed while loading {path}, most likely for memory: {smaller}."
    return (
        f"llama.cpp could not load {path} (exit status {status}). If the file is damaged, delete "
        f"it and fetch it again; if memory is short, {smaller}."
    )


def _kill(child: subprocess.Popen[bytes]) -> None:
    with suppress(BrokenPipeError), child:  # Leaving the block closes its pipes and reaps it.
        child.kill()


def usable_cores(cgroup: Path = Path("/sys/fs/cgroup")) -> int:
    """How many threads llama.cpp gets. They work in step, so one too many slows them all."""
    limits = [psutil.cpu_count(logical=False) or os.cpu_count() or 1]
    if hasattr(os, "sched_getaffinity"):
        limits.append(len(os.sched_getaffinity(0)))
    for files in (["cpu.max"], ["cpu/cpu.cfs_quota_us", "cpu/cpu.cfs_period_us"]):
        with suppress(OSError, ValueError):  # No container, or no quota on it.
            quota, period = map(int, " ".join((cgroup / f).read_text() for f in files).split())
            if quota > 0:
                limits.append(quota // period)
    return max(min(limits), 1)
