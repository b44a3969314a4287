"""Trains a DeBERTa-v3 model to label each token."""

from collections.abc import Sequence
from pathlib import Path

import torch  # type: ignore[import-not-found, unused-ignore]

from adapters.bert import Layer
from adapters.entailment.conversion import LABELS, PARTS, buckets
from adapters.training.low_rank import DEVICE, Tensor, Tuning

_DROPOUT = 0.05


class DebertaTuning(Tuning):
    parts = PARTS

    def __init__(self, folder: Path, fixed_layers: int, rank: int) -> None:
        super().__init__(folder, fixed_layers, rank)
        self._buckets = torch.tensor(buckets(self._config), device=DEVICE).long()
        width = self._config["hidden_size"]
        # Both are new, so they are their own change.
        self._factors[f"{LABELS}.weight"] = torch.zeros(1, width, device=DEVICE).requires_grad_()
        self._factors[f"{LABELS}.bias"] = torch.zeros(1, device=DEVICE).requires_grad_()

    def label(self, rows: Sequence[list[int]]) -> Tensor:
        weight, bias = (self._factors[f"{LABELS}.{part}"] for part in ("weight", "bias"))
        return torch.nn.functional.linear(self.read(rows)[0], weight, bias)[..., 0]

    def _embedded(self, ids: Tensor) -> Tensor:
        return self._base["embeddings.word_embeddings.weight"][ids]

    def _attended(self, x: Tensor, names: Layer, is_token: Tensor) -> Tensor:
        """Attention also weighs the distance between two tokens."""
        count = x.shape[1]
        # No distance has a row further from the middle than itself.
        middle = self._config["position_buckets"]
        first = max(middle - count, 0)
        table = self._base["encoder.rel_embeddings.weight"][first : middle + count]
        distances = self._norm(table, "encoder.LayerNorm")[None]
        query, key, value = (self._by_head(x, n) for n in (names.query, names.key, names.value))
        rows = (self._buckets[:count, :count] - first).expand(*query.shape[:2], -1, -1)
        from_query = (query @ self._by_head(distances, names.key).mT).gather(3, rows)
        from_key = (key @ self._by_head(distances, names.query).mT).gather(3, rows.mT).mT
        scores = (query @ key.mT + from_query + from_key) * (3 * query.shape[3]) ** -0.5
        attention = scores.masked_fill(~is_token[:, None, None], -torch.inf).softmax(3)
        return torch.nn.functional.dropout(attention, _DROPOUT, torch.is_grad_enabled()) @ value
