"""Why llama.cpp does not start, with a library in its place that fails as the real one can."""

import pytest

from adapters.models.embedded.llama_process import LlamaProcess
from core.errors import SetupError


@pytest.mark.parametrize(
    ("library", "said"),
    [
        ("raise ImportError('libgomp.so.1: cannot open shared object file')", "libgomp1"),
        ("resource.setrlimit(resource.RLIMIT_CORE, (0, 0)); raise_signal(SIGILL)", "AVX2"),
        ("raise_signal(SIGKILL)", "killed.*memory"),
        ("raise RuntimeError", "exit status 1.*damaged"),
    ],
)
def test_the_cause_of_a_failed_start_is_named(tmp_path, monkeypatch, library, said):
    (tmp_path / "xllamacpp.py").write_text(f"import resource\nfrom signal import *\n{library}\n")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))

    with pytest.raises(SetupError, match=said):
        LlamaProcess(tmp_path / "model.gguf", "model", window=512, calls=1)
