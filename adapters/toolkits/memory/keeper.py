"""Remembering, listing and forgetting one person's facts, with the replies in words."""

import re
from collections.abc import Sequence
from dataclasses import replace

from adapters.store.facts import Fact, Facts, Kept, MemoryFull
from adapters.toolkits.memory.statements import UnknownZone, facts_in
from core.language.english.terms import stems, terms
from core.language.english.zones import zone_label
from core.privacy.words import folded_words
from core.tools.context import Profile, ToolContext

MAX_FACT_CHARS = 1000
_NUMBERS = re.compile(r"#?\d{1,6}(?:(?:,| and|,? ) ?#?\d{1,6})*")
_NAME_A_ZONE = 'say, for example, "my time zone is Europe/Paris"'
THAT = "that"
"""What was stored in the turn before."""
_REMOVING = "/memory forget 2 removes number 2, and /memory forget all removes them all."


def _lines(kept: Sequence[Kept]) -> list[str]:
    # No list of Markdown's own, which would number them afresh.
    return [f"- Fact {one.number}: {one.fact.text}" for one in sorted(kept, key=lambda k: k.number)]


def _on_the_zone(told: Sequence[Fact], profile: Profile) -> str:
    if not any(fact.home_town or fact.time_zone for fact in told):
        return ""
    if not profile.time_zone:
        return f"I do not know the time zone there. To set it, {_NAME_A_ZONE}."
    zone = zone_label(profile.time_zone)
    if any(not fact.home_town and fact.time_zone for fact in told):
        return f"Your time zone is now {zone}. Reminders that are already set keep theirs."
    return f"Your time zone is {zone}. To change it, {_NAME_A_ZONE}."


def _described(words: str, kept: Sequence[Kept]) -> list[Kept]:
    """Those that hold every telling word."""
    if exact := [one for one in kept if stems(one.fact.text) == stems(words)]:
        return exact
    wanted = {*terms(words), *re.findall(r"\d+", words)}

    def held(fact: Fact) -> set[str]:
        also = " home town hometown moved" if fact.home_town else ""
        also += " timezone" if fact.time_zone and not fact.home_town else ""
        return {*terms(fact.text + also), *re.findall(r"\d+", fact.text)}

    return [one for one in kept if wanted and wanted <= held(one.fact)]


def _chosen(which: str, kept: list[Kept]) -> list[Kept]:
    if which.lower() == "all":
        return kept
    if which.lower() == "last":
        return [one for one in kept if one.told == kept[0].told]
    if _NUMBERS.fullmatch(which):
        numbers = {int(number) for number in re.findall(r"\d+", which)}
        return [one for one in kept if one.number in numbers]
    return fitting if len(fitting := _described(which, kept)) == 1 else []


def _is_named_in(said: str, which: str) -> bool:
    """Whether the person's own message points at these facts, and not only a model."""
    words = {"all" if word == "everything" else word for word in folded_words(said)}
    return bool(set(terms(which)) & set(terms(said))) or words.issuperset(folded_words(which))


class FactActions:
    def __init__(self, facts: Facts) -> None:
        self._facts = facts

    def remember(self, context: ToolContext, text: str) -> str:
        text = re.sub(r"^remember that ", "", " ".join(text.split()), flags=re.IGNORECASE)
        if len(text) > MAX_FACT_CHARS:
            return f"Not remembered: a fact holds at most {MAX_FACT_CHARS} characters."
        if not folded_words(text):
            return "What should I remember?"
        try:
            told = [replace(fact, told_in=context.run_id) for fact in facts_in(text)]
            profile = self._facts.add(context.person, told)
        except UnknownZone:
            return f"Not remembered: I do not know that time zone. Please {_NAME_A_ZONE}."
        except MemoryFull as error:
            return f"Not remembered. {error}"
        quoted = " and ".join(f'"{fact.text}"' for fact in told)
        return f"I will remember {quoted}. {_on_the_zone(told, profile)}".strip()

    def listed(self, context: ToolContext, most_chars: int | None = None) -> str:
        if not (kept := self._facts.of(context.person)):
            return 'I remember no facts about you. To tell me one, begin with "Remember that".'
        shown, room = [], most_chars or float("inf")
        for one in kept:
            if (room := room - len(one.fact.text)) < 0:
                break
            shown.append(one)
        more = f"These are the latest of {len(kept)}: /memory lists all. " * (shown != kept)
        return "\n".join(["You asked me to remember:", *_lines(shown), "", more + _REMOVING])

    def forget(self, context: ToolContext, which: str, said: str) -> str:
        """Unless the message names a fact, only one of the turn before can go."""
        which = which.strip()
        means_that = which.lower() in (THAT, "it", "this")
        is_named = not means_that and _is_named_in(said, which)
        previous = None if is_named else self._facts.run_before(context.run_id)

        def choose(kept: list[Kept]) -> list[Kept]:
            if not is_named:
                kept = [one for one in kept if one.fact.told_in == previous]
            return kept if means_that else _chosen(which, kept)

        removed = self._facts.remove(context.person, (context.run_id, which.casefold()), choose)
        if removed is None:
            return "That is forgotten."
        if len(removed) > 3:
            return f"Forgotten: {len(removed)} facts."
        if removed:
            return "Forgotten: " + " and ".join(f'"{one.fact.text}"' for one in removed) + "."
        if not is_named:
            return (
                "Nothing was forgotten: I cannot tell which fact you mean, if any. "
                "/memory lists what I remember."
            )
        if fitting := _described(which, self._facts.of(context.person)):
            ask = 'Several facts fit. Say "forget fact" and the number of the one that you mean.'
            return "\n".join([ask, *_lines(fitting[:10])])
        return "I remember no such fact, so nothing was forgotten. /memory lists what I remember."
