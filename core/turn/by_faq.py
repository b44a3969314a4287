"""Answering from an FAQ: in its owner's words, by offering its questions, or by admitting a gap.

A small model agrees with whatever it is asked. The owner's own words cannot be wrong about policy.
"""

from collections.abc import Sequence
from itertools import takewhile

from core.language.phrases import Phrase
from core.privacy.spans import Masked, fixed, joined
from core.toolkit import Faq, FaqMatch, Passage
from core.turn.admission import admission
from core.turn.prompting import asker_for
from core.turn.recall import recalled, take_in_passages
from core.turn.scope import TurnScope
from core.turn.state import Draft

SURE = 0.6
SURE_FOR_MEMBERS = 0.85
"""Members also ask about the world at large, of which an FAQ's near miss is no answer."""
POSSIBLE = 0.02
MOST_OFFERED = 3

_OFFER_ONE = Phrase("I'm not sure that I have an answer to that. Did you mean this?")
_OFFER = Phrase("I'm not sure that I have an answer to that. Did you mean one of these?")


def by_faq(scope: TurnScope) -> Draft | None:
    """None leaves the turn to the model, which is then given the entries that may fit."""
    faq, tasks = scope.toolkit.faq, scope.progress.tasks
    if faq is None or not _is_plain_message(scope) or not faq.exists(scope.context):
        return None
    agent, is_visitor = tasks[0].agent, scope.access.is_visitor
    if draft := _after_an_offer(scope, faq, agent):
        return draft
    if scope.meaning.is_small_talk or any(set(task.wanted) - faq.searches for task in tasks):
        return None
    with scope.trace.meter.timing("recall"):
        matches = faq.match(scope.context, scope.request.text, scope.meaning.query)
        sure = _sure(scope, faq, matches)
    if not (sure or (matches and is_visitor)):
        return None

    possible = [match for match in matches[:MOST_OFFERED] if match.chance >= POSSIBLE]
    asker = asker_for(scope, scope.roster.get(agent))
    if asker.profile.size == "small" and not _needs_a_model(scope, sure, possible):
        if sure:
            return _answer(scope, agent, sure)
        return _offer(scope, agent, possible) if possible else admission(scope, agent)
    entries = dict.fromkeys(match.entry for match in (*sure, *possible))
    take_in_passages(scope, asker.budget.result_tokens, asker.profile.size, list(entries))
    return None


def _is_plain_message(scope: TurnScope) -> bool:
    """Not one with files or a caller's data, nor one for which a rule has made a call."""
    is_a_job = scope.received or scope.request.input or scope.access.instructions or scope.output
    return not is_a_job and len(scope.progress.messages) == 1


def _sure(scope: TurnScope, faq: Faq, matches: Sequence[FaqMatch]) -> list[FaqMatch]:
    """The entry that surely answers the message, or one for each of its questions."""
    least, requests = SURE if scope.access.is_visitor else SURE_FOR_MEMBERS, scope.meaning.requests
    whole = [match for match in matches[:1] if match.chance >= least]
    if not scope.access.is_visitor and scope.meaning.kind == "writing":
        return []
    if len(requests) < 2 or not matches or matches[0].is_verbatim:
        return whole
    best = [match for part in requests for match in faq.match(scope.context, part)[:1]]
    parts = {match.entry: match for match in best if match.chance >= least}
    if not scope.access.is_visitor and len(parts) < len(requests):
        return []
    return list(parts.values()) if len(parts) > 1 else whole


def _needs_a_model(scope: TurnScope, sure: list[FaqMatch], possible: list[FaqMatch]) -> bool:
    """To translate, to read other documents, or to choose among entries with one question."""
    entries = [match.entry for match in sure or possible]
    if not sure and any(p.source and not p.question for p in recalled(scope, "small")):
        return True
    if len({entry.question for entry in entries}) < len(entries):
        return True
    if not entries or (sure or possible)[0].is_verbatim:
        return False
    return scope.options.understanding.read(entries[0].text).language != scope.meaning.language


def _answer(scope: TurnScope, agent: str, matches: Sequence[FaqMatch]) -> Draft:
    """The question stands above its answer, so that a "Yes" is no yes to another question."""
    paragraphs: list[Masked] = []
    for match in matches:
        entry = match.entry
        text = entry.answer if match.is_verbatim else f"**{entry.question}**\n\n{entry.answer}"
        paragraphs.append(_masked(scope, text, entry))
    sources = tuple(match.entry.source for match in matches if match.entry.source)
    return Draft(joined("\n\n", paragraphs), agent, sources=sources)


def _offer(scope: TurnScope, agent: str, matches: Sequence[FaqMatch]) -> Draft:
    entries = [match.entry for match in matches]
    lines = (_masked(scope, f"{n}. {entry.question}", entry) for n, entry in enumerate(entries, 1))
    opening = fixed(scope.say(_OFFER if len(entries) > 1 else _OFFER_ONE))
    questions = tuple(entry.question for entry in entries)
    text = joined("\n\n", [opening, joined("\n", lines)])
    return Draft(text, agent, answered=False, suggestions=questions)


def _after_an_offer(scope: TurnScope, faq: Faq, agent: str) -> Draft | None:
    """The reply to a message that picks one of the questions just offered, or none of them."""
    text, supplied = scope.request.text.strip(), scope.request.history
    last = supplied[-1][1] if supplied else scope.previous.answer
    opening, _, listed = last.partition("\n\n")
    if opening not in (scope.say(_OFFER), scope.say(_OFFER_ONE)):
        return None
    lines = takewhile(bool, listed.splitlines()[:MOST_OFFERED])
    questions = [line.partition(". ")[2] for line in lines]
    number = questions.index(text) + 1 if text in questions else faq.pick(text, len(questions))
    if not number:
        return None if number is None else admission(scope, agent)
    question = questions[number - 1]
    found = [match for match in faq.match(scope.context, question) if match.is_verbatim]
    picked = [FaqMatch(match.entry, 1, is_verbatim=text == question) for match in found]
    return _answer(scope, agent, picked[:MOST_OFFERED]) if picked else None


def _masked(scope: TurnScope, text: str, entry: Passage) -> Masked:
    return scope.masker.mask_excerpt("", text, "", public=entry.public)
