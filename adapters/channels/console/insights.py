"""The routes of the console's insights: the figures, the missed questions, and the FAQ."""

import csv
import io
from asyncio import to_thread
from collections import defaultdict
from collections.abc import Callable
from dataclasses import asdict
from functools import partial
from typing import Annotated

from aiohttp import web
from pydantic import AfterValidator, Field

from adapters.channels.http import read_body
from adapters.channels.http_error import HttpError
from adapters.channels.payloads import Line, P, Payload, Period, validated
from adapters.spreadsheets import as_text
from adapters.store.database import Database
from adapters.store.insights.answers import Answers, FaqEntry, NotSaved
from adapters.store.insights.missed import LONGEST_QUESTION, MOST_WORDINGS, settle
from adapters.store.insights.report import insights
from core.approvals import Decider
from core.identity import Audience
from core.jsontypes import Json, JsonObject, well_formed
from core.privacy.words import fold

LONGEST_ANSWER = 4000
MOST_LISTED = 100


def _filled(text: str) -> str:
    if not text.strip():
        raise ValueError("must not be empty")
    return well_formed(text.strip())


_Key = Annotated[str, Field(pattern=r"^[0-9A-Za-z_-]{1,64}$")]
_Question = Annotated[Line, Field(max_length=LONGEST_QUESTION), AfterValidator(_filled)]


class Named(Payload):
    id: _Key


class Search(Payload):
    search: Annotated[Line, Field(max_length=LONGEST_QUESTION)] = ""


class Export(Payload):
    audience: Audience


class Settling(Payload):
    wordings: list[_Key] = Field([], max_length=MOST_WORDINGS)
    """The ids of the missed wordings that leave the list."""


class Teaching(Settling):
    questions: list[_Question] = Field([], max_length=MOST_WORDINGS)


class Attaching(Teaching):
    entry: str
    """The question of the FAQ's entry that they are attached to."""


class Writing(Teaching, Named):
    """The page chooses the id, so that saving twice makes one entry."""

    question: _Question
    answer: Annotated[str, Field(max_length=LONGEST_ANSWER), AfterValidator(_filled)]
    audience: Audience = Audience.GUESTS


class InsightRoutes:
    def __init__(self, database: Database) -> None:
        self._database, self._answers = database, Answers(database)
        self.answers = {
            ("GET", "insights"): partial(_serve, Period, self._insights),
            ("POST", "insights/dismiss"): partial(_serve, Settling, self._dismiss),
            ("GET", "faq"): partial(_serve, Search, self._entries),
            ("GET", "faq/export"): partial(_serve, Export, self._export),
            ("POST", "faq/write"): partial(_serve, Writing, self._write),
            ("POST", "faq/delete"): partial(_serve, Named, self._delete),
            ("POST", "faq/attach"): partial(_serve, Attaching, self._attach),
            ("POST", "faq/detach"): partial(_serve, Named, self._detach),
        }

    def _insights(self, period: Period) -> JsonObject:
        return insights(self._database, period.days)

    def _entries(self, query: Search) -> JsonObject:
        """``orphans`` were attached to an entry of a file that no longer has it."""
        entries, taught = self._answers.entries(), defaultdict[str, list[JsonObject]](list)
        for key, lesson in self._answers.lessons().items():
            taught[lesson.entry].append({"id": key} | asdict(lesson))
        words = fold(query.search).split()
        found = [e for e in entries if not words or _holds(f"{e.question} {e.answer}", words)]
        gone = taught.keys() - {entry.question for entry in entries}
        return {
            "entries": [asdict(e) | {"taught": taught[e.question]} for e in found[:MOST_LISTED]],
            "total": len(found),
            "written_for": sorted({entry.audience for entry in entries if entry.id}),
            "orphans": [lesson for entry in sorted(gone) for lesson in taught[entry]],
        }

    def _export(self, query: Export) -> JsonObject:
        """One audience at a time, since a file is added for one."""
        taught = defaultdict[str, list[str]](list)
        for lesson in self._answers.lessons().values():
            taught[lesson.entry].append(lesson.question)
        writer = csv.writer(file := io.StringIO(), quoting=csv.QUOTE_ALL)
        writer.writerow(["Question", "Answer", "Also asked as"])
        for entry in reversed(self._answers.entries()):
            if entry.id and entry.audience == query.audience:
                cells = (entry.question, entry.answer, "\n".join(taught[entry.question]))
                writer.writerow(map(as_text, cells))
        # The mark makes Excel read it as UTF-8.
        return {"name": f"faq-for-{query.audience}.csv", "text": f"\ufeff{file.getvalue()}"}

    def _write(self, call: Writing) -> JsonObject:
        self._answers.write(FaqEntry(call.id, call.question, call.answer, call.audience))
        if call.questions:
            self._answers.attach(call.question, call.questions)
        return self._settle(call)

    def _attach(self, call: Attaching) -> JsonObject:
        self._answers.attach(call.entry, call.questions)
        return self._settle(call)

    def _dismiss(self, call: Settling) -> JsonObject:
        return self._settle(call, with_groups=True)

    def _settle(self, call: Settling, *, with_groups: bool = False) -> JsonObject:
        """Grouping can err, so an answer settles only the wordings that the owner has chosen."""
        with self._database.write() as connection:
            settle(connection, call.wordings, with_groups=with_groups)
        return {"done": True}

    def _delete(self, call: Named) -> JsonObject:
        self._answers.remove(call.id)
        return {"done": True}

    def _detach(self, call: Named) -> JsonObject:
        self._answers.detach(call.id)
        return {"done": True}


async def _serve(
    shape: type[P], work: Callable[[P], JsonObject], request: web.Request, _operator: Decider
) -> Json:
    is_get = request.method == "GET"
    call = validated(shape, dict(request.query)) if is_get else await read_body(request, shape)
    try:
        return await to_thread(work, call)
    except NotSaved as refusal:
        raise HttpError(409, "not_saved", str(refusal)) from None


def _holds(text: str, words: list[str]) -> bool:
    folded = fold(text)
    return all(word in folded for word in words)
