"""Where a name model's files come from, and their one-time preparation."""

import hashlib
import json
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from adapters import hub
from core.errors import SetupError

DEFAULT_MODEL = "dslim/bert-base-NER-uncased"
_DEFAULT_REVISION = "301540b48433e31000058882c971ddd7bc726547"
# Raise it when conversion changes, so that prepared models are made afresh.
_FORMAT = 1
_CONVERTIBLE = ("bert", "distilbert", "roberta", "xlm-roberta", "camembert")
_OWN_GRAPHS = ("onnx/model.onnx", "model.onnx", "onnx/model_quantized.onnx")

MEND = "Set privacy.name_model to a token-classification model, or remove it to use the default."


class ModelFiles:
    """``folder`` holds model.onnx, tokenizer.json and config.json, or does not exist."""

    def __init__(self, name: str | None, cache: Path) -> None:
        self.name = name or DEFAULT_MODEL
        self._cache = cache
        self._revision = _DEFAULT_REVISION if self.name == DEFAULT_MODEL else None
        path = Path(self.name).expanduser()
        self._local = path.resolve() if name and path.is_dir() else None
        if self._local is None and (path.is_absolute() or self.name.startswith(".")):
            raise SetupError(f"privacy.name_model names {self.name}, which is no folder. {MEND}")
        version = _fingerprint(self._local) if self._local else self._revision
        digest = hashlib.sha256(f"{_FORMAT} {self.name} {version}".encode()).hexdigest()[:12]
        self.folder = cache / "names" / f"{path.name}-{digest}"

    def are_ready(self) -> bool:
        names = ("model.onnx", "tokenizer.json", "config.json")
        return all((self.folder / name).is_file() for name in names)

    def prepare(self) -> None:
        if self.are_ready():
            return
        try:
            with hub.exclusively(self.folder):
                if not self.are_ready():
                    self._build()
        except OSError as error:
            raise SetupError(
                f"Could not prepare the name model: {error}. "
                "The cache must be writable and have 1 GB of room."
            ) from None

    def _build(self) -> None:
        config = self._require("config.json")
        convertible = _model_type(config, self.name) in _CONVERTIBLE
        if self._require("tokenizer.json", "vocab.txt").name == "vocab.txt":
            self._fetch("tokenizer_config.json")
        weights = self._require(*["model.safetensors"] * convertible, *_OWN_GRAPHS)
        draft = self.folder.with_name(f".{self.folder.name}.draft")
        shutil.rmtree(draft, ignore_errors=True)
        draft.mkdir()
        try:
            hub.announce(f"Preparing the name model {self.name}, once")
            self._convert(config.parent, weights, draft)
            shutil.rmtree(self.folder, ignore_errors=True)
            draft.rename(self.folder)
        finally:
            shutil.rmtree(draft, ignore_errors=True)
        if not self._local:
            weights.unlink()

    def _convert(self, source: Path, weights: Path, target: Path) -> None:
        # In a process of its own, whose memory goes back to the system. -P keeps the working
        # directory off the import path.
        module = f"{__package__}.conversion"
        command = [sys.executable, "-P", "-m", module, str(source), str(weights), str(target)]
        result = subprocess.run(command, capture_output=True, text=True, errors="replace")
        if result.returncode < 0:
            raise SetupError(
                f"Converting {self.name} was killed. It needs about 1 GB of free memory, once."
            )
        if result.returncode:
            reason = result.stderr.strip().rpartition("\n")[2]
            raise SetupError(f"Could not convert {self.name} ({reason}). {MEND}")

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
