"""Asking a gateway, and showing the answer as it comes."""

import base64
import itertools
import json
import re
import sys
import time
from pathlib import Path
from typing import TextIO

import httpx2

from adapters.channels.credentials import DEFAULT_USER
from adapters.store.fingerprints import Fingerprint
from core import frames
from core.approvals import Approval
from core.errors import SordinoError
from core.frames import Frame
from core.jsontypes import JsonObject, compact
from core.runs import Attachment, Run

# A tool or a model must not be able to drive the terminal.
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_PROBE_SECONDS = 2
_BROKEN = "The connection to the gateway broke. Is it running?"
VERDICT_STYLES = {"ok": "green", "warn": "yellow", "fail": "bold red"}


def printable(text: str) -> str:
    return _CONTROL.sub("", text)


def is_gateway(url: str) -> bool:
    try:
        health = httpx2.get(f"{url}/healthz", timeout=_PROBE_SECONDS, trust_env=False).json()
    except (httpx2.HTTPError, ValueError):
        return False
    return isinstance(health, dict) and health.get("service") == "sordino"


class _Display:
    """The answer goes to stdout, all else to stderr."""

    def __init__(self, out: TextIO, progress: TextIO) -> None:
        self._out, self._progress = out, progress
        # A pipe cannot take words back, so it gets the answer once that is final.
        self._streams = out.isatty()
        self._mid_line = False
        self._failed = False

    def show(self, frame: Frame) -> None:
        match frame["type"]:
            case "message" if self._streams and not self._failed:
                self._out.write(printable(frame["delta"]))
                self._out.flush()
                self._mid_line = True
            case "message_reset" if self._mid_line:
                self.aside("(withdrawn)")
            case "tool_call_start":
                self.aside(f"· {frame['name']} {compact(frame['arguments'])}")
            case "phase" if frame["phase"] == "model" and not self._streams:
                self.aside(f"· {frame['description']}")
            case "notice":
                self.aside(f"Note: {frame['text']}")
            case "error":
                self._failed = True
                self.aside(frame["message"])

    def aside(self, line: str) -> None:
        self._end_line()
        self._progress.write(f"{printable(line)}\n")
        self._progress.flush()

    def finish(self, run: Run) -> None:
        self._end_line()
        if not (self._streams or self._failed):
            self._out.write(f"{run.response}\n")
            self._out.flush()

    def show_whole(self, run: Run) -> None:
        self.show(frames.error(run.error) if run.error else frames.message(run.response))
        for notice in run.notices:
            self.show(frames.notice(notice))
        self.finish(run)

    def _end_line(self) -> None:
        if self._mid_line:
            self._out.write("\n")
            self._out.flush()
        self._mid_line = False


class TerminalClient:
    def __init__(self, url: str, api_key: str) -> None:
        self.url, self.key = url, api_key
        self._http = httpx2.Client(
            base_url=url,
            headers={"Authorization": f"Bearer {api_key}"},
            timeout=httpx2.Timeout(None, connect=5),
            trust_env=False,
        )

    def is_admitted(self) -> bool:
        """False for the gateway of another data folder."""
        return self._http.get("/v1/runs/0", timeout=10).status_code != 401

    def why_not_ready(self) -> str | None:
        answer = self._http.get("/readyz", timeout=10)
        return None if answer.is_success else str(answer.json()["error"]["message"])

    def differences(self, configured: Fingerprint) -> list[str]:
        """The settings and files that the running processes have otherwise. For operators only."""
        body = configured.model_dump()
        answer = self._http.post("/console/api/differences", json=body, timeout=10)
        return list(answer.json()["names"]) if answer.is_success else []

    def ask(self, text: str, user: str | None, session: str) -> Run:
        display = _Display(sys.stdout, sys.stderr)
        # A session without a user would be a person of its own.
        query = json.dumps(
            {"message": text, "user_id": user or DEFAULT_USER, "session_id": session}
        )
        try:
            with self._http.stream("POST", "/api/v1/agent/query/stream", content=query) as response:
                _raise_if_refused(response)
                for line in response.iter_lines():
                    display.show(json.loads(line))
            stored = self._http.get(f"/v1/runs/{response.headers['X-Run-Id']}")
            _raise_if_refused(stored)
        except httpx2.HTTPError:
            raise SordinoError(_BROKEN) from None
        run = Run.model_validate(stored.json())
        display.finish(run)
        while run.approval and sys.stdin.isatty() and (decision := _decision(run.approval)):
            run = self._decide(run.approval, decision)
            display.show_whole(run)
        if run.approval and run.approval.decider == "owner" and user not in (None, DEFAULT_USER):
            display.aside(f"Decide with: POST /v1/approvals/{run.approval.id}")
        elif run.approval:
            display.aside(f"Decide with: sordino approvals approve {run.approval.id}")
        for attachment in run.attachments:
            display.aside(f"Saved {_save(attachment)}")
        return run

    def _decide(self, card: Approval, decision: JsonObject) -> Run:
        try:
            answer = self._http.post(f"/v1/approvals/{card.id}", json=decision)
            while answer.is_success and not Run.model_validate(answer.json()).finished:
                time.sleep(1)
                answer = self._http.get(f"/v1/runs/{answer.json()['run_id']}")
        except httpx2.HTTPError:
            raise SordinoError(_BROKEN) from None
        if "run_id" not in answer.json():
            _raise_if_refused(answer)
        return Run.model_validate(answer.json())


def _decision(card: Approval) -> JsonObject | None:
    """None leaves it for later."""
    choices: dict[str, JsonObject] = {"y": {"decision": "approve"}, "n": {"decision": "deny"}}
    always: dict[str, JsonObject] = (
        {"a": {"decision": "approve", "remember": True}} if card.decider == "user" else {}
    )
    sys.stderr.write(f"Approve? [y]es, [n]o{', [a]lways' * bool(always)}, or Enter for later: ")
    sys.stderr.flush()
    return {**choices, **always}.get(sys.stdin.readline().strip().lower()[:1])


def _raise_if_refused(response: httpx2.Response) -> None:
    if not response.is_success:
        raise SordinoError(json.loads(response.read())["error"]["message"])


def _save(attachment: Attachment) -> Path:
    """In the working directory, readable by its owner alone, and never over another file."""
    name = Path(Path(attachment.name).name)
    numbered = (name.with_stem(f"{name.stem}-{n}") for n in itertools.count(2))
    path = next(path for path in itertools.chain([name], numbered) if not path.exists())
    path.touch(mode=0o600, exist_ok=False)
    path.write_bytes(base64.b64decode(attachment.data))
    return path
