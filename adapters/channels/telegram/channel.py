"""The Telegram channel, as the gateway and the doctor see it."""

import asyncio

from aiogram import Bot
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import PRODUCTION, TelegramAPIServer
from aiogram.exceptions import TelegramNotFound, TelegramUnauthorizedError
from aiogram.utils.token import TokenValidationError

from adapters.channels.exchange import Exchange
from adapters.channels.telegram.asides import Asides
from adapters.channels.telegram.cooldowns import Clock
from adapters.channels.telegram.desk import DeskReplies
from adapters.channels.telegram.downloads import Downloads
from adapters.channels.telegram.duty import take_turns
from adapters.channels.telegram.intake import Intake
from adapters.channels.telegram.menu import publish_menu
from adapters.channels.telegram.operators import OperatorSender
from adapters.channels.telegram.options import TelegramOptions
from adapters.channels.telegram.poller import Poller
from adapters.channels.telegram.previews import Previews
from adapters.channels.telegram.reception import Reception
from adapters.channels.telegram.sender import TelegramSender
from adapters.store.database import Database
from adapters.store.duties import Duty
from core.checks import Check
from core.errors import SetupError

GREETING_SECONDS = 5

# Telegram answers 404 to a token that is not even of the right shape.
_REJECTED = (TelegramUnauthorizedError, TelegramNotFound)
_BAD_TOKEN = "Telegram rejects TELEGRAM_BOT_TOKEN."
_MALFORMED_TOKEN = "TELEGRAM_BOT_TOKEN is not a bot token, which looks like 123456:ABC-DEF."
_MEND_TOKEN = "Copy the token from @BotFather (/mybots, API Token), or unset it to go without."
_MEND_NOBODY = "Write to the bot, and put the id that it tells you in TELEGRAM_ALLOWED_USERS."


class TelegramChannel:
    def __init__(
        self, options: TelegramOptions, exchange: Exchange, database: Database, clock: Clock
    ) -> None:
        try:
            self._bot = _bot_for(options)
        except TokenValidationError:
            raise SetupError(f"{_MALFORMED_TOKEN} {_MEND_TOKEN}") from None
        self._options, self._clock = options, clock
        self.duty = Duty(database, f"telegram:{self._bot.id}")
        self.sender = TelegramSender(self._bot, clock)
        self.operator_sender = OperatorSender(self.sender, options, database)
        self._asides = Asides(self.sender, clock)
        self._previews = Previews(self.sender, clock)
        downloads = Downloads(self._bot, exchange.uploads, clock)
        intake = Intake(exchange, downloads, self._previews, self._asides, clock)
        desk = DeskReplies(exchange, self._asides, database, options.sordino_language)
        reception = Reception(options, exchange, intake, self._asides, database, desk)
        self._poller = Poller(self._bot, reception, clock)

    async def start(self) -> str:
        """Check the token, and return a line for the start-up banner."""
        try:
            async with asyncio.timeout(GREETING_SECONDS):
                me = await self._bot.me()
        except _REJECTED:
            await self.aclose()
            raise SetupError(f"{_BAD_TOKEN} {_MEND_TOKEN}") from None
        except Exception as error:
            return f"Telegram: unreachable ({type(error).__name__}); still trying."
        if not self._options.allowed:
            return f"Telegram: @{me.username}, but nobody is allowed yet. {_MEND_NOBODY}"
        return f"Telegram: @{me.username}"

    async def run(self) -> None:
        """Until cancelled, poll whenever no other gateway does."""
        await take_turns(self.duty, self._serve)

    async def _serve(self) -> None:
        async with asyncio.TaskGroup() as group:
            group.create_task(publish_menu(self._bot, self._clock, self._options.sordino_language))
            group.create_task(self._poller.run())

    async def aclose(self) -> None:
        await self._previews.close()
        await self._asides.close()
        await self._bot.session.close()


async def check_telegram(options: TelegramOptions) -> Check:
    """Never asks for updates: that would cut off a gateway that is polling."""
    try:
        async with _bot_for(options) as bot, asyncio.timeout(2 * GREETING_SECONDS):
            me = await bot.get_me()
            webhook = await bot.get_webhook_info()
    except TokenValidationError:
        return Check("Telegram", "fail", _MALFORMED_TOKEN, _MEND_TOKEN)
    except _REJECTED:
        return Check("Telegram", "fail", _BAD_TOKEN, _MEND_TOKEN)
    except Exception as error:
        finding = f"The Bot API is unreachable ({type(error).__name__})."
        return Check("Telegram", "fail", finding, "Check the network, and TELEGRAM_API_URL if set.")
    if webhook.url:
        finding = f"@{me.username} has a webhook, so its messages go to another program."
        mend = "Sordino deletes the webhook when it polls. If it is in use, make another bot."
        return Check("Telegram", "warn", finding, mend)
    if not options.allowed:
        return Check("Telegram", "warn", f"Nobody is allowed to use @{me.username}.", _MEND_NOBODY)
    return Check("Telegram", "ok", f"@{me.username}, allowed users: {len(options.allowed)}")


def _bot_for(options: TelegramOptions) -> Bot:
    api = TelegramAPIServer.from_base(options.api_url) if options.api_url else PRODUCTION
    return Bot(options.token, session=AiohttpSession(api=api))
