import pytest
from pydantic import ValidationError

from adapters.detection import custom
from adapters.detection.detector import PersonalDataDetector
from adapters.detection.options import DetectionOptions
from core.errors import DetectionFailed
from core.privacy.spans import Detector
from tests.adapters.detection.marking import marked_by


def configured(**options: object) -> Detector:
    return PersonalDataDetector(DetectionOptions.model_validate(options), model=None)


@pytest.mark.parametrize(
    ("options", "example"),
    [
        ({"patterns": [{"type": "EMPLOYEE", "regex": r"E-\d{5}"}]}, "Is ‹EMPLOYEE E-10442› in?"),
        ({"patterns": [{"type": "BED", "regex": r"bed (?P<value>\d+)"}]}, "in bed ‹BED 12›"),
        ({"patterns": [{"type": "BED", "regex": r"bed( (?P<value>\d+))?"}]}, "in bed now"),
        ({"patterns": [{"type": "CODE", "regex": r"K[0-9]{3}"}]}, "see ‹CODE Ｋ１２３›"),
        ({"patterns": [{"type": "CODE", "regex": r"K%20\d+"}]}, "see ‹CODE K%2012›"),
        ({"deny": ["Project Falcon"]}, "‹ID PROJECT\nfalcon›, not project falconry"),
        ({"deny": [{"value": "c++ team", "type": "TEAM"}]}, "ask the ‹TEAM C++ team›"),
        ({"deny": ["猎鹰", 4711]}, "关于‹ID 猎鹰›项目 ‹ID 4711›, not 47110"),
        ({"allow": ["Ann Lee"]}, "Ask ann lee and ‹PER Bob Ray›"),
        ({"allow": ["help@shop.example"]}, "help@shop.example, ‹EMAIL self.help@shop.example›"),
        ({"allow": ["shop.example"]}, "‹EMAIL ann@shop.example›"),
        ({"phone_regions": ["dk"]}, "try ‹PHONE 20123456›"),
        ({}, "try 20123456"),
    ],
)
def test_options_change_what_is_masked(options: dict[str, object], example: str) -> None:
    assert marked_by(configured(**options), example) == example


def test_only_new_types_are_custom_kinds() -> None:
    detector = configured(
        patterns=[{"type": "EMPLOYEE", "regex": "E1"}, {"type": "ID", "regex": "I1"}],
        deny=["falcon", {"value": "kestrel", "type": "PROJECT"}],
    )

    assert detector.custom_kinds == {"EMPLOYEE", "PROJECT"}


@pytest.mark.parametrize(
    ("options", "mend"),
    [
        ({"patterns": [{"type": "employee", "regex": "x"}]}, "like EMPLOYEE"),
        ({"patterns": [{"type": "A", "regex": "(x"}]}, "not valid"),
        ({"patterns": [{"type": "A", "regex": r"\d*"}]}, "matches empty text"),
        ({"patterns": [{"type": "A", "regex": "\bE1"}]}, "single quotes"),
        ({"deny": "falcon"}, "must be a list"),
        ({"deny": [" "]}, "empty"),
        ({"deny": ["falcon"], "allow": ["Falcon"]}, "also in allow"),
        ({"phone_regions": ["uk"]}, "write GB"),
        ({"phone_regions": ["Denmark"]}, "two-letter"),
        ({"denny": []}, "denny"),
    ],
)
def test_a_mistake_is_explained_without_quoting_private_values(
    options: dict[str, object], mend: str
) -> None:
    with pytest.raises(ValidationError, match=mend) as raised:
        DetectionOptions.model_validate(options)

    assert "falcon" not in str(raised.value).lower()


def test_a_runaway_pattern_fails_the_text(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(custom, "_PATTERN_SECONDS", 0.05)
    detector = configured(patterns=[{"type": "SLOW", "regex": "(a|aa)+$"}])

    with pytest.raises(DetectionFailed, match="SLOW"):
        detector.find("a" * 80 + "!")
