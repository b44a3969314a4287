"""Noticing that a user asks about a person whose name the model could not read."""

from core.language.phrases import Phrase
from core.privacy.cues import asks_about
from core.privacy.spans import Span
from core.privacy.vault import SENDER, Entry, Vault
from core.privacy.words import folded_words
from core.turn.scope import TurnScope


def unread_name(scope: TurnScope) -> Entry | None:
    """Asked "Who was [PER_1]?", a model invents a life, unless it has read about that person."""
    passages = " ".join(passage for passage, _ in scope.material.passages or ())
    turn, vault = scope.turn, scope.vault
    question, *others = turn.progress.messages
    name = _asked_about(question.content, vault)
    # A caller that supplies the history has a fresh vault each time, so /public would not last.
    if name is None or turn.request.history is not None or turn.request.output_schema:
        return None
    if any(message.role != "assistant" for message in others):
        # A tool or the caller's input has had its say.
        return None
    earlier = (m.content for past in turn.history for m in past if m.role != "assistant")
    told = [passages, *(text for text in earlier if not _asked_about(text, vault))]
    known = [entry.value for *_, entry in vault.known_in(" ".join(told))] + vault.notes(SENDER)
    words = set(folded_words(name.value))
    return None if any(words.issubset(folded_words(other)) for other in known) else name


def warn_of_unread_name(scope: TurnScope) -> None:
    if name := unread_name(scope):
        notice = Phrase(
            "The model cannot read the name {name}, so it could only make things up about that "
            "person. If you mean a public figure, send /public {name} and ask again.",
            name=name.value,
        )
        scope.progress.notify(notice)


def _asked_about(masked: str, vault: Vault) -> Entry | None:
    match vault.known_in(masked):
        case [(start, end, entry)] if entry.kind == "PER":
            is_full_name = len(entry.value.split()) > 1
            if asks_about(masked, Span(start, end, "PER"), is_full_name=is_full_name):
                return entry
    return None
