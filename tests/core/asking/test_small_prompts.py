"""What a small model's prompts add and leave out."""

from dataclasses import replace

import pytest

from core.asking.prompts import Form, Prompt, schema_request, system_prompt
from core.model import Message, ToolCall, ToolSpec

PROMPT = Prompt(system_prompt("numbered"), (Message("user", "yes"),), is_for_small_model=True)


def sent(prompt):
    return "\n".join(message.content for message in schema_request(prompt, 100).messages)


def test_an_old_answer_keeps_its_start_and_its_question_while_a_tool_is_chosen():
    answer = f"It is late. {'The van broke down. ' * 40}Shall I cancel it?"
    history = ((Message("user", "my order?"), Message("assistant", answer)),)
    prompt = replace(PROMPT, history=history, tools=(ToolSpec("cancel", "Cancels.", {}),))

    brief = sent(prompt)

    assert "It is late." in brief
    assert "Shall I cancel it?" in brief
    assert brief.count("van") < 20
    assert answer in sent(replace(prompt, tools=()))
    assert answer in sent(replace(prompt, is_for_small_model=False))


def test_a_callers_instructions_stand_alone():
    prompt = replace(PROMPT, instructions="Reply SALES or HR.")

    assert sent(prompt) == "Reply SALES or HR.\nyes"
    assert "square brackets" in sent(replace(prompt, is_for_small_model=False))


def test_only_a_small_model_is_told_which_placeholders_are_names():
    prompt = replace(PROMPT, form=Form("In JSON.", {}, "([PER_1] is a person's name.)"))

    assert "[PER_1]" in sent(prompt)
    assert "[PER_1]" not in sent(replace(prompt, is_for_small_model=False))


@pytest.mark.parametrize("tools", [(), (ToolSpec("calculate", "Calculates.", {}),)])
@pytest.mark.parametrize(
    ("result", "shown"),
    [
        ('{"reply": "187.20 ÷ 6 = 31.2"}', "187.20 ÷ 6 = 31.2"),
        ('{"reply": "It is set.", "number": 2}', "number: 2.\nIt is set."),
        ('{"reply": false, "number": 2}', "reply: no, number: 2."),
    ],
)
def test_a_tools_own_words_stand_without_a_label(tools, result, shown):
    current = (
        *PROMPT.current,
        Message("assistant", "", calls=(ToolCall("1", "calculate", "{}"),)),
        Message("tool", result, call_id="1", tool_name="calculate"),
    )

    assert f"Result of calculate:\n{shown}" in sent(replace(PROMPT, current=current, tools=tools))
