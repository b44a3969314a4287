"""The Celery queue that wakes workers. A task names a conversation and holds no text."""

import uuid
from types import SimpleNamespace

from celery import Celery
from celery.loaders.app import AppLoader
from kombu.exceptions import ChannelError

from adapters.queue.breaker import Breaker

WAKE_TASK = "sordino.wake"
# Two of the steps that kombu keeps a Redis list for. A dead worker's turns go before a backlog.
_FIRST, _IN_TURN = 0, 3


class _Loader(AppLoader):  # type: ignore[misc]
    """Celery's own puts the working directory on the import path."""

    def import_from_cwd(
        self, module: str, imp: object = None, package: str | None = None
    ) -> object:
        return self.import_module(module, package=package)

    def read_configuration(self, env: str = "") -> None:
        return None


class Broker:
    def __init__(self, redis_url: str | None, deployment: str) -> None:
        """Without a URL the queue is in this process's memory. Deployments may share a Redis."""
        self.is_embedded = redis_url is None
        self._queue = f"sordino.{uuid.uuid4().hex if self.is_embedded else deployment}"
        self._breaker = Breaker("broker")
        self.app = Celery("sordino", loader=_Loader, fixups=[], set_as_current=False)
        url = redis_url or "memory://localhost"
        self.app.conf.update(
            # Unlike broker_url, these two do not yield to a stray CELERY_BROKER_URL.
            broker_read_url=url,
            broker_write_url=url,
            task_default_queue=self._queue,
            task_ignore_result=True,
            task_acks_late=True,
            broker_connection_max_retries=None,
            broker_connection_retry_on_startup=True,
            worker_cancel_long_running_tasks_on_connection_loss=False,
            worker_enable_remote_control=False,
            worker_enable_prefetch_count_reduction=False,
            worker_hijack_root_logger=False,
            # In memory, acknowledgements lag by up to 2 s, and a prefetch limit would stall on it.
            worker_prefetch_multiplier=0 if self.is_embedded else 1,
            broker_transport_options=(
                {"polling_interval": 0.01}
                if self.is_embedded
                else {
                    # Redelivery after the visibility timeout would come an hour late.
                    "ack_emulation": False,
                    "socket_timeout": 5,
                    "socket_connect_timeout": 1,
                    "max_retries": 0,
                }
            ),
        )

    def wake(self, conversation_id: str, *, is_overdue: bool = False) -> None:
        """Wakes a worker. Call it after the commit, off the event loop. The sweeper resends."""
        with self._breaker.attempt() as allowed:
            if allowed:
                self.app.send_task(
                    WAKE_TASK,
                    [conversation_id],
                    priority=_FIRST if is_overdue else _IN_TURN,
                    ignore_result=True,
                    retry=False,
                    # An AsyncResult would load whatever CELERY_RESULT_BACKEND names.
                    result_cls=lambda _id: SimpleNamespace(),
                    add_to_parent=False,
                )

    def depth(self) -> int | None:
        """The wake-ups that wait, or None if the broker does not answer."""
        with self._breaker.attempt() as allowed:
            if allowed:
                with self.app.pool.acquire(block=True) as connection:
                    try:
                        declared = connection.default_channel.queue_declare(self._queue, True)
                    except ChannelError:
                        # Redis keeps no empty list.
                        return 0
                    return int(declared.message_count)
        return None

    def close(self) -> None:
        self.app.close()
