"""Turns the published weights of a model of BERT's family into an 8-bit ONNX graph, without torch.

Run as ``python -m adapters.bert TARGET CONFIG TOKENIZER WEIGHTS [CHANGES]``.
"""

import json
import shutil
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import onnx
from numpy.typing import ArrayLike, DTypeLike, NDArray
from onnx import TensorProto, external_data_helper, helper, numpy_helper
from safetensors import safe_open

Reader = Callable[[str], NDArray[np.float32]]
RUNTIME = "com.microsoft"
"""The domain of onnxruntime's own operators."""


class Layer(NamedTuple):
    """What a family of models calls the parts of one encoder layer."""

    query: str
    key: str
    value: str
    attended: str
    attention_norm: str
    expand: str
    contract: str
    output_norm: str


BERT = Layer(
    *("attention.self.query", "attention.self.key", "attention.self.value"),
    *("attention.output.dense", "attention.output.LayerNorm"),
    *("intermediate.dense", "output.dense", "output.LayerNorm"),
)
_DISTILBERT = Layer(
    *("attention.q_lin", "attention.k_lin", "attention.v_lin"),
    *("attention.out_lin", "sa_layer_norm"),
    *("ffn.lin1", "ffn.lin2", "output_layer_norm"),
)


class Graph:
    """Collects nodes and weights. Each method returns the name of its output."""

    def __init__(self, read: Reader, epsilon: float) -> None:
        self.read = read
        self._epsilon = epsilon
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[TensorProto] = []

    def constant(self, value: ArrayLike, dtype: DTypeLike = np.float32) -> str:
        name = f"constant{len(self.constants)}"
        self.constants.append(numpy_helper.from_array(np.asarray(value, dtype), name))
        return name

    def mapped(self, value: ArrayLike, dtype: DTypeLike = np.float32) -> str:
        """A constant that is read from a file as needed, so that unused rows cost no memory."""
        name = self.constant(value, dtype)
        external_data_helper.set_external_data(self.constants[-1], "tables.bin")
        return name

    def apply(self, operator: str, *inputs: str, **attributes: Any) -> str:
        name = f"node{len(self.nodes)}"
        self.nodes.append(helper.make_node(operator, inputs, [name], **attributes))
        return name

    def norm(self, x: str, name: str) -> str:
        gain, bias = (self.constant(self.read(f"{name}.{part}")) for part in ("weight", "bias"))
        return self.apply("LayerNormalization", x, gain, bias, epsilon=self._epsilon)

    def exact_dense(self, x: str, name: str) -> str:
        product = self.apply("MatMul", x, self.constant(self.read(f"{name}.weight").T))
        return self.apply("Add", product, self.constant(self.read(f"{name}.bias")))

    def dense(self, x: str, name: str) -> str:
        weight = self.read(f"{name}.weight").T
        # Seven bits, so that the 16-bit sums of x86 processors without VNNI cannot saturate.
        scale = np.maximum(np.abs(weight).max(axis=0), 1e-12) / 63
        values, x_scale, x_zero = (f"quantised{len(self.nodes)}{part}" for part in "vsz")
        self.nodes.append(helper.make_node("DynamicQuantizeLinear", [x], [values, x_scale, x_zero]))
        packed = self.constant(np.round(weight / scale), np.int8)
        sums = self.apply("MatMulInteger", values, packed, x_zero)
        scales = self.apply("Mul", x_scale, self.constant(scale))
        product = self.apply("Mul", self.apply("Cast", sums, to=TensorProto.FLOAT), scales)
        return self.apply("Add", product, self.constant(self.read(f"{name}.bias")))

    def scores(self, query: str, key: str, names: Layer, heads: int, width: int) -> str:
        product = self.apply("MatMul", query, key)
        return self.apply("Mul", product, self.constant((width // heads) ** -0.5))

    def encoder_layer(self, x: str, names: Layer, heads: int, width: int) -> str:
        by_head = self.constant([-1, heads, width // heads], np.int64)

        def project(name: str, order: list[int]) -> str:
            split = self.apply("Reshape", self.dense(x, name), by_head)
            return self.apply("Transpose", split, perm=order)

        query, key = project(names.query, [1, 0, 2]), project(names.key, [1, 2, 0])
        attention = self.apply("Softmax", self.scores(query, key, names, heads, width), axis=-1)
        mixed = self.apply("MatMul", attention, project(names.value, [1, 0, 2]))
        by_token = self.apply("Transpose", mixed, perm=[1, 0, 2])
        merged = self.apply("Reshape", by_token, self.constant([-1, width], np.int64))
        y = self.norm(
            self.apply("Add", x, self.dense(merged, names.attended)), names.attention_norm
        )
        fed = self.dense(self.apply("Gelu", self.dense(y, names.expand)), names.contract)
        return self.norm(self.apply("Add", y, fed), names.output_norm)

    def word_vectors(self, ids: str) -> str:
        table = self.read("embeddings.word_embeddings.weight")
        scale = np.maximum(np.maximum(table.max(axis=1), -table.min(axis=1)), 1e-12)[:, None] / 127
        table /= scale  # In place, since it is most of the model.
        packed = self.mapped(table.round(out=table), np.int8)
        rows = self.apply("Cast", self.apply("Gather", packed, ids), to=TensorProto.FLOAT)
        return self.apply("Mul", rows, self.apply("Gather", self.constant(scale), ids))

    def save(self, output: str, folder: Path) -> None:
        """The graph maps one unpadded sequence of ``input_ids`` to the output."""
        inputs = [helper.make_tensor_value_info("input_ids", TensorProto.INT64, [1, "tokens"])]
        outputs = [helper.make_tensor_value_info(output, TensorProto.FLOAT, ["rows", "columns"])]
        whole = helper.make_graph(self.nodes, "encoder", inputs, outputs, self.constants)
        opsets = [helper.make_opsetid("", 20), helper.make_opsetid(RUNTIME, 1)]
        model = helper.make_model(whole, opset_imports=opsets, ir_version=9)
        onnx.save(model, folder / "model.onnx")
        # The library would let only its owner read it.
        shutil.copymode(folder / "model.onnx", folder / "tables.bin")


@contextmanager
def opened(weights: Path, root: str, changes: Mapping[str, Any]) -> Iterator[Reader]:
    """Reads a weight by its name below ``root``, plus the change that training made to it."""
    with safe_open(weights, framework="numpy") as file:
        stored = {_plain_name(name, root): name for name in file.keys()}  # noqa: SIM118 (no dict)

        def read(name: str) -> NDArray[np.float32]:
            change = _change_to(name, changes)
            if change is not None and name not in stored:
                return np.asarray(change, np.float32)
            weight = np.asarray(file.get_tensor(stored[name]), np.float32)
            return weight if change is None else weight + change

        yield read


def _change_to(name: str, changes: Mapping[str, Any]) -> Any:
    """A change is stored in 8 bits with a scale, or as the two factors of a matrix of low rank."""
    if f"{name}.up" in changes:
        return changes[f"{name}.up"].astype(np.float32) @ changes[f"{name}.down"]
    return changes[name] * changes[f"{name}.scale"] if name in changes else None


def _plain_name(name: str, root: str) -> str:
    modern = name.replace("Norm.gamma", "Norm.weight").replace("Norm.beta", "Norm.bias")
    return modern.removeprefix(f"{root}.")


def _embed(graph: Graph, root: str, config: dict[str, Any]) -> str:
    positions = graph.read("embeddings.position_embeddings.weight")
    if root == "roberta":
        positions = positions[config.get("pad_token_id", 1) + 1 :]
    if root != "distilbert":
        positions = positions + graph.read("embeddings.token_type_embeddings.weight")[0]
    ids = graph.apply("Reshape", "input_ids", graph.constant([-1], np.int64))
    first, count = graph.constant([0], np.int64), graph.apply("Shape", ids)
    used = graph.apply("Slice", graph.constant(positions), first, count)
    return graph.norm(graph.apply("Add", graph.word_vectors(ids), used), "embeddings.LayerNorm")


def label_each_token(graph: Graph, x: str) -> str:
    return graph.exact_dense(x, "classifier")


def _mean_of_tokens(graph: Graph, x: str) -> str:
    return graph.apply("ReduceMean", x, graph.constant([0], np.int64))


def _label_the_whole(graph: Graph, x: str) -> str:
    first = graph.apply("Gather", x, graph.constant([0], np.int64))
    pooled = graph.apply("Tanh", graph.exact_dense(first, "classifier.dense"))
    return graph.exact_dense(pooled, "classifier.out_proj")


_HEADS = {"BertModel": _mean_of_tokens, "XLMRobertaForSequenceClassification": _label_the_whole}


def write_graph(
    folder: Path,
    config: dict[str, Any],
    weights: Path,
    head: Callable[[Graph, str], str],
    changes: Mapping[str, Any],
) -> None:
    """Writes model.onnx and tables.bin."""
    if config.get("hidden_act", config.get("activation")) != "gelu":
        raise ValueError("its activation is not GELU; export it to ONNX")
    if config.get("position_embedding_type", "absolute") != "absolute":
        raise ValueError("its positions are not absolute; export it to ONNX")
    root = config["model_type"] if config["model_type"] in ("bert", "distilbert") else "roberta"
    stack, parts = ("transformer", _DISTILBERT) if root == "distilbert" else ("encoder", BERT)
    heads = config.get("num_attention_heads") or config["n_heads"]
    width = config.get("hidden_size") or config["dim"]
    with opened(weights, root, changes) as read:
        graph = Graph(read, config.get("layer_norm_eps", 1e-12))
        x = _embed(graph, root, config)
        for index in range(config.get("num_hidden_layers") or config["n_layers"]):
            names = Layer(*(f"{stack}.layer.{index}.{part}" for part in parts))
            x = graph.encoder_layer(x, names, heads, width)
        graph.save(head(graph, x), folder)


def write_tokenizer(folder: Path, source: Path) -> None:
    """Equal tokenizers become equal files, which are loaded only once."""
    settings = json.loads(source.read_bytes()) | {"truncation": None, "padding": None}
    (folder / "tokenizer.json").write_text(json.dumps(settings, sort_keys=True), "utf-8")


def convert(
    target: Path, config_file: Path, tokenizer: Path, weights: Path, changes: Path | None = None
) -> None:
    target.mkdir()
    write_tokenizer(target, tokenizer)
    config = json.loads(config_file.read_bytes())
    trained = np.load(changes) if changes else {}
    write_graph(target, config, weights, _HEADS[config["architectures"][0]], trained)


if __name__ == "__main__":
    convert(*map(Path, sys.argv[1:]))
