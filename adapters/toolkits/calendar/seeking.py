"""Whether a question seeks one event or an overview, where a model has not said which."""

from adapters.toolkits.calendar.asked import MAX_CHARS
from adapters.toolkits.calendar.titles import topic
from adapters.toolkits.likeness import Embed
from adapters.toolkits.sender import said
from core.errors import SordinoError
from core.tools.context import ToolContext

# Model-written. Both sides of a pair share their form, so that only the subject sets them apart.
_PAIRS = (
    ("When is my next appointment?", "When is my next massage?"),
    ("When is my first meeting?", "When is my interview?"),
    ("What time do I have to be there?", "What time is the concert?"),
    ("Where do I have to be?", "Where is the wedding?"),
    ("When am I busy?", "When am I seeing the lawyer?"),
    ("Do I have anything coming up?", "Do I have a vaccination coming up?"),
    ("What is in my calendar?", "Is the car wash in my calendar?"),
    ("Check my schedule.", "Check when my exam is."),
    ("Show me my appointments.", "Show me my dentist appointment."),
    ("What have I got planned?", "Have I got a dinner with Sam planned?"),
    ("What is happening?", "When is the move happening?"),
    ("Which events are next?", "Which day is Tom's birthday?"),
)
# Rather an overview too many than a "not found" for somebody who asked for one.
_LEAST_LEANING = -0.03


def seeks_one_event(context: ToolContext, embed: Embed | None) -> bool:
    """False when unsure, and without the sentence model."""
    message = said(context)[:MAX_CHARS]
    if not (embed and topic(context.language.split_stretches(message)[0])):
        return False
    try:
        rows = embed([message, *(question for pair in _PAIRS for question in pair)])
    except SordinoError:
        return False
    asked, overviews, single = rows[0], rows[1::2], rows[2::2]
    return bool((single - overviews).mean(axis=0) @ asked > _LEAST_LEANING)
