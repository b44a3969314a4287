"""The commands that Telegram offers when a user types a slash."""

import asyncio

import structlog
from aiogram import Bot
from aiogram.types import BotCommand, BotCommandScopeAllGroupChats, BotCommandScopeDefault

from adapters.channels.telegram.cooldowns import Clock
from adapters.language.catalogues import SPOKEN
from core.language.phrases import Phrase
from core.language.ports import Language

log = structlog.get_logger()

MENU = {
    "help": Phrase("List the commands"),
    "stop": Phrase("Stop the answer that is being written"),
    "clear": Phrase("Start this conversation afresh"),
    "vault": Phrase("Your documents"),
    "memory": Phrase("What I remember about you"),
    "tools": Phrase("The tools that I may use for you"),
    "details": Phrase("Show or hide the figures under each answer"),
    "language": Phrase("The language that I answer in"),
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


async def publish_menu(bot: Bot, clock: Clock, default: str) -> None:
    """Telegram shows each user the menu in their app's language, or else the one without any."""
    for tag in (*SPOKEN, None):
        commands = await asyncio.to_thread(_commands, SPOKEN[tag or default])
        while not await _published(bot, commands, tag):
            await clock.sleep(_RETRY_SECONDS)


def _commands(language: Language) -> list[BotCommand]:
    return [BotCommand(command=name, description=language.say(line)) for name, line in MENU.items()]


async def _published(bot: Bot, commands: list[BotCommand], tag: str | None) -> bool:
    in_groups = [command for command in commands if command.command not in _PRIVATE_ONLY]
    try:
        await bot.set_my_commands(commands, BotCommandScopeDefault(), tag)
        await bot.set_my_commands(in_groups, BotCommandScopeAllGroupChats(), tag)
    except Exception as error:
        log.info("telegram_menu_not_set", error=type(error).__name__)
        return False
    return True
