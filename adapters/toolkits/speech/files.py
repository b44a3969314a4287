"""Where a Whisper model's files come from, and their one-time preparation."""

import hashlib
import shutil
import subprocess
import sys
from pathlib import Path

from adapters import hub
from core.errors import SetupError

DEFAULT_MODEL = "openai/whisper-small"
_REVISIONS = {
    "openai/whisper-tiny": "169d4a4341b33bc18d8881c4b69c2e104e1cc0af",
    "openai/whisper-base": "e37978b90ca9030d5170a5c07aadb050351a65bb",
    "openai/whisper-small": "973afd24965f72e36ca33b3055d56a652f456b4d",
}
# Raise it when conversion changes, so that prepared models are made afresh.
_FORMAT = 1
_SOURCES = ("config.json", "generation_config.json", "tokenizer.json", "model.safetensors")

MEND = "Set WHISPER_MODEL to tiny, base or small, or to a Whisper model's repository or folder."


class SpeechFiles:
    def __init__(self, name: str | None, cache: Path) -> None:
        self.name, self._cache = name or DEFAULT_MODEL, cache
        path = Path(self.name).expanduser()
        self._local = path.resolve() if path.is_absolute() or self.name[0] == "." else None
        if self._local is None and "/" not in self.name:
            self.name = f"openai/whisper-{self.name.lower().removeprefix('whisper-')}"
        version: object = _REVISIONS.get(self.name)
        if self._local:
            if missing := [name for name in _SOURCES if not (path / name).is_file()]:
                raise SetupError(f"{self.name} has no {missing[0]}. {MEND}")
            version = (self._local, (path / _SOURCES[-1]).stat().st_mtime_ns)
        digest = hashlib.sha256(f"{_FORMAT} {self.name} {version}".encode()).hexdigest()[:12]
        self._folder = cache / "speech" / f"{Path(self.name).name}-{digest}"

    def are_ready(self) -> bool:
        return (self._folder / "model.bin").is_file()

    def prepare(self) -> Path:
        """The folder of the converted model. Raises SetupError."""
        if not self.are_ready():
            try:
                with hub.exclusively(self._folder):
                    if not self.are_ready():
                        self._build()
            except OSError as error:
                raise SetupError(
                    f"Could not prepare the speech model: {error}. "
                    "The cache must be writable and have room."
                ) from None
        return self._folder

    def _build(self) -> None:
        *_, weights = map(self._fetch, _SOURCES)
        draft = self._folder.with_name(f".{self._folder.name}.draft")
        shutil.rmtree(draft, ignore_errors=True)
        draft.mkdir()
        try:
            hub.announce(f"Preparing the speech model {self.name}, once")
            # In a process of its own, whose memory goes back to the system.
            module = [sys.executable, "-P", "-m", f"{__package__}.conversion"]
            result = subprocess.run([*module, weights.parent, draft], capture_output=True)
            if result.returncode:
                reason = result.stderr.decode(errors="replace").strip().rpartition("\n")[2]
                reason = reason or "killed, probably for lack of memory"
                raise SetupError(f"Could not convert {self.name} ({reason}). {MEND}")
            shutil.rmtree(self._folder, ignore_errors=True)
            draft.rename(self._folder)
        finally:
            shutil.rmtree(draft, ignore_errors=True)
        if not self._local:
            weights.unlink()

    def _fetch(self, name: str) -> Path:
        if self._local:
            return self._local / name
        return hub.download(self.name, name, cache=self._cache, revision=_REVISIONS.get(self.name))
