"""How often the right tool is offered, among how many, and how often other talk gets none.

Usage: python -m tests.benchmarks.retrieval [--requests FILE...] [--bfcl PATH] [--held-back]

Every set is halved by a hash. Without --held-back this runs the halves that were tuned on.
"""

import argparse
import json
import time
import zlib
from collections import defaultdict
from pathlib import Path
from statistics import mean

from ruamel.yaml import YAML

from adapters.embedding.classifier import NO_TOOL, classifier
from adapters.embedding.training.threads import threads
from core.identity import Role
from core.language.ports import Previous
from core.tools.declaration import Reach, Tier, Tool
from tests.benchmarks.bfcl import all_tools, load_cases
from tests.understanding import UNDERSTANDING, WITHOUT_MODEL, picker

HERE = Path(__file__).parent
# By MASSIVE's groups and xSID's intents. The others are other talk.
EXPECTED = {
    "get_weather": "weather weather/find",
    "get_current_datetime": "datetime",
    "set_reminder": "reminder_set alarm_set alarm/set_alarm reminder/set_reminder",
    "list_reminders": "reminder_list reminder/show_reminders alarm/show_alarms",
    "cancel_reminder": "reminder_cancel alarm/cancel_alarm reminder/cancel_reminder",
    "change_reminder": "alarm/modify_alarm alarm/snooze_alarm",
    "calculate": "maths",
    "search_web": "news currency",
}
CHANGING = ("set_", "cancel_", "change_", "schedule_", "remember_", "forget_", "create_", "send_")


def declared(name, description="", takes=(), changes=False):
    schema = {"type": "object", "properties": {key: {"type": "string"} for key in takes}}
    policy = (Tier.OPEN, Reach.LOCAL, Role.GUEST)
    return Tool(name, description, schema, lambda *_: None, *policy, changes=changes)


def built_in():
    """Every built-in tool at once. The classifier knows them by name."""
    names = (name for name in classifier().labels["tool"] if name != NO_TOOL)
    return [declared(name, changes=name.startswith(CHANGING)) for name in names]


class Tally:
    def __init__(self, held_back, shows_misses):
        self.held_back, self.shows_misses, self.rows = held_back, shows_misses, defaultdict(list)

    def takes(self, key):
        return zlib.crc32(key.encode()) % 2 == self.held_back

    def add(self, row, is_right, text, got):
        self.rows[row].append((is_right, len(got) if isinstance(got, list) else None))
        if self.shows_misses and not is_right:
            print(f"  {row}: {text} -> {got}")

    def report(self):
        for row, results in sorted(self.rows.items()):
            right, counts = sum(r for r, _ in results), [c for _, c in results if c is not None]
            tools = f", {mean(counts):.2f} tools on average" if counts else ""
            print(f"{row}: {right}/{len(results)} = {right / len(results):.1%}{tools}")


def requests(path, understanding, tally):
    pick = picker(built_in(), understanding)
    tool_of = {label: tool for tool, labels in EXPECTED.items() for label in labels.split()}
    for record in map(json.loads, path.read_text("utf-8").splitlines()):
        # The translations of one sentence share a source, and so stay in one half.
        if not tally.takes(record["source"]):
            continue
        text, got = record["text"], pick(record["text"])
        where = f"{path.name}, {'English' if record['lang'] == 'en' else 'other languages'}"
        if tool := tool_of.get(record.get("group") or record["intent"]):
            tally.add(f"{where}, right tool offered", tool in got, f"{text} [{tool}]", got)
        else:
            tally.add(f"{where}, no tool for other talk", not got, text, got)
        meaning = understanding.read(text, Previous("Done.", request="What are my options here?"))
        tally.add(f"{path.name}, not taken for a follow-up", not meaning.is_follow_up, text, "")
        language = understanding.read(text).language
        tally.add(f"{path.name}, language", language == record["lang"], text, language)


def bfcl(path, understanding, tally):
    cases = load_cases(path)
    tools = all_tools(cases)
    pick = picker(tools, understanding)
    for case in cases:
        if case.expected and tally.takes(case.id):
            got = pick(case.question)
            row = f"BFCL, {len(tools)} tools, right tool offered"
            tally.add(
                row, case.expected.name in got, f"{case.question} [{case.expected.name}]", got
            )


def own_tools(understanding, tally):
    """An operator's tools beside all the built-in ones, known by their descriptions alone."""
    kinds = YAML(typ="safe").load(HERE / "kinds.yaml")
    others = [(k, t) for k, lines in kinds.items() for t in lines.splitlines() if tally.takes(t)]
    for kind, text in others:
        got = understanding.read(text).kind
        tally.add("kind of message", got == kind, f"{text} [{kind}]", got)
    for entries in YAML(typ="safe").load(HERE / "own_tools.yaml").values():
        asked = {name: entry.pop("requests").splitlines() for name, entry in entries.items()}
        tools = [declared(name, **entry) for name, entry in entries.items()]
        pick = picker([*tools, *built_in()], understanding)
        changing = {tool.name for tool in tools if tool.changes} - {"crm_lookup"}
        for name, text in ((n, t) for n, texts in asked.items() for t in texts if tally.takes(t)):
            got = pick(text)
            tally.add("own tools, right tool offered", name in got, f"{text} [{name}]", got)
            sure = pick(text, wanted=True)
            tally.add("own tools, right tool clearly asked for", name in sure, text, sure)
            if name not in changing:
                tally.add("own tools, no change for a question", not changing & {*got}, text, got)
        for _, text in others:
            got = [name for name in pick(text) if name in asked]
            tally.add("own tools, none for other talk", not got, text, got)
            sure = [name for name in pick(text, wanted=True) if name in asked]
            tally.add("own tools, none clearly asked for by other talk", not sure, text, sure)


def chats(understanding, tally):
    """The threads that the classifier was not trained on."""
    for one in (one for own in threads() if own.is_set_aside for one in own.messages):
        if not tally.takes(one.text):
            continue
        meaning = understanding.read(one.text, Previous("Done.", request=one.previous))
        kind = "own_affairs" if one.kind in ("records", "policy") else one.kind
        shown = f"{one.previous} / {one.text} [{kind}]"
        tally.add("chats, kind of message", meaning.kind == kind, shown, meaning.kind)
        if one.previous and one.kind != "small_talk":
            row = "new request taken as such" if one.link == "new" else "follow-up noticed"
            tally.add(f"chats, {row}", meaning.is_follow_up == (one.link != "new"), shown, "")


def small_talk(understanding, tally):
    pick = picker(built_in(), understanding)
    for text in filter(tally.takes, (HERE / "small_talk.txt").read_text("utf-8").splitlines()):
        tally.add("small talk, no tool", not (got := pick(text)), text, got)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--requests", type=Path, nargs="*", default=(), help="MASSIVE or xSID")
    parser.add_argument("--bfcl", type=Path, help="bfcl.jsonl, or its folder")
    parser.add_argument("--held-back", action="store_true")
    parser.add_argument("--misses", action="store_true", help="list them; not with --held-back")
    parser.add_argument("--no-model", action="store_true", help="as if it could not be fetched")
    options = parser.parse_args()
    understanding = WITHOUT_MODEL if options.no_model else UNDERSTANDING
    tally, began = (
        Tally(options.held_back, options.misses and not options.held_back),
        time.process_time(),
    )
    for path in options.requests:
        requests(path, understanding, tally)
    if options.bfcl:
        bfcl(options.bfcl, understanding, tally)
    own_tools(understanding, tally)
    chats(understanding, tally)
    small_talk(understanding, tally)
    tally.report()
    print(f"{time.process_time() - began:.0f} s of CPU")


if __name__ == "__main__":
    main()
