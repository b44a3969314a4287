from datetime import datetime

import pytest

from adapters.toolkits.calendar import asked
from tests.adapters.toolkits.calendar.owner import NOW, Owner
from tests.radicale_server import RadicaleServer


class _Stopped(datetime):
    @classmethod
    def now(cls, tz=None):
        return NOW.astimezone(tz)


@pytest.fixture(autouse=True)
def stopped_clock(monkeypatch):
    monkeypatch.setattr(asked, "datetime", _Stopped)


@pytest.fixture(scope="package")
def radicale():
    with RadicaleServer() as server:
        yield server


@pytest.fixture
def ana(house, radicale):
    """With one empty calendar."""
    served = radicale.calendar()
    owner = Owner(house, served.entry())
    owner.served = served
    return owner
