"""A run as a visitor may see it: with nothing of tools, agents or a model's errors.

The notices of its turn are plain already: see core/turn/plain_words.py.
"""

from adapters.language.catalogues import language_for
from core import frames
from core.approvals import Approval
from core.checking.grounds import in_lines
from core.errors import DetectionFailed, ModelError, UnknownAgent
from core.frames import Frame
from core.jsontypes import JsonObject
from core.language.phrases import Phrase
from core.language.ports import Language
from core.runs import Run

_WAITING = Phrase("Our team has to approve this first, and you will get the answer here.")
_UNAVAILABLE = Phrase("The assistant cannot answer right now. Please try again later.")
_OWN_PHASES = ("files", "listening")


def run_for_visitor(run: Run) -> Run:
    language, metadata = language_for(run.metadata.language), run.metadata
    hidden = {
        "actions": [action.model_copy(update={"name": ""}) for action in metadata.actions],
        "evidence": metadata.evidence and metadata.evidence.model_copy(update={"results": ()}),
        "specialists": [],
    }
    # What was done may be both the answer and a notice.
    notices = [notice for notice in run.notices if notice not in run.response]
    run = run.model_copy(
        update={"metadata": metadata.model_copy(update=hidden), "notices": notices}
    )
    if run.approval:
        card = _plain_card(run.approval, language)
        return run.model_copy(update={"approval": card, "response": card.summary})
    if run.error and run.error.code in _FOR_OPERATORS:
        said = language.say(_UNAVAILABLE)
        error = run.error.model_copy(update={"message": said})
        return run.model_copy(update={"error": error, "response": said})
    return run


def _plain_card(card: Approval, language: Language) -> Approval:
    """Its arguments and preview can hold what an earlier tool returned."""
    if card.decider == "owner":  # Nobody should approve what they have seen only in part.
        return card
    plain: JsonObject = {
        "action": "",
        "summary": language.say(_WAITING),
        "arguments": {},
        "preview": None,
    }
    if card.decider == "operator":
        return card.model_copy(update=plain | {"destination": ""})
    # Whoever is to agree must see what would be sent, and to whom.
    host = card.destination or Phrase("an outside service")
    question = language.say(Phrase("May I pass these details on to {host}?", host=host))
    details = {
        name.replace("_", " ").capitalize(): " ".join(in_lines(value))
        if isinstance(value, dict | list)
        else value
        for name, value in card.arguments.items()
    }
    return card.model_copy(update=plain | {"summary": question, "arguments": details})


def frame_for_visitor(frame: Frame, run: Run) -> Frame | None:
    """``run`` is as it stands: the frames that follow its end repeat what it holds."""
    shown = run_for_visitor(run) if run.finished else run
    match frame["type"]:
        case "tool_call_start" | "tool_call_end":
            return None
        case "phase" if "description" in frame and frame["phase"] not in _OWN_PHASES:
            return frame | {"description": ""}
        case "approval":
            return frames.approval(shown.approval) if shown.approval else None
        case "error" if shown.error:
            return frames.error(shown.error)
        case "message" if shown.response != run.response:
            return frames.message(shown.response)
        case "notice" if frame["text"] not in shown.notices:
            return None
    return frame


def _codes_of(kind: type[ModelError]) -> set[str]:
    return {kind.code}.union(*map(_codes_of, kind.__subclasses__()))


# These name a server or an agent, and say what the operator should mend.
_FOR_OPERATORS = {*_codes_of(ModelError), DetectionFailed.code, UnknownAgent.code}
