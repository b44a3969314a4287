import pytest

from tests.integration.house import House


@pytest.fixture
def house(tmp_path, model, rules):
    with House(f"sqlite:///{tmp_path}/house.db", model, rules, tmp_path) as house:
        yield house


@pytest.fixture
def each_house(database_url, tmp_path, model, rules):
    """On SQLite and on PostgreSQL."""
    with House(database_url, model, rules, tmp_path) as house:
        yield house
