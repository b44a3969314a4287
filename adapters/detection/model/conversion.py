"""Turns a token classifier's published files into an 8-bit ONNX graph, without torch.

Run as ``python -m adapters.detection.model.conversion TARGET SOURCE WEIGHTS [CHANGES]``.
"""

import json
import shutil
import sys
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer, models, normalizers, pre_tokenizers, processors

from adapters import bert

# Where Sordino's own model differs from its base.
OWN_LABELS = ("O", "PER", "ADDR")
OWN_LAYERS = 10


def _wordpiece_tokenizer(source: Path) -> Tokenizer:
    """Older BERT models ship a bare vocabulary."""
    pieces = (source / "vocab.txt").read_text(encoding="utf-8").removesuffix("\n").split("\n")
    vocabulary = {piece: index for index, piece in enumerate(pieces)}
    settings_file = source / "tokenizer_config.json"
    settings = json.loads(settings_file.read_bytes()) if settings_file.is_file() else {}
    tokenizer = Tokenizer(models.WordPiece(vocabulary))
    tokenizer.normalizer = normalizers.BertNormalizer(
        lowercase=settings.get("do_lower_case", "The" not in vocabulary and "A" not in vocabulary),
        strip_accents=settings.get("strip_accents"),
    )
    tokenizer.pre_tokenizer = pre_tokenizers.BertPreTokenizer()
    tokenizer.post_processor = processors.TemplateProcessing(
        [{"ids": [vocabulary["[CLS]"]]}, {"seq": "A"}, {"ids": [vocabulary["[SEP]"]]}]
    )
    return tokenizer


def convert(target: Path, source: Path, weights: Path, changes: Path | None = None) -> None:
    target.mkdir()
    config = json.loads((source / "config.json").read_bytes())
    if changes:
        config |= {"id2label": dict(enumerate(OWN_LABELS)), "num_hidden_layers": OWN_LAYERS}
    (target / "config.json").write_text(json.dumps(config))
    if (source / "tokenizer.json").is_file():
        bert.write_tokenizer(target, source / "tokenizer.json")
    else:
        _wordpiece_tokenizer(source).save(str(target / "tokenizer.json"))
    if weights.suffix == ".onnx":
        shutil.copyfile(weights, target / "model.onnx")
    else:
        trained = np.load(changes) if changes else {}
        bert.write_graph(target, config, weights, bert.label_each_token, trained)


if __name__ == "__main__":
    convert(*map(Path, sys.argv[1:]))
