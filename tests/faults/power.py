"""A power cut for SQLite on Linux: whatever was written and not flushed is dropped."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.servers import require


def recording_flushes(folder):
    """The settings under which a process's flushes are recorded."""
    if sys.platform != "linux":
        pytest.skip("a power cut is simulated only on Linux")
    library, source = folder / "flushes.so", Path(__file__).with_name("flushes.c")
    subprocess.run([require("cc"), "-shared", "-fPIC", "-o", library, source], check=True)
    return {"LD_PRELOAD": library}


def drop_unflushed(database):
    """Every process that used the file must be dead."""
    for ending in ("", "-wal", "-shm"):
        Path(f"{database}{ending}").unlink(missing_ok=True)
        if Path(kept := f"{database}{ending}.flushed").exists():
            shutil.copy(kept, f"{database}{ending}")
