"""Asking in the terminal. Every question may raise EOFError or KeyboardInterrupt."""

import sys
from collections.abc import Mapping

from rich.console import Console
from rich.text import Text

from bot.cli.terminal import VERDICT_STYLES
from core.checks import Check

MAX_ANSWER_CHARS = 4000
NOTHING = "-"
"""The answer that clears a default."""

_QUOTES = ('""', "''", "“”", "‘’", "„“")
_PASTED = {0xA0: " ", 0x200B: None, 0xFEFF: None}


class Dialog:
    def __init__(self) -> None:
        self._console = Console(soft_wrap=True, highlight=False)
        self._affirmed: set[str] = set()

    def heading(self, title: str) -> None:
        self._console.print(Text(f"\n{title}", "bold cyan"))

    def say(self, text: str, style: str = "") -> None:
        self._console.print(Text(text, style))

    def hint(self, text: str) -> None:
        self.say(f"  {text}", "dim")

    def report(self, check: Check) -> None:
        verdict = (f"  {check.verdict:<5}", VERDICT_STYLES[check.verdict])
        self._console.print(Text.assemble(verdict, check.finding))
        if check.mend and check.verdict != "ok":
            self.say(f"       {check.mend}")

    def ask(self, question: str, default: str = "") -> str:
        answer = self._read(question, default) or default
        return "" if answer == NOTHING else answer

    def ask_secret(self, question: str, *, has_one: bool) -> str | None:
        """None keeps the one that there is."""
        note = "hidden; Enter keeps the present one" if has_one else "hidden"
        answer = self._read(question, note, hidden=True)
        if has_one and not answer:
            return None
        return "" if answer == NOTHING else answer

    def confirm(self, question: str, *, default: bool) -> bool:
        """On another try, an earlier yes is the default."""
        default |= question in self._affirmed
        while True:
            answer = self._read(question, "Y/n" if default else "y/N").lower()
            if answer in ("y", "yes") or (default and not answer):
                self._affirmed.add(question)
                return True
            if answer in ("", "n", "no"):
                return False
            self.hint("Answer y or n.")

    def choose(self, question: str, options: Mapping[str, str], default: str) -> str:
        """By its number, or by its key."""
        by_number = {str(number): key for number, key in enumerate(options, 1)}
        for number, key in by_number.items():
            self.say(f"  {number}  {options[key]}")
        while True:
            answer = self.ask(question, str(list(options).index(default) + 1)).lower()
            if (key := by_number.get(answer, answer)) in options:
                return key
            self.hint(f"Answer with a number from 1 to {len(options)}.")

    def _read(self, question: str, note: str, *, hidden: bool = False) -> str:
        prompt = Text.assemble((f"  {question}", "bold"), (f" [{note}]" * bool(note), "dim"), ": ")
        is_typed = sys.stdin.isatty()
        while True:
            answer = self._console.input(prompt, password=hidden and is_typed)
            if not is_typed:
                self._console.print()
            answer = answer.translate(_PASTED).strip()
            while len(answer) > 1 and answer[0] + answer[-1] in _QUOTES:
                answer = answer[1:-1].strip()
            if len(answer) > MAX_ANSWER_CHARS:
                self.hint(f"An answer holds at most {MAX_ANSWER_CHARS:,} characters.")
            elif not answer.isprintable():
                self.hint("That held a control key, such as an arrow. Type it again.")
            else:
                return answer
