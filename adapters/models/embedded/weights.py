"""Turns ``LLM_MODEL`` into a GGUF file on disk."""

import os
import re
from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias

from adapters import hub
from adapters.models.embedded.starters import STARTERS, Starter
from core.errors import SetupError

_HUB_FILE = re.compile(r"(?:hf\.co/)?(\w[\w.-]*/\w[\w.-]*)/(.+\.gguf)", re.IGNORECASE)
_HUB_QUANT = re.compile(r"(?:hf\.co/)?(\w[\w.-]*/\w[\w.-]*):(\w+(?:-\w+)*)")
_PART = re.compile(r"-\d{5}-of-(\d{5})\.gguf$")


@dataclass(frozen=True, slots=True)
class LocalFile:
    path: Path

    @property
    def name(self) -> str:
        return self.path.stem

    def on_disk(self, cache: Path) -> Path | None:
        """Raises SetupError rather than answer None: no download will bring this file."""
        try:
            with self.path.open("rb") as file:
                magic = file.read(4)
        except OSError as error:
            raise SetupError(
                f"LLM_MODEL names {self.path}, which cannot be read ({error.strerror}). "
                "Give the path of a GGUF file, or owner/repository/file.gguf for one on the hub."
            ) from None
        if magic != b"GGUF":
            raise SetupError(f"LLM_MODEL names {self.path}, which is not GGUF. Fetch it again.")
        return self.path

    def fetch(self, cache: Path) -> Path:
        return self.on_disk(cache) or self.path


@dataclass(frozen=True, slots=True)
class HubFile:
    repo: str
    filename: str

    @property
    def name(self) -> str:
        return _PART.sub(".gguf", Path(self.filename).name)[: -len(".gguf")]

    def on_disk(self, cache: Path) -> Path | None:
        paths = [hub.local_path(self.repo, part, cache=cache) for part in self._parts()]
        return paths[0] if all(path.is_file() for path in paths) else None

    def fetch(self, cache: Path) -> Path:
        paths = [hub.download(self.repo, part, cache=cache) for part in self._parts()]
        return paths[0]

    def _parts(self) -> list[str]:
        """Large models come in numbered files, which llama.cpp finds beside the first."""
        if not (split := _PART.search(self.filename)):
            return [self.filename]
        stem, count = self.filename[: split.start()], split[1]
        return [f"{stem}-{n:05}-of-{count}.gguf" for n in range(1, max(int(count), 1) + 1)]


@dataclass(frozen=True, slots=True)
class HubQuant:
    repo: str
    quant: str

    @property
    def name(self) -> str:
        return f"{self.repo.partition('/')[2]}:{self.quant}"

    def on_disk(self, cache: Path) -> Path | None:
        folder = hub.local_path(self.repo, "any", cache=cache).parent
        names = (path.relative_to(folder).as_posix() for path in folder.rglob("*.gguf"))
        found = self._pick([name for name in names if ".part/" not in name])  # Not yet verified.
        return found.on_disk(cache) if found else None

    def fetch(self, cache: Path) -> Path:
        if path := self.on_disk(cache):
            return path
        if found := self._pick(hub.list_files(self.repo)):
            return found.fetch(cache)
        raise SetupError(f"{self.repo} has no {self.quant} file. Pick one from its list of files.")

    def _pick(self, filenames: list[str]) -> HubFile | None:
        wanted = re.compile(rf"[-._]{self.quant}(-00001-of-\d{{5}})?\.gguf$", re.IGNORECASE)
        fitting = [name for name in filenames if wanted.search(name) and "mmproj" not in name]
        return HubFile(self.repo, min(fitting, key=len)) if fitting else None


Weights: TypeAlias = LocalFile | HubFile | HubQuant | Starter


def identify(model: str) -> Weights | None:
    """The weights that this value of ``LLM_MODEL`` names, or None if it names none."""
    for starter in STARTERS:
        if model.lower() in (starter.repo.lower(), starter.name.lower()):
            return starter
    path = Path(os.path.expanduser(model))  # noqa: PTH111 (Path's raises for an unknown user)
    if model.lower().endswith(".gguf"):
        on_hub = _HUB_FILE.fullmatch(model)
        # A typo under a folder that is there is a wrong path, not a repository.
        if on_hub and not Path(path.parts[0]).is_dir():
            return HubFile(on_hub[1], on_hub[2])
        return LocalFile(path.absolute())
    if path.is_absolute():
        return LocalFile(path)
    if quantized := _HUB_QUANT.fullmatch(model):
        return HubQuant(quantized[1], quantized[2])
    return None
