"""Runs a prepared token classifier over the lines of a text that may hold a name."""

import json
import re
from bisect import bisect_right
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Tokenizer

from adapters.detection.alphabet import BLOB, LETTER, UNSPACED
from adapters.detection.limits import TimeLimit
from adapters.detection.model.files import DEFAULT_MODEL, MEND, ModelFiles, person_labels
from adapters.detection.name_evidence import Opinion
from core.errors import SetupError

_TOKEN = re.compile(rf"{BLOB}|[{UNSPACED}]|(?:(?![{UNSPACED}]){LETTER}|\d)+|(\S)\1*")
_LINE = re.compile(r"[^\n]+")
_LONGEST_WORD = 40
_WINDOW = 160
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
    is_default = files.name == DEFAULT_MODEL
    mend = f"Delete {files.folder} and start again." + ("" if is_default else f" Or: {MEND}")
    try:
        classifier = Classifier(files.folder)
        sentences = _KNOWN_SENTENCES[:1] if is_default else _KNOWN_SENTENCES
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
    words = [(0, 1), (len(before), len(before + name))]
    other, person = classifier.judge(text, words, TimeLimit(len(text)))
    return other.person < 0.5 < person.person


class Classifier:
    def __init__(self, folder: Path) -> None:
        labels = json.loads((folder / "config.json").read_bytes())["id2label"]
        self._person = person_labels(labels)
        self._outside = [int(index) for index, label in labels.items() if label == "O"]
        tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        tokenizer.truncation = tokenizer.padding = None
        self._tokenizer = tokenizer.compile()
        self._opening, *self._closing = self._tokenizer.encode("").ids

        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.enable_cpu_mem_arena = False
        options.log_severity_level = 4
        self._session = onnxruntime.InferenceSession(
            folder / "model.onnx", options, ["CPUExecutionProvider"]
        )
        self._inputs = [graph_input.name for graph_input in self._session.get_inputs()]

    def judge(self, text: str, words: Sequence[tuple[int, int]], limit: TimeLimit) -> list[Opinion]:
        starts, ends, lines = self._lines(text, words)
        # Lines that differ only in their numbers, as in a log, are read once.
        rows: dict[tuple[int, ...], int] = {}
        ids: list[int] = []
        order: list[int] = []
        for line in lines:
            if line not in rows:
                rows[line] = len(ids)
                ids += line
            order += range(rows[line], rows[line] + len(line))
        chances = self._chances(ids, limit)[order].tolist()

        opinions = []
        for start, end in words:
            index = bisect_right(ends, start)
            person = other = 0.0
            while index < len(starts) and starts[index] < end:
                person, other = max(person, chances[index][0]), max(other, chances[index][1])
                index += 1
            opinions.append(Opinion(person, other))
        return opinions

    def _lines(
        self, text: str, words: Sequence[tuple[int, int]]
    ) -> tuple[list[int], list[int], list[tuple[int, ...]]]:
        """The pieces of each line that holds one of the words, and each piece's word's offsets."""
        starts: list[int] = []
        ends: list[int] = []
        lines = []
        pieces: dict[str, list[int]] = {}
        for line in _LINE.finditer(text):
            index = bisect_right(words, line.start(), key=lambda word: word[1])
            if index == len(words) or words[index][0] >= line.end():
                continue
            ids: list[int] = []
            for token in _TOKEN.finditer(text, *line.span()):
                start, end = token.span()
                spelling = " " * (start == 0 or text[start - 1].isspace()) + _simplified(token)
                if spelling not in pieces:
                    pieces[spelling] = self._pieces(spelling)
                ids += pieces[spelling]
                starts += [start] * len(pieces[spelling])
                ends += [end] * len(pieces[spelling])
            lines.append(tuple(ids))
        return starts, ends, lines

    def _pieces(self, spelling: str) -> list[int]:
        """Words are encoded one by one, since the tokenizer reports no offsets."""
        ids = self._tokenizer.encode(spelling, add_special_tokens=False).ids
        # SentencePiece takes every input to follow a space.
        stray_space = spelling[0] != " " and ids[:1] == [self._tokenizer.token_to_id("▁")]
        return ids[1:] if stray_space else ids

    def _chances(self, ids: list[int], limit: TimeLimit) -> NDArray[np.float32]:
        """For each piece, the probability of a person and that of another entity."""
        chances = np.zeros((len(ids), 2), np.float32)
        for start in range(0, len(ids), _WINDOW):
            limit.check()
            first = max(0, start - _CONTEXT)
            window = self._probabilities(ids[first : start + _WINDOW + _CONTEXT])
            own = window[start - first :][:_WINDOW]
            person = own[:, self._person].sum(axis=1)
            other = 1 - person - own[:, self._outside].sum(axis=1)
            chances[start : start + _WINDOW] = np.column_stack([person, other])
        return chances

    def _probabilities(self, ids: list[int]) -> NDArray[np.float32]:
        sequence = np.array([[self._opening, *ids, *self._closing]], np.int64)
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


def _simplified(token: re.Match[str]) -> str:
    """Numbers, hashes and rules of dashes cost many pieces and say nothing about names."""
    word = token[0]
    if len(word) > _LONGEST_WORD or sum(map(str.isdigit, word)) * 4 > len(word):
        return token[1] or "2"
    return token[1] or word
