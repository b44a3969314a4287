import shutil
from pathlib import Path

import onnx
import pytest

from adapters import hub
from adapters.detection.detector import load_detector, name_model_check
from adapters.detection.model.files import ModelFiles, person_labels
from adapters.detection.options import DetectionOptions
from core.errors import SetupError
from core.privacy.spans import Detector
from tests.adapters.detection.marking import marked_by
from tests.adapters.detection.tiny_model import write_tiny_model

EXAMPLE = "where is ‹PER zorblat› now"


@pytest.fixture
def cache(tmp_path: Path) -> Path:
    return tmp_path / "cache"


def load(model: Path | str, cache: Path) -> Detector:
    return load_detector(DetectionOptions(name_model=str(model)), use_model=True, cache=cache)


@pytest.mark.parametrize("family", ["bert", "distilbert", "roberta"])
def test_a_folder_is_converted_and_left_as_it_was(tmp_path: Path, cache: Path, family: str) -> None:
    folder = write_tiny_model(tmp_path / "model", family=family)

    assert marked_by(load(folder, cache), EXAMPLE) == EXAMPLE
    assert (folder / "model.safetensors").is_file()


def test_names_are_found_across_windows_and_in_repeated_lines(tmp_path: Path, cache: Path) -> None:
    detector = load(write_tiny_model(tmp_path / "model"), cache)
    example = "".join(f"{'and ' * count}‹PER zorblat› " for count in range(1, 40))
    example += "".join(f"\n{number} saw ‹PER zorblat›\n{number} ok" for number in range(30))

    assert marked_by(detector, example) == example


def test_a_model_may_bring_its_own_graph(tmp_path: Path, cache: Path) -> None:
    converted = ModelFiles(str(write_tiny_model(tmp_path / "model")), cache)
    converted.prepare()
    own = shutil.copytree(converted.folder, tmp_path / "own")
    model = onnx.load(own / "model.onnx")
    for name in ("attention_mask", "token_type_ids"):
        model.graph.input.append(
            onnx.helper.make_tensor_value_info(name, onnx.TensorProto.INT64, [1, "tokens"])
        )
    onnx.save(model, own / "model.onnx")

    assert marked_by(load(own, cache), EXAMPLE) == EXAMPLE


def test_a_model_is_checked_in_its_own_language(tmp_path: Path, cache: Path) -> None:
    folder = write_tiny_model(tmp_path / "model", people=("王", "小", "明"), label="PERSON")
    example = "请问‹PER 王小明›在吗"

    assert marked_by(load(folder, cache), example) == example


def test_a_hub_model_is_fetched_once_and_its_weights_are_dropped(
    tmp_path: Path, cache: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    fetched = write_tiny_model(tmp_path / "fetched")
    requests: list[str] = []

    def download(repo: str, filename: str, **_: object) -> Path:
        requests.append(filename)
        if not (fetched / filename).is_file():
            raise hub.HubFileMissing(filename)
        return fetched / filename

    monkeypatch.setattr(hub, "download", download)
    options = DetectionOptions(name_model="acme/names")
    assert name_model_check(options, cache).verdict == "warn"
    assert not requests

    load("acme/names", cache)
    requests.clear()

    assert marked_by(load("acme/names", cache), EXAMPLE) == EXAMPLE
    assert name_model_check(options, cache).verdict == "ok"
    assert not requests
    assert not (fetched / "model.safetensors").exists()


def test_a_base_with_the_wrong_checksum_is_refused(
    tmp_path: Path, cache: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    fetched = write_tiny_model(tmp_path / "fetched")
    monkeypatch.setattr(hub, "download", lambda repo, filename, **_: fetched / filename)

    with pytest.raises(SetupError, match="wrong checksum"):
        load_detector(DetectionOptions(), use_model=True, cache=cache)


def test_a_model_that_misses_a_known_name_stops_the_start(tmp_path: Path, cache: Path) -> None:
    with pytest.raises(SetupError, match="misses the name"):
        load(write_tiny_model(tmp_path / "model", people=("zorblat",)), cache)


def test_a_model_of_something_else_is_refused(tmp_path: Path, cache: Path) -> None:
    with pytest.raises(SetupError, match="no label for people"):
        load(write_tiny_model(tmp_path / "model", label="POSITIVE"), cache)


def test_a_failed_conversion_leaves_nothing_behind(tmp_path: Path, cache: Path) -> None:
    folder = write_tiny_model(tmp_path / "model")
    (folder / "model.safetensors").write_bytes(b"cut short")

    with pytest.raises(SetupError, match="Could not convert"):
        load(folder, cache)

    assert not [path for path in (cache / "names").iterdir() if path.is_dir()]


def test_a_damaged_cache_names_the_folder_to_delete(tmp_path: Path, cache: Path) -> None:
    files = ModelFiles(str(write_tiny_model(tmp_path / "model")), cache)
    files.prepare()
    (files.folder / "model.onnx").write_bytes(b"damaged")

    with pytest.raises(SetupError, match=files.folder.name):
        load(files.name, cache)


def test_a_missing_folder_fails_the_check(tmp_path: Path, cache: Path) -> None:
    check = name_model_check(DetectionOptions(name_model=str(tmp_path / "gone")), cache)

    assert check.verdict == "fail"
    assert "no folder" in check.mend


def test_person_labels_come_in_many_spellings() -> None:
    people = ["B-PER", "I-PERSON", "per", "S-PER", "B-first_name", "I-SURNAME", "PER_B"]
    others = ["O", "B-LOC", "B-PERCENT", "I-COMPANY_NAME"]
    labels = {str(index): label for index, label in enumerate(people + others)}

    assert person_labels(labels) == list(range(len(people)))
