import json
import random
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace

import gguf
import pytest
from huggingface_hub import constants, file_download

from adapters.hub import HubFileMissing, download
from adapters.models.embedded.starters import STARTERS
from adapters.models.embedded.weights import HubFile, HubQuant
from core.errors import SetupError
from tests.fakes.hub import FakeHub

WEIGHTS = random.Random(0).randbytes(2_000_000)


@pytest.fixture
def hub(monkeypatch: pytest.MonkeyPatch, tmp_path: Path) -> Iterator[FakeHub]:
    with FakeHub() as hub:
        hub.files = {"weights.bin": WEIGHTS, "config.json": b"{}"}
        monkeypatch.setenv("HF_ENDPOINT", hub.url)
        monkeypatch.setenv("HF_TOKEN", "hf_test")
        monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "shared"))
        monkeypatch.setattr(constants, "DOWNLOAD_CHUNK_SIZE", 100_000)
        monkeypatch.setattr(file_download, "time", SimpleNamespace(sleep=lambda _: None))
        yield hub


def fetch(cache: Path, filename: str = "weights.bin") -> Path:
    return download(FakeHub.repo, filename, cache=cache)


def kill_a_download_halfway(hub: FakeHub, cache: Path) -> None:
    hub.stall_after = 1_000_000
    code = (
        "import sys, pathlib, adapters.hub as hub;"
        "hub.download(sys.argv[1], 'weights.bin', cache=pathlib.Path(sys.argv[2]))"
    )
    with subprocess.Popen([sys.executable, "-c", code, hub.repo, cache]) as process:
        try:
            while not hub.downloads:
                assert process.poll() is None
                time.sleep(0.02)
        finally:
            process.kill()
    hub.stall_after = None


def test_files_share_a_folder_and_show_progress(
    hub: FakeHub, tmp_path: Path, capsys: pytest.CaptureFixture[str]
) -> None:
    weights, config = fetch(tmp_path), fetch(tmp_path, "config.json")

    assert weights.read_bytes() == WEIGHTS
    assert weights.parent == config.parent
    shown = capsys.readouterr()
    assert shown.err.endswith("weights.bin: 100% of 2 MB\n")
    assert "\r" not in shown.err and not shown.out


def test_a_file_that_is_there_needs_no_hub(hub: FakeHub, tmp_path: Path) -> None:
    first = fetch(tmp_path)
    hub.files.clear()

    assert fetch(tmp_path) == first


def test_a_killed_download_starts_over_and_leaves_nothing(hub: FakeHub, tmp_path: Path) -> None:
    kill_a_download_halfway(hub, tmp_path)
    assert list(tmp_path.rglob("*.part"))
    hub.files["weights.bin"] = WEIGHTS[::-1]

    assert fetch(tmp_path).read_bytes() == WEIGHTS[::-1]
    assert not list(tmp_path.rglob("*.part"))


def test_dropped_connections_are_resumed(hub: FakeHub, tmp_path: Path) -> None:
    hub.drop_after = 300_000

    assert fetch(tmp_path).read_bytes() == WEIGHTS
    assert len(hub.downloads) == 7


def test_a_hub_that_sends_nothing_is_given_up(hub: FakeHub, tmp_path: Path) -> None:
    hub.drop_after = 0

    with pytest.raises(SetupError, match="HF_ENDPOINT"):
        fetch(tmp_path)


def test_a_damaged_download_is_not_kept(hub: FakeHub, tmp_path: Path) -> None:
    hub.corrupts = True
    with pytest.raises(SetupError, match="damaged"):
        fetch(tmp_path)

    hub.corrupts = False
    assert fetch(tmp_path).read_bytes() == WEIGHTS


def test_parallel_starts_download_once(hub: FakeHub, tmp_path: Path) -> None:
    with ThreadPoolExecutor(4) as pool:
        assert len(set(pool.map(fetch, [tmp_path] * 4))) == 1
    assert hub.downloads == [None]


def test_a_missing_file_differs_from_a_missing_repository(hub: FakeHub, tmp_path: Path) -> None:
    with pytest.raises(HubFileMissing):
        fetch(tmp_path, "other.bin")
    with pytest.raises(SetupError, match="no public repository"):
        download("acme/other", "weights.bin", cache=tmp_path)


def test_a_gated_repository_needs_the_token(
    hub: FakeHub, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    hub.token = "hf_right"
    with pytest.raises(SetupError, match="HF_TOKEN"):
        fetch(tmp_path)

    monkeypatch.setenv("HF_TOKEN", "hf_right")
    assert fetch(tmp_path).read_bytes() == WEIGHTS


def test_a_full_disk_is_found_first(
    hub: FakeHub, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=1_000_000))

    with pytest.raises(SetupError, match="needs 2 MB"):
        fetch(tmp_path)
    assert hub.downloads == []


def test_a_name_cannot_leave_the_cache(hub: FakeHub, tmp_path: Path) -> None:
    with pytest.raises(SetupError, match="not of the form"):
        fetch(tmp_path, "../../weights.bin")


def test_the_users_own_copy_is_used_and_survives(hub: FakeHub, tmp_path: Path) -> None:
    theirs = tmp_path / "shared/models--acme--model-GGUF/snapshots" / ("a" * 40) / "weights.bin"
    theirs.parent.mkdir(parents=True)
    theirs.write_bytes(b"theirs")

    ours = download(hub.repo, "weights.bin", cache=tmp_path, revision="a" * 40)
    assert ours.read_bytes() == b"theirs"
    ours.unlink()

    assert theirs.read_bytes() == b"theirs"
    assert hub.downloads == []


def test_a_quantisation_picks_its_file_and_then_needs_no_hub(hub: FakeHub, tmp_path: Path) -> None:
    hub.files = dict.fromkeys(["m-Q4_K_M.gguf", "m-Q4_K.gguf", "m-IQ4_K.gguf"], b"GGUF")
    with pytest.raises(SetupError, match="no Q8_0 file"):
        HubQuant(hub.repo, "Q8_0").fetch(tmp_path)

    path = HubQuant(hub.repo, "q4_k").fetch(tmp_path)
    hub.files.clear()

    assert path.name == "m-Q4_K.gguf"
    assert HubQuant(hub.repo, "q4_k").fetch(tmp_path) == path


def test_a_split_model_comes_whole(hub: FakeHub, tmp_path: Path) -> None:
    hub.files = {f"m-0000{n}-of-00002.gguf": b"GGUF" for n in (1, 2)}

    first = HubFile(hub.repo, "m-00001-of-00002.gguf").fetch(tmp_path)

    assert {path.name for path in first.parent.glob("*.gguf")} == set(hub.files)


def tiny_checkpoint(dtype: str) -> dict[str, bytes]:
    tensor = {"dtype": dtype, "shape": [2, 32], "data_offsets": [0, 128]}
    header = json.dumps({"model.embed_tokens.weight": tensor}).encode()
    sizes = ["num_hidden_layers", "max_position_embeddings", "hidden_size", "intermediate_size"]
    sizes += ["num_attention_heads", "num_key_value_heads", "rope_theta", "rms_norm_eps"]
    tokenizer = {"model": {"vocab": {"a": 0, "b": 1}, "merges": ["a b"]}, "added_tokens": []}
    ones = b"\x80\x3f" * 64
    return {
        "config.json": json.dumps(dict.fromkeys(sizes, 1)).encode(),
        "tokenizer.json": json.dumps(tokenizer).encode(),
        "tokenizer_config.json": b"{}",
        "model.safetensors": len(header).to_bytes(8, "little") + header + ones,
    }


def test_conversion_keeps_only_its_result_and_ignores_the_working_directory(
    hub: FakeHub, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    hub.repo, hub.files = "HuggingFaceTB/SmolLM2-135M-Instruct", tiny_checkpoint("BF16")
    (tmp_path / "gguf.py").write_text("raise SystemExit('imported')")
    monkeypatch.chdir(tmp_path)

    converted = STARTERS[-1].fetch(tmp_path / "cache")

    (tensor,) = gguf.GGUFReader(converted).tensors
    values = gguf.dequantize(tensor.data, tensor.tensor_type)
    assert values.flatten().tolist() == pytest.approx([1] * 64, abs=0.01)
    kept = [path for path in (tmp_path / "cache").rglob("*") if path.is_file()]
    assert [path for path in kept if path.suffix != ".lock"] == [converted]


def test_a_failed_conversion_leaves_no_model(hub: FakeHub, tmp_path: Path) -> None:
    hub.repo, hub.files = "HuggingFaceTB/SmolLM2-135M-Instruct", tiny_checkpoint("F16")

    with pytest.raises(SetupError, match="unexpected tensor"):
        STARTERS[-1].fetch(tmp_path)
    assert not list(tmp_path.rglob("*.gguf")) + list(tmp_path.rglob("*.part"))
