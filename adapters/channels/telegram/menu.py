"""The commands that Telegram offers when a user types a slash."""

import structlog
from aiogram import Bot
from aiogram.types import BotCommand, BotCommandScopeAllGroupChats, BotCommandScopeDefault

from adapters.channels.telegram.cooldowns import Clock
from core.language.english.language import ENGLISH
from core.language.phrases import Phrase

log = structlog.get_logger()

MENU = {
    "help": Phrase("List the commands"),
    "stop": Phrase("Stop the answer that is being written"),
    "clear": Phrase("Start this conversation afresh"),
    "vault": Phrase("Your documents"),
    "memory": Phrase("What I remember about you"),
    "tools": Phrase("The tools that I may use for you"),
    "details": Phrase("Show or hide the figures under each answer"),
    "masked": Phrase("What was masked in your last message"),
    "seen": Phrase("Exactly what the model was last sent"),
    "public": Phrase("With a name: let the model read a public figure's name"),
    "stats": Phrase("Figures for this conversation"),
    "link": Phrase("Join your Telegram, web and API accounts"),
    "unlink": Phrase("Part this account from your others"),
    "export": Phrase("Get all that is stored about you"),
    "forget": Phrase("List what is stored about you, and offer to erase it"),
    "start": Phrase("What I am"),
}
_PRIVATE_ONLY = ("vault", "memory", "link", "unlink", "export", "forget", "start")
_RETRY_SECONDS = 300


async def publish_menu(bot: Bot, clock: Clock) -> None:
    commands = [
        BotCommand(command=name, description=ENGLISH.say(line)) for name, line in MENU.items()
    ]
    in_groups = [command for command in commands if command.command not in _PRIVATE_ONLY]
    while True:
        try:
            await bot.set_my_commands(commands, BotCommandScopeDefault())
            await bot.set_my_commands(in_groups, BotCommandScopeAllGroupChats())
            return
        except Exception as error:
            log.info("telegram_menu_not_set", error=type(error).__name__)
            await clock.sleep(_RETRY_SECONDS)
