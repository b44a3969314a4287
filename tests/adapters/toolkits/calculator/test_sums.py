from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from adapters.language.translated import Translated, Translations
from adapters.toolkits.calculator.sums import calculate
from core.identity import Identity, Role
from core.language.ports import Previous
from core.messages import Inbound, Request
from core.routing.rules import first_match
from core.toolkit import Toolkit
from core.tools.context import ToolContext
from core.tools.declaration import ToolError


def reply(expression):
    return calculate.run(ToolContext("run", Role.GUEST), {"expression": expression})["reply"]


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("0.1+0.2", "0.1 + 0.2 = 0.3"),
        ("17.5% of 2340", "17.5% × 2340 = 409.5"),
        ("20% off 89.99", "89.99 - 20% = 71.992"),
        ("200 + 10% + 10%", "200 + 10% + 10% = 242"),
        ("10% + 5%", "10% + 5% = 0.15"),
        ("12,5 x 8", "12,5 × 8 = 100"),
        ("1.250,50 € / 2", "1250,50 ÷ 2 = 625,25"),
        ("1.250 * 0,5", "1250 × 0,5 = 625"),
        ("$1,250 * 1.125", "1250 × 1.125 = 1406.25"),
        ("1.000.000 - 2 500", "1000000 - 2500 = 997500"),
        ("1.250.000 + 2.500", "1250000 + 2500 = 1252500"),
        ("2^64", "2^64 = 18446744073709551616"),
        ("-2**2 + (1+2)²", "-2^2 + (1 + 2)^2 = 5"),
        ("√7569", "√(7569) = 87"),
        ("sqrt(2)", "√(2) ≈ 1.414213562"),
        ("∛8", "∛(8) ≈ 2"),
        ("cbrt(-27)", "∛(-27) ≈ -3"),
        ("100000000000/3", "100000000000 ÷ 3 ≈ 33333333333.33"),
        ("0 * -1", "0 × -1 = 0"),
    ],
)
def test_a_sum_is_said_back_with_its_result(expression, expected):
    assert reply(expression) == expected


@pytest.mark.parametrize(
    ("expression", "cause"),
    [
        ("1/0", "divides by zero"),
        ("0^-1", "divides by zero"),
        ("sqrt(-1)", "real numbers"),
        ("9^9^9", "over 100 digits"),
        ("1+" * 100 + "1", "at most 200"),
        *((text, "only numbers") for text in ("", "n0", "abs(1)", "1.2.3+1", "7 % 2", "7 // 2")),
    ],
)
def test_what_cannot_be_worked_out_names_the_cause(expression, cause):
    with pytest.raises(ToolError) as refusal:
        reply(expression)
    assert cause in refusal.value.message


@given(st.text("0129.,%()+-*/^√ ", max_size=30))
def test_any_signs_give_a_short_result_or_a_refusal(expression):
    with suppress(ToolError):
        assert len(reply(expression)) < 400


def test_a_guests_sum_needs_no_model_even_if_it_looks_like_a_phone_number(house):
    house.use(Toolkit(tools=(calculate,)))
    asked = {
        "whats 17.5% of 2340": "= 409.5",
        "What is 415-555?": "= -140",
        "4155552671 + 1": "= 4155552672",
        "12 divided by 0": "divides by zero.",
    }
    for text, ending in asked.items():
        assert house.say(text, role=Role.GUEST).response.endswith(ending)
    assert house.model.requests == []


@pytest.mark.parametrize(
    "text",
    [
        *("10480", "2026-03-03", "3/4", "555-1234", "+49 30 1234", "10x20", "50%", "10 - 12"),
        *("what is 20% of my rent", "2+2 and the weather", "what is 9", "3 + 5!", "1.2.3"),
    ],
)
def test_the_rule_leaves_other_messages_alone(text):
    assert first_match(calculate.rules, text, Previous("Which size?")) is None


@pytest.mark.parametrize(
    ("said", "expression", "expected"),
    [
        ("12,5 mal 3,7", "12.5 * 3.7", "12,5 × 3,7 = 46,25"),
        ("1.250 * 2", "1.250 * 2", "1250 × 2 = 2500"),
        ("1,125 * 2", "1,125 * 2", "1,125 × 2 = 2,25"),
        ("1,125 mal zwei", "1.125 * 2", "1,125 × 2 = 2,25"),
        ("1.125 * 0.5", "1.125 * 0.5", "1,125 × 0,5 = 0,5625"),
    ],
)
def test_numbers_are_read_and_written_as_in_the_users_language(said, expression, expected):
    german = Translated("de", lambda: Translations({}, int))
    origin = Inbound(Identity.parse("api:ann"), "chat", Request(text=said, role=Role.MEMBER))
    context = ToolContext("run", Role.MEMBER, language=german, origin=origin)

    assert calculate.run(context, {"expression": expression}) == {"reply": expected}
