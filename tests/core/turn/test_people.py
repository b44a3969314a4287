"""What a model can do with names and addresses that it cannot read."""

import re

import pytest

from core.privacy.spans import Span
from core.toolkit import Passage, Toolkit
from tests.core.privacy.test_public_text import PAGE, TakesPlantsForPeople
from tests.fakes.model_server import Reply

NAME = {"first_name": {"type": "string"}, "last_name": {"type": "string"}}


@pytest.fixture
def chat(chat):
    chat.detector = TakesPlantsForPeople()
    return chat


def test_the_model_is_told_which_names_belong_together(chat):
    chat.model.script(Reply("[PER_2] is [PER_1]."))

    assert chat.say("Ivy Chen wrote, so thank ivy").response == "ivy is Ivy Chen."
    assert chat.last_messages[-1]["content"] == (
        "([PER_2] is the first name of [PER_1].)\n\n[PER_1] wrote, so thank [PER_2]"
    )


def test_one_name_fills_both_fields_of_an_output(chat):
    chat.model.script(Reply('{"first_name": "[PER_1]", "last_name": "34"}'))

    run = chat.say("Ivy Chen, 34", output_schema={"properties": NAME})

    assert run.output == {"first_name": "Ivy", "last_name": "Chen"}


def test_one_name_fills_both_arguments_of_a_tool(chat):
    chat.add_tool(properties=NAME)
    chat.model.script(Reply(calls=[("lookup", dict.fromkeys(NAME, "[PER_1]"))]), Reply("Done."))

    chat.say("Find the orders of Ivy Chen")

    assert chat.calls == [{"first_name": "Ivy", "last_name": "Chen"}]
    assert "Chen" not in chat.sent


@pytest.mark.parametrize(
    ("messages", "is_offered"),
    [
        (["Who was Ivy Chen?"], True),
        (["wer war ivy chen"], True),
        (["Who was Ivy Chen?", "When was Ivy Chen born?"], True),
        (["/public Ivy Chen", "Who was Ivy Chen?"], False),
        (["Ivy Chen runs our club.", "Who is Ivy?"], False),
        (["I am Ivy Chen, how are you?"], False),
        (["Is my neighbour Ivy Chen right?"], False),
        (["Write a card for Ivy Chen"], False),
    ],
)
def test_a_question_about_a_masked_stranger_gets_a_warning(chat, messages, is_offered):
    *_, run = map(chat.say, messages)

    assert any("send /public " in notice for notice in run.notices) == is_offered


def test_a_public_passage_makes_the_question_readable(chat):
    chat.toolkit = Toolkit(recalls=(lambda *_: [Passage(PAGE, public=True)],))

    run = chat.say("Is a monstera safe for my cat?")

    assert PAGE in chat.sent
    assert "[PER" not in chat.sent
    assert run.metadata.masked_text == "Is a monstera safe for my cat?"


def test_a_public_field_makes_the_question_readable(chat):
    chat.add_tool(result=lambda _: {"item": "Monstera", "buyer": "Raj"}, public_fields=("item",))
    chat.model.script(Reply(calls=[("lookup", {})]), Reply("Yes."))

    chat.say("Is a monstera in my order?")

    assert chat.last_messages[1]["content"] == "Is a monstera in my order?"
    assert chat.last_messages[-1]["content"] == '{"item":"Monstera","buyer":"[PER_2]"}'


class FindsOneAddress(TakesPlantsForPeople):
    def find(self, text):
        return [Span(*found.span(), "ADDR") for found in re.finditer("27 Tanner.*6JB", text)]


ADDRESS = {name: {"type": "string"} for name in ("street", "city", "postcode")}
IN_YORK = {"street": "27 Tanner Row", "city": "York", "postcode": "YO1 6JB"}


def test_one_address_fills_the_fields_of_an_output(chat):
    chat.detector = FindsOneAddress()
    chat.model.script(Reply('{"street": "", "city": "London", "postcode": "", "house_no": 1}'))
    schema = {"properties": ADDRESS | {"house_no": {"type": "integer"}}}

    run = chat.say("To 27 Tanner Row, York YO1 6JB", output_schema=schema)

    assert run.output == IN_YORK | {"street": "Tanner Row", "house_no": 27}


def test_one_address_fills_the_arguments_of_a_tool(chat):
    chat.detector = FindsOneAddress()
    chat.add_tool(properties=ADDRESS)
    chat.model.script(Reply(calls=[("lookup", dict.fromkeys(ADDRESS, "[ADDR_1]"))]), Reply("Done."))

    chat.say("Find the orders for 27 Tanner Row, York YO1 6JB")

    assert chat.calls == [IN_YORK]
    assert not any(part in chat.sent for part in ("Tanner", "York", "6JB"))
