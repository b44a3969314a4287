"""The classifier's model-written training sentences."""

import random
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from ruamel.yaml import YAML

from adapters.embedding.classifier import NO_TOOL, OTHER
from adapters.embedding.training.example import ALSO, LANGUAGES, Example
from adapters.embedding.training.threads import alone, threads

_TEXT = Path(__file__).with_name("text")
_TOOL = re.compile(r"[a-z ]{1,25}: [A-Z].*\.")
_TOOLKITS = Path(__file__).parents[2] / "toolkits"

# Requests under these purposes suit the built-in tools as well as an operator's.
_PURPOSES_OF_BUILT_INS = {
    "send_message",
    "read_messages",
    "set_alert",
    "read_calendar",
    "drop_event",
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


def written() -> Iterator[Example]:
    """Each sentence as it stands, mistyped, with a polite word, and among other words."""
    remarks = defaultdict(list)
    for example in other_talk():
        if example.kind == "remark":
            remarks[example.language].append(example.text)
    chatted = (alone(one) for own in threads() if not own.is_set_aside for one in own.messages)
    for example in (*other_talk(), *_for_purposes(), *_for_tools(), *chatted):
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
            texts = [f"{around}. {text}", f"{text}, {around}", f"{ALSO[language]} {text}"]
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
    files = sorted(_TEXT.glob("purposes*.txt"))
    for (kind, purpose), line in (one for file in files for one in _lines(file.stem)):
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


def _mistyped(text: str, chance: random.Random) -> str:
    text = text.capitalize() + chance.choice(".?") if text.islower() else text.lower().rstrip("?.!")
    if len(text) < 12 or chance.random() < 0.3:
        return text
    at = chance.randrange(1, len(text) - 2)
    return text[:at] + chance.choice([text[at + 1], text[at + 1] + text[at]]) + text[at + 2 :]
