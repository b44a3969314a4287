import pytest

from adapters.detection.detector import PersonalDataDetector
from adapters.detection.options import DetectionOptions
from core.privacy.spans import Detector


@pytest.fixture(scope="session")
def detector() -> Detector:
    return PersonalDataDetector(DetectionOptions(), model=None)
