"""The ``notify:`` section of sordino.yaml."""

import re
from typing import Annotated

from pydantic import BaseModel, Field, ValidationInfo, field_validator, model_validator

from adapters.fields import ENTRY, Lower
from adapters.service_secrets import filled
from core.identity import Role

OWN_CHAT = "me"


class NamedChat(BaseModel):
    model_config = ENTRY

    chat: int = Field(repr=False)
    topic: int | None = Field(default=None, gt=0)
    role: Annotated[Role, Lower] = Role.MEMBER
    """The lowest that may write to it."""

    @model_validator(mode="before")
    @classmethod
    def _may_be_an_id(cls, given: object) -> object:
        return given if isinstance(given, dict) else {"chat": given}

    @field_validator("chat", mode="before")
    @classmethod
    def _is_an_id(cls, given: object, info: ValidationInfo) -> str:
        text = filled(str(given), info.context).strip()
        if not re.fullmatch(r"-?[1-9][0-9]*", text):
            raise ValueError("write the chat's number, as in -1001234567890")
        return text


class NotifyOptions(BaseModel):
    model_config = ENTRY

    chats: dict[str, NamedChat] = Field(default_factory=dict)

    @field_validator("chats", mode="before")
    @classmethod
    def _may_be_empty(cls, given: object) -> object:
        return {} if given is None else given

    @field_validator("chats")
    @classmethod
    def _have_plain_names(cls, chats: dict[str, NamedChat]) -> dict[str, NamedChat]:
        for name in chats:
            if name.lower() == OWN_CHAT:
                raise ValueError(f"{name} stands for the user's own chat: choose another name")
            if not re.fullmatch(r"\w[\w -]{0,39}", name):
                raise ValueError(f"{name}: use up to 40 letters, digits, spaces, _ and -")
        return chats
