"""How people ask about their health figures."""

from core.routing.rules import Rule

# Bare "steps", "sleep", "weight" and "health" are as often about recipes, laptops and servers.
KEYWORDS = (
    *("heart rate", "heartrate", "heartbeat rate", "resting hr", "rhr", "hrv", "my hr", "my bpm"),
    *("my pulse", "resting pulse", "average pulse", "my heart beat", "my heartbeat"),
    *("step count", "my steps", "daily steps", "average steps", "steps per day", "steps a day"),
    *("steps did i", "steps have i", "steps do i take", "steps do i walk", "steps i took"),
    *("steps today", "steps yesterday", "steps last", "steps this week", "steps this month"),
    *("did i walk", "have i walked", "have i been walking", "how active"),
    *("my sleep", "did i sleep", "do i sleep", "have i slept", "am i sleeping", "i been sleeping"),
    *("much sleep", "hours of sleep", "enough sleep", "average sleep", "sleep data", "sleep trend"),
    *("sleep last", "sleep this week", "sleep duration", "was i asleep"),
    *("my weight", "i weigh", "body weight", "weight trend", "i lost weight", "i lose weight"),
    *("i gained weight", "weight did i", "weight have i", "i put on weight", "i losing weight"),
    *("health data", "my health", "my fitness", "my garmin", "apple health", "my apple watch"),
)

_NAMES = {
    "resting_heart_rate": ("resting heart rate", "resting pulse"),
    "heart_rate": ("heart rate",),
    "hrv": ("hrv", "heart rate variability"),
    "steps": ("step count",),
    "sleep": ("sleep",),
    "weight": ("weight",),
}
_OPENINGS = ("what was my", "what was my average", "how was my", "show my")
_QUESTIONS = {
    "steps": ("how many steps did i take", "how many steps did i walk"),
    "sleep": ("how did i sleep", "how much did i sleep", "how long did i sleep"),
}
_PERIODS = (
    "today",
    "yesterday",
    "last night",
    "last week",
    "this week",
    "last month",
    "this month",
)


def _rule(metric: str) -> Rule:
    """The tool reads the period from the request itself."""
    asked = [f"{opening} {name}" for opening in _OPENINGS for name in _NAMES[metric]]
    asked += _QUESTIONS.get(metric, ())
    phrases = [f"{question} {period}" for question in asked for period in _PERIODS]
    phrases += [f"{now} {name}" for now in ("what is my", "what's my") for name in _NAMES[metric]]
    return Rule(tuple(phrases), arguments={"metric": metric}, reply="{summary}")


RULES = tuple(map(_rule, _NAMES))
