"""``init``: the Telegram bot, and who its operator is."""

import asyncio
import secrets

import httpx2

from adapters.channels.telegram.options import TelegramOptions
from bot.cli.init_dialog import NOTHING, Dialog
from bot.cli.init_file import Draft
from core.checks import Check
from core.errors import SetupError
from core.jsontypes import Json, JsonObject

_PUBLIC_API = "https://api.telegram.org"
_WAIT_SECONDS = 3
_BOT = ("TELEGRAM_BOT_TOKEN", "TELEGRAM_API_URL")


def ask_telegram(dialog: Dialog, draft: Draft) -> Check | None:
    has_one = draft.has("TELEGRAM_BOT_TOKEN")
    if not dialog.confirm("Answer on Telegram?", default=has_one):
        draft["TELEGRAM_BOT_TOKEN"] = ""
        return None
    dialog.hint("Send /newbot to @BotFather, and it gives you a token.")
    if (token := dialog.ask_secret("Bot token", has_one=has_one)) is not None:
        draft["TELEGRAM_BOT_TOKEN"] = token
    options = _options(draft, *_BOT)
    if (check := _checked(options)).verdict == "fail":
        return check
    if known := draft["TELEGRAM_OPERATORS"]:
        draft["TELEGRAM_OPERATORS"] = dialog.ask("Operators' ids", known)
    else:
        draft["TELEGRAM_OPERATORS"] = _ask_operator(dialog, options)
    return _checked(_options(draft, "TELEGRAM_"))


def _options(draft: Draft, *names: str) -> TelegramOptions:
    if not (options := draft.settings(*names).options(TelegramOptions)).token:
        raise SetupError("No token was given.")
    return options


def _checked(options: TelegramOptions) -> Check:
    from adapters.channels.telegram.channel import check_telegram

    return asyncio.run(check_telegram(options))


def _ask_operator(dialog: Dialog, options: TelegramOptions) -> str:
    # By a code: anybody can write to a bot, so the latest message proves nothing.
    code = f"{secrets.randbelow(10**8):08}"
    dialog.hint(f"To become its operator, send the bot this code: {code}")
    if me := _call(options, "getMe"):
        dialog.hint(f"Or open https://t.me/{me['username']}?start={code} and press Start.")
    while True:
        typed = dialog.ask("Press Enter once it is sent, or type your numeric id", "sent")
        if typed != "sent":
            return typed
        # Without an offset, so that every waiting message stays for the gateway.
        updates = _call(options, "getUpdates", timeout=_WAIT_SECONDS)
        if sender := _sender_of(code, updates or []):
            name = "".join(filter(str.isprintable, sender.get("first_name", "")))
            dialog.hint(f"That was {name}, with the id {sender['id']}.")
            return str(sender["id"])
        if updates is None:
            dialog.hint("The bot's messages cannot be read: another program may be using it.")
        else:
            dialog.hint("The code has not come. If Sordino is running, it has told you your id.")
        dialog.hint(f"Answer {NOTHING} to leave this for later.")


def _sender_of(code: str, updates: list[JsonObject]) -> JsonObject | None:
    for update in updates:
        message = update.get("message", {})
        if code in message.get("text", "") and message["chat"]["type"] == "private":
            sender: JsonObject = message["from"]
            return sender
    return None


def _call(options: TelegramOptions, method: str, **form: int) -> Json:
    """None if it fails. Not through aiogram, which drops a batch over one odd update."""
    url = f"{(options.api_url or _PUBLIC_API).rstrip('/')}/bot{options.token}/{method}"
    try:
        reply = httpx2.post(url, data=form, timeout=_WAIT_SECONDS + 10, trust_env=False)
        return reply.json().get("result")
    except (httpx2.HTTPError, ValueError):
        return None
