import pytest

from tests.adapters.toolkits.rest.descriptions import Api


@pytest.fixture
def api(tmp_path, service):
    return Api(tmp_path, service)
