"""One user of the widget, with a tab on each of two gateways that share PostgreSQL and Redis."""

import asyncio
import threading

from tests.fakes.model_server import echo
from tests.fakes.shop import SECRET, site_token
from tests.servers import free_port


async def test_a_user_is_served_by_either_gateway_and_by_the_one_that_is_left(
    sordino, postgres, redis_server, model, connect, until
):
    sordino.settings |= {
        "DATABASE_URL": postgres.new_database(),
        "REDIS_URL": redis_server.url,
        "WIDGET_JWT_SECRET": SECRET,
    }
    port = free_port()
    parts = [sordino.spawn("gateway"), sordino.spawn("gateway", SORDINO_PORT=port)]
    for part in (*parts, sordino.spawn("worker")):
        await asyncio.to_thread(part.wait_until_ready)
    urls = (sordino.url, f"http://127.0.0.1:{port}")
    first, second = tabs = [await connect(url, token=site_token("ana")) for url in urls]
    for tab in tabs:
        await tab.client.call("chat_history")

    await first.send("soon gone")
    await until(lambda: first.responses and second.responses)
    first.client.on("chat_erased", (erased := []).append)
    await second.send("/forget confirm")
    await until(lambda: erased and len(second.responses) == 2)
    assert (await first.client.call("chat_history"))["entries"] == []

    release = threading.Event()
    model.respond = lambda body: release.wait(30) and echo(body)
    stored = await first.send("in flight", client_msg_id="1")
    parts[0].kill()
    release.set()
    await until(lambda: len(second.responses) == 3)

    assert second.responses[-1]["response"] == "echo: in flight"
    assert await second.send("in flight", client_msg_id="1") == stored
    history = await second.client.call("chat_history")
    assert [entry["text"] for entry in history["entries"]] == ["in flight"]
    assert len(model.requests) == 2
