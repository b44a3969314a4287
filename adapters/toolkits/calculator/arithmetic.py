"""Decimal arithmetic on a written sum. Python parses it, and nothing in it is ever run."""

import ast
import re
from dataclasses import dataclass
from decimal import Context, Decimal, DecimalException, DivisionByZero, Inexact, Overflow

from core.language.phrases import Phrase
from core.tools.declaration import ToolError

MAX_CHARS = 200
MAX_DIGITS = 100
_ROUNDED_DIGITS = 10

# For a model, which can write the sum again.
_UNREADABLE = "Write only numbers, + - * / ^ %, brackets and sqrt()."
_SIGNS = str.maketrans(
    {"×": "*", "x": "*", "·": "*", "÷": "/", "−": "-", "^": "**", "²": "**2", "³": "**3"}
    | {"√": "sqrt ", "∛": "cbrt ", "=": ""}
    | dict.fromkeys("$€£¥₽", "")
)
_NUMBER = re.compile(r"(\d{1,3}(?: \d{3})+\b(?:[.,]\d+)?|[.,]?\d+(?:[.,]\d+)*)( ?%)?", re.ASCII)
# Numbers that only a decimal comma explains: 1.250,5 or 1.250.000; 0,125 or 1234,567; 1,5.
_DECIMAL_COMMA = re.compile(r"\.\d{3}[.,]\d|(?<![\d,])(?:0|\d{4,}),\d|,(?:\d\d?|\d{4,})(?!\d)")
_SWAPPED = str.maketrans(".,", ",.")
_OPERATORS = {
    ast.Add: Context.add,
    ast.Sub: Context.subtract,
    ast.Mult: Context.multiply,
    ast.Div: Context.divide,
    ast.Pow: Context.power,
}


@dataclass(frozen=True, slots=True, repr=False)
class Sum:
    as_read: str
    result: str
    is_exact: bool


def work_out(written: str, usual_point: str) -> Sum:
    """``usual_point`` is the decimal sign where the numbers prove neither. Raises ToolError."""
    if len(written) > MAX_CHARS:
        raise ToolError(Phrase("A sum can have at most {most} characters.", most=MAX_CHARS))
    text = " ".join(written.lower().translate(_SIGNS).split())
    if re.search(r"[^\d .,()+*/%-]", re.sub("sqrt|cbrt", "", text)):
        raise ToolError(_UNREADABLE)
    point = "." if _DECIMAL_COMMA.search(text.translate(_SWAPPED)) else usual_point
    point = "," if _DECIMAL_COMMA.search(text) else point
    numbers: dict[str, Decimal] = {}

    # Python would read a number as a float, so each goes in by a name: p for a percentage.
    def named(number: re.Match[str]) -> str:
        name = f"{'p' if number[2] else 'n'}{len(numbers)}"
        numbers[name] = _number(number[1], point)
        return f" {name} "

    def shown(name: re.Match[str]) -> str:
        return f"{numbers[name[0]]:f}".replace(".", point) + "%" * name[0].startswith("p")

    arithmetic = Context(prec=MAX_DIGITS, Emax=MAX_DIGITS - 1, Emin=1 - MAX_DIGITS)
    try:
        source = re.sub(r"(sqrt|cbrt) +(\w+)", r"\1(\2)", _NUMBER.sub(named, text))
        tree = ast.parse(source.strip(), mode="eval").body
        value = _value(tree, numbers, arithmetic)
        if not value.is_finite():
            raise DivisionByZero
    except SyntaxError:
        raise ToolError(_UNREADABLE) from None
    except DivisionByZero:
        raise ToolError(Phrase("That has no result, because it divides by zero.")) from None
    except Overflow:
        raise ToolError(Phrase("The result has over {most} digits.", most=MAX_DIGITS)) from None
    except DecimalException:
        raise ToolError(Phrase("That has no result among the real numbers.")) from None

    if not (is_exact := not arithmetic.flags[Inexact]):
        value = Context(prec=max(_ROUNDED_DIGITS, value.adjusted() + 3)).plus(value)
    signs = ast.unparse(tree).replace(" ** ", "^").replace("*", "×").replace("/", "÷")
    as_read = re.sub(r"[np]\d+", shown, signs.replace("sqrt", "√").replace("cbrt", "∛"))
    result = f"{arithmetic.plus(value).normalize(arithmetic):f}".replace(".", point)
    return Sum(as_read, result, is_exact)


def _number(written: str, point: str) -> Decimal:
    """``point`` is the sum's decimal sign. The other sign, before three digits, parts thousands."""
    digits, other = written.replace(" ", ""), "." if point == "," else ","
    for thousands, decimal in ((other, point), (point, other)):
        is_grouped = re.fullmatch(
            rf"[1-9]\d{{0,2}}(?:[{thousands}]\d{{3}})+(?:[{decimal}]\d+)?", digits
        )
        if is_grouped and (thousands == other or len(re.findall("[.,]", digits)) > 1):
            return Decimal(digits.replace(thousands, "").replace(",", "."))
    if len(re.findall("[.,]", digits)) > 1:
        raise ToolError(_UNREADABLE)
    return Decimal(digits.replace(",", "."))


def _value(node: ast.expr, numbers: dict[str, Decimal], arithmetic: Context) -> Decimal:
    def of(part: ast.expr) -> Decimal:
        return _value(part, numbers, arithmetic)

    match node:
        case ast.Name(name) if name in numbers:
            return arithmetic.divide(numbers[name], 100 if name.startswith("p") else 1)
        case ast.UnaryOp(ast.USub(), operand):
            return arithmetic.minus(of(operand))
        case ast.BinOp(left, ast.Add() | ast.Sub() as sign, right) if _is_share(left, right):
            # As on a pocket calculator, 200 + 10% is 220.
            whole = of(left)
            return _OPERATORS[type(sign)](arithmetic, whole, arithmetic.multiply(whole, of(right)))
        case ast.BinOp(left, sign, right) if type(sign) in _OPERATORS:
            return _OPERATORS[type(sign)](arithmetic, of(left), of(right))
        case ast.Call(ast.Name("sqrt"), [operand], []):
            return arithmetic.sqrt(of(operand))
        case ast.Call(ast.Name("cbrt"), [operand], []):
            cube = of(operand)
            return arithmetic.power(cube.copy_abs(), arithmetic.divide(1, 3)).copy_sign(cube)
    raise ToolError(_UNREADABLE)


def _is_share(whole: ast.expr, part: ast.expr) -> bool:
    """Whether a percentage is added to an amount, and not to other percentages."""
    names = (node.id for node in ast.walk(whole) if isinstance(node, ast.Name))
    is_amount = any(name.startswith("n") for name in names)
    return is_amount and isinstance(part, ast.Name) and part.id.startswith("p")
