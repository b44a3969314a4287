"""The structured examples again, as the masker lays out a tool's result."""

import json
import re

import pytest

from core.jsontypes import Json
from core.privacy.masker import Masker
from core.privacy.spans import Detector
from core.privacy.vault import Vault
from tests.adapters.detection import structured_examples
from tests.adapters.detection.marking import unmarked

_JSON = [example for example in structured_examples.ALL if example.startswith(('{"', "["))]


def masked(detector: Detector, data: Json) -> Json:
    return Masker(detector, Vault()).mask_data(data)[0]


def kinds_only(text: str) -> str:
    return re.sub(r'"?(?:‹([A-Z]+) [^›]*›|\[([A-Z]+)_\d+\])"?', r"\1\2", text)


@pytest.mark.parametrize("example", _JSON, ids=ascii)
def test_data_is_masked_as_its_json_is(detector: Detector, example: str) -> None:
    result = json.dumps(masked(detector, json.loads(unmarked(example))))

    assert kinds_only(result).replace(" ", "") == kinds_only(example).replace(" ", "")


@pytest.mark.parametrize("example", structured_examples.ALL, ids=ascii)
def test_text_in_a_field_is_masked_as_it_is_alone(detector: Detector, example: str) -> None:
    result = masked(detector, {"output": unmarked(example), "code": 0})

    assert kinds_only(result["output"]) == kinds_only(example)
    assert result["code"] == 0
