"""A token classifier small enough to write by hand: it knows a few words to be people."""

import json
from pathlib import Path

import numpy as np
from safetensors.numpy import save_file

_WIDTH = 4
_LAYERS = {
    "bert": "encoder.layer.0.",
    "roberta": "encoder.layer.0.",
    "distilbert": "transformer.layer.0.",
}
_BERT_PARTS = (
    "attention.self.query attention.self.key attention.self.value attention.output.dense "
    "intermediate.dense output.dense",
    "attention.output.LayerNorm output.LayerNorm",
)
_DISTILBERT_PARTS = (
    "attention.q_lin attention.k_lin attention.v_lin attention.out_lin ffn.lin1 ffn.lin2",
    "sa_layer_norm output_layer_norm",
)


def write_tiny_model(
    folder: Path,
    *,
    people: tuple[str, ...] = ("maria", "zorblat"),
    family: str = "bert",
    label: str = "B-PER",
) -> Path:
    """Its one layer adds nothing, so a word's embedding alone decides its label."""
    vocabulary = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", *people]
    person = np.array([1, -1, 1, -1])
    weights = {
        "embeddings.word_embeddings.weight": [
            person if word in people else -person for word in vocabulary
        ],
        "embeddings.position_embeddings.weight": np.zeros((512, _WIDTH)),
        "embeddings.token_type_embeddings.weight": np.zeros((1, _WIDTH)),
    }
    dense, norms = _DISTILBERT_PARTS if family == "distilbert" else _BERT_PARTS
    layer = _LAYERS[family]
    for name in (layer + part for part in dense.split()):
        weights |= {f"{name}.weight": np.zeros((_WIDTH, _WIDTH)), f"{name}.bias": np.zeros(_WIDTH)}
    for name in ("embeddings.LayerNorm", *(layer + part for part in norms.split())):
        weights |= {f"{name}.weight": np.ones(_WIDTH), f"{name}.bias": np.zeros(_WIDTH)}
    weights = {f"{family}.{name}": value for name, value in weights.items()}
    weights |= {"classifier.weight": [-person, person], "classifier.bias": np.zeros(2)}
    config = {
        "model_type": family,
        "hidden_act": "gelu",
        "hidden_size": _WIDTH,
        "num_attention_heads": 2,
        "num_hidden_layers": 1,
        "id2label": {"0": "O", "1": label},
    }

    folder.mkdir(parents=True, exist_ok=True)
    (folder / "config.json").write_text(json.dumps(config))
    (folder / "vocab.txt").write_text("\n".join(vocabulary), encoding="utf-8")
    arrays = {name: np.array(value, np.float32) for name, value in weights.items()}
    save_file(arrays, folder / "model.safetensors")
    return folder
