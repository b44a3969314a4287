"""Turns the published weights of a DeBERTa-v3 classifier into an 8-bit ONNX graph, without torch.

Run as ``python -m adapters.entailment.conversion TARGET CONFIG TOKENIZER WEIGHTS``.
"""

import json
import sys
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from adapters import bert

_PARTS = bert.BERT._replace(
    query="attention.self.query_proj",
    key="attention.self.key_proj",
    value="attention.self.value_proj",
)
_BLOCK = 128


class _Deberta(bert.Graph):
    """Differs from BERT in that attention also weighs the distance between two tokens."""

    def __init__(self, read: bert.Reader, config: dict[str, Any]) -> None:
        super().__init__(read, config["layer_norm_eps"])
        self.ids = self.apply("Reshape", "input_ids", self.constant([-1], np.int64))
        table = read("encoder.rel_embeddings.weight")
        table = (table - table.mean(1, keepdims=True)) / np.sqrt(
            table.var(1, keepdims=True) + config["layer_norm_eps"]
        )
        self._distances = table * read("encoder.LayerNorm.weight") + read("encoder.LayerNorm.bias")

        count = self.apply("Shape", self.ids)
        square = self.apply("Concat", count, count, axis=0)
        buckets = self.constant(_buckets(config), np.int64)
        used = self.apply("Slice", buckets, self.constant([0, 0], np.int64), square)
        # A short text needs few of the distances.
        flat = self.apply("Reshape", used, self.constant([-1], np.int64))
        self._first = self.apply("ReduceMin", flat)
        self._end = self.apply("Add", self.apply("ReduceMax", flat), self.constant(1, np.int64))
        heads = self.constant([config["num_attention_heads"], 1, 1], np.int64)
        self._rows = self.apply("Expand", self.apply("Sub", used, self._first), heads)

    def dense(self, x: str, name: str) -> str:
        """Rounds block by block. With one scale for all, DeBERTa's outliers ruin the answers."""
        weight = self.read(f"{name}.weight")
        outputs, inputs = weight.shape
        blocks = weight.reshape(outputs, -1, _BLOCK)
        scale = np.maximum(np.abs(blocks).max(axis=2, keepdims=True), 1e-12) / 127
        packed = self.constant(np.round(blocks / scale) + 128, np.uint8)
        sizes = {"K": inputs, "N": outputs, "bits": 8, "block_size": _BLOCK, "accuracy_level": 4}
        product = self.apply(
            "MatMulNBits", x, packed, self.constant(scale[..., 0]), domain=bert.RUNTIME, **sizes
        )
        return self.apply("Add", product, self.constant(self.read(f"{name}.bias")))

    def scores(self, query: str, key: str, names: bert.Layer, heads: int, width: int) -> str:
        def distances(name: str, order: list[int]) -> str:
            rows = self._distances @ self.read(f"{name}.weight").T + self.read(f"{name}.bias")
            table = self.mapped(rows.reshape(len(rows), heads, -1).transpose(order))
            axis = self.constant([order.index(0)], np.int64)
            return self.apply("Slice", table, self._first, self._end, axis)

        from_query = self.apply("MatMul", query, distances(names.key, [1, 2, 0]))
        from_key = self.apply("MatMul", distances(names.query, [1, 0, 2]), key)
        total = self.apply(
            "Sum",
            self.apply("MatMul", query, key),
            self.apply("GatherElements", from_query, self._rows, axis=2),
            self.apply("GatherElements", from_key, self._rows, axis=1),
        )
        return self.apply("Mul", total, self.constant((3 * width // heads) ** -0.5))


def _buckets(config: dict[str, Any]) -> NDArray[np.float64]:
    """For two positions, the row of their distance. Far distances share rows."""
    span, longest = config["position_buckets"], config["max_position_embeddings"]
    near = span // 2
    distance = np.subtract.outer(np.arange(longest), np.arange(longest))
    growth = np.log(np.maximum(np.abs(distance), near) / near) / np.log((longest - 1) / near)
    far = np.sign(distance) * (np.ceil(growth * (near - 1)) + near)
    rows = np.where(np.abs(distance) <= near, distance, far) + span
    return np.asarray(np.clip(rows, 0, 2 * span - 1), np.float64)


def convert(target: Path, config_file: Path, tokenizer: Path, weights: Path) -> None:
    target.mkdir()
    bert.write_tokenizer(target, tokenizer)
    config = json.loads(config_file.read_bytes())
    with bert.opened(weights, "deberta", {}) as read:
        graph = _Deberta(read, config)
        x = graph.norm(graph.word_vectors(graph.ids), "embeddings.LayerNorm")
        for index in range(config["num_hidden_layers"]):
            names = bert.Layer(*(f"encoder.layer.{index}.{part}" for part in _PARTS))
            x = graph.encoder_layer(x, names, config["num_attention_heads"], config["hidden_size"])
        first = graph.apply("Gather", x, graph.constant([0], np.int64))
        pooled = graph.apply("Gelu", graph.exact_dense(first, "pooler.dense"))
        graph.save(graph.apply("Softmax", graph.exact_dense(pooled, "classifier")), target)


if __name__ == "__main__":
    convert(*map(Path, sys.argv[1:]))
