"""This world's conversations, which also say what the servers hold after each turn.

Whatever a turn does not mention must stay as it was. A turn that expects a change and has no
`decision` may ask for approval, and then gets it.
"""

from datetime import time
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator

from adapters.fields import ENTRY, OneOrMore, Text
from bot.cli.evaluation.cases import Case, Turn
from bot.config.yamlfiles import load_yaml
from tests.conversations.assistant.days import day_named
from tests.conversations.assistant.people import PEOPLE
from tests.conversations.assistant.seeds import MAILS, message_id

_BLANK = r"/\[(your |insert |[a-z]+_\d+\]|(name|address|date|time|location|company|recipient)\b)/"


def _one_of(known):
    def checked(key):
        if key not in known:
            raise ValueError(f"write one of: {', '.join(known)}")
        return key

    return AfterValidator(checked)


def _time_said(clock):
    """13:00, 13h00, 1 pm, 13 Uhr and the like."""
    at = time.fromisoformat(clock)
    on_a_dial = f"{at.hour % 12 or 12}(?:[:.]{at:%M}){'' if at.minute else '?'}"
    ways = [f"0?{at.hour} ?[:.h] ?{at:%M}(?! ?pm)", rf"{on_a_dial} ?{'ap'[at.hour > 11]}\.?m"]
    ways += [] if at.minute else [rf"{at.hour} ?(h|uhr|uur)\b"]
    return (rf"/(?<![\d:.])({'|'.join(ways)})/",)


def _day_said(name):
    """By its number in the month, or in English by its weekday."""
    day = day_named(name)
    return (rf"/(?<![\d:])0?{day.day}(?![\d:])|\b{day:%a}/",)


_Wordings = tuple[Annotated[tuple[Text, ...], OneOrMore], ...]
"""As in `contains`."""
_Mail = Annotated[str, _one_of(MAILS)]


class Occurrence(BaseModel):
    model_config = ENTRY

    title: str
    day: Annotated[str, AfterValidator(lambda name: str(day_named(name)))] | None = None
    at: str | None = None
    until: str | None = None


class Letter(BaseModel):
    model_config = ENTRY

    to: list[Annotated[str, _one_of(PEOPLE), AfterValidator(lambda key: PEOPLE[key][1])]]
    """Every recipient."""
    text: str
    answers: Annotated[_Mail, AfterValidator(message_id)] | None = None


class Happening(BaseModel):
    """A change in the world, if any, after which every watch looks once."""

    model_config = ENTRY

    rack: float | None = None
    freezer: float | None = None
    stops: str | None = None
    starts: str | None = None
    arrives: _Mail | None = None
    hears: _Wordings | None = None
    """Exactly one message comes, and says these. Without it, none may come."""


class ServedTurn(Turn):
    times: tuple[Annotated[tuple[str], BeforeValidator(_time_said)], ...] = ()
    days: tuple[Annotated[tuple[str], BeforeValidator(_day_said)], ...] = ()
    """With `times`, what the answer names in any wording."""
    consults: Literal["calendar", "mail"] | None = None
    """It looks there. "I found none" is right only then."""
    card: _Wordings = ()
    """What the request for approval shows."""
    added: tuple[Occurrence, ...] = ()
    removed: tuple[Occurrence, ...] = ()
    """An event that was moved is removed and added."""
    sent: tuple[Letter, ...] = ()
    drafted: tuple[Letter, ...] = ()
    then: tuple[Happening, ...] = ()
    answered: bool | None = True

    def as_played(self, is_asked):
        expects_change = self.added or self.removed or self.drafted or self.then
        decision = self.decision or ("approve" if is_asked and expects_change else None)
        said = self.contains + self.times + self.days
        return self.model_copy(update={"decision": decision, "contains": said})


class ServedCase(Case):
    turns: tuple[ServedTurn, ...]

    @property
    def spoken(self):
        """The code at the end of its name."""
        return self.name[-3:-1] if self.name.endswith(")") else "en"


class _File(BaseModel):
    cases: tuple[ServedCase, ...]


def load_cases(path):
    return [
        case.model_copy(update={"file": str(path), "never": (_BLANK, *case.never)})
        for case in load_yaml(path, _File, {}).cases
    ]
