"""Real people's spoken requests from MASSIVE, with its intents mapped to Sordino's labels."""

import json
import random
import re
from collections.abc import Iterator
from pathlib import Path

from adapters.embedding.classifier import NO_TOOL, OTHER
from adapters.embedding.training.example import ALSO, LANGUAGES, Example

# MASSIVE's intents. An intent that no line names has no label of that sort.
_TOOL_OF = {
    "weather_query": "get_weather",
    "datetime_query": "get_current_datetime",
    "datetime_convert": "get_current_datetime",
    "alarm_set": "set_reminder",
    "calendar_set": "add_event",
    "alarm_query": "list_reminders",
    "calendar_query": "list_events",
    "alarm_remove": "cancel_reminder",
    "calendar_remove": "cancel_event",
    "email_query": "search_mail",
    "email_sendemail": "send_mail",
    "qa_maths": "calculate",
    "news_query": "search_web",
    "qa_currency": "search_web",
    "qa_stock": "search_web",
}
# MASSIVE files reminders under the calendar.
_ABOUT_REMINDERS = {
    "add_event": "set_reminder",
    "list_events": "list_reminders",
    "cancel_event": "cancel_reminder",
}
_REMINDING = re.compile(
    "remind|remember|alarm|alert|notif|erinner|benachricht|weck|recu[eé]rd|recorda|av[ií]s|rappel"
    "|ricord|promemoria|herinner|melding|lembr|напом|уведом|оповест|будильн"
)
# By the start of an intent's name.
_KINDS_OF_INTENTS = {
    "small_talk": "general_greet",
    "writing": "general_joke",
    "general": "qa_ cooking_ datetime_ weather_ news_ recommendation_",
    "records": "alarm_query calendar_query email_query lists_query",
    "action": "alarm_set alarm_remove calendar_set calendar_remove audio_ iot_ play_ email_send "
    "email_add lists_create lists_remove social_post takeaway_order transport_taxi "
    "transport_ticket music_settings",
}
_PURPOSES_OF_INTENTS = {
    "weather": "weather_",
    "clock": "datetime_",
    "news": "news_",
    "markets": "qa_currency qa_stock",
    "sums": "qa_maths",
    "set_alert": "alarm_set calendar_set",
    "read_calendar": "alarm_query calendar_query",
    "drop_event": "alarm_remove calendar_remove",
    "home_control": "iot_",
    "play": "play_ audio_ music_settings",
    "edit_list": "lists_create lists_remove",
    "read_list": "lists_query",
    "send_message": "email_send social_post",
    "read_messages": "email_query",
    "travel_times": "transport_query transport_traffic",
    "get_ride": "transport_taxi transport_ticket",
    "order_food": "takeaway_order",
    OTHER: "general_ qa_ cooking_ recommendation_",
}
_FRAGMENTS = 120


def massive(folder: Path) -> Iterator[Example]:
    """It is all in lower case and has no punctuation, so half of it is given some."""
    for language in LANGUAGES:
        chance, fragments = random.Random(language), set[str]()
        for line in (folder / f"massive.{language}.jsonl").read_text("utf-8").splitlines():
            record = json.loads(line)
            text, intent = record["text"], record["intent"]
            fragments.update(_slots(text, record["slots"]))
            kind = _by_intent(_KINDS_OF_INTENTS, intent)
            purpose = _by_intent(_PURPOSES_OF_INTENTS, intent)
            # "Play it again" and "who sings this" are not whole, and nothing marks them.
            form = "" if intent.startswith(("audio", "music", "general_quirky")) else "whole"
            if chance.random() < 0.5:
                text = text.capitalize() + chance.choice(["", "." if kind == "action" else "?"])
            yield Example(text, language, _tool_of(intent, text), kind, form, purpose, intent)
        for text in chance.sample(sorted(fragments), _FRAGMENTS):
            text = f"{ALSO[language]} {text}{chance.choice(['', '?'])}"
            yield Example(text, language, NO_TOOL, "", "fragment", OTHER)


def _tool_of(intent: str, text: str) -> str:
    tool = _TOOL_OF.get(intent, NO_TOOL)
    return _ABOUT_REMINDERS.get(tool, tool) if _REMINDING.search(text.lower()) else tool


def _slots(text: str, slots: list[tuple[int, int, str]]) -> Iterator[str]:
    """Each date, place or name, with the short word before it: "in bremen"."""
    for start, end, label in slots:
        if label in ("date", "time", "timeofday", "place_name", "person", "relation", "food_type"):
            before = [word for word in text[:start].split()[-1:] if len(word) <= 4]
            yield " ".join([*before, text[start:end]])


def _by_intent(labels: dict[str, str], intent: str) -> str:
    return next((k for k, starts in labels.items() if intent.startswith(tuple(starts.split()))), "")
