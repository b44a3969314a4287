"""Turns ``WHISPER_MODEL`` into a converted model on disk."""

import hashlib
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
_CONVERTED = ("model.bin",)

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
        return hub.is_converted(self._folder, _CONVERTED)

    def prepare(self) -> Path:
        """The folder of the converted model. Raises SetupError."""
        return hub.convert_once(
            self._folder,
            f"{__package__}.conversion",
            lambda: [self._fetch(name) for name in _SOURCES],
            holds=_CONVERTED,
            keep_sources=bool(self._local),
            mend=MEND,
        )

    def _fetch(self, name: str) -> Path:
        if self._local:
            return self._local / name
        return hub.download(self.name, name, cache=self._cache, revision=_REVISIONS.get(self.name))
