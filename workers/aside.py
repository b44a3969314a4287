"""Acting in a person's name between their turns, as a watch does. Nothing of it is stored."""

from adapters.store.database import Database, new_id
from adapters.store.kept_values import kept_values_of
from adapters.store.languages import preference_of
from core.jsontypes import Json
from core.language.known import Preference
from core.messages import Inbound
from core.tools.audit import Happened
from core.turn.state import Turn
from workers.records import TurnRecords


def turn_aside(database: Database, message: Inbound, person: str) -> Turn:
    """As if the message had come, in a conversation without a past."""
    with database.read() as connection:
        kept, language = kept_values_of(connection, person), preference_of(connection, person)
    if message.request.in_group and not language.is_chosen:
        language = Preference()
    sender = {"sender": str(message.sender), "session": message.session}
    return Turn(
        run_id=new_id(),
        request=message.request.model_copy(update=sender),
        kept=tuple(kept.values()),
        vault_key=database.keyring.digest("placeholders", person).encode(),
        person=person,
        reply_to=message.reply_to,
        retention=message.retention,
        language=language,
    )


class UnauditedRecords(TurnRecords):
    """A row for each quiet check would bury all others. A watch adds one when it speaks."""

    def audit(self, tool: str, masked_arguments: Json, outcome: Happened, reason: str = "") -> int:
        return 0

    def amend(self, row: int, outcome: Happened) -> None:
        """There is no row."""
