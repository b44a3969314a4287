"""How the default model comes to be on disk."""

import json
import shutil
from pathlib import Path
from types import SimpleNamespace

import gguf
import pytest

from adapters.models.embedded.starters import DEFAULT_STARTER, FORMER_DEFAULT, fetch_default
from adapters.models.providers import check_model
from core.errors import SetupError
from tests.adapters.models.calls import options
from tests.adapters.test_hub import hub, tiny_checkpoint  # noqa: F401
from tests.fakes.hub import FakeHub


def free_space(monkeypatch: pytest.MonkeyPatch, gigabytes: float) -> None:
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=gigabytes * 1e9))


@pytest.fixture
def publisher(hub: FakeHub, monkeypatch: pytest.MonkeyPatch) -> FakeHub:  # noqa: F811
    """A hub with the weights in two shards, and without the ready file."""
    free_space(monkeypatch, 100)
    files = tiny_checkpoint("BF16")
    shard = files.pop("model.safetensors")
    other = shard.replace(b'"model.embed_tokens.weight"', b'"layers.0.mlp.up_proj.weight"')
    other = other.replace(b'"layers', b'"model.layers')
    other = (len(other) - 8 - 128).to_bytes(8, "little") + other[8:]
    config = json.loads(files["config.json"]) | {"model_type": "smollm3"}
    hub.repo, hub.files = DEFAULT_STARTER.repo, files | {"config.json": json.dumps(config).encode()}
    hub.files |= zip(DEFAULT_STARTER.shards, (shard, other), strict=True)
    return hub


def kept(cache: Path) -> list[Path]:
    return [path for path in cache.rglob("*") if path.is_file() and path.suffix != ".lock"]


def test_the_ready_file_is_preferred_and_then_needs_no_hub(publisher: FakeHub, tmp_path: Path):
    publisher.repo, publisher.files = "ggml-org/SmolLM3-3B-GGUF", {"SmolLM3-Q4_K_M.gguf": b"GGUF"}

    path = DEFAULT_STARTER.fetch(tmp_path)
    publisher.files.clear()

    assert kept(tmp_path) == [path] and path.read_bytes() == b"GGUF"
    assert fetch_default(tmp_path) is DEFAULT_STARTER
    assert check_model(options(provider="embedded", cache=tmp_path)).verdict == "ok"


def test_without_it_the_weights_are_converted_and_removed(publisher: FakeHub, tmp_path: Path):
    path = DEFAULT_STARTER.fetch(tmp_path)

    model = gguf.GGUFReader(path)
    assert model.fields["general.architecture"].contents() == "smollm3"
    kinds = {tensor.name: tensor.tensor_type.name for tensor in model.tensors}
    assert kinds == {"token_embd.weight": "Q8_0", "blk.0.ffn_up.weight": "Q4_0"}
    assert kept(tmp_path) == [path]


@pytest.mark.parametrize(("free", "needed"), [(1, "1.9"), (7, "8.1")])
def test_a_small_disk_is_named_before_any_download(publisher, tmp_path, monkeypatch, free, needed):
    free_space(monkeypatch, free)

    with pytest.raises(SetupError, match=f"needs {needed} GB of free space"):
        fetch_default(tmp_path)
    assert publisher.downloads == []


def test_an_upgrade_without_a_hub_keeps_its_model(publisher, tmp_path, capsys):
    former = tmp_path / "gguf" / "SmolLM2-1.7B-Instruct-31b70e2e-Q8_0.gguf"
    former.parent.mkdir()
    former.write_bytes(b"GGUF")
    publisher.token = "another"

    assert fetch_default(tmp_path) is FORMER_DEFAULT
    assert "Until then SmolLM2-1.7B-Instruct runs" in capsys.readouterr().err
    assert "SmolLM2" in check_model(options(provider="embedded", cache=tmp_path)).mend

    publisher.token = None
    assert fetch_default(tmp_path) is DEFAULT_STARTER
    assert former.is_file()
