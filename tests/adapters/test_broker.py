import socket

from adapters.queue.broker import WAKE_TASK, Broker


def test_a_wake_up_names_its_conversation_whatever_celery_settings_are_around(monkeypatch):
    monkeypatch.setenv("CELERY_RESULT_BACKEND", "nonsense://")
    broker = Broker(None, "test")

    broker.wake("c1")

    assert broker.depth() == 1
    with broker.app.connection_for_read() as connection:
        message = connection.default_channel.basic_get(broker.app.conf.task_default_queue)
    assert (message.headers["task"], message.decode()[0]) == (WAKE_TASK, ["c1"])


def test_a_redis_that_is_down_fails_no_caller():
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        broker = Broker(f"redis://127.0.0.1:{closed.getsockname()[1]}", "test")

        broker.wake("c1")

        assert broker.depth() is None
