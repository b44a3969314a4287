"""Converts a SmolLM2 checkpoint (Llama architecture, bfloat16) to Q8_0 GGUF, without torch.

``hub.convert_once`` runs it.
"""

import json
import os
import sys
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from gguf.utility import LocalTensor, SafetensorsLocal
from numpy.typing import NDArray

_Q8 = gguf.GGMLQuantizationType.Q8_0
_ROWS_AT_ONCE = 1024


def convert(folder: Path, target: Path) -> None:
    config = json.loads((folder / "config.json").read_bytes())
    writer = gguf.GGUFWriter(target, "llama")
    _describe_network(writer, config)
    _describe_tokenizer(writer, folder)
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    with SafetensorsLocal(folder / "model.safetensors") as tensors:
        # Declaring every tensor first lets each be written as soon as it is converted.
        for name, tensor in tensors.items():
            renamed = names.get_name(name, try_suffixes=(".weight",))
            if renamed is None or tensor.dtype != "BF16":
                raise ValueError(f"unexpected tensor {name} of type {tensor.dtype}")
            kind = _Q8 if len(tensor.shape) == 2 else gguf.GGMLQuantizationType.F32
            size = int(np.prod(gguf.quant_shape_to_byte_shape(tensor.shape, kind)))
            writer.add_tensor_info(renamed, tensor.shape, np.dtype(np.float32), size, kind)
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_ti_data_to_file()
        for name, tensor in tensors.items():
            writer.write_tensor_data(_converted(name, tensor, config))
    writer.close()
    with target.open("r+b") as file:
        os.fsync(file.fileno())


def _describe_network(writer: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q8_0)
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])


def _describe_tokenizer(writer: gguf.GGUFWriter, folder: Path) -> None:
    tokenizer = json.loads((folder / "tokenizer.json").read_bytes())
    vocabulary = tokenizer["model"]["vocab"]
    special = {token["id"] for token in tokenizer["added_tokens"]}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")  # The default splits digits wrongly.
    writer.add_token_list(sorted(vocabulary, key=vocabulary.get))
    writer.add_token_types(
        [
            gguf.TokenType.CONTROL if token in special else gguf.TokenType.NORMAL
            for token in range(len(vocabulary))
        ]
    )
    gguf.SpecialVocab(folder, load_merges=True).add_to_gguf(writer)
    writer.add_add_bos_token(False)


def _converted(name: str, tensor: LocalTensor, config: dict[str, Any]) -> NDArray[Any]:
    bits = tensor.mmap_bytes().view(np.uint16).reshape(tensor.shape)
    if bits.ndim == 1:
        return _widened(bits)
    if "q_proj" in name or "k_proj" in name:
        # llama.cpp keeps the two rotary halves of each head interleaved.
        heads = config["num_attention_heads" if "q_proj" in name else "num_key_value_heads"]
        bits = bits.reshape(heads, 2, -1, bits.shape[1]).swapaxes(1, 2).reshape(bits.shape)
    slices = (bits[row : row + _ROWS_AT_ONCE] for row in range(0, len(bits), _ROWS_AT_ONCE))
    return np.concatenate([gguf.quantize(_widened(rows), _Q8) for rows in slices])


def _widened(bfloat16: NDArray[np.uint16]) -> NDArray[np.float32]:
    return (bfloat16.astype(np.uint32) << 16).view(np.float32)


if __name__ == "__main__":
    convert(Path(sys.argv[2]).parent, Path(sys.argv[1]))
