"""What Sordino is measured against: LangChain's agent, and a Celery task that does nothing."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import redis
from celery import Celery

_LANGCHAIN = ("langchain>=1.7,<2", "langchain-openai", "langgraph-checkpoint-sqlite")


def with_langchain(*more):
    """The start of a command that runs a script in an environment of its own."""
    isolated = ["uv", "run", "--quiet", "--isolated", "--no-project", "--python", sys.executable]
    return isolated + [f"--with={package}" for package in (*_LANGCHAIN, *more)]


def langchain_cpu_ms(model_url, turns):
    script = Path(__file__).with_name("peer_langchain.py")
    with tempfile.TemporaryDirectory() as scratch:
        command = [*with_langchain(), script, f"{model_url}/v1", str(turns), f"{scratch}/peer.db"]
        environment = os.environ | {"LANGSMITH_TRACING": "false"}
        return float(subprocess.check_output(command, env=environment))


def _bare_app(url):
    app, client = Celery("bare", broker=url), redis.Redis.from_url(url, socket_timeout=60)

    @app.task(name="nothing", ignore_result=True)
    def nothing():
        client.rpush("bare-done", 1)

    app.set_default()
    return app, client


def bare_celery_ms(url, rate, tasks=100):
    """From sending it until its caller hears that it has run: the median."""
    app, client = _bare_app(url)
    worker = subprocess.Popen([sys.executable, "-m", __name__, url], stdout=subprocess.DEVNULL)
    try:
        times = []
        for _ in range(tasks):
            began = time.perf_counter()
            app.send_task("nothing")
            assert client.blpop("bare-done", timeout=60)
            times.append(time.perf_counter() - began)
            time.sleep(1 / rate)
        return statistics.median(times) * 1000
    finally:
        worker.kill()
        worker.wait()


if __name__ == "__main__":
    options = dict.fromkeys(("without_gossip", "without_mingle", "without_heartbeat"), True)
    _bare_app(sys.argv[1])[0].WorkController(pool_cls="threads", concurrency=8, **options).start()
