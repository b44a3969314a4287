"""Trains a change of low rank to a published encoder, which keeps the file that ships small."""

import json
import random
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch  # type: ignore[import-not-found, unused-ignore]
from safetensors.torch import load_file
from torch.nn import functional  # type: ignore[import-not-found, unused-ignore]

from adapters.bert import BERT, Layer
from adapters.encoders import load_tokenizer

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
_RANK = 32
_WARM_UP = 60
_BATCHES_SORTED_TOGETHER, _TOKENISED_TOGETHER = 16, 20_000
_MOST_TOKENS = 256

Tensor = Any
Text = str | tuple[str, str]


class Tuning:
    """``folder`` holds the published files of a BERT model."""

    def __init__(self, folder: Path, fixed_layers: int) -> None:
        torch.manual_seed(0)
        torch.set_flush_denormal(True)
        self._config = json.loads((folder / "config.json").read_text("utf-8"))
        self._tokenizer = load_tokenizer(folder / "tokenizer.json")
        self._base = load_file(folder / "model.safetensors", DEVICE)
        self._factors: dict[str, Tensor] = {}
        layers = range(fixed_layers, self._config["num_hidden_layers"])
        trained = tuple(f"encoder.layer.{index}." for index in layers)
        for name, weight in self._base.items():
            if name.startswith(trained) and weight.dim() == 2:
                rows, columns = weight.shape
                down = torch.randn(_RANK, columns, device=DEVICE) / columns**0.5
                self._factors[f"{name}.down"] = down.requires_grad_()
                self._factors[f"{name}.up"] = weight.new_zeros(rows, _RANK).requires_grad_()

    def ids(self, texts: list[Text]) -> list[list[int]]:
        starts = range(0, len(texts), _TOKENISED_TOGETHER)
        parts = (self._tokenizer.encode_batch(texts[n : n + _TOKENISED_TOGETHER]) for n in starts)
        return [list(one.ids[:_MOST_TOKENS]) for part in parts for one in part]

    def dense(self, x: Tensor, name: str) -> Tensor:
        y = functional.linear(x, self._base[f"{name}.weight"], self._base[f"{name}.bias"])
        if (down := self._factors.get(f"{name}.weight.down")) is None:
            return y
        return y + x @ down.T @ self._factors[f"{name}.weight.up"].T

    def read(self, rows: Sequence[list[int]]) -> tuple[Tensor, Tensor]:
        """A vector for each token, and which of them are no padding."""
        base, config, longest = self._base, self._config, max(map(len, rows))
        ids = torch.tensor([row + [-1] * (longest - len(row)) for row in rows], device=DEVICE)
        is_token = ids >= 0

        def norm(x: Tensor, name: str) -> Tensor:
            gain, bias = base[f"{name}.weight"], base[f"{name}.bias"]
            return functional.layer_norm(x, gain.shape, gain, bias, config["layer_norm_eps"])

        def by_head(x: Tensor) -> Tensor:
            return x.unflatten(2, (config["num_attention_heads"], -1)).transpose(1, 2)

        x = base["embeddings.word_embeddings.weight"][ids.clamp(min=0)]
        x = x + base["embeddings.position_embeddings.weight"][:longest]
        x = x + base["embeddings.token_type_embeddings.weight"][0]
        x = norm(x, "embeddings.LayerNorm")
        for index in range(config["num_hidden_layers"]):
            names = Layer(*(f"encoder.layer.{index}.{part}" for part in BERT))
            parts = (by_head(self.dense(x, name)) for name in (names.query, names.key, names.value))
            mixed = functional.scaled_dot_product_attention(*parts, is_token[:, None, None])
            attended = self.dense(mixed.transpose(1, 2).flatten(2), names.attended)
            x = norm(x + attended, names.attention_norm)
            fed = self.dense(functional.gelu(self.dense(x, names.expand)), names.contract)
            x = norm(x + fed, names.output_norm)
        return x, is_token

    def fit(
        self,
        steps: Sequence[list[int]],
        loss_of: Callable[[list[int]], Tensor],
        top_rate: float,
        others: Sequence[Tensor],
    ) -> None:
        """One step for each batch. ``others`` are the weights of a head, which learn too."""
        parameters = [*self._factors.values(), *others]
        optimiser = torch.optim.AdamW(parameters, betas=(0.9, 0.98), weight_decay=0.05, fused=True)
        for step, batch in enumerate(steps, 1):
            share = min(step / _WARM_UP, 1 - (step - 1) / len(steps))
            optimiser.param_groups[0]["lr"] = top_rate * share
            with torch.autocast(DEVICE, torch.bfloat16, enabled=DEVICE == "cuda"):
                loss = loss_of(batch)
            loss.backward()
            torch.nn.utils.clip_grad_norm_(parameters, 1.0)
            optimiser.step()
            optimiser.zero_grad()
            if step % 100 == 0:
                sys.stderr.write(f"Step {step} of {len(steps)}: loss {loss.item():.3f}\n")

    def save(self, target: Path) -> None:
        halved = {name: factor.numpy(force=True) for name, factor in self._factors.items()}
        np.savez_compressed(
            target, allow_pickle=False, **{n: f.astype(np.float16) for n, f in halved.items()}
        )


def batches(draws: list[int], rows: Sequence[list[int]], size: int) -> list[list[int]]:
    """The drawn places in ``rows``, in batches of like length, so that little is padded."""
    result = []
    for start in range(0, len(draws), together := size * _BATCHES_SORTED_TOGETHER):
        some = sorted(draws[start : start + together], key=lambda place: len(rows[place]))
        own = [some[first : first + size] for first in range(0, len(some), size)]
        result += random.sample(own, len(own))
    return result
