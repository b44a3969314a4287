"""The shop of docs/widget.md: its pages, its API, and the configuration from that page.

`python -m tests.e2e.shop` lets a guest and two customers talk to it. The model is the one that
the environment's LLM_* settings name, or else the default.
"""

import asyncio
import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace

from tests.e2e.deployment import Deployment, Socket
from tests.fakes.service import FakeService
from tests.fakes.shop import SECRET, site_token
from tests.fakes.site import FakeSite, query_of
from tests.servers import eventually
from tests.walkthroughs import section

STEPS = section("widget.md", "A shop, from start to end")
SHOP, KEY = "https://shop.example.com", "the-key-of-the-shops-api"
PAGES = {
    "/returns": ("Returns", "How do returns work?", "Send the plant back within 30 days."),
    "/shipping": ("Shipping", "How much is postage?", "Postage is 4.90 euros for any order."),
    "/care": ("Plant care", "How often should I water a fern?", "Water a fern twice a week."),
}
ORDERS = {
    "ann@example.com": [{"number": "10480", "item": "Boston fern", "status": "shipped"}],
    "bob@example.com": [{"number": "20771", "item": "Moss ball", "status": "being packed"}],
}
OPENAPI = """
openapi: 3.1.0
info: {title: Fern & Co, version: "1"}
paths:
  /orders:
    get:
      operationId: listOrders
      summary: List the customer's orders and where their parcels are.
      parameters: [$ref: "#/components/parameters/email"]
  /orders/{number}/refund:
    post:
      operationId: refundOrder
      summary: Refund one of the customer's orders.
      parameters:
        - $ref: "#/components/parameters/email"
        - {name: number, in: path, required: true, schema: {type: string}}
components:
  parameters:
    email: {name: email, in: query, required: true, schema: {type: string, format: email}}
"""


def block(language, *changes):
    """The page's block, with each pair's first text replaced by its second."""
    (text,) = STEPS.blocks(language)
    for old, new in changes:
        assert old in text
        text = text.replace(old, str(new))
    return text


def open_shop(folder, pages, orders):
    """Fills the two servers, and writes the owner's files but .env."""
    links = "".join(f'<a href="{path}">{page[0]}</a> ' for path, page in PAGES.items())
    pages.serve("/", f"<title>Fern & Co</title><nav>{links}</nav><h1>Fern & Co</h1><p>Plants.")
    for path, (title, question, answer) in PAGES.items():
        text = f"<main><h1>{title}</h1><h2>{question}</h2><p>{answer}</p></main>"
        pages.serve(path, f"<title>{title}</title><nav>{links}</nav>{text}")
    orders.respond = _orders
    (folder / "openapi.yaml").write_text(OPENAPI)
    addresses = [(f"url: {SHOP}", f"url: {pages.url}"), ("http://127.0.0.1:9000", orders.url)]
    (folder / "sordino.yaml").write_text(block("yaml", *addresses))


def wait_for_the_pages(sordino):
    eventually(lambda: all(page[0] in sordino.say("/vault") for page in PAGES.values()), 120)


def _orders(request):
    if request.headers.get("X-Api-Key") != KEY:
        return 401, {}
    return 200, ORDERS.get(query_of(request).get("email"), [])


async def _ask(sordino, who, token, text):
    socket = await Socket().connect(sordino.url, token=token)
    await socket.send(text)
    (run,) = await asyncio.to_thread(eventually, lambda: socket.responses, 600)
    await socket.client.disconnect()
    print(f"\n{who}: {text}\n  {run['response']}\n  {run['metadata']['sources']} {run['notices']}")
    return run


def main():
    with (
        TemporaryDirectory() as name,
        FakeSite() as pages,
        FakeService() as orders,
        Deployment(Path(name), SimpleNamespace(url="")) as sordino,
    ):
        open_shop(sordino.folder, pages, orders)
        own = {
            n: v for n, v in os.environ.items() if n.startswith(("LLM_", "PII_", "SORDINO_CACHE"))
        }
        sordino.settings |= {"LLM_BASE_URL": None, "PII_NAMES": None, "RATE_LIMIT_PER_MINUTE": 0}
        sordino.settings |= {"WIDGET_ORIGINS": SHOP, "WIDGET_JWT_SECRET": SECRET, "SHOP_KEY": KEY}
        sordino.start("up", **own)
        wait_for_the_pages(sordino)

        guest = sordino.http.post("/v1/widget/session", headers={"Origin": SHOP}).json()["token"]
        run = asyncio.run(_ask(sordino, "guest", guest, "Can I send a plant back?"))
        links = [source.get("url") for source in run["metadata"]["sources"]]
        right = ["30" in run["response"] and f"{pages.url}/returns" in links]
        for email, (order,) in ORDERS.items():
            token = site_token(email.partition("@")[0], email=email)
            run = asyncio.run(_ask(sordino, email, token, "Where is my parcel?"))
            right.append(order["status"] in run["response"].lower())
    print(f"\nRight: {sum(right)} of {len(right)}")
    return all(right)


if __name__ == "__main__":
    sys.exit(not main())
