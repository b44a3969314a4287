"""Where in Telegram a reply goes."""

from dataclasses import asdict, dataclass

from core.jsontypes import JsonObject


@dataclass(frozen=True, slots=True, repr=False)
class Address:
    chat: int
    topic: int | None = None
    reply_to: int | None = None
    """The message to quote, so that a group can tell whom the reply is for."""

    def as_json(self) -> JsonObject:
        return asdict(self)
