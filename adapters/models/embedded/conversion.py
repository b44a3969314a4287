"""Converts a SmolLM2 or SmolLM3 checkpoint (bfloat16) to GGUF, without torch.

``hub.convert_once`` runs it.
"""

import json
import os
import sys
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from gguf import GGMLQuantizationType as _Kind
from gguf.utility import LocalTensor, SafetensorsLocal
from numpy.typing import NDArray

# The default splits digits wrongly.
_PRE_TOKENIZERS = {"llama": "smollm", "smollm3": "smaug-bpe"}
_ROWS_AT_ONCE = 1024


def convert(target: Path, sources: list[Path]) -> None:
    """The target's name ends with its quantisation, as in model-Q4_0.gguf."""
    folder, quantisation = sources[0].parent, target.stem.rpartition("-")[2]
    config = json.loads((folder / "config.json").read_bytes())
    architecture = config.get("model_type", "llama")
    writer = gguf.GGUFWriter(target, architecture)
    writer.add_file_type(gguf.LlamaFileType[f"MOSTLY_{quantisation}"])
    _describe_network(writer, config)
    _describe_tokenizer(writer, folder, architecture)
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    tensors: dict[str, LocalTensor] = {}
    for shard in sources:
        if shard.suffix == ".safetensors":
            tensors |= SafetensorsLocal(shard).tensors
    kinds = {name: _kind(name, tensor, quantisation) for name, tensor in tensors.items()}
    # Declaring every tensor first lets each be written as soon as it is converted.
    for name, tensor in tensors.items():
        renamed = names.get_name(name, try_suffixes=(".weight",))
        if renamed is None or tensor.dtype != "BF16":
            raise ValueError(f"unexpected tensor {name} of type {tensor.dtype}")
        size = int(np.prod(gguf.quant_shape_to_byte_shape(tensor.shape, kinds[name])))
        writer.add_tensor_info(renamed, tensor.shape, np.dtype(np.float32), size, kinds[name])
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_ti_data_to_file()
    for name, tensor in tensors.items():
        writer.write_tensor_data(_converted(name, tensor, kinds[name], config))
    writer.close()
    with target.open("r+b") as file:
        os.fsync(file.fileno())


def _kind(name: str, tensor: LocalTensor, quantisation: str) -> _Kind:
    if len(tensor.shape) == 1:
        return _Kind.F32
    # The embeddings also score the next token, where rounding does the most harm.
    return _Kind.Q8_0 if "embed" in name else _Kind[quantisation]


def _describe_network(writer: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])


def _describe_tokenizer(writer: gguf.GGUFWriter, folder: Path, architecture: str) -> None:
    tokenizer = json.loads((folder / "tokenizer.json").read_bytes())
    added = tokenizer["added_tokens"]
    vocabulary = tokenizer["model"]["vocab"] | {token["content"]: token["id"] for token in added}
    types = [gguf.TokenType.NORMAL] * len(vocabulary)
    for token in added:
        is_special = token["special"]
        types[token["id"]] = gguf.TokenType.CONTROL if is_special else gguf.TokenType.USER_DEFINED
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(_PRE_TOKENIZERS[architecture])
    writer.add_token_list(sorted(vocabulary, key=vocabulary.get))
    writer.add_token_types(types)
    gguf.SpecialVocab(folder, load_merges=True).add_to_gguf(writer)
    writer.add_add_bos_token(False)


def _converted(name: str, tensor: LocalTensor, kind: _Kind, config: dict[str, Any]) -> NDArray[Any]:
    bits = tensor.mmap_bytes().view(np.uint16).reshape(tensor.shape)
    if bits.ndim == 1:
        return _widened(bits)
    if "q_proj" in name or "k_proj" in name:
        # llama.cpp keeps the two rotary halves of each head interleaved.
        heads = config["num_attention_heads" if "q_proj" in name else "num_key_value_heads"]
        bits = bits.reshape(heads, 2, -1, bits.shape[1]).swapaxes(1, 2).reshape(bits.shape)
    slices = (bits[row : row + _ROWS_AT_ONCE] for row in range(0, len(bits), _ROWS_AT_ONCE))
    return np.concatenate([gguf.quantize(_widened(rows), kind) for rows in slices])


def _widened(bfloat16: NDArray[np.uint16]) -> NDArray[np.float32]:
    return (bfloat16.astype(np.uint32) << 16).view(np.float32)


if __name__ == "__main__":
    convert(Path(sys.argv[1]), [Path(source) for source in sys.argv[2:]])
