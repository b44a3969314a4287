"""Sends approval requests and visitors' hand-offs to every operator."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass

import structlog

from adapters.channels.ports import Undeliverable
from adapters.channels.telegram.address import Address
from adapters.channels.telegram.desk import notice_name
from adapters.channels.telegram.options import TelegramOptions
from adapters.channels.telegram.parts import Part, parts_of, request_parts
from adapters.channels.telegram.sender import TelegramSender
from adapters.language.catalogues import language_for
from adapters.store.database import Database
from adapters.store.handoffs import Handoffs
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
        self, bot: int, sender: TelegramSender, options: TelegramOptions, database: Database
    ) -> None:
        self._bot, self._sender, self._database = bot, sender, database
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
        try:
            sent = await self._sender.post(Address(part.operator), part.content)
        except Undeliverable:
            # Passed on, it would end the delivery for the operators who come after this one.
            log.warning("telegram_operator_unreachable", mend="Each operator must start the bot.")
            return
        for message in sent if "handoff" in address else ():
            notice = notice_name(self._bot, part.operator, message)
            await asyncio.to_thread(
                Handoffs(self._database).note_notice, notice, address["handoff"]
            )
