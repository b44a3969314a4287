"""An approval's card names the key that asked, as the console does."""

import pytest

from adapters.channels.credentials import Caller
from adapters.store.api_keys import ApiKeys
from core.identity import Role, Scope
from tests.adapters.channels.telegram.test_approvals import waiting
from tests.adapters.channels.websocket.conftest import gateway, until  # noqa: F401
from tests.e2e.deployment import API_KEY


@pytest.fixture
def run(house):
    keys = ApiKeys(house.database)
    key = keys.by_secret(keys.create("shop", Role.MEMBER, [Scope.CHAT]))
    return waiting(requested_by=f"{Caller.of(key).namespace}:cy")


async def test_in_telegram(rig, run):
    channel = rig.channel()
    first, *_ = channel.operator_sender.split(run)
    await channel.aclose()

    assert first.content.styled.text.startswith("Request from shop:cy\n")


async def test_in_the_chat_page(gateway, run):  # noqa: F811
    shop, cards = await gateway(), []
    (await shop.connect(API_KEY)).client.on("approval_request", cards.append)

    shop.channel.clients.dispatch({"run_id": run.run_id, "run": run.as_json()})
    await until(lambda: cards)

    assert [card["requested_by"] for card in cards] == ["shop:cy"]
