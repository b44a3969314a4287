"""The worker's part of the masking proxy: it masks a request's texts, and the gateway sends it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict

from core.jsontypes import JsonObject
from core.privacy.edits import edited
from core.privacy.replay import Masking, Text, mask_history, mask_lastingly
from core.privacy.vault import ESCAPED, Entry
from core.turn.scope import Answer, TurnScope

# An earlier run holds the rest, and each turn would store the whole history again.
_REPEATED_CHARS_SHOWN = 120


def mask_request(scope: TurnScope) -> Answer:
    wanted, vault = scope.request.data, scope.vault
    # First, so that nothing is noted as sent if there is nowhere to send it.
    server = asdict(scope.models.main.server()) if wanted["asks_for_server"] else None
    texts = [Text(text["written"], text["is_data"]) for text in wanted["texts"]]
    for name in wanted["speakers"]:
        scope.masker.learn_speaker(name)
    entries: dict[Entry, None] = {}
    if wanted["lasting_key"]:
        maskings = mask_lastingly(texts, scope.masker, wanted["lasting_key"].encode())
    else:
        # What one upstream was sent, with a value that was missed then, is new to another.
        key = scope.turn.vault_key + wanted["upstream"].encode()
        maskings = mask_history(texts, scope.masker, key)
        # People may share a vault by chance. A reply gets only the values of its own history.
        inherited = set(wanted["inherited"])
        earlier = (e for e in vault.entries if wanted["whole_vault"] or e.placeholder in inherited)
        entries = dict.fromkeys([*earlier, *(e for masking in maskings for e in masking.entries)])
    escaped = [e.placeholder for e in entries if vault.has_note(ESCAPED, e.placeholder)]
    for placeholder in escaped:
        vault.note(ESCAPED, placeholder)
    scope.trace.note(_record(wanted, maskings))
    output = {
        "edits": [masking.edits for masking in maskings],
        "entries": [(e.kind, vault.reveal(e), e.placeholder, e.is_number) for e in entries],
        "placeholders": [entry.placeholder for entry in entries],
        "escaped": escaped,
        "style": vault.style,
        "server": server,
    }
    return Answer(output=output)


def _record(wanted: JsonObject, maskings: Sequence[Masking]) -> JsonObject:
    """For the console. All of it is masked."""
    texts = []
    for text, masking in zip(wanted["texts"], maskings, strict=True):
        masked = edited(text["written"], masking.edits)
        if not masking.is_new and len(masked) > _REPEATED_CHARS_SHOWN:
            masked = masked[:_REPEATED_CHARS_SHOWN] + "…"
        texts.append({"path": text["path"], "text": masked, "is_new": masking.is_new})
    counts = Counter(entry.kind for masking in maskings for entry in masking.entries)
    sent_to = {"upstream": wanted["upstream"], "route": wanted["route"]}
    return {"type": "proxy", **sent_to, "counts": dict(counts.most_common()), "texts": texts}
