"""Words for those who know nothing of tools, tiers or a model's window, such as visitors."""

from typing import cast

from core.language.phrases import Phrase
from core.language.ports import Language
from core.outcomes import Outcome
from core.turn.state import Progress

_DONE = Phrase("Your request has been carried out.")
_FAILED = Phrase("Sorry, your request could not be carried out.")
_DENIED = Phrase("Your request was not approved, so nothing was done.")
_EXPIRED = Phrase("Nobody approved your request in time, so nothing was done.")
_CANCELLED = Phrase("Your request was cancelled.")
_UNKNOWN = Phrase(
    "I cannot tell whether your request went through. Please check before you ask again."
)
_LATER = Phrase("That cannot be done just now. Please try again in a little while.")
_PARTIAL = Phrase("I could not take everything into account, so this answer may be incomplete.")

IN_PLACE_OF = {
    "Done: {action}.": _DONE,
    "The {tier} tool {tool} was run.": _DONE,
    "This failed: {action}.": _FAILED,
    "The {tier} tool {tool} was run, and reported an error.": _FAILED,
    "{tool} was not run: it is no longer permitted as it was approved.": _FAILED,
    "{tool} was not run: it is no longer permitted.": _FAILED,
    "Not done, because it was not approved: {action}.": _DENIED,
    "{tool} was not run: the request was denied.": _DENIED,
    "Not done, because nobody approved it in time: {action}.": _EXPIRED,
    "{tool} was not run: nobody approved it in time.": _EXPIRED,
    "I cannot tell whether this was done, because no answer came: {action}. "
    "Please check before you ask again.": _UNKNOWN,
    "{tool} gave no answer, so its outcome is unknown. It was not run again.": _UNKNOWN,
    "{tool} was interrupted, and its outcome is unknown. It was not run again.": _UNKNOWN,
    "{tool} was not run: it may run once in {seconds:g} seconds.": _LATER,
    "The request to run {tool} was cancelled.": _CANCELLED,
    "A tool's result was too long for the model, which read only its start.": _PARTIAL,
    "A specialist's answer was too long for the model, which read only its start.": _PARTIAL,
    "The earlier results of tools did not fit, so the model answered without them.": _PARTIAL,
    "Some of the passages that were found did not fit, so the model did not read them.": _PARTIAL,
    "Earlier messages did not fit, so the model answered without them.": _PARTIAL,
    "Some tools did not fit into the model's window, so it could not use them.": _PARTIAL,
    "The model asked for over {n} calls at once, and not all ran.": _PARTIAL,
    "The model used all its rounds of tool calls, so the answer may be incomplete.": _PARTIAL,
    "The answer was cut off at the model's length limit.": _PARTIAL,
}
"""By the id of the Phrase that everybody else reads."""

_PART_DONE = Phrase("Part of your request has been carried out.")
_PART_NOT_DONE = Phrase("Part of your request was not carried out.")
_OF_A_PART = {_DONE: _PART_DONE} | dict.fromkeys(
    (_FAILED, _DENIED, _EXPIRED, _CANCELLED), _PART_NOT_DONE
)


class _Plain:
    def __init__(self, language: Language, progress: Progress) -> None:
        self._language, self._progress = language, progress

    def say(self, phrase: str) -> str:
        plain = IN_PLACE_OF.get(phrase.id) if isinstance(phrase, Phrase) else None
        say = self._language.say
        said = say(plain or phrase)
        # By its text: a notice is worded when it is saved, before the later calls have ended.
        changes = _OF_A_PART if self._has_mixed_outcomes() else {_PART_DONE: _DONE}
        return next((say(new) for old, new in changes.items() if say(old) == said), said)

    def _has_mixed_outcomes(self) -> bool:
        """Then neither "carried out" nor "nothing was done" is true of the whole request."""
        are_done = {action.outcome == Outcome.OK for action in self._progress.actions.values()}
        return True in are_done and (False in are_done or self._progress.pending is not None)

    def __getattr__(self, name: str) -> object:
        return getattr(self._language, name)


def in_plain_words(language: Language, progress: Progress) -> Language:
    return cast("Language", _Plain(language, progress))
