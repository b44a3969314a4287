"""Puts Phrases together as short Markdown. The whole is a Phrase too, and is worded at once."""

from collections.abc import Iterable, Mapping, Sequence

from core.language.phrases import Phrase
from core.tools.declaration import ToolError

MOST_LINES = 30
MOST_NAMES = 12

_STATES = {
    state.id: state
    for state in (
        *(Phrase("running"), Phrase("stopped"), Phrase("restarting"), Phrase("paused")),
        *(Phrase("created"), Phrase("healthy"), Phrase("unhealthy"), Phrase("starting")),
        *(Phrase("used"), Phrase("unused"), Phrase("listening"), Phrase("declared")),
    )
} | {"missing": Phrase("no containers"), "conflict": Phrase("in conflict")}


def state_in_words(state: str) -> str:
    """For a state of Docker's or of the graph's."""
    return _STATES.get(state, state)


def clipped(text: str, most: int) -> str:
    """On one line. It ends between words: half of a value would be recognised by nothing."""
    text = " ".join(text.split())
    return text if len(text) <= most else f"{text[: most + 1].rpartition(' ')[0]}…"


def code(name: object) -> str:
    """Anyone can name a process, so a name must not be read as Markdown."""
    return f"`{' '.join(str(name).replace('`', ' ').split())[:400] or '?'}`"


def glued(gap: str, *parts: object) -> str:
    """The parts that are not empty. Unlike ``str.join``, it keeps the Phrases among them."""
    values = {f"part{index}": part for index, part in enumerate(parts) if part}
    return Phrase(gap.join(f"{{{name}}}" for name in values), **values) if values else ""


def joined(words: Iterable[str], most: int = MOST_NAMES) -> str:
    distinct = list(dict.fromkeys(words))
    return glued(" ", glued(", ", *distinct[:most]), _rest(distinct, most))


def labelled(label: str, *parts: object) -> str:
    """As in "`db`: running, 5432"."""
    return glued(": ", label, glued(", ", *parts))


def bullets(heading: str, lines: Sequence[str], most: int = MOST_LINES) -> str:
    return glued("\n- ", heading, *lines[:most], _rest(lines, most))


def card(heading: str, facts: Mapping[str, object]) -> str:
    """A line for each fact that has a value."""
    return bullets(heading, [labelled(label, value) for label, value in facts.items() if value])


def numbered(heading: str, lines: Sequence[str], most: int | None = None) -> str:
    steps = (glued(". ", number, line) for number, line in enumerate(lines[:most], 1))
    return glued("\n", heading, *steps, most and _rest(lines, most))


def _rest(all_of_them: Sequence[str], shown: int) -> str:
    left = len(all_of_them) - shown
    return Phrase("and {count} more", count=left) if left > 0 else ""


def size(count: int) -> str:
    return f"{count / 10**9:.1f} GB" if count >= 10**9 else f"{count / 10**6:.0f} MB"


def cause_of(error: Exception) -> str:
    if isinstance(error, ToolError):
        return error.message
    cause = getattr(error, "strerror", None) or type(error).__name__
    return Phrase("It failed: {cause}.", cause=cause)
