import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from adapters.detection import detector as detector_module
from adapters.detection import limits
from adapters.detection.detector import PersonalDataDetector, load_detector
from adapters.detection.limits import TimeLimit
from adapters.detection.model import Chances
from adapters.detection.options import DetectionOptions
from core.errors import DetectionFailed
from tests.adapters.detection import examples
from tests.adapters.detection.marking import marked_by


class FakeModel:
    def __init__(self) -> None:
        self.texts: list[str] = []
        self.broken = False

    def judge(self, text: str, limit: TimeLimit) -> Chances:
        if self.broken:
            raise ValueError(f"cannot read {text}")
        self.texts.append(text)
        person = [float(c == "\0") for c in text.replace("zorblat", "\0" * 7)]
        return Chances(person, [0.0] * len(text))


@pytest.fixture
def model() -> FakeModel:
    return FakeModel()


@pytest.fixture
def with_model(model: FakeModel) -> PersonalDataDetector:
    return PersonalDataDetector(DetectionOptions(), model)


def test_known_text_is_not_analysed_twice(
    with_model: PersonalDataDetector, model: FakeModel
) -> None:
    assert with_model.find("where is zorblat") == with_model.find("where is zorblat")
    assert with_model.find("where is zorblat") == ((9, 16, "PER"),)
    assert model.texts == ["where is zorblat"]


def test_the_least_recently_used_text_is_forgotten(
    with_model: PersonalDataDetector, model: FakeModel, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setattr(detector_module, "_REMEMBERED_SPANS", 2)

    for text in ("milk", "eggs", "milk", "bread", "milk", "eggs"):
        with_model.find(text)

    assert model.texts == ["milk", "eggs", "bread", "eggs"]


def test_a_broken_model_fails_the_text_without_quoting_it(
    with_model: PersonalDataDetector, model: FakeModel
) -> None:
    model.broken = True
    with pytest.raises(DetectionFailed) as raised:
        with_model.find("where is zorblat")

    assert "zorblat" not in str(raised.value)
    assert raised.value.__cause__ is raised.value.__context__ is None
    model.broken = False
    assert with_model.find("where is zorblat")


def test_running_out_of_time_fails_the_text(
    with_model: PersonalDataDetector, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setattr(limits, "_BASE_SECONDS", -1.0)

    with pytest.raises(DetectionFailed, match="too long"):
        with_model.find("Ann Lee")


def test_many_threads_share_one_detector(tmp_path: Path) -> None:
    detector = load_detector(DetectionOptions(), use_model=False, cache=tmp_path)
    work = examples.ALL * 3

    with ThreadPoolExecutor(32) as pool:
        assert list(pool.map(lambda example: marked_by(detector, example), work)) == work


def test_rules_need_no_network_no_cache_and_no_model_runtime(tmp_path: Path) -> None:
    script = """if True:
        import pathlib, sys
        from adapters.detection.detector import load_detector
        from adapters.detection.options import DetectionOptions

        reached = []
        events = ("socket.connect", "socket.getaddrinfo")
        sys.addaudithook(lambda event, _: event in events and reached.append(event))
        cache = pathlib.Path(sys.argv[1])
        detector = load_detector(DetectionOptions(), use_model=False, cache=cache)
        assert len(detector.find("Ann Lee, a@b.com, 203.0.113.7")) == 3
        print(reached, "onnxruntime" in sys.modules)
    """
    command = [sys.executable, "-c", script, str(tmp_path)]

    assert subprocess.check_output(command, text=True).strip() == "[] False"
    assert not any(tmp_path.iterdir())
