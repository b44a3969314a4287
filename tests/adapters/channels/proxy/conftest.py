import pytest

from tests.adapters.channels.proxy.rig import running
from tests.databases import opened


@pytest.fixture
def database(tmp_path):
    database = opened(f"sqlite:///{tmp_path}/proxy.db")
    yield database
    database.close()


@pytest.fixture
async def rig(database, rules):
    async with running(database, rules) as rig:
        yield rig
