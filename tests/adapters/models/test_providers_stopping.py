"""A stop ends every wait for a model. Each of these would otherwise last ten minutes."""

import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from adapters.stopping import STOP, StopSignal
from core.errors import Stopped
from tests.adapters.models.calls import answer, ask, opened
from tests.fakes.model_server import FakeModelServer, Reply
from tests.servers import eventually


@pytest.fixture
def server():
    with FakeModelServer() as server:
        yield server


@contextmanager
def stopped_afterwards(work):
    pool = ThreadPoolExecutor(initializer=STOP.set, initargs=(signal := StopSignal(),))
    call = pool.submit(work)
    pool.shutdown(wait=False)
    yield
    signal.set()
    assert isinstance(call.exception(timeout=30), Stopped)


@pytest.mark.parametrize("provider", ["openai", "ollama", "anthropic"])
@pytest.mark.parametrize("silence", [Reply("a", delay=600), Reply("a", pause=600)])
def test_a_silent_server_is_hung_up_on_and_its_slot_is_free(server, provider, silence):
    settings = {"provider": provider, "base_url": server.url, "model": "fake-model"}
    model = opened(**settings, max_concurrency=1).model
    server.script(silence)

    with stopped_afterwards(lambda: ask(model)):
        eventually(lambda: server.requests)

    eventually(lambda: server.hang_ups == 1)
    assert answer(model) == "echo: hi"


def test_the_wait_for_a_retry_ends(server):
    model = opened(base_url=f"{server.url}/v1").model

    with stopped_afterwards(lambda: ask(model, wait_seconds=600)):
        pass

    assert server.requests == []


def test_the_question_what_a_server_is_ends():
    with socket.socket() as listener:
        listener.bind(("127.0.0.1", 0))
        model = opened(base_url=f"http://127.0.0.1:{listener.getsockname()[1]}", timeout=600).model
        listener.listen()

        with stopped_afterwards(model.profile):
            unanswered, _ = listener.accept()
        unanswered.close()


def test_a_stopped_turn_ends_while_its_model_is_silent(house):
    house.model.script(Reply(status=503), Reply("late", delay=600))
    run_id = house.send("hi")
    pool = ThreadPoolExecutor()
    working = pool.submit(house.work)
    pool.shutdown(wait=False)
    eventually(lambda: len(house.model.requests) == 2)

    house.send("/stop")
    house.runner.renew_leases()

    working.result(timeout=30)
    assert house.inbox.run(run_id).status == "cancelled"
