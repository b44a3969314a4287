"""Turns a token classifier's published files into an 8-bit ONNX graph, without torch.

Run as ``python -m adapters.detection.model.conversion TARGET SOURCE WEIGHTS [CHANGES]``.
"""

import json
import shutil
import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import onnx
from numpy.typing import ArrayLike, DTypeLike, NDArray
from onnx import TensorProto, helper, numpy_helper
from safetensors import safe_open
from tokenizers import Tokenizer, models, normalizers, pre_tokenizers, processors

# Where Sordino's own model differs from its base.
OWN_LABELS = ("O", "PER", "ADDR")
OWN_LAYERS = 10


class _Layer(NamedTuple):
    """What a family of models calls the parts of one encoder layer."""

    query: str
    key: str
    value: str
    attended: str
    attention_norm: str
    expand: str
    contract: str
    output_norm: str


_BERT = _Layer(
    *("attention.self.query", "attention.self.key", "attention.self.value"),
    *("attention.output.dense", "attention.output.LayerNorm"),
    *("intermediate.dense", "output.dense", "output.LayerNorm"),
)
_DISTILBERT = _Layer(
    *("attention.q_lin", "attention.k_lin", "attention.v_lin"),
    *("attention.out_lin", "sa_layer_norm"),
    *("ffn.lin1", "ffn.lin2", "output_layer_norm"),
)


class _Graph:
    """Collects nodes and weights. Each method returns the name of its output."""

    def __init__(self, read: Callable[[str], NDArray[np.float32]], epsilon: float) -> None:
        self._read = read
        self._epsilon = epsilon
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[TensorProto] = []

    def constant(self, value: ArrayLike, dtype: DTypeLike = np.float32) -> str:
        name = f"constant{len(self.constants)}"
        self.constants.append(numpy_helper.from_array(np.asarray(value, dtype), name))
        return name

    def apply(self, operator: str, *inputs: str, **attributes: Any) -> str:
        name = f"node{len(self.nodes)}"
        self.nodes.append(helper.make_node(operator, inputs, [name], **attributes))
        return name

    def norm(self, x: str, name: str) -> str:
        gain, bias = (self.constant(self._read(f"{name}.{part}")) for part in ("weight", "bias"))
        return self.apply("LayerNormalization", x, gain, bias, epsilon=self._epsilon)

    def exact_dense(self, x: str, name: str) -> str:
        product = self.apply("MatMul", x, self.constant(self._read(f"{name}.weight").T))
        return self.apply("Add", product, self.constant(self._read(f"{name}.bias")))

    def dense(self, x: str, name: str) -> str:
        weight = self._read(f"{name}.weight").T
        # Seven bits, so that the 16-bit sums of x86 processors without VNNI cannot saturate.
        scale = np.maximum(np.abs(weight).max(axis=0), 1e-12) / 63
        values, x_scale, x_zero = (f"quantised{len(self.nodes)}{part}" for part in "vsz")
        self.nodes.append(helper.make_node("DynamicQuantizeLinear", [x], [values, x_scale, x_zero]))
        packed = self.constant(np.round(weight / scale), np.int8)
        sums = self.apply("MatMulInteger", values, packed, x_zero)
        scales = self.apply("Mul", x_scale, self.constant(scale))
        product = self.apply("Mul", self.apply("Cast", sums, to=TensorProto.FLOAT), scales)
        return self.apply("Add", product, self.constant(self._read(f"{name}.bias")))

    def encoder_layer(self, x: str, names: _Layer, heads: int, width: int) -> str:
        by_head = self.constant([-1, heads, width // heads], np.int64)

        def project(name: str, order: list[int]) -> str:
            split = self.apply("Reshape", self.dense(x, name), by_head)
            return self.apply("Transpose", split, perm=order)

        scores = self.apply(
            "MatMul", project(names.query, [1, 0, 2]), project(names.key, [1, 2, 0])
        )
        scaled = self.apply("Mul", scores, self.constant((width // heads) ** -0.5))
        attention = self.apply("Softmax", scaled, axis=-1)
        mixed = self.apply("MatMul", attention, project(names.value, [1, 0, 2]))
        by_token = self.apply("Transpose", mixed, perm=[1, 0, 2])
        merged = self.apply("Reshape", by_token, self.constant([-1, width], np.int64))
        y = self.norm(
            self.apply("Add", x, self.dense(merged, names.attended)), names.attention_norm
        )
        fed = self.dense(self.apply("Gelu", self.dense(y, names.expand)), names.contract)
        return self.norm(self.apply("Add", y, fed), names.output_norm)


def _embed(
    graph: _Graph, read: Callable[[str], NDArray[np.float32]], root: str, config: dict[str, Any]
) -> str:
    positions = read("embeddings.position_embeddings.weight")
    if root == "roberta":
        positions = positions[config.get("pad_token_id", 1) + 1 :]
    if root != "distilbert":
        positions = positions + read("embeddings.token_type_embeddings.weight")[0]
    ids = graph.apply("Reshape", "input_ids", graph.constant([-1], np.int64))
    table = read("embeddings.word_embeddings.weight")
    scale = np.maximum(np.maximum(table.max(axis=1), -table.min(axis=1)), 1e-12)[:, None] / 127
    table /= scale  # In place, since it is most of the model.
    rows = graph.apply("Gather", graph.constant(table.round(out=table), np.int8), ids)
    scales = graph.apply("Gather", graph.constant(scale), ids)
    words = graph.apply("Mul", graph.apply("Cast", rows, to=TensorProto.FLOAT), scales)
    first, count = graph.constant([0], np.int64), graph.apply("Shape", ids)
    used = graph.apply("Slice", graph.constant(positions), first, count)
    return graph.norm(graph.apply("Add", words, used), "embeddings.LayerNorm")


def _plain_name(name: str, root: str) -> str:
    modern = name.replace("Norm.gamma", "Norm.weight").replace("Norm.beta", "Norm.bias")
    return modern.removeprefix(f"{root}.")


def build_graph(
    config: dict[str, Any], weights: Path, changes: Mapping[str, Any]
) -> onnx.ModelProto:
    """Maps one unpadded sequence of ``input_ids`` to its ``logits``."""
    if config.get("hidden_act", config.get("activation")) != "gelu":
        raise ValueError("its activation is not GELU; export it to ONNX")
    if config.get("position_embedding_type", "absolute") != "absolute":
        raise ValueError("its positions are not absolute; export it to ONNX")
    root = config["model_type"] if config["model_type"] in ("bert", "distilbert") else "roberta"
    stack, parts = ("transformer", _DISTILBERT) if root == "distilbert" else ("encoder", _BERT)
    heads = config.get("num_attention_heads") or config["n_heads"]
    width = config.get("hidden_size") or config["dim"]

    with safe_open(weights, framework="numpy") as file:
        stored = {_plain_name(name, root): name for name in file.keys()}  # noqa: SIM118 (no dict)

        def read(name: str) -> NDArray[np.float32]:
            change = changes[name] * changes[f"{name}.scale"] if name in changes else None
            if change is not None and name not in stored:
                return np.asarray(change, np.float32)
            weight = np.asarray(file.get_tensor(stored[name]), np.float32)
            return weight if change is None else weight + change

        graph = _Graph(read, config.get("layer_norm_eps", 1e-12))
        x = _embed(graph, read, root, config)
        for index in range(config.get("num_hidden_layers") or config["n_layers"]):
            names = _Layer(*(f"{stack}.layer.{index}.{part}" for part in parts))
            x = graph.encoder_layer(x, names, heads, width)
        logits = graph.exact_dense(x, "classifier")

    inputs = [helper.make_tensor_value_info("input_ids", TensorProto.INT64, [1, "tokens"])]
    outputs = [helper.make_tensor_value_info(logits, TensorProto.FLOAT, ["tokens", "labels"])]
    whole = helper.make_graph(graph.nodes, "names", inputs, outputs, graph.constants)
    return helper.make_model(whole, opset_imports=[helper.make_opsetid("", 20)], ir_version=9)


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
        shutil.copyfile(source / "tokenizer.json", target / "tokenizer.json")
    else:
        _wordpiece_tokenizer(source).save(str(target / "tokenizer.json"))
    if weights.suffix == ".onnx":
        shutil.copyfile(weights, target / "model.onnx")
    else:
        graph = build_graph(config, weights, np.load(changes) if changes else {})
        onnx.save(graph, target / "model.onnx")


if __name__ == "__main__":
    convert(*map(Path, sys.argv[1:]))
