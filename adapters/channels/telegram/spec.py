"""The Telegram bot as a channel."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager

from adapters.channels.spec import Channel, ChannelSpec, GatewayParts
from adapters.channels.telegram.address import Address
from adapters.channels.telegram.options import CHANNEL, TelegramOptions
from core.checks import Check
from core.identity import Identity
from core.messages import OPERATORS_CHANNEL, ReplyTo


@asynccontextmanager
async def _open(options: TelegramOptions, gateway: GatewayParts) -> AsyncIterator[Channel]:
    from adapters.channels.telegram.channel import TelegramChannel
    from adapters.channels.telegram.cooldowns import Clock

    async with aclosing(
        TelegramChannel(options, gateway.exchange, gateway.database, Clock())
    ) as bot:
        yield Channel(
            senders={CHANNEL: bot.sender, OPERATORS_CHANNEL: bot.operator_sender},
            loops=[bot.run],
            banner=[await bot.start()],
        )


def _check(options: TelegramOptions) -> list[Check]:
    from adapters.channels.telegram.channel import check_telegram

    return [asyncio.run(check_telegram(options))]


def _private_address(user: Identity) -> ReplyTo | None:
    """A user's id is also that of their private chat."""
    if user.namespace == CHANNEL and user.id.isdecimal():
        return ReplyTo(CHANNEL, Address(int(user.id)).as_json())
    return None


SPEC = ChannelSpec(
    name=CHANNEL,
    options=TelegramOptions,
    open=_open,
    is_on=lambda options: bool(options.token) and options.enable_legacy_extensions,
    vias=(CHANNEL,),
    check=_check,
    current_role=lambda options, user: options.role_of(int(user.id)),
    may_write_to=lambda options, address: address["chat"] in options.allowed,
    private_address=_private_address,
)
