"""Runs a prepared token classifier over a text."""

import json
import re
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from adapters.detection.limits import TimeLimit
from adapters.detection.model import Chances
from adapters.detection.model.files import MEND, ModelFiles, person_labels
from adapters.detection.model.pieces import Cutter
from adapters.encoders import open_session
from core.errors import SetupError

_LINE = re.compile(r"[^\n]+")
_WINDOW = 72
_CONTEXT = 12

# An operator's model passes if it finds the name in any one of these.
_KNOWN_SENTENCES = (
    ("Yesterday I spoke with ", "Maria Johnson", " about the new house."),
    ("Gestern habe ich mit ", "Thomas Müller", " über das Haus gesprochen."),
    ("Hier, j'ai parlé avec ", "Marie Dupont", " de la maison."),
    ("Ayer hablé con ", "María García", " sobre la casa."),
    ("Вчера я говорил с ", "Иваном Петровым", " о новом доме."),
    ("Χθες μίλησα με τον ", "Γιώργο Παπαδόπουλο", " για το σπίτι."),
    ("تحدثت أمس مع ", "محمد أحمد", " عن البيت."),
    ("אתמול דיברתי עם ", "דוד כהן", " על הבית."),
    ("कल मैंने ", "राहुल शर्मा", " से बात की।"),
    ("昨天我和", "王小明", "谈了房子的事。"),
    ("昨日、", "山田太郎", "さんと話しました。"),
    ("어제 ", "김민수", " 씨와 이야기했습니다."),
    ("เมื่อวานฉันคุยกับ", "สมชาย", "เรื่องบ้าน"),
)


def load_classifier(files: ModelFiles) -> "Classifier":
    """A model that has shown it can find a name: a bad conversion fails silently otherwise."""
    files.prepare()
    mend = f"Delete {files.folder} and start again." + ("" if files.is_own else f" Or: {MEND}")
    try:
        classifier = Classifier(files.folder)
        sentences = _KNOWN_SENTENCES[:1] if files.is_own else _KNOWN_SENTENCES
        works = any(_finds_name(classifier, *sentence) for sentence in sentences)
    except Exception as error:  # Neither library has a common base for its errors.
        raise SetupError(
            f"The name model {files.name} does not run ({type(error).__name__}). {mend}"
        ) from None
    if not works:
        raise SetupError(f"The name model {files.name} misses the name in a test sentence. {mend}")
    return classifier


def _finds_name(classifier: "Classifier", before: str, name: str, after: str) -> bool:
    text = before + name + after
    person = classifier.judge(text, TimeLimit(len(text))).person
    return person[0] < 0.5 < max(person[len(before) : len(before + name)])


class Classifier:
    def __init__(self, folder: Path) -> None:
        labels = json.loads((folder / "config.json").read_bytes())["id2label"]
        self._person = person_labels(labels)
        self._address = [int(index) for index, label in labels.items() if label == "ADDR"]
        self._cutter = Cutter(folder / "tokenizer.json")
        self._session = open_session(folder / "model.onnx")
        self._inputs = [graph_input.name for graph_input in self._session.get_inputs()]

    def judge(self, text: str, limit: TimeLimit) -> Chances:
        # Lines that differ only in their numbers, as in a log, are read once.
        rows: dict[tuple[int, ...], int] = {}
        ids: list[int] = []
        places: list[tuple[int, int, int]] = []
        for line in _LINE.finditer(text):
            pieces = self._cutter.cut(text, *line.span())
            key = tuple(piece for piece, _, _ in pieces)
            if key not in rows:
                rows[key] = len(ids)
                ids += key
            places += [(row, start, end) for row, (_, start, end) in enumerate(pieces, rows[key])]
        by_piece = self._chances(ids, limit)
        chances = np.zeros((len(text), 2), np.float32)
        for row, start, end in places:
            np.maximum(chances[start:end], by_piece[row], out=chances[start:end])
        return Chances(*chances.T.tolist())

    def _chances(self, ids: list[int], limit: TimeLimit) -> NDArray[np.float32]:
        """For each piece, the probability of a person and that of an address."""
        chances = np.zeros((len(ids), 2), np.float32)
        for start in range(0, len(ids), _WINDOW):
            limit.check()
            first = max(0, start - _CONTEXT)
            window = self._probabilities(ids[first : start + _WINDOW + _CONTEXT])
            own = window[start - first :][:_WINDOW]
            sums = [own[:, labels].sum(axis=1) for labels in (self._person, self._address)]
            chances[start : start + _WINDOW] = np.column_stack(sums)
        return chances

    def _probabilities(self, ids: list[int]) -> NDArray[np.float32]:
        sequence = np.array([self._cutter.framed(ids)], np.int64)
        known = {
            "input_ids": sequence,
            "attention_mask": np.ones_like(sequence),
            "token_type_ids": np.zeros_like(sequence),
        }
        output = self._session.run(None, {name: known[name] for name in self._inputs})[0]
        logits = output.reshape(sequence.size, -1)[1 : 1 + len(ids)]
        if not np.isfinite(logits).all():
            raise FloatingPointError
        odds = np.exp(logits - logits.max(axis=1, keepdims=True))
        return np.asarray(odds / odds.sum(axis=1, keepdims=True), np.float32)
