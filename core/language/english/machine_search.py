"""Reads a search of the machine, such as "stopped redis containers", without a model."""

import re
from collections import defaultdict
from collections.abc import Iterable
from typing import Any

_KIND_WORDS = {"procs": "process", "programs": "process", "repos": "project"}
_STATUS_WORDS = dict.fromkeys(("up", "active", "started", "alive", "live"), "running")
_STATUS_WORDS |= dict.fromkeys(("down", "exited", "dead", "inactive", "off"), "stopped")
_STATUS_WORDS |= dict.fromkeys(("failed", "failing", "crashed", "errors"), "broken")
_STATUS_WORDS |= dict.fromkeys(("conflicts", "conflicting", "clashing"), "conflict")
_STATUS_WORDS |= {"dangling": "unused", "orphaned": "unused", "open": "listening"}
_OPPOSITES = {"running": "stopped", "stopped": "running"}
_OPPOSITES |= {"healthy": "unhealthy", "unhealthy": "healthy", "used": "unused", "use": "unused"}
_NEGATIONS = ("not", "no", "non", "except", "without", "excluding", "aren't", "isn't")
_FILLER = """
    a all an any anything are at belong belonging bound but by called can containing currently
    display do docker does everything expose exposed exposes exposing filter find for from get give
    has have having i in is it its just list listen listens look machine match matching me my named
    now of on only our please publish published publishes publishing related resources right search
    see show stuff tcp that the their them there things this those to udp use used uses using want
    what what's where which who whose with you
"""
_SKIPPED = frozenset(_FILLER.split())
_TOKEN = re.compile(r'"([^"]+)"|(\w[\w./:@\'-]*|,)')
_PORT = re.compile(r"(?:ports?:?|tcp[:/]|udp[:/])?([0-9]{1,5})(?:/(?:tcp|udp))?")
# The host in "127.0.0.1:80", "[::1]:80" or a URL. "postgres:17" is an image.
_ADDRESS = re.compile(
    r"(?:https?://[\w.-]+|(?:https?://)?(?:\[[\da-f:.]+\]|\b\d{1,3}(?:\.\d{1,3}){3}|\blocalhost))"
    r":(\d{1,5})\b(?:/\S*)?"
)


def read_search(query: str, kinds: Iterable[str], statuses: Iterable[str]) -> dict[str, Any]:
    """The fields of a filter plan that the words fill."""
    query = query.casefold().replace("’", "'").translate({8220: '"', 8221: '"'})
    tokens = _TOKEN.findall(_ADDRESS.sub(r" \1 ", query))
    words = [quoted or word.rstrip(".:'") for quoted, word in tokens]
    kind_words = {w: kind for kind in kinds for w in (kind, f"{kind}s", f"{kind}es")} | _KIND_WORDS
    status_words = {status: status for status in statuses} | _STATUS_WORDS
    plan: dict[str, Any] = defaultdict(list)
    is_negated, last_term = False, -1
    for index, word in enumerate(words):
        before, after = words[index - 1] if index else "", "".join(words[index + 1 : index + 2])
        is_plain = not tokens[index][0]
        if is_plain and word in _NEGATIONS:
            is_negated = True
        elif is_plain and is_negated and status_words.get(word, word) in _OPPOSITES:
            plan["statuses"].append(_OPPOSITES[status_words.get(word, word)])
            is_negated = False
        elif is_plain and (port := port_in(word)) and before != "pid":
            plan["ports"].append(port)
        elif is_plain and word in kind_words:
            # In "containers on port 80" and "containers in project shop" a value follows.
            announces = word in ("port", "ports") and any(
                map(port_in, words[index + 1 : index + 3])
            )
            if not (announces or (word == "project" and plan["resource_types"] and after)):
                plan["resource_types"].append(kind_words[word])
        elif is_plain and word in status_words:
            if not (word in ("listening", "running") and after in ("on", "at")):
                plan["statuses"].append(status_words[word])
        elif is_plain and (word in _SKIPPED or word in ("and", "or", ",", "pid")):
            continue
        elif is_negated:
            plan["excluded_terms"].append(word)
        else:
            if plan["terms"] and {"and", "or", ","} & set(words[last_term:index]):
                plan["match"] = "any"
            plan["terms"].append(word)
            last_term = index
    return {name: v if name == "match" else list(dict.fromkeys(v)) for name, v in plan.items()}


def port_in(word: str) -> int:
    """The port that a word names, or 0."""
    found = _PORT.fullmatch(word)
    return int(found[1]) if found and int(found[1]) < 2**16 else 0
