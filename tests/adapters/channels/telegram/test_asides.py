import asyncio
from unittest.mock import Mock, create_autospec

from adapters.channels.telegram.address import Address
from adapters.channels.telegram.asides import MAX_REFUSALS, REFUSAL_SECONDS, Asides
from adapters.channels.telegram.sender import TelegramSender


async def test_refusals_are_paced_for_each_stranger_and_for_all_together() -> None:
    clock = Mock(now=lambda: 0)
    sender = create_autospec(TelegramSender, instance=True)
    asides = Asides(sender, clock)

    for stranger in [1] * 50 + list(range(2, 50)):
        asides.refuse(stranger, Address(stranger), "No.")
    clock.now = lambda: REFUSAL_SECONDS
    asides.refuse(1, Address(1), "No.")
    await asyncio.sleep(0)

    told = [call.args[0]["chat"] for call in sender.send.await_args_list]
    assert told == [*range(1, MAX_REFUSALS + 1), 1]


async def test_an_album_gets_one_line() -> None:
    sender = create_autospec(TelegramSender, instance=True)
    asides = Asides(sender, Mock(now=lambda: 0))

    for message_id in range(1, 11):
        asides.say(Address(-5, reply_to=message_id), "Text only.")
    await asyncio.sleep(0)

    assert sender.send.await_count == 1


async def test_closing_does_not_wait_for_a_stalled_call() -> None:
    stalled: asyncio.Future[None] = asyncio.Future()

    async def stall(*_: object) -> None:
        await stalled

    sender = create_autospec(TelegramSender, instance=True)
    sender.send.side_effect = stall
    asides = Asides(sender, Mock(now=lambda: 0))
    asides.say(Address(1), "Hello.")
    await asyncio.sleep(0)

    await asides.close()

    assert stalled.cancelled()
