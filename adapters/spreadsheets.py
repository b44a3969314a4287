"""Cells of a CSV file that a spreadsheet must not take for formulas, and reading them back."""

import re

# Apostrophes of the text's own count too, so that taking one off gives the very same text.
_FORMULA = re.compile(r"'*[=+\-@\t\r]")


def as_text(cell: str) -> str:
    return f"'{cell}" if _FORMULA.match(cell) else cell


def as_written(cell: str) -> str:
    return cell.removeprefix("'") if _FORMULA.match(cell) else cell
