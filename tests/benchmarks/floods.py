"""How long another person's "hi" takes while one credential floods something costly.

python -m tests.benchmarks.floods [FLOOD...] [--names model]
"""

import argparse
import asyncio
import contextlib
import io
import random
import sys
import tempfile
import threading
import time
import zipfile
from pathlib import Path

import aiohttp
import docx
import psutil

from tests.e2e.deployment import API_KEY, N8N_TOKEN, WEBHOOK, Deployment, bearer
from tests.fakes.model_server import FakeModelServer, Reply, echo
from tests.fakes.service import FakeService
from tests.fakes.telegram import FakeTelegram
from tests.servers import eventually

LONGEST_SECONDS, MOST_GROWTH_MB = 3, 300
_BYSTANDER, _ORIGIN = 7, "https://shop.example"
_SAMPLE = "the order of a garden shed came late and Ann Lee rang about invoice roof paint"


def _prose(seed, characters):
    return " ".join(random.Random(seed).choices(_SAMPLE.split(), k=characters // 3))[:characters]


async def _post_all(client, path, token, requests):
    async def post(request):
        async with client.post(path, headers=bearer(token), **request) as response:
            assert response.status < 500, await response.text()

    await asyncio.gather(*map(post, requests))


def _upload(session, name, content):
    form = aiohttp.FormData({"session_id": str(session)})
    form.add_field("file", content, filename=name)
    return {"data": form}


async def threads(site, client):
    """160 slow messages, each in a new session."""
    requests = [{"json": {"text": f"slow {n}", "session_id": n}} for n in range(160)]
    await _post_all(client, "/v1/chat", site.key, requests)


async def detector(site, client):
    """36 texts of 99,000 characters to mask."""
    requests = [{"json": {"text": _prose(n, 99_000)}} for n in range(36)]
    await _post_all(client, "/v1/mask", site.key, requests)


async def files(site, client):
    """28 tables of 2 MB, in 28 sessions."""
    rows = "".join(f"{n},{_prose(n, 90)}\n" for n in range(21_000))
    tables = [_upload(n, f"{n}.csv", f"id,note {n}\n{rows}".encode()) for n in range(28)]
    await _post_all(client, "/v1/files", site.key, tables)


async def bombs(site, client):
    """A DOCX of 8 million empty paragraphs and a table of 4.9 million blank lines, four times."""
    docx.Document().save(empty := io.BytesIO())
    with (
        zipfile.ZipFile(empty) as source,
        zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as target,
    ):
        for name in source.namelist():
            full = source.read(name).replace(b"<w:body>", b"<w:body>" + b"<w:p/>" * 8_000_000)
            await asyncio.to_thread(target.writestr, name, full)
    both = [("a.docx", packed.getvalue()), ("a.csv", b"a,b\n" + b"\n" * 4_900_000)]
    uploads = [_upload(n, *file) for n, file in enumerate(both * 4)]
    await _post_all(client, "/v1/files", site.key, uploads)


async def deliveries(site, client):
    """130 callbacks to a host that hangs."""
    calls = [{"json": {"text": f"note {n}", "callback_url": site.hung.url}} for n in range(130)]
    await _post_all(client, WEBHOOK, N8N_TOKEN, calls)
    await asyncio.Event().wait()


async def sockets(site, client):
    """A guest with a long history asks for it 4,000 times, and reads nothing."""
    async with client.post("/v1/widget/session", headers={"Origin": _ORIGIN}) as response:
        token = (await response.json())["token"]
    address = "/socket.io/?EIO=4&transport=websocket"
    async with client.ws_connect(address, origin=_ORIGIN) as socket:
        await socket.send_str(f'40{{"token": "{token}"}}')
        await asyncio.sleep(1)
        for n in range(20):
            await socket.send_str(f'42{n}["chat_message", {{"text": "{_prose(n, 3000)}"}}]')
        await asyncio.sleep(3)
        with contextlib.suppress(ConnectionError):
            for n in range(20, 4020):
                await socket.send_str(f'42{n}["chat_history", {{}}]')
        await asyncio.Event().wait()


FLOODS = {flood.__name__: flood for flood in (threads, detector, files, bombs, deliveries, sockets)}


class Site(contextlib.ExitStack):
    """``sordino up``, with a member's key to flood with and a bystander on Telegram."""

    def start(self, names):
        folder = Path(self.enter_context(tempfile.TemporaryDirectory(prefix="sordino-floods-")))
        model = self.enter_context(FakeModelServer(self._respond))
        self.telegram, self.hung = map(self.enter_context, (FakeTelegram(), FakeService()))
        self.hung.respond = lambda _request: threading.Event().wait()
        self.enter_context(contextlib.redirect_stdout(io.StringIO()))
        self.sordino = self.enter_context(Deployment(folder, model))
        self.sordino.settings |= {
            "PII_NAMES": names,
            "CALLBACK_ALLOWED_URLS": self.hung.url,
            "WIDGET_ORIGINS": _ORIGIN,
            "TELEGRAM_BOT_TOKEN": self.telegram.token,
            "TELEGRAM_API_URL": self.telegram.url,
            "TELEGRAM_ALLOWED_USERS": _BYSTANDER,
        }
        made = self.sordino.run("keys", "create", "app", "--role", "member", "--scope", "chat")
        self.key = made.stdout.strip()
        self.process = psutil.Process(self.sordino.start("up")[0].popen.pid)

    @staticmethod
    def _respond(body):
        return Reply("Done.", delay=5) if "slow" in body["messages"][-1]["content"] else echo(body)

    def greet(self):
        """The seconds of the slower "hi", over Telegram or with the operator's key."""
        before, began = len(self.telegram.texts(_BYSTANDER)), time.monotonic()
        self.telegram.send(_BYSTANDER, "hi")
        eventually(lambda: len(self.telegram.texts(_BYSTANDER)) > before, 200)
        between = time.monotonic()
        self.sordino.say("hi")
        return max(between - began, time.monotonic() - between)

    def megabytes(self):
        sizes = {}
        for process in (self.process, *self.process.children(recursive=True)):
            with contextlib.suppress(psutil.NoSuchProcess):
                sizes[process.pid] = process.memory_info().rss / 2**20
        return sizes


async def measure(site, flood, seconds):
    """The quiet "hi", the slowest one, the worst /readyz and the most that a process grew."""
    site.greet()
    await asyncio.sleep(1)
    quiet, slowest, status, growth, before = site.greet(), 0, 200, 0, site.megabytes()

    async def watch():
        nonlocal status, growth
        while True:
            growth = max(growth, *(mb - before.get(pid, 0) for pid, mb in site.megabytes().items()))
            async with client.get("/readyz", headers=bearer(API_KEY)) as response:
                status = max(status, response.status)
            await asyncio.sleep(0.1)

    async with aiohttp.ClientSession(
        site.sordino.url, connector=aiohttp.TCPConnector(limit=0)
    ) as client:
        tasks = [asyncio.create_task(work) for work in (flood(site, client), watch())]
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline and not tasks[0].done():
            await asyncio.sleep(1)
            slowest = max(slowest, await asyncio.to_thread(site.greet))
        for task in tasks:
            task.cancel()
            with contextlib.suppress(asyncio.CancelledError):
                await task
    return quiet, slowest, status, growth


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("floods", nargs="*", help=f"of {', '.join(FLOODS)}")
    parser.add_argument("--names", choices=["model", "rules"], default="model")
    parser.add_argument("--seconds", type=float, default=20)
    options, missed = parser.parse_args(), False
    print(f"{'flood':12}{'quiet hi':>10}{'slowest hi':>12}{'/readyz':>9}{'growth':>10}")
    for name in options.floods or FLOODS:
        with Site() as site:
            site.start(options.names)
            quiet, slowest, status, mb = asyncio.run(measure(site, FLOODS[name], options.seconds))
        print(f"{name:12}{quiet:8.2f} s{slowest:10.2f} s{status:9}{mb:7.0f} MB", flush=True)
        missed |= slowest >= LONGEST_SECONDS or status != 200 or mb > MOST_GROWTH_MB
    sys.exit(missed)


if __name__ == "__main__":
    main()
