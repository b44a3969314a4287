"""The buttons under an approval's card or a desk's notice, and what their data says."""

import re
from dataclasses import dataclass

from aiogram.types import InlineKeyboardButton, InlineKeyboardMarkup
from pydantic import AliasPath, BaseModel, ConfigDict, Field

from core.approvals import Verdict
from core.language.phrases import Phrase
from core.language.ports import Language

_LABELS = {
    Verdict.APPROVED: Phrase("Approve"),
    Verdict.DENIED: Phrase("Deny"),
    Verdict.ALLOWED: Phrase("Allow for this conversation"),
}
_DATA = re.compile(rf"({'|'.join(_LABELS)}):([0-9a-f]{{32}})")
_CLOSE = Phrase("Close the request")
_CLOSE_DATA = re.compile("close:([0-9a-f]{32})")


@dataclass(frozen=True, slots=True)
class Buttons:
    approval_id: str
    language: Language
    offers_allowing: bool = False

    def as_markup(self) -> InlineKeyboardMarkup:
        rows = [[self._button(Verdict.APPROVED), self._button(Verdict.DENIED)]]
        if self.offers_allowing:
            rows.append([self._button(Verdict.ALLOWED)])
        return InlineKeyboardMarkup(inline_keyboard=rows)

    def _button(self, verdict: Verdict) -> InlineKeyboardButton:
        data = f"{verdict}:{self.approval_id}"
        return InlineKeyboardButton(text=self.language.say(_LABELS[verdict]), callback_data=data)


@dataclass(frozen=True, slots=True)
class CloseButton:
    """Telegram hands it back with a reply, and so it says which visitor the reply is for.

    A record of message ids would miss a reply that outruns it, or follows a crash in mid-send.
    """

    handoff_id: str
    language: Language

    def as_markup(self) -> InlineKeyboardMarkup:
        label, data = self.language.say(_CLOSE), f"close:{self.handoff_id}"
        button = InlineKeyboardButton(text=label, callback_data=data)
        return InlineKeyboardMarkup(inline_keyboard=[[button]])


def handoff_in(data: object) -> str | None:
    """The id of the request for a person, if this is the data of a CloseButton."""
    found = _CLOSE_DATA.fullmatch(data) if isinstance(data, str) else None
    return found[1] if found else None


class Tap(BaseModel):
    """The little of a callback query that is used, so that no novelty makes one unreadable."""

    model_config = ConfigDict(frozen=True, hide_input_in_errors=True)

    id: str
    user_id: int = Field(validation_alias=AliasPath("from", "id"))
    language: object = Field(None, validation_alias=AliasPath("from", "language_code"))
    chat: int | None = Field(None, validation_alias=AliasPath("message", "chat", "id"))
    message: int | None = Field(None, validation_alias=AliasPath("message", "message_id"))
    data: object = None
    """A client can send anything here, whatever the buttons hold."""

    def choice(self) -> tuple[str, Verdict] | None:
        """The approval's id and the verdict, or None if no button of ours says that."""
        found = _DATA.fullmatch(self.data) if isinstance(self.data, str) else None
        return (found[2], Verdict(found[1])) if found else None
