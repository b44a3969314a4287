"""Files from the Hugging Face Hub: resumable, verified, and fetched only once."""

import hashlib
import os
import re
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING

from filelock import FileLock, Timeout

from core.errors import SetupError

if TYPE_CHECKING:
    from huggingface_hub import HfFileMetadata

_REPO = re.compile(r"\w[\w.-]*(/\w[\w.-]*)?", re.ASCII)
_SHA256 = re.compile(r"[0-9a-f]{64}")
_ATTEMPTS_WITHOUT_PROGRESS = 4
_RETRY_PAUSE_SECONDS = 1.0


class HubFileMissing(SetupError):
    """The repository has no such file."""


def local_path(repo: str, filename: str, *, cache: Path, revision: str | None = None) -> Path:
    """Where ``download`` puts the file, whether or not it is there yet."""
    name = PurePosixPath(filename)
    if not _REPO.fullmatch(repo) or name.is_absolute() or ".." in name.parts or "\\" in filename:
        raise SetupError(f"{repo}/{filename} is not of the form owner/repository/file.")
    folder = repo.replace("/", "--")
    if revision:
        folder += "@" + re.sub(r"\W", "-", revision)
    return cache / "hub" / folder / name


def download(repo: str, filename: str, *, cache: Path, revision: str | None = None) -> Path:
    """The file's path under ``cache``, fetching it if need be. The caller may delete it.

    The files of one repository and revision share a folder. Raises SetupError.
    """
    target = local_path(repo, filename, cache=cache, revision=revision)
    if target.is_file():
        return target
    with _explained(repo, filename), exclusively(target):
        if not target.is_file() and not _link_from_shared_cache(repo, filename, revision, target):
            _fetch(repo, filename, revision, target)
    return target


def list_files(repo: str) -> list[str]:
    """The names of a repository's files. Raises SetupError."""
    from huggingface_hub import HfApi

    with _explained(repo, "list of files"):
        _silence_telemetry()
        return HfApi(endpoint=_endpoint()).list_repo_files(repo)


@contextmanager
def exclusively(target: Path) -> Iterator[None]:
    """Lets one process at a time build a file. The lock dies with its holder."""
    target.parent.mkdir(parents=True, exist_ok=True)
    lock = FileLock(target.with_name(f".{target.name}.lock"))
    try:
        lock.acquire(blocking=False)
    except Timeout:
        announce(f"Waiting for another process to finish {target.name}")
        lock.acquire()
    try:
        yield
    finally:
        lock.release()


def require_space(folder: Path, needed: int) -> None:
    free = shutil.disk_usage(folder).free
    if free < needed:
        raise SetupError(
            f"{folder} needs {_size(needed)} of free space and has {_size(free)}. "
            "Free some space, or move the cache to a larger disk."
        )


def announce(line: str) -> None:
    sys.stderr.write(line + "\n")
    sys.stderr.flush()


class Progress:
    """One line that rewrites itself on a terminal; an occasional new line in a log."""

    def __init__(self, label: str, total: int) -> None:
        self._label = label
        self._total = total
        self._on_terminal = sys.stderr.isatty()
        self._next_at = 0.0
        self._finished = False

    def show(self, done: int) -> None:
        now = time.monotonic()
        # Small files arrive before anybody could read about them.
        if self._finished or self._total < 1_000_000:
            return
        self._finished = done >= self._total
        if now < self._next_at and not self._finished:
            return
        self._next_at = now + (0.2 if self._on_terminal else 5)
        line = f"{self._label}: {100 * done // self._total}% of {_size(self._total)}"
        if self._on_terminal:
            line = f"\r{line}\x1b[K"
        sys.stderr.write(line + ("\n" if self._finished or not self._on_terminal else ""))
        sys.stderr.flush()


def _size(count: int) -> str:
    return f"{count / 1e9:.1f} GB" if count >= 1e9 else f"{count / 1e6:.0f} MB"


def _endpoint() -> str | None:
    return os.environ.get("HF_ENDPOINT", "").rstrip("/") or None


def _silence_telemetry() -> None:
    from huggingface_hub import constants

    constants.HF_HUB_DISABLE_TELEMETRY = True


def _link_from_shared_cache(repo: str, filename: str, revision: str | None, target: Path) -> bool:
    """A link costs no space, and deleting it leaves the user's own copy alone."""
    from huggingface_hub import try_to_load_from_cache

    found = try_to_load_from_cache(repo, filename, revision=revision)
    if not isinstance(found, str):
        return False
    target.unlink(missing_ok=True)  # A symbolic link whose file has gone.
    for link in (target.hardlink_to, target.symlink_to):
        try:
            link(Path(found).resolve())
        except OSError:
            continue
        return True
    return False


def _fetch(repo: str, filename: str, revision: str | None, target: Path) -> None:
    import httpx2
    from huggingface_hub import get_hf_file_metadata, hf_hub_url

    _silence_telemetry()
    url = hf_hub_url(repo, filename, revision=revision, endpoint=_endpoint())
    remote = get_hf_file_metadata(url)
    partial = _partial_file(target, remote)
    require_space(target.parent, (remote.size or 0) - partial.stat().st_size)
    progress = Progress(f"Downloading {repo}/{filename}", remote.size or 0)
    failures = 0
    while (before := partial.stat().st_size) != remote.size:
        try:
            _append_rest(url, partial, progress)
            break
        except httpx2.TransportError:
            failures = 0 if partial.stat().st_size > before else failures + 1
            if failures == _ATTEMPTS_WITHOUT_PROGRESS:
                raise
            time.sleep(_RETRY_PAUSE_SECONDS * failures)
    if not _is_intact(partial, remote):
        partial.unlink()
        raise SetupError(f"{repo}/{filename} arrived damaged. Start again to fetch it afresh.")
    partial.replace(target)


def _partial_file(target: Path, remote: "HfFileMetadata") -> Path:
    """Named after the version, so that the halves of two versions are never joined."""
    version = hashlib.sha256(f"{remote.etag} {remote.size}".encode()).hexdigest()[:12]
    partial = target.with_name(f".{target.name}.{version}.part")
    for other in target.parent.iterdir():
        if re.fullmatch(rf"\.{re.escape(target.name)}\.\w{{12}}\.part", other.name):
            resumable = remote.etag and other.stat().st_size <= (remote.size or 0)
            if other != partial or not resumable:
                other.unlink()
    partial.touch()
    return partial


def _append_rest(url: str, partial: Path, progress: Progress) -> None:
    from huggingface_hub import constants, get_session, utils

    headers = utils.build_hf_headers() | {"Accept-Encoding": "identity"}  # type: ignore[attr-defined]
    if done := partial.stat().st_size:
        headers["Range"] = f"bytes={done}-"
    timeout = max(constants.HF_HUB_DOWNLOAD_TIMEOUT, 30)
    # The client drops the token when it is redirected to another host.
    with get_session().stream("GET", url, headers=headers, timeout=timeout) as response:
        response.raise_for_status()
        with partial.open("ab" if response.status_code == 206 else "wb") as file:
            for chunk in response.iter_bytes():
                file.write(chunk)
                progress.show(file.tell())
            file.flush()
            os.fsync(file.fileno())


def _is_intact(partial: Path, remote: "HfFileMetadata") -> bool:
    if remote.size is not None and partial.stat().st_size != remote.size:
        return False
    if not _SHA256.fullmatch(remote.etag or ""):
        return True
    with partial.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest() == remote.etag


@contextmanager
def _explained(repo: str, filename: str) -> Iterator[None]:
    import httpx2
    from huggingface_hub import errors

    try:
        yield
    except errors.RevisionNotFoundError:
        raise SetupError(f"The hub has no such revision of {repo}. Check its name.") from None
    except (errors.HfHubHTTPError, httpx2.HTTPStatusError) as error:
        status = error.response.status_code
        if status in (401, 403) or isinstance(error, errors.RepositoryNotFoundError):
            raise SetupError(
                f"The hub has no public repository {repo}. Check its name; if it is private or "
                "gated, set HF_TOKEN to a token that may read it."
            ) from None
        if status == 404:
            raise HubFileMissing(f"{repo} on the hub has no {filename}. Check its name.") from None
        raise SetupError(f"The hub answered {status} for {repo}. Try again later.") from None
    except errors.OfflineModeIsEnabled:
        raise SetupError(f"{repo} must be downloaded first. Unset HF_HUB_OFFLINE.") from None
    except errors.HFValidationError:
        raise SetupError(f"{repo} is not of the form owner/repository.") from None
    except (httpx2.HTTPError, httpx2.InvalidURL):
        raise SetupError(
            f"Could not download {repo}/{filename}. Check the connection to huggingface.co, or "
            "set HF_ENDPOINT to a mirror, and start again: the download resumes where it stopped."
        ) from None
    except OSError as error:
        raise SetupError(
            f"Could not store {repo}/{filename}: {error}. The cache must be writable and have room."
        ) from None
