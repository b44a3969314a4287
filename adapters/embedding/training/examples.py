"""The classifier's training sentences: a sample of MASSIVE, and model-written ones."""

import json
import random
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from ruamel.yaml import YAML

from adapters.embedding.classifier import NO_TOOL

LANGUAGES = ("en", "de", "es", "fr", "it", "nl", "pt", "ru")
_TEXT = Path(__file__).with_name("text")
_TOOLKITS = Path(__file__).parents[2] / "toolkits"

# MASSIVE's intents. An intent that no line names has no label of that sort.
_TOOL_OF = {
    "weather_query": "get_weather",
    "datetime_query": "get_current_datetime",
    "datetime_convert": "get_current_datetime",
    "alarm_set": "set_reminder",
    "calendar_set": "set_reminder",
    "alarm_query": "list_reminders",
    "calendar_query": "list_reminders",
    "alarm_remove": "cancel_reminder",
    "calendar_remove": "cancel_reminder",
    "qa_maths": "calculate",
    "news_query": "search_web",
    "qa_currency": "search_web",
    "qa_stock": "search_web",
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
# The other tools read the user's records.
_KINDS_OF_TOOLS = {
    "general": "get_weather get_current_datetime calculate calculate_date search_web read_page "
    "get_radar",
    "action": "set_reminder schedule_request cancel_reminder change_reminder remember_fact "
    "forget_fact send_telegram create_note save_conversation_summary import_documents "
    "container_restart prepare_project stack_switch stack_readiness_request_access",
}
_MOST_FOR_A_TOOL, _MOST_OF_OTHERS = 200, 25
_MORE_OF = {"general_quirky": 200, "qa_factoid": 120, "qa_definition": 70, "play_music": 60}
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
    intent: str = ""
    """MASSIVE's, and so empty for a model-written sentence."""


def massive(folder: Path) -> Iterator[Example]:
    """It is all in lower case and has no punctuation, so half of it is given some."""
    for language in LANGUAGES:
        texts = defaultdict(list)
        for line in (folder / f"massive.{language}.jsonl").read_text("utf-8").splitlines():
            record = json.loads(line)
            texts[record["intent"]].append(record["text"])
        for intent, own in texts.items():
            chance = random.Random(f"{language} {intent}")
            chance.shuffle(own)
            most = _MOST_FOR_A_TOOL if intent in _TOOL_OF else _MORE_OF.get(intent, _MOST_OF_OTHERS)
            starts = _KINDS_OF_INTENTS.items()
            kind = next((k for k, names in starts if intent.startswith(tuple(names.split()))), "")
            # "Play it again" and "who sings this" are not whole, and nothing marks them.
            form = "" if intent.startswith(("audio", "music", "general_quirky")) else "whole"
            for text in own[: most * 2 if language == "en" else most]:
                if chance.random() < 0.5:
                    text = text.capitalize() + chance.choice(["", "." if kind == "action" else "?"])
                yield Example(text, language, _TOOL_OF.get(intent, NO_TOOL), kind, form, intent)


def written() -> Iterator[Example]:
    """Each sentence as it stands, mistyped, and with a polite word."""
    for example in (*_other_talk(), *_for_tools()):
        chance = random.Random(example.text)
        yield example
        yield replace(example, text=_mistyped(example.text, chance))
        if example.kind != "small_talk" and example.form != "yes":
            word = chance.choice(_POLITE[example.language])
            parts = (
                (word, example.text) if word.endswith(" ") else (example.text.rstrip("?."), word)
            )
            yield replace(example, text="".join(parts))


def tool_examples() -> Iterator[tuple[str, str, str]]:
    """The tool, language and text of each line of the toolkits' examples.yaml."""
    for path in sorted(_TOOLKITS.glob("*/examples.yaml")):
        for tool, languages in YAML(typ="safe").load(path).items():
            for language, lines in languages.items():
                yield from ((tool, language, line) for line in lines.splitlines() if line)


def _for_tools() -> Iterator[Example]:
    kinds = {tool: kind for kind, tools in _KINDS_OF_TOOLS.items() for tool in tools.split()}
    for tool, language, text in tool_examples():
        yield Example(text, language, tool, "" if tool == NO_TOOL else kinds.get(tool, "records"))


def _other_talk() -> Iterator[Example]:
    """A heading is "# KIND", "# FORM", "# refers KIND" or "# refers KIND TOOL"."""
    for language in LANGUAGES:
        for section in f"\n{(_TEXT / f'{language}.txt').read_text('utf-8')}".split("\n# ")[1:]:
            heading, *lines = section.splitlines()
            match heading.split():
                case ["fragment"]:
                    labels = ("", "", "fragment")
                case ["yes"]:
                    labels = (NO_TOOL, "small_talk", "yes")
                case ["refers", kind, *tool]:
                    labels = ("".join(tool), kind, "refers")
                case _:
                    labels = (NO_TOOL, heading, "whole")
            yield from (Example(line, language, *labels) for line in lines if line)


def _mistyped(text: str, chance: random.Random) -> str:
    text = text.capitalize() + chance.choice(".?") if text.islower() else text.lower().rstrip("?.!")
    if len(text) < 12 or chance.random() < 0.3:
        return text
    at = chance.randrange(1, len(text) - 2)
    return text[:at] + chance.choice([text[at + 1], text[at + 1] + text[at]]) + text[at + 2 :]
