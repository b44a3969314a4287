"""The requests that a language reads without a model, and the replies that they may refer to."""

from enum import Enum, auto

from core.language.phrases import Phrase

REMINDER_HEADING = Phrase("Reminder: ")
"""How a reminder begins when it arrives. "Snooze" refers to what follows it."""
WHICH_PLACE = Phrase("Which one do you mean?")
"""It heads a list of places, and the next message may pick one."""
NUMBERING_TOOLS = frozenset({"set_reminder", "schedule_request", "change_reminder"})
"""Their results hold the number of the reminder that "that" then means."""


class Intent(Enum):
    """Each names the arguments that its reader returns."""

    REMIND = auto()
    """text, when."""
    SCHEDULE = auto()
    """request, when."""
    CHANGE_REMINDER = auto()
    """which, when, and perhaps text."""
    CANCEL_REMINDER = auto()
    """which: "all", numbers, or words of the reminder."""
    REMEMBER = auto()
    """fact. Also town, if the fact is only news of a move to what may not be a town at all."""
    FORGET = auto()
    """which: "all", "last", "that", a number, or words of the fact."""
    WEATHER = auto()
    """Any of place, day and units."""
    HEALTH = auto()
    """metric. The tool reads the period from the request."""
    CALCULATE = auto()
    """expression, in digits and signs."""
