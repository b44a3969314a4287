"""Sends approval requests and visitors' hand-offs to every operator."""

from collections.abc import Sequence
from dataclasses import dataclass

import structlog

from adapters.channels.ports import Undeliverable
from adapters.channels.telegram.address import Address
from adapters.channels.telegram.buttons import CloseButton
from adapters.channels.telegram.options import TelegramOptions
from adapters.channels.telegram.parts import DeskNotice, Part, parts_of, request_parts
from adapters.channels.telegram.sender import TelegramSender
from adapters.channels.telegram.styled import Styled
from adapters.language.catalogues import language_for
from adapters.store.database import Database
from adapters.store.key_names import KeyNames
from core.jsontypes import JsonObject
from core.runs import Run

log = structlog.get_logger()


@dataclass(frozen=True, slots=True, repr=False)
class OperatorPart:
    operator: int
    content: Part


class OperatorSender:
    at_once = 1

    def __init__(
        self, sender: TelegramSender, options: TelegramOptions, database: Database
    ) -> None:
        self._sender, self._database = sender, database
        self._operators = sorted(options.operators)
        self._language = language_for(options.sordino_language)

    def split(self, run: Run) -> Sequence[OperatorPart]:
        if approval := run.approval:
            asker = KeyNames(self._database).shown(approval.requested_by)
            card = request_parts(approval, asker, self._language)
        else:
            card = parts_of(run)
        return [OperatorPart(operator, part) for operator in self._operators for part in card]

    async def send(self, address: JsonObject, part: OperatorPart) -> None:
        """Each part names its own reader. The address may name a request, and its one reader."""
        if address.get("operator") not in (None, part.operator):
            return
        content = part.content
        if "handoff" in address and isinstance(content, Styled):
            content = DeskNotice(content, CloseButton(address["handoff"], self._language))
        try:
            await self._sender.send(Address(part.operator).as_json(), content)
        except Undeliverable:
            # Passed on, it would end the delivery for the operators who come after this one.
            log.warning("telegram_operator_unreachable", mend="Each operator must start the bot.")
