import asyncio

import pytest

from bot.config.settings import settings_from
from bot.wiring.backends import open_database
from tests.e2e.browser import chromium
from tests.e2e.deployment import Deployment, Socket, parcel_tool, refund_tool
from tests.fakes.model_server import FakeModelServer, echo
from tests.fakes.service import FakeService
from tests.fakes.telegram import FakeTelegram
from tests.servers import eventually


@pytest.fixture
def sordino(tmp_path, model):
    """Nothing runs yet: the test starts what it needs."""
    with Deployment(tmp_path, model) as deployment:
        yield deployment


@pytest.fixture(scope="session")
def _shared(tmp_path_factory):
    with (
        FakeModelServer() as model,
        FakeService() as service,
        Deployment(tmp_path_factory.mktemp("shared"), model) as deployment,
    ):
        deployment.model, deployment.service = model, service
        points = parcel_tool(
            service, name="my_points", keywords=["points"], bind={"email": "user.email"}
        )
        deployment.configure(tools=[parcel_tool(service), refund_tool(service), points])
        deployment.start("up", CALLBACK_ALLOWED_URLS=service.url, LLM_TIMEOUT_SECONDS=5)
        yield deployment


@pytest.fixture
def running(_shared):
    """One ``sordino up`` for all the tests that leave it as it is."""
    _shared.model.respond = echo
    _shared.model.requests.clear()
    _shared.service.respond = lambda request: (200, {"ok": True})
    _shared.service.received.clear()
    return _shared


@pytest.fixture
def database(running):
    database = open_database(settings_from(running.settings))
    yield database
    database.close()


@pytest.fixture
def user(request):
    return request.node.name


@pytest.fixture
def telegram(sordino):
    with FakeTelegram() as fake:
        sordino.settings |= {"TELEGRAM_BOT_TOKEN": fake.token, "TELEGRAM_API_URL": fake.url}
        yield fake


@pytest.fixture
async def connect():
    sockets = []

    async def open_socket(url, **auth):
        sockets.append(socket := Socket())
        return await socket.connect(url, **auth)

    yield open_socket
    for socket in sockets:
        await socket.client.shutdown()


@pytest.fixture
def until():
    return lambda condition: asyncio.to_thread(eventually, condition)


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser
