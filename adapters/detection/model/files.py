"""Where a name model's files come from, and their one-time preparation."""

import hashlib
import json
from contextlib import suppress
from pathlib import Path

from adapters import hub
from core.errors import SetupError

# Sordino's own model is this public one, plus the changes that training made to it.
BASE_MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
BASE_REVISION = "e8f8c211226b894fcb81acc59f3b34ba3efd5f42"
_BASE_SHA256 = "eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b"
_CHANGES = Path(__file__).with_name("changes.npz")
# Raise it when conversion changes, so that prepared models are made afresh.
_FORMAT = 4
_CONVERTIBLE = ("bert", "distilbert", "roberta", "xlm-roberta", "camembert")
_PREPARED = ("model.onnx", "tokenizer.json", "config.json")
_OWN_GRAPHS = ("onnx/model.onnx", "model.onnx", "onnx/model_quantized.onnx")

MEND = "Set privacy.name_model to a token-classification model, or remove it to use the default."


class ModelFiles:
    """``folder`` holds model.onnx, tokenizer.json and config.json, or does not exist."""

    def __init__(self, name: str | None, cache: Path) -> None:
        self.is_own = name is None
        self.name = name or BASE_MODEL
        self._cache = cache
        self._revision = BASE_REVISION if self.is_own else None
        path = Path(self.name).expanduser()
        self._local = path.resolve() if name and path.is_dir() else None
        if self._local is None and (path.is_absolute() or self.name.startswith(".")):
            raise SetupError(f"privacy.name_model names {self.name}, which is no folder. {MEND}")
        version = hub.sha256(_CHANGES) if self.is_own else self._local and _fingerprint(self._local)
        digest = hashlib.sha256(f"{_FORMAT} {self.name} {version}".encode()).hexdigest()[:12]
        self.folder = cache / "names" / f"{path.name}-{digest}"

    def are_ready(self) -> bool:
        return hub.is_converted(self.folder, _PREPARED)

    def prepare(self) -> None:
        # The base stays, so that another use of it needs no second download.
        keep = self.is_own or self._local is not None
        converter = f"{__package__}.conversion"
        hub.convert_once(
            self.folder, converter, self._sources, holds=_PREPARED, keep_sources=keep, mend=MEND
        )

    def _sources(self) -> list[Path]:
        config = self._require("config.json")
        convertible = self.is_own or _model_type(config, self.name) in _CONVERTIBLE
        if self._require("tokenizer.json", "vocab.txt").name == "vocab.txt":
            self._fetch("tokenizer_config.json")
        weights = self._require(*["model.safetensors"] * convertible, *_OWN_GRAPHS)
        if not self.is_own:
            return [config.parent, weights]
        if hub.sha256(weights) != _BASE_SHA256:
            raise SetupError(f"{weights} has the wrong checksum. Delete it and start again.")
        return [config.parent, weights, _CHANGES]

    def _require(self, *alternatives: str) -> Path:
        for filename in alternatives:
            if path := self._fetch(filename):
                return path
        raise SetupError(f"{self.name} has no {' or '.join(alternatives)}. {MEND}")

    def _fetch(self, filename: str) -> Path | None:
        if self._local:
            path = self._local / filename
            return path if path.is_file() else None
        with suppress(hub.HubFileMissing):
            return hub.download(self.name, filename, cache=self._cache, revision=self._revision)
        return None


def person_labels(labels: dict[str, str]) -> list[int]:
    """The ids of the labels that mean a person, however the model spells them."""
    spellings = {
        *("PER", "PERS", "PERSON", "PS", "PSN", "NAME", "PERSONNAME", "FULLNAME", "PATIENT"),
        *("FIRSTNAME", "MIDDLENAME", "LASTNAME", "GIVENNAME", "SURNAME", "人名"),
    }
    return [int(index) for index, label in labels.items() if _entity(label) in spellings]


def _entity(label: str) -> str:
    parts = label.upper().replace("_", "-").split("-")
    return "".join(part for part in parts if part not in ("B", "I", "E", "S", "L", "U"))


def _model_type(path: Path, name: str) -> str:
    """Refuses a model that knows no people before its weights are fetched."""
    try:
        config = json.loads(path.read_text(encoding="utf-8"))
        knows_people = person_labels(config.get("id2label", {}))
    except (ValueError, AttributeError):
        raise SetupError(f"The config.json of {name} is not valid. {MEND}") from None
    if not knows_people:
        raise SetupError(f"{name} has no label for people, such as B-PER. {MEND}")
    return str(config.get("model_type"))


def _fingerprint(folder: Path) -> str:
    """Changes when the operator replaces the model in a folder."""
    names = ("config.json", "tokenizer.json", "vocab.txt", "model.safetensors", *_OWN_GRAPHS)
    stats = [path.stat() for name in names if (path := folder / name).is_file()]
    return f"{folder} {[(stat.st_size, stat.st_mtime_ns) for stat in stats]}"
