"""The report: each conversation as it is played, and then the sums."""

import statistics
from collections import Counter
from collections.abc import Iterable, Sequence

from rich.console import Console
from rich.table import Table
from rich.text import Text

from bot.cli.evaluation.outcomes import PASSING, VERDICTS, Exchange, PlayedCase, PlayedTurn
from bot.cli.terminal import printable
from core.jsontypes import JsonObject, compact

_COLOURS = {
    "right": "green",
    "unjudged": "blue",
    "declined": "yellow",
    "failed": "red",
    "wrong": "red",
}
_LABELS = {"right": "ok", "unjudged": "took"}
_MARGIN = 12
_ROWS = {
    "conversations": "Conversations",
    "right": "  right",
    "unjudged": "  real questions, not judged",
    "wrong": "  with a wrong answer",
    "declined": "  declined, though it should know",
    "failed": "  failed, with no answer",
    "median_turn_seconds": "Median turn, seconds",
    "median_first_word_seconds": "  to the first word",
    "median_model_turn_seconds": "Median turn that asked the model",
    "median_model_first_word_seconds": "  to the first word",
    "median_model_seconds": "  spent in the model",
}


def summary(cases: Sequence[PlayedCase]) -> JsonObject:
    verdicts = Counter(case.verdict for case in cases)
    turns = [turn for case in cases for turn in case.turns]
    slow = [turn for turn in turns if turn.model_seconds]
    return {
        "conversations": len(cases),
        **{verdict: verdicts[verdict] for verdict in VERDICTS},
        "median_turn_seconds": _median(turn.seconds for turn in turns),
        "median_first_word_seconds": _median(turn.first_word_seconds for turn in turns),
        "median_model_turn_seconds": _median(turn.seconds for turn in slow),
        "median_model_first_word_seconds": _median(turn.first_word_seconds for turn in slow),
        "median_model_seconds": _median(turn.model_seconds for turn in slow),
    }


def by_configuration(cases: Sequence[PlayedCase]) -> dict[str, list[PlayedCase]]:
    grouped: dict[str, list[PlayedCase]] = {}
    for case in cases:
        grouped.setdefault(case.configuration, []).append(case)
    return grouped


def _median(values: Iterable[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return round(statistics.median(known), 2) if known else None


class Report:
    def __init__(self, *, stderr: bool, show_prompts: bool, only_summary: bool) -> None:
        self._console = Console(stderr=stderr, highlight=False, markup=False, emoji=False)
        self._show_prompts, self._only_summary = show_prompts, only_summary

    def heading(self, text: str) -> None:
        self._console.print(f"\n{printable(text)}", style="bold underline", soft_wrap=True)

    def begin(self, name: str, number: int, total: int) -> None:
        if not self._only_summary:
            title = Text.assemble((f"\n{number}/{total}  ", "dim"), (printable(name), "bold"))
            self._console.print(title, soft_wrap=True)

    def turn(self, turn: PlayedTurn) -> None:
        if self._only_summary:
            return
        self._line("user", turn.say, "cyan")
        for exchange in turn.exchanges if self._show_prompts else ():
            self._exchange(exchange)
        for call in turn.calls:
            self._line("call", f"{call.name} {compact(call.arguments)}", "dim")
        if turn.approvals:
            self._line("approval", turn.decision or "waits for a decision", "dim")
        self._line("answer" if turn.answered else "declines", turn.answer)
        self._line("sources", "; ".join(turn.sources), "dim")
        for notice in turn.notices:
            self._line("notice", notice, "dim")
        timing = f"{turn.seconds:.1f} s"
        if turn.model_seconds and turn.first_word_seconds is not None:
            timing += f", the first word after {turn.first_word_seconds:.1f} s"
        colour, label = _COLOURS[turn.verdict], _LABELS.get(turn.verdict, turn.verdict.upper())
        self._line(label, timing, "dim", f"bold {colour}")
        self._line("", "\n".join(turn.faults), colour)
        self._line("hint", "\n".join(turn.hints), "yellow")

    def _exchange(self, exchange: Exchange) -> None:
        for message in exchange.messages:
            self._line(f"> {message['role']}", message["content"], "dim")
        self._line("> tools", ", ".join(exchange.tools), "dim")
        self._line(
            "> schema", compact(exchange.reply_schema) if exchange.reply_schema else "", "dim"
        )
        self._line("< model", exchange.reply or "(nothing)", "magenta")
        counts = {
            "prompt": exchange.prompt_tokens,
            "cached": exchange.cached_tokens,
            "output": exchange.output_tokens,
        }
        known = [f"{count} {kind} tokens" for kind, count in counts.items() if count is not None]
        self._line("", ", ".join([*known, f"{exchange.seconds:.1f} s"]), "dim")

    def _line(self, label: str, text: str, style: str = "", label_style: str = "dim") -> None:
        """Only a terminal gets wrapped lines, so that a saved report can be searched."""
        console = self._console
        for line in filter(str.strip, printable(text).splitlines()):
            styled = Text(line, style)
            width = max(console.width - _MARGIN - 1, 20)
            for part in styled.wrap(console, width) if console.is_terminal else [styled]:
                margin = (f"{label:>{_MARGIN - 1}}  ", label_style)
                console.print(Text.assemble(margin, part), soft_wrap=True)
                label = ""

    def changes(self, before: Sequence[PlayedCase], after: Sequence[PlayedCase]) -> None:
        """The conversations that end otherwise under the second configuration."""
        self.heading("What changes")
        changed = [(a, b) for a, b in zip(before, after, strict=False) if _gist(a) != _gist(b)]
        for old, new in changed:
            change = "" if old.verdict == new.verdict else f": {old.verdict}, then {new.verdict}"
            self._console.print(f"\n{printable(new.name)}{change}", style="bold", soft_wrap=True)
            for was, now in zip(_gist(old), _gist(new), strict=False):
                if was != now and not self._only_summary:
                    self._line("before", was)
                    self._line("after", now)
        if not changed:
            self._console.print("Nothing: every answer is the same.")

    def sums(self, cases: Sequence[PlayedCase], *, is_comparison: bool) -> None:
        self.heading("Summary")
        columns = {name: summary(some) for name, some in by_configuration(cases).items()}
        if len(columns) > 1 and not is_comparison:
            columns["all"] = summary(cases)
        table = Table("", box=None, show_header=len(columns) > 1, pad_edge=False)
        for name in columns:
            table.add_column(printable(name), justify="right", overflow="fold")
        for key, label in _ROWS.items():
            figures = [column[key] for column in columns.values()]
            if None not in figures and (any(figures) or key != "unjudged"):
                table.add_row(label, *(f"{n:.1f}" if "seconds" in key else str(n) for n in figures))
        self._console.print(table, "")
        for case in cases:
            if case.verdict not in PASSING and not self._only_summary:
                where = f" ({case.configuration})" if is_comparison else ""
                self._line(case.verdict, case.name + where, "", _COLOURS[case.verdict])
        for name, column in list(columns.items())[0 if is_comparison else -1 :]:
            right, judged = column["right"], column["conversations"] - column["unjudged"]
            score = f"{right} of {judged} right ({right / judged:.0%})" if judged else "Not judged"
            where = f": {printable(name)}" if is_comparison else ""
            self._console.print(score + where, style="bold", soft_wrap=True)


def _gist(case: PlayedCase) -> list[str]:
    return [
        "\n".join([*(f"{c.name} {compact(c.arguments)}" for c in turn.calls), turn.answer]).strip()
        or f"({turn.verdict})"
        for turn in case.turns
    ]
