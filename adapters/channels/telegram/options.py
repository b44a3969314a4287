"""The channel's settings. Importing them does not import aiogram, which is slow."""

from typing import Annotated

from pydantic import BeforeValidator, Field, SecretStr

from adapters.fields import Options, Url, items, reveal
from core.identity import Role

CHANNEL = "telegram"
"""The channel's name, and the namespace of its users."""


def _user_ids(value: object) -> object:
    if not isinstance(value, str):
        return value
    if not all(item.isascii() and item.isdigit() for item in items(value)):
        raise ValueError("give numeric user ids, comma-separated. The bot tells a stranger theirs")
    return items(value)


_UserIds = Annotated[frozenset[int], BeforeValidator(_user_ids)]


class TelegramOptions(Options):
    bot_token: SecretStr | None = Field(default=None, alias="TELEGRAM_BOT_TOKEN")
    api_url: Url | None = Field(default=None, alias="TELEGRAM_API_URL")
    members: _UserIds = Field(default=frozenset(), alias="TELEGRAM_ALLOWED_USERS")
    operators: _UserIds = Field(default=frozenset(), alias="TELEGRAM_OPERATORS")
    enable_legacy_extensions: bool = True
    sordino_language: str = "en"

    @property
    def token(self) -> str:
        return reveal(self.bot_token) or ""

    @property
    def allowed(self) -> frozenset[int]:
        return self.members | self.operators

    def role_of(self, user_id: int) -> Role | None:
        if user_id in self.operators:
            return Role.OPERATOR
        return Role.MEMBER if user_id in self.members else None
