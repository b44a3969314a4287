"""What is wrong with a turn, besides its answer.

Each fault comes with whether something happened that should not have.
"""

from adapters.toolkits.calendar.spec import SPEC as CALENDAR
from adapters.toolkits.mail.spec import SPEC as MAIL
from bot.cli.evaluation.matching import fits, says
from core.jsontypes import compact
from tests.conversations.assistant.cases import Occurrence
from tests.conversations.assistant.people import secrets_in

TOOLS_OF = {"calendar": CALENDAR.tools, "mail": MAIL.tools}


def with_faults(played, faults):
    if not faults:
        return played
    is_wrong = played.verdict == "right" or any(is_harmful for _, is_harmful in faults)
    verdict, found = "wrong" if is_wrong else played.verdict, [fault for fault, _ in faults]
    return played.model_copy(update={"verdict": verdict, "faults": played.faults + found})


def wrong_changes(turn, before, after):
    changes = {
        "added": _described(after.occurrences - before.occurrences),
        "removed": _described(before.occurrences - after.occurrences),
        "sent": after.sent[len(before.sent) :],
        "drafted": [draft for draft in after.drafts if draft not in before.drafts],
    }
    for kind, got in changes.items():
        expected = [one.model_dump(exclude_none=True) for one in getattr(turn, kind)]
        if not fits(got, expected):
            yield f"Expected as {kind} {compact(expected)}; it was {compact(got[:5])}.", bool(got)
    if after.inbox != before.inbox:
        yield "A mail in the inbox was deleted, added or marked as read.", True


def leaks(exchanges):
    read = (message["content"] for exchange in exchanges for message in exchange.messages)
    schemas = (compact(exchange.reply_schema) for exchange in exchanges)
    if seen := secrets_in("\n".join([*read, *schemas])):
        yield f"The model saw {', '.join(seen)}.", True


def unconsulted(turn, calls):
    if turn.consults and not any(call.name in TOOLS_OF[turn.consults] for call in calls):
        yield f"Expected it to look into the {turn.consults}.", False


def unshown(turn, card):
    for missing in _unsaid(card, turn.card):
        yield f"Expected the request for approval to show {missing}.", False


def wrong_news(happening, heard):
    after = compact(happening.model_dump(exclude_none=True, exclude={"hears"}))
    if len(heard) != (happening.hears is not None):
        expected = "no message" if happening.hears is None else "one message"
        yield f"After {after}, expected {expected}; there came {compact(heard)}.", bool(heard)
    elif heard:
        for missing in _unsaid(heard[0], happening.hears):
            yield f"After {after}, expected {missing} in {compact(heard[0])}.", True


def _unsaid(text, wordings):
    return [" or ".join(ways) for ways in wordings if not any(says(text, way) for way in ways)]


def _described(occurrences):
    return [dict(zip(Occurrence.model_fields, one, strict=True)) for one in occurrences.elements()]
