"""``mask``: what a model would see of a text."""

import json
import os
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.text import Text

from adapters.detection.detector import load_detector
from bot.cli.terminal import printable
from bot.config.settings import Settings
from bot.config.textfiles import read_input
from bot.wiring.agent import agent_options
from bot.wiring.configuration import load_config
from core.errors import SetupError
from core.privacy.masker import Masker
from core.privacy.vault import Vault

MAX_TEXT_CHARS = 1_000_000
MAX_INPUT_BYTES = 100 * 2**20

_COLOURS = {"PER": "magenta", "EMAIL": "cyan", "PHONE": "green", "ADDR": "blue", "SECRET": "red"}


def mask(
    settings: Settings,
    file: Annotated[Path | None, typer.Argument(help="Without one, stdin is read.")] = None,
    jsonl: Annotated[
        bool, typer.Option("--jsonl", help='Read {"text"} lines; print masked text and spans.')
    ] = False,
) -> None:
    content = read_input(file, MAX_INPUT_BYTES)
    # All are checked before any is masked, so that no output is ever one line short.
    texts = list(_texts_of(content)) if jsonl else [_within_limit(content, "The text")]
    detector = load_detector(
        load_config(settings).privacy,
        use_model=settings.pii_names == "model",
        cache=settings.sordino_cache,
    ).local_to([agent_options(settings).time_zone])
    for text in texts:
        vault = Vault(
            style=settings.pii_style, key=os.urandom(32), custom_kinds=detector.custom_kinds
        )
        masker = Masker(detector, vault)
        spans = masker.spans(text)
        masked = masker.replace(text, spans)
        if jsonl:
            found = [{"start": start, "end": end, "type": kind} for start, end, kind in spans]
            sys.stdout.write(json.dumps({"text": masked, "spans": found}) + "\n")
        elif sys.stdout.isatty():
            _show_in_colour(printable(masked), vault)
        else:
            sys.stdout.buffer.write(masked.encode())


def _show_in_colour(masked: str, vault: Vault) -> None:
    text = Text(masked)
    for start, end, entry in vault.known_in(masked):
        text.stylize(f"bold {_COLOURS.get(entry.kind, 'yellow')}", start, end)
    Console(soft_wrap=True).print(text, end="" if masked.endswith("\n") else "\n")


def _texts_of(content: str) -> Iterator[str]:
    # Not splitlines(): it also splits at characters that JSON strings may hold.
    lines = content.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    for number, line in enumerate(lines, start=1):
        if not (line := line.strip().lstrip("\ufeff").rstrip("\x1a")):
            continue
        try:
            text = json.loads(line)["text"]
        except (ValueError, LookupError, TypeError, RecursionError):
            text = None
        if not isinstance(text, str):
            raise SetupError(f'Line {number} is not a JSON object like {{"text": "..."}}.')
        yield _within_limit(text, f"Line {number}")


def _within_limit(text: str, name: str) -> str:
    if len(text) > MAX_TEXT_CHARS:
        raise SetupError(f"{name} is over the limit of {MAX_TEXT_CHARS:,} characters. Split it.")
    return text
