"""Downloads models from the Hugging Face Hub, and converts them, each only once."""

import glob
import hashlib
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import Any

from filelock import FileLock, Timeout

from adapters.progress import Progress, announce, size_in_words
from core.errors import SetupError

_REPO = re.compile(r"\w[\w.-]*(/\w[\w.-]*)?", re.ASCII)
_SHA256 = re.compile(r"[0-9a-f]{64}")
# No converter writes more than this for each byte it reads: Q8_0 keeps 8.5 of every 16 bits.
_CONVERTED_SHARE = 0.54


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
        return HfApi(endpoint=_configure()).list_repo_files(repo)


def convert_once(
    target: Path,
    converter: str,
    fetch: Callable[[], Sequence[Path]],
    *,
    holds: Sequence[str] = (),
    keep_sources: bool = False,
    shipped: Sequence[Path] = (),
    mend: str,
) -> Path:
    """Makes ``target``, a file or a folder that ``holds`` these files, unless it is there.

    ``fetch`` gets the sources, and ``shipped`` ones follow them and are never deleted.
    ``python -m CONVERTER DRAFT SOURCE...`` must then create DRAFT.
    It runs in a process of its own, whose memory goes back to the system. Raises SetupError,
    which ends with ``mend`` when the converter fails.
    """
    if is_converted(target, holds):
        return target
    try:
        with exclusively(target):
            if not is_converted(target, holds):
                sources = fetch()
                _convert(target, converter, [*sources, *shipped], mend)
                for source in sources:
                    if source.is_file() and not keep_sources:
                        source.unlink()
    except OSError as error:
        raise SetupError(
            f"Could not prepare {target.name}: {error}. The cache must be writable and have room."
        ) from None
    return target


def is_converted(target: Path, holds: Sequence[str] = ()) -> bool:
    return target.exists() and all((target / name).is_file() for name in holds)


def was_started(target: Path) -> bool:
    """Whether anybody has ever begun to make ``target``."""
    return _lock_file(target).exists()


def _lock_file(target: Path) -> Path:
    return target.with_name(f".{target.name}.lock")


def _convert(target: Path, converter: str, sources: Sequence[Path], mend: str) -> None:
    with _scratch_folder(target) as scratch:
        _require_space(
            target.parent, sum(path.stat().st_size for path in sources) * _CONVERTED_SHARE
        )
        announce(f"Preparing {target.name}. This happens once.")
        paths = (draft := scratch / target.name, *sources)
        # -P keeps the working directory off the import path.
        command = [sys.executable, "-P", "-X", "utf8", "-m", converter, *map(str, paths)]
        result = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True)
        if result.returncode < 0:
            raise SetupError(f"Converting {target.name} was killed. It needs more free memory.")
        if result.returncode:
            reason = result.stderr.decode(errors="replace").strip().rpartition("\n")[2]
            raise SetupError(f"Could not convert {target.name} ({reason}). {mend}")
        shutil.rmtree(target, ignore_errors=True)
        draft.replace(target)


@contextmanager
def exclusively(target: Path) -> Iterator[None]:
    """Lets one process at a time build a file. The lock dies with its holder."""
    target.parent.mkdir(parents=True, exist_ok=True)
    lock = FileLock(_lock_file(target))
    try:
        lock.acquire(blocking=False)
    except Timeout:
        announce(f"Waiting for another process to finish {target.name}")
        lock.acquire()
    try:
        yield
    finally:
        lock.release()


@contextmanager
def _scratch_folder(target: Path) -> Iterator[Path]:
    """A new folder beside the locked ``target``. What a killed process left there is removed."""
    for left in target.parent.glob(f".{glob.escape(target.name)}.*.part"):
        shutil.rmtree(left, ignore_errors=True)
    with TemporaryDirectory(".part", f".{target.name}.", target.parent) as folder:
        yield Path(folder)


def _require_space(folder: Path, needed: float) -> None:
    free = shutil.disk_usage(folder).free
    if free < needed:
        raise SetupError(
            f"{folder} needs {size_in_words(needed)} of free space and has {size_in_words(free)}. "
            "Free some space, or move the cache to a larger disk."
        )


def _configure() -> str | None:
    """Sets the library up, and returns the address of the operator's mirror, if any."""
    from huggingface_hub import constants

    constants.HF_HUB_DISABLE_TELEMETRY = True
    # Xet would keep logs and a cache of its own in the home folder.
    constants.HF_HUB_DISABLE_XET = True
    return os.environ.get("HF_ENDPOINT", "").rstrip("/") or None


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
    from huggingface_hub import get_hf_file_metadata, hf_hub_download, hf_hub_url

    where: dict[str, Any] = {"revision": revision, "endpoint": _configure()}
    remote = get_hf_file_metadata(hf_hub_url(repo, filename, **where))
    progress = Progress(f"Downloading {repo}/{filename}", remote.size or 0)
    bar: Any = lambda **_: nullcontext(progress)  # noqa: E731
    with _scratch_folder(target) as scratch:
        _require_space(target.parent, remote.size or 0)
        path = Path(hf_hub_download(repo, filename, local_dir=scratch, tqdm_class=bar, **where))
        # The library checks only the size. The ETag of a large file is its SHA-256.
        if _SHA256.fullmatch(remote.etag or "") and sha256(path) != remote.etag:
            raise SetupError(f"{repo}/{filename} arrived damaged. Start again to fetch it afresh.")
        path.replace(target)


def sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


@contextmanager
def _explained(repo: str, filename: str) -> Iterator[None]:
    import httpx2
    from huggingface_hub import errors

    try:
        yield
    except errors.RevisionNotFoundError:
        raise SetupError(f"The hub has no such revision of {repo}. Check its name.") from None
    except errors.HfHubHTTPError as error:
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
    except (httpx2.HTTPError, httpx2.InvalidURL, errors.LocalEntryNotFoundError):
        raise SetupError(
            f"Could not download {repo}/{filename}. Check the connection to huggingface.co, or "
            "set HF_ENDPOINT to a mirror, and start again."
        ) from None
    except OSError as error:
        raise SetupError(
            f"Could not store {repo}/{filename}: {error}. The cache must be writable and have room."
        ) from None
