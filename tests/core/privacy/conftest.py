import pytest

from core.privacy.masker import Masker
from core.privacy.vault import Vault


@pytest.fixture
def masker(rules):
    return Masker(rules, Vault())
