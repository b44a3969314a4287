"""The measures. Each prints its figures beside its target."""

import asyncio
import http.client
import json
import statistics
import time
from contextlib import AsyncExitStack, closing

import redis
import socketio

from tests.benchmarks.speed.growth import growth
from tests.benchmarks.speed.history import fill
from tests.benchmarks.speed.peers import bare_celery_ms, langchain_cpu_ms
from tests.benchmarks.speed.rig import ANSWER, Rig
from tests.e2e.deployment import API_KEY
from tests.fakes.model_server import Reply

RATE = 20
SLOW_SECONDS, CONVERSATIONS = 4, 100


def _in_parts(cost):
    parts = ", ".join(f"{part} {ms:.1f}" for part, ms in cost.items())
    return f"{sum(cost.values()):.1f} ms ({parts})"


def cpu(options):
    with Rig(options.database, PII_NAMES=options.names) as rig:
        # In alternation, so that a change in the machine's pace meets both.
        rounds = [
            (rig.cost(options.turns), langchain_cpu_ms(rig.model.url, options.turns))
            for _ in range(3)
        ]
    rounds.sort(key=lambda pair: sum(pair[0].values()) / pair[1])
    ours, theirs = rounds[1]
    print(f"CPU, PII_NAMES={options.names}: {_in_parts(ours)}; LangChain {theirs:.1f} ms")
    print(f"  ratio {sum(ours.values()) / theirs:.2f} (at most 2)")


def _fakes_alone_ms(rig):
    """The same three calls, straight to the model and the tool."""
    calls = [(rig.model.url, "/v1/chat/completions", body) for body in rig.model.requests[-2:]]
    calls.append((rig.service.url, "/parcel", {}))
    times = []
    for _ in range(100):
        began = time.perf_counter()
        for url, path, body in calls:
            with closing(http.client.HTTPConnection(url.removeprefix("http://"))) as connection:
                connection.request("POST", path, json.dumps(body))
                connection.getresponse().read()
        times.append(time.perf_counter() - began)
    return statistics.median(times) * 1000


def latency(options):
    async def steadily():
        async with rig.client() as client, asyncio.TaskGroup() as group:
            began, turns = time.monotonic(), []
            for number in range(options.turns * 2):
                await asyncio.sleep(began + number / RATE - time.monotonic())
                turns.append(group.create_task(rig.turn(client)))
        return [turn.result() * 1000 for turn in turns]

    with Rig(options.database) as rig:
        spent = sum(rig.cost(options.turns).values())
        fakes, task = _fakes_alone_ms(rig), bare_celery_ms(rig.redis.url, RATE)
        cuts = statistics.quantiles(asyncio.run(steadily()), n=100)
    added, allowed = cuts[49] - fakes, 2 * spent + task
    print(f"Added at {RATE} turns a second: p50 {added:.1f} ms, p99 {cuts[98] - fakes:.1f} ms")
    print(f"  allowed 2 x {spent:.1f} + {task:.1f} ms; ratio {added / allowed:.2f} (at most 1)")


def slow_model(options):
    async def converse(client, number, rounds=6):
        await asyncio.sleep(SLOW_SECONDS * number / CONVERSATIONS)
        return [await rig.turn(client, f"slow{number}") for _ in range(rounds)]

    async def all_at_once():
        async with rig.client() as client:
            return await asyncio.gather(*(converse(client, n) for n in range(CONVERSATIONS)))

    with Rig(options.database, WORKER_CONCURRENCY=100, LLM_MAX_CONCURRENCY=100) as rig:
        rig.model.respond = lambda _body: Reply(ANSWER, chunk=5, delay=SLOW_SECONDS)
        rate = sum(len(times) / sum(times) for times in asyncio.run(all_at_once()))
    print(f"{CONVERSATIONS} conversations on a {SLOW_SECONDS} s model: {rate:.1f} turns a second")
    print(f"  {rate * SLOW_SECONDS / CONVERSATIONS:.1%} of the ideal (at least 90%)")


def stored(options):
    users = [f"regular{number}" for number in range(10)]
    with Rig(options.database) as few, Rig(options.database) as many:
        sizes = []
        for rig, total in ((few, 1000), (many, options.stored)):
            rig.cost(10, users)
            sizes.append(fill(rig.database_url, total))
        rounds = [[rig.cost(options.turns // 3, users) for rig in (few, many)] for _ in range(5)]
    small, large = (
        statistics.median(sum(cost.values()) for cost in costs)
        for costs in zip(*rounds, strict=True)
    )
    print(f"CPU with {sizes[0]:,} messages stored {small:.1f} ms, with {sizes[1]:,} {large:.1f} ms")
    print(f"  ratio {large / small:.2f} (at most 1.2)")


def soak(options):
    def sample(label):
        parts = (
            f"{name} {p.memory_info().rss / 1e6:.0f} MB, {p.num_threads()} threads, "
            f"{p.num_fds()} files"
            for name, p in (("gateway", rig.gateway), ("worker", rig.worker))
        )
        with redis.Redis.from_url(rig.redis.url) as client:
            held = f"Redis {client.info()['used_memory'] / 1e6:.1f} MB, {client.dbsize()} keys"
        print(f"  {label}: {'; '.join(parts)}; {held}", flush=True)

    async def talk(client, turns):
        for _ in range(turns):
            await rig.turn(client)

    async def run():
        async with AsyncExitStack() as stack:
            client, idle = await stack.enter_async_context(rig.client()), []
            for number in range(options.clients):
                idle.append(socket := socketio.AsyncClient(reconnection=False, handle_sigint=False))
                auth = {"token": API_KEY, "user_id": f"idle{number}"}
                await socket.connect(rig.sordino.url, auth=auth, transports=["websocket"])
                stack.push_async_callback(socket.shutdown)
            sample(f"{len(idle):,} idle clients")
            for fifth in range(1, 6):
                await asyncio.gather(*(talk(client, options.soak // 20) for _ in range(4)))
                sample(f"{fifth * options.soak // 5:,} turns")
            assert all(socket.connected for socket in idle)

    print("Soak (the gateway under 300 MB, and no steady growth):")
    with Rig(options.database) as rig:
        asyncio.run(run())


MEASURES = {
    measure.__name__: measure for measure in (cpu, latency, slow_model, stored, growth, soak)
}
