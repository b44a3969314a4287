"""The classifier's training sentences: a sample of MASSIVE, and model-written ones."""

import json
import random
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from ruamel.yaml import YAML

from adapters.embedding.classifier import NO_TOOL, OTHER

LANGUAGES = ("en", "de", "es", "fr", "it", "nl", "pt", "ru")
_TEXT = Path(__file__).with_name("text")
_TOOL = re.compile(r"[a-z ]{1,25}: [A-Z].*\.")
_TOOLKITS = Path(__file__).parents[2] / "toolkits"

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
# Requests under these purposes suit the built-in tools as well as an operator's.
_PURPOSES_OF_BUILT_INS = {
    "send_message",
    "read_messages",
    "set_alert",
    "read_calendar",
    "drop_event",
}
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
# The other tools read the user's records.
_KINDS_OF_TOOLS = {
    "general": "get_weather get_current_datetime calculate calculate_date search_web read_page "
    "get_radar",
    "action": "set_reminder schedule_request cancel_reminder change_reminder remember_fact "
    "forget_fact send_telegram set_watch cancel_watch "
    "add_event move_event cancel_event "
    "send_mail create_note save_conversation_summary import_documents "
    "container_restart prepare_project stack_switch stack_readiness_request_access",
}
_MOST_FOR_A_TOOL, _MOST_OF_OTHERS = 200, 25
_FRAGMENTS = 120
_MORE_OF = {"general_quirky": 200, "qa_factoid": 120, "qa_definition": 70, "play_music": 60}
# They would drown the other tools of their toolkits.
_FEWER_OF = {"email_query": 60, "email_sendemail": 60, "calendar_query": 100}
_ALSO = dict(zip(LANGUAGES, ("and", "und", "y", "et", "e", "en", "e", "а"), strict=True))
_POLITE = {
    "en": ("Hi, ", "hello ", "Thanks. ", " please", ", thanks"),
    "de": ("Hallo, ", "guten Tag ", "Danke. ", " bitte", ", danke"),
    "es": ("Hola, ", "buenas ", "Gracias. ", " por favor", ", gracias"),
    "fr": ("Bonjour, ", "salut ", "Merci. ", " svp", ", merci"),
    "it": ("Ciao, ", "buongiorno ", "Grazie. ", " per favore", ", grazie"),
    "nl": ("Hoi, ", "goedemiddag ", "Bedankt. ", " alsjeblieft", ", bedankt"),
    "pt": ("Olá, ", "bom dia ", "Obrigado. ", " por favor", ", obrigada"),
    "ru": ("Привет, ", "здравствуйте ", "Спасибо. ", " пожалуйста", ", спасибо"),
}


@dataclass(frozen=True)
class Example:
    """An empty label is unknown, and teaches nothing."""

    text: str
    language: str
    tool: str = ""
    kind: str = ""
    form: str = "whole"
    purpose: str = ""
    intent: str = ""
    """MASSIVE's, for one of its whole sentences."""


def massive(folder: Path) -> Iterator[Example]:
    """It is all in lower case and has no punctuation, so half of it is given some."""
    for language in LANGUAGES:
        texts = defaultdict(list)
        fragments: set[str] = set()
        for line in (folder / f"massive.{language}.jsonl").read_text("utf-8").splitlines():
            record = json.loads(line)
            texts[record["intent"]].append(record["text"])
            fragments.update(_slots(record["text"], record["slots"]))
        chance = random.Random(language)
        for text in chance.sample(sorted(fragments), _FRAGMENTS):
            text = f"{_ALSO[language]} {text}{chance.choice(['', '?'])}"
            yield Example(text, language, NO_TOOL, "", "fragment", OTHER)
        for intent, own in texts.items():
            chance = random.Random(f"{language} {intent}")
            chance.shuffle(own)
            most = _MOST_FOR_A_TOOL if intent in _TOOL_OF else _MORE_OF.get(intent, _MOST_OF_OTHERS)
            most = _FEWER_OF.get(intent, most)
            kind = _by_intent(_KINDS_OF_INTENTS, intent)
            purpose = _by_intent(_PURPOSES_OF_INTENTS, intent)
            # "Play it again" and "who sings this" are not whole, and nothing marks them.
            form = "" if intent.startswith(("audio", "music", "general_quirky")) else "whole"
            for text in own[: most * 2 if language == "en" else most]:
                if chance.random() < 0.5:
                    text = text.capitalize() + chance.choice(["", "." if kind == "action" else "?"])
                yield Example(text, language, _tool_of(intent, text), kind, form, purpose, intent)


def _tool_of(intent: str, text: str) -> str:
    tool = _TOOL_OF.get(intent, NO_TOOL)
    return _ABOUT_REMINDERS.get(tool, tool) if _REMINDING.search(text.lower()) else tool


def _slots(text: str, slots: list[tuple[int, int, str]]) -> Iterator[str]:
    """Each date, place or name, with the short word before it: "in bremen"."""
    for start, end, label in slots:
        if label in ("date", "time", "timeofday", "place_name", "person", "relation", "food_type"):
            before = [word for word in text[:start].split()[-1:] if len(word) <= 4]
            yield " ".join([*before, text[start:end]])


def written() -> Iterator[Example]:
    """Each sentence as it stands, mistyped, with a polite word, and among other words."""
    remarks = defaultdict(list)
    for example in other_talk():
        if example.kind == "remark":
            remarks[example.language].append(example.text)
    for example in (*other_talk(), *_for_purposes(), *_for_tools()):
        chance = random.Random(text := example.text)
        yield example
        yield replace(example, text=_mistyped(example.text, chance))
        # Or "again" would become "thanks again", which is small talk.
        if example.kind != "small_talk" and " " in text:
            word = chance.choice(_POLITE[example.language or "en"])
            parts = (
                (word, example.text) if word.endswith(" ") else (example.text.rstrip("?."), word)
            )
            yield replace(example, text="".join(parts))
        if example.form == "whole" and example.kind != "small_talk" and chance.random() < 0.5:
            language = example.language or "en"
            around = ". ".join(chance.sample(remarks[language], chance.randint(1, 3)))
            texts = [f"{around}. {text}", f"{text}, {around}", f"{_ALSO[language]} {text}"]
            yield replace(example, text=chance.choice(texts))


def tool_examples() -> Iterator[tuple[str, str, str]]:
    """The tool, language and text of each line of the toolkits' examples.yaml."""
    for path in sorted(_TOOLKITS.glob("*/examples.yaml")):
        for tool, languages in YAML(typ="safe").load(path).items():
            for language, lines in languages.items():
                yield from ((tool, language, line) for line in lines.splitlines() if line)


def _for_tools() -> Iterator[Example]:
    kinds = {tool: kind for kind, tools in _KINDS_OF_TOOLS.items() for tool in tools.split()}
    for tool, language, text in tool_examples():
        # Without a mailbox, "draft a mail" asks for a text.
        kind = "" if tool in (NO_TOOL, "draft_mail") else kinds.get(tool, "records")
        yield Example(text, language, tool, kind)


def other_talk() -> Iterator[Example]:
    """A heading is "# FORM", "# KIND [TOOL]" or "# refers KIND [TOOL]"."""
    for language in LANGUAGES:
        for heading, line in _lines(language):
            match heading:
                case ["fragment"]:
                    yield Example(line, language, NO_TOOL, "", "fragment", OTHER)
                case ["yes"]:
                    yield Example(line, language, NO_TOOL, "small_talk", "yes", OTHER)
                case ["refers", kind, *tool]:
                    yield Example(line, language, "".join(tool), kind, "refers")
                case [kind, tool]:
                    yield Example(line, language, tool, kind)
                case [kind]:
                    purpose = "" if kind in ("records", "action") else OTHER
                    yield Example(line, language, NO_TOOL, kind, "whole", purpose)


def _for_purposes() -> Iterator[Example]:
    """Under "# KIND PURPOSE" stand tools, as "name: description", and requests for such a tool."""
    for (kind, purpose), line in _lines("purposes"):
        is_tool = bool(_TOOL.fullmatch(line))
        tool = "" if is_tool or purpose in _PURPOSES_OF_BUILT_INS else NO_TOOL
        example = Example(line, "", tool, kind, "whole", purpose)
        yield example
        if is_tool:
            yield replace(example, text=line.partition(": ")[2])


def _lines(name: str) -> Iterator[tuple[list[str], str]]:
    """Each line of a text file, with the words of its heading."""
    for section in f"\n{(_TEXT / f'{name}.txt').read_text('utf-8')}".split("\n# ")[1:]:
        heading, *lines = section.splitlines()
        yield from ((heading.split(), line) for line in lines if line)


def _by_intent(labels: dict[str, str], intent: str) -> str:
    return next((k for k, starts in labels.items() if intent.startswith(tuple(starts.split()))), "")


def _mistyped(text: str, chance: random.Random) -> str:
    text = text.capitalize() + chance.choice(".?") if text.islower() else text.lower().rstrip("?.!")
    if len(text) < 12 or chance.random() < 0.3:
        return text
    at = chance.randrange(1, len(text) - 2)
    return text[:at] + chance.choice([text[at + 1], text[at + 1] + text[at]]) + text[at + 2 :]
