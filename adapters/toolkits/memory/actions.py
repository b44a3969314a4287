"""Remembering, listing and forgetting one person's facts, with the replies in words."""

import re
from collections.abc import Sequence

from adapters.detection.alphabet import word_list
from adapters.store.facts import Fact, Facts, Kept, MemoryFull
from core.language.phrases import Phrase
from core.language.ports import Language
from core.language.times import zone_label, zone_named
from core.privacy.words import folded_words
from core.tools.context import Profile, ToolContext
from core.tools.declaration import ToolError

MAX_FACT_CHARS = 1000
_MOST_QUOTED = 3
_MOST_OFFERED = 10
_EXAMPLE = Phrase("my time zone is Europe/Paris")
_UNKNOWN_ZONE = Phrase(
    'Not remembered: I do not know that time zone. Please say, for example, "{example}".',
    example=_EXAMPLE,
)
_NONE_YET = Phrase('I remember no facts about you. To tell me one, begin with "Remember that".')
_REMOVING = Phrase("/memory forget 2 removes number 2, and /memory forget all removes them all.")
_NOT_NAMED = Phrase(
    "Nothing was forgotten: I cannot tell which fact you mean, if any. "
    "/memory lists what I remember."
)
_SEVERAL = Phrase('Several facts fit. Say "forget fact" and the number of the one that you mean.')
_NO_SUCH_FACT = Phrase(
    "I remember no such fact, so nothing was forgotten. /memory lists what I remember."
)


def is_town(name: str) -> bool:
    """False for the "Docker" of "we moved to Docker"."""
    return bool(zone_named(name)) or name.split()[0].lower() not in word_list("software")


def _lines(kept: Sequence[Kept], language: Language) -> list[str]:
    # Not a numbered list, which Markdown would number afresh.
    return [
        "- " + language.say(Phrase("Fact {number}: {text}", number=one.number, text=one.fact.text))
        for one in sorted(kept, key=lambda one: one.number)
    ]


def _quoted(facts: Sequence[Fact], language: Language) -> str:
    return language.listed([f'"{fact.text}"' for fact in facts])


def _note_on_zone(told: Sequence[Fact], profile: Profile) -> str:
    if not any(fact.home_town or fact.time_zone for fact in told):
        return ""
    if not profile.time_zone:
        return Phrase(
            'I do not know the time zone there. To set it, say, for example, "{example}".',
            example=_EXAMPLE,
        )
    zone = zone_label(profile.time_zone)
    if any(not fact.home_town and fact.time_zone for fact in told):
        return Phrase(
            "Your time zone is now {zone}. Reminders that are already set keep theirs.", zone=zone
        )
    return Phrase(
        'Your time zone is {zone}. To change it, say, for example, "{example}".',
        zone=zone,
        example=_EXAMPLE,
    )


def _described(words: str, kept: Sequence[Kept], language: Language) -> list[Kept]:
    """The facts that hold every term and number of the words."""
    if exact := [one for one in kept if folded_words(one.fact.text) == folded_words(words)]:
        return exact

    def keys(text: str) -> set[str]:
        return {*language.terms(text), *re.findall(r"\d+", text)}

    def held(fact: Fact) -> set[str]:
        if fact.home_town:
            return keys(fact.text) | language.vocabulary.home
        return keys(fact.text).union(language.vocabulary.zone if fact.time_zone else ())

    wanted = keys(words)
    return [one for one in kept if wanted and wanted <= held(one.fact)]


def _chosen(which: str, kept: list[Kept], language: Language) -> list[Kept]:
    if which.lower() == "all":
        return kept
    if which.lower() == "last":
        return [one for one in kept if one.told == kept[0].told]
    if numbers := language.read_numbers(which):
        return [one for one in kept if one.number in numbers]
    return fitting if len(fitting := _described(which, kept, language)) == 1 else []


def _is_named_in(said: str, which: str, language: Language) -> bool:
    """Whether the person's own message points at these facts, and not only a model."""
    words = {"all" if w in language.vocabulary.everything else w for w in folded_words(said)}
    shares_a_term = not set(language.terms(which)).isdisjoint(language.terms(said))
    return shares_a_term or words.issuperset(folded_words(which))


class FactActions:
    """Each action returns its reply, for the caller to say. Changing nothing is a ToolError."""

    def __init__(self, facts: Facts) -> None:
        self._facts = facts

    def remember(self, context: ToolContext, text: str) -> str:
        language, text = context.language, " ".join(text.split())
        if len(text) > MAX_FACT_CHARS:
            raise ToolError(
                Phrase(
                    "Not remembered: a fact holds at most {most} characters.", most=MAX_FACT_CHARS
                )
            )
        if (statements := language.read_statements(text, is_town)) is None:
            raise ToolError(_UNKNOWN_ZONE)
        told = [Fact(s.text, s.home_town, s.time_zone, told_in=context.run_id) for s in statements]
        if not any(folded_words(fact.text) for fact in told):
            raise ToolError(Phrase("What should I remember?"))
        try:
            profile = self._facts.add(context.person, told)
        except MemoryFull as error:
            raise ToolError(Phrase("Not remembered. {reason}", reason=error.args[0])) from None
        kept = Phrase("I will remember {facts}.", facts=_quoted(told, language))
        return " ".join(map(language.say, [kept, _note_on_zone(told, profile)])).strip()

    def listed(self, context: ToolContext, most_chars: int | None = None) -> str:
        if not (kept := self._facts.of(context.person)):
            return _NONE_YET
        shown, room, say = [], most_chars or float("inf"), context.language.say
        for one in kept:
            if (room := room - len(one.fact.text)) < 0:
                break
            shown.append(one)
        more = Phrase("These are the latest of {count}: /memory lists all.", count=len(kept))
        footer = say(_REMOVING) if shown == kept else f"{say(more)} {say(_REMOVING)}"
        heading = say(Phrase("You asked me to remember:"))
        return "\n".join([heading, *_lines(shown, context.language), "", footer])

    def forget(self, context: ToolContext, which: str, said: str) -> str:
        """Unless the message names a fact, only one that was told in the turn before can go."""
        language, which = context.language, which.strip()
        means_that = which.lower() in {"that", *language.vocabulary.that}
        is_named = not means_that and _is_named_in(said, which, language)
        previous = None if is_named else self._facts.run_before(context.run_id)

        def choose(kept: list[Kept]) -> list[Kept]:
            if not is_named:
                kept = [one for one in kept if one.fact.told_in == previous]
            return kept if means_that else _chosen(which, kept, language)

        removed = self._facts.remove(context.person, (context.run_id, which.casefold()), choose)
        if removed is None:
            return Phrase("That is forgotten.")
        if len(removed) > _MOST_QUOTED:
            return Phrase("Forgotten: {count} facts.", count=len(removed))
        if removed:
            return Phrase("Forgotten: {facts}.", facts=_quoted([r.fact for r in removed], language))
        if not is_named:
            raise ToolError(_NOT_NAMED)
        if fitting := _described(which, self._facts.of(context.person), language):
            lines = "\n".join(_lines(fitting[:_MOST_OFFERED], language))
            raise ToolError(Phrase("{question}\n{facts}", question=_SEVERAL, facts=lines))
        raise ToolError(_NO_SUCH_FACT)
