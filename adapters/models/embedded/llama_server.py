"""Serves one GGUF file on loopback, as a child process.

It reads its settings as a line of JSON, answers with its address or with why its library does
not load, and ends when its input closes, which happens however the parent dies.
"""

import json
import os
import sys
from contextlib import suppress
from typing import Any

_PROMPT_CACHE_MIB = 512


def serve(
    *,
    path: str,
    name: str,
    template: str,
    guesses_ahead: bool,
    key: str,
    port: int,
    window: int,
    slots: int,
    tokens: int,
    cores: int,
) -> Any:
    import xllamacpp  # Only here, so that main can tell why it does not load.

    params = xllamacpp.CommonParams()
    params.model.path, params.model_alias = path, {name}
    params.hostnames, params.port, params.api_keys = ["127.0.0.1"], port, [key]
    params.chat_template = template
    # The slots share one pool of tokens. When it is full, llama.cpp empties resting ones.
    params.n_ctx, params.n_parallel = tokens, slots
    params.kv_unified, params.kv_unified_per_slot, params.cache_idle_slots = True, window, False
    params.cpuparams.n_threads = params.cpuparams_batch.n_threads = cores
    params.cache_ram_mib = _PROMPT_CACHE_MIB
    if guesses_ahead:
        # Answers copy from passages. After two tokens that stand in the prompt, the three that
        # follow there are checked in one pass, which on a CPU costs less than two single ones.
        kinds = xllamacpp.common_speculative_type
        params.speculative.types = [kinds.COMMON_SPECULATIVE_TYPE_NGRAM_SIMPLE]
        params.speculative.ngram_simple.size_n, params.speculative.ngram_simple.size_m = 2, 3
    params.enable_reasoning = 0
    params.ui = params.endpoint_slots = False
    params.sse_ping_interval = -1  # Pings would hide a silence from the client's timeout.
    params.verbosity = -1
    return xllamacpp.Server(params)


def main() -> None:
    # Whatever llama.cpp prints must not be taken for the address.
    parent = os.dup(1)
    os.dup2(2, 1)
    try:
        server = serve(**json.loads(sys.stdin.readline()))
    except ImportError as error:
        os.write(parent, f"{error}\n".encode())
        raise
    with suppress(BrokenPipeError):  # The parent died while the model was loading.
        os.write(parent, f"{server.listening_address}\n".encode())
        sys.stdin.read()
    os._exit(0)  # An orderly shutdown would wait for the reply in progress.


if __name__ == "__main__":
    main()
