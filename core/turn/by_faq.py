"""Answering from an FAQ: in its owner's words, by offering its questions, or by admitting a gap.

A small model agrees with whatever it is asked. The owner's own words cannot be wrong about policy.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from core.asking.prompts import NOTHING
from core.checking.sentences import sentences
from core.language.phrases import Phrase
from core.privacy.spans import Masked, fixed, joined
from core.routing.specialists import Specialist
from core.toolkit import Faq, FaqMatch, Passage
from core.turn.admission import admission
from core.turn.opinion import LONGEST, has_opinions, odds_that_it_answers
from core.turn.prompting import asker_for
from core.turn.recall import recalled, take_in_passages
from core.turn.scope import TurnScope
from core.turn.state import Draft

SURE = 0.65
SURE_FOR_MEMBERS = 0.8
"""Members also ask about the world at large, of which an FAQ's near miss is no answer."""
_DOUBTFUL, _BEYOND_DOUBT = 0.4, 0.75
_AGREES, _INSISTS = -1.0, 1.5  # The model's log-odds.
LIKELY = 0.15
POSSIBLE = 0.04
"""If the best entry reaches this, those with a quarter of it are offered too."""
MOST_OFFERED = 3
_WORDS_THAT_SHOW_A_LANGUAGE = 3

_OFFER_ONE = Phrase("I'm not sure that I have an answer to that. Did you mean this?")
_OFFER = Phrase("I'm not sure that I have an answer to that. Did you mean one of these?")
_RELATED = Phrase("You can also ask:")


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
        matches = _matches(scope, faq)
        sure = _sure(scope, faq, matches)
    chance = matches[0].chance if matches else 0
    if is_visitor and _DOUBTFUL <= chance < _BEYOND_DOUBT and sure in ([], [matches[0]]):
        sure = _by_opinion(scope, agent, matches[0], sure, _AGREES)
    if not (sure or (matches and is_visitor)):
        return None

    possible, specialist = _possible(matches, is_sure=bool(sure)), scope.roster.get(agent)
    asker = asker_for(scope, specialist)
    is_small = asker.profile.size == "small"
    if not sure and _may_lie_elsewhere(scope, faq, specialist, chance):
        possible = [match for match in possible if match.chance >= LIKELY]
    elif is_small and not _needs_a_model(scope, sure or possible):
        if not sure and LIKELY <= chance < _DOUBTFUL:
            # Nothing else could answer, so a firm yes is better than an offer.
            sure = _by_opinion(scope, agent, matches[0], sure, _INSISTS)
            possible = _possible(matches, is_sure=bool(sure))
        return _reply(scope, agent, sure, possible)
    if is_small and (sure or possible) and not _share_a_question(possible):
        scope.material.faq_reply = _reply(scope, agent, sure, possible)
    entries = dict.fromkeys(match.entry for match in (*sure, *possible))
    take_in_passages(scope, asker.budget.result_tokens, asker.profile.size, list(entries))
    return None


def _is_plain_message(scope: TurnScope) -> bool:
    """Not one with files or a caller's data, nor one for which a rule has made a call."""
    is_a_job = scope.received or scope.request.input or scope.access.instructions or scope.output
    return not is_a_job and len(scope.progress.messages) == 1


def _matches(scope: TurnScope, faq: Faq) -> Sequence[FaqMatch]:
    """A follow-up needs its subject only if its own words do not settle it."""
    text, query = scope.request.text, scope.meaning.query
    matches = faq.match(scope.context, text)
    if query == text or not matches or matches[0].chance >= SURE:
        return matches
    return faq.match(scope.context, text, query)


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


def _by_opinion(
    scope: TurnScope, agent: str, best: FaqMatch, sure: list[FaqMatch], least: float
) -> list[FaqMatch]:
    """The default model settles a doubtful match. With any other, ``sure`` stands."""
    if best.is_verbatim or not has_opinions(scope, agent):
        return sure
    text = " ".join(f"{best.entry.question} {best.entry.answer}".split())
    note = scope.masker.mask_excerpt("", text[:LONGEST], text[LONGEST:], public=best.entry.public)
    odds = odds_that_it_answers(scope, agent, note)
    return sure if odds is None else [best] * (odds >= least)


def _possible(matches: Sequence[FaqMatch], *, is_sure: bool) -> list[FaqMatch]:
    """Beside a sure entry, only those that are likelier than no entry at all."""
    none = 1 - sum(match.chance for match in matches)
    least = max(none, 2 * POSSIBLE) if is_sure else POSSIBLE / 4
    if matches[0].chance < POSSIBLE:
        return []
    return [match for match in matches[:MOST_OFFERED] if match.chance > least]


def _may_lie_elsewhere(scope: TurnScope, faq: Faq, agent: Specialist, best: float) -> bool:
    """In another document, a tool, the last turn's result or the agent's own instructions."""
    if any(passage.source and not passage.question for passage in recalled(scope, "small")):
        return True
    offered = {name for task in scope.progress.tasks for name in task.tools} - faq.searches
    if scope.planner.may_hold_records(offered) and (best < LIKELY or not scope.access.is_guest):
        return True
    tools = [tool.description for tool in scope.available_tools if tool.name in offered]
    told = faq.chance_in(scope.meaning.query, [*tools, *sentences(agent.instructions)])
    return told > max(best, POSSIBLE) or (bool(scope.previous.tool) and best < LIKELY)


def _needs_a_model(scope: TurnScope, matches: list[FaqMatch]) -> bool:
    """To translate, or to choose among entries that have the same question."""
    if _share_a_question(matches):
        return True
    is_terse = len(scope.request.text.split()) < _WORDS_THAT_SHOW_A_LANGUAGE
    if not matches or is_terse or matches[0].is_verbatim:
        return False
    language = scope.options.understanding.read(matches[0].entry.text).language
    return language != scope.meaning.language


def _share_a_question(matches: list[FaqMatch]) -> bool:
    return len({match.entry.question for match in matches}) < len(matches)


def _reply(scope: TurnScope, agent: str, sure: list[FaqMatch], possible: list[FaqMatch]) -> Draft:
    given = {match.entry.question for match in sure}
    others = [match.entry for match in possible if match.entry.question not in given]
    if sure:
        return _offering(scope, _answer(scope, agent, sure), _RELATED, others)
    if not others:
        return admission(scope, agent)
    opening = _OFFER if len(others) > 1 else _OFFER_ONE
    return _offering(scope, Draft(NOTHING, agent, answered=False), opening, others)


def _answer(scope: TurnScope, agent: str, matches: Sequence[FaqMatch]) -> Draft:
    """The question stands above its answer, so that a "Yes" is no yes to another question."""
    paragraphs: list[Masked] = []
    for match in matches:
        entry = match.entry
        text = entry.answer if match.is_verbatim else f"**{entry.question}**\n\n{entry.answer}"
        paragraphs.append(_masked(scope, text, entry))
    sources = tuple(match.entry.source for match in matches if match.entry.source)
    return Draft(joined("\n\n", paragraphs), agent, sources=sources)


def _offering(scope: TurnScope, draft: Draft, opening: Phrase, entries: list[Passage]) -> Draft:
    """The draft with a numbered list of questions, which works where there are no buttons."""
    if not entries:
        return draft
    lines = (_masked(scope, f"{n}. {entry.question}", entry) for n, entry in enumerate(entries, 1))
    text = joined("\n\n", [draft.text, fixed(scope.say(opening)), joined("\n", lines)])
    return replace(draft, text=text, suggestions=tuple(entry.question for entry in entries))


def _after_an_offer(scope: TurnScope, faq: Faq, agent: str) -> Draft | None:
    """The reply to a message that picks one of the questions just offered, or none of them."""
    text, supplied = scope.request.text.strip(), scope.request.history
    last = supplied[-1][1] if supplied else scope.previous.answer
    following = dict(pairwise(last.split("\n\n")))
    # This message may be the first to show a language.
    says = (scope.say, scope.options.languages.best(scope.request.language).say)
    openings = {say(phrase): phrase for say in says for phrase in (_OFFER, _OFFER_ONE, _RELATED)}
    if (said := next((words for words in openings if words in following), None)) is None:
        return None
    opening = openings[said]
    lines = following[said].split("\n")[:MOST_OFFERED]
    questions = [line.partition(". ")[2] for line in lines]
    number = questions.index(text) + 1 if text in questions else faq.pick(text, len(questions))
    if not number:
        return admission(scope, agent) if number == 0 and opening is not _RELATED else None
    question = questions[number - 1]
    found = [match for match in faq.match(scope.context, question) if match.is_verbatim]
    picked = [replace(match, is_verbatim=text == question) for match in found[:MOST_OFFERED]]
    return _answer(scope, agent, picked) if picked else None


def _masked(scope: TurnScope, text: str, entry: Passage) -> Masked:
    return scope.masker.mask_excerpt("", text, "", public=entry.public)
