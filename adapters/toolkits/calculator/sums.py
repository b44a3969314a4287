"""The tool that does arithmetic, which a model gets wrong."""

import re
from typing import Annotated

from pydantic import Field

from adapters.toolkits.calculator.arithmetic import MAX_CHARS, work_out
from adapters.toolkits.sender import said
from core.identity import Role
from core.language.intents import Intent
from core.language.ports import Previous
from core.routing.rules import Rule
from core.tools.context import ToolContext
from core.tools.declaration import Reach, Tier, tool

_WITH_A_SIGN = re.compile(r"(?<!\d)\d++(?:[.,]\d+)+")


@tool(
    tier=Tier.OPEN,
    reach=Reach.LOCAL,
    role=Role.GUEST,
    group="calculator",
    rules=[Rule(read=Intent.CALCULATE, reply="{reply}")],
    replies=True,
)
def calculate(
    context: ToolContext,
    expression: Annotated[str, Field(description="numbers with + - * / ^ % sqrt(), not solved")],
) -> dict[str, str]:
    """Do arithmetic."""
    if len(expression) <= MAX_CHARS:
        # A model may pass words on, as in "15% of 80".
        read = context.language.read_request(Intent.CALCULATE, expression, Previous())
        expression = read["expression"] if read else expression
    has_decimal_comma = "," in context.language.number(0.5)
    # A model writes a decimal point in any language, unless it copies the user's numbers.
    is_copied = set(_WITH_A_SIGN.findall(expression)) <= set(_WITH_A_SIGN.findall(said(context)))
    worked = work_out(expression, "," if has_decimal_comma and is_copied else ".")
    reply = f"{worked.as_read} {'=' if worked.is_exact else '≈'} {worked.result}"
    return {"reply": reply.replace(".", ",") if has_decimal_comma else reply}
