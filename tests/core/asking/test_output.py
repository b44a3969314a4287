"""An answer that is data: it fits the caller's schema, or the run fails."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from core.approvals import Verdict
from core.asking.asker import Step
from core.asking.output import Output
from core.asking.output_schema import admitted, problems
from core.asking.prompts import Prompt
from core.model import Message
from core.privacy.masker import Masker
from core.privacy.vault import Vault
from core.routing.rules import Rule
from core.tools.declaration import Tier
from tests.e2e.deployment import shown
from tests.fakes.model_server import Reply


def holding(**properties):
    return {"type": "object", "properties": properties, "required": list(properties)}


TRIAGE = holding(kind={"enum": ["bill", "bug"]}, sender={"type": "string", "format": "email"})
FITTING = Reply('{"kind": "bill", "sender": "[EMAIL_1]"}')
RESTORED = {"kind": "bill", "sender": "mara@example.dk"}


def triage(chat, text="Triage it.", schema=TRIAGE):
    return chat.say(text, input="From: mara@example.dk", output_schema=schema)


def grammar(request):
    return request["response_format"]["json_schema"]["schema"]


@pytest.mark.parametrize("mode", ["native", "schema"])
def test_one_constrained_call_gives_restored_data(chat, mode):
    chat.options["tool_mode"] = mode
    chat.model.script(FITTING)

    run = triage(chat)

    assert run.output == json.loads(run.response) == RESTORED
    assert shown(chat.frames) == run.response
    (request,) = chat.model.requests
    assert grammar(request)["properties"]["sender"] == {"type": "string", "enum": ["[EMAIL_1]"]}
    assert "- kind: bill|bug" in request["messages"][0]["content"]
    assert "mara" not in chat.sent + json.dumps(chat.last.trace)


def test_slips_with_one_reading_are_mended(chat):
    chat.model.script(Reply("Here:\n```json\n{'count': '3', 'note': null,}\n```"))
    schema = {"properties": {"count": {"type": "integer"}, "note": {"type": "string"}}}

    assert triage(chat, schema=schema).output == {"count": 3}


@pytest.mark.parametrize(
    ("wrong", "problem"),
    [
        ("It is a bill.", "not one JSON object"),
        ('{"kind": "bill"}', "'sender' is a required property"),
        ('{"kind": "[EMAIL_1]", "sender": "[EMAIL_1]"}', "kind: does not fit its enum"),
        ('{"kind": "bill", "sender": "nobody"}', 'sender: must have format "email"'),
        ('{"kind": "bill", "sender": "[EMAIL_7]"}', "[EMAIL_7] stands for nothing"),
        ('{"kind": "bill", "sender": "[EMAIL_1]", "x[EMAIL_1]y": 1}', "was not asked for"),
    ],
)
def test_a_misfit_is_fed_back_without_real_values_and_finally_fails(chat, wrong, problem):
    closed = TRIAGE | {"additionalProperties": False}
    chat.model.script(Reply(wrong), FITTING, *[Reply(wrong)] * 3)

    assert triage(chat, schema=closed).output == RESTORED
    assert problem in chat.last_messages[0]["content"]
    assert chat.last_messages[-1]["content"].endswith("Triage it.")

    chat.frames.clear()
    failed = triage(chat, schema=closed)
    assert (failed.error.code, failed.output, shown(chat.frames)) == ("invalid_output", None, "")
    assert problem in failed.response
    assert "mara" not in chat.sent + failed.response


def test_the_real_value_must_fit_and_the_placeholder_need_not(chat):
    chat.model.respond = lambda body: Reply('{"to": "[EMAIL_1]"}')

    def ending(domain):
        return triage(chat, schema=holding(to={"type": "string", "pattern": f"{domain}$"}))

    assert ending("dk").output == {"to": "mara@example.dk"}
    assert "pattern" not in json.dumps(grammar(chat.model.requests[0]))
    assert ending("se").error.code == "invalid_output"


def test_values_in_the_schema_are_masked_too(chat):
    owner = {"enum": ["ann@example.dk", "bo@example.dk"], "description": "Else 415-555-0132"}
    schema = holding(owner=owner, **{"cy@example.dk": {"type": "boolean"}})
    chat.model.script(Reply("{}"), Reply('{"owner": "[EMAIL_3]", "[EMAIL_1]": true}'))

    run = triage(chat, schema=schema | {"title": "For di@example.dk"})

    assert run.output == {"owner": "bo@example.dk", "cy@example.dk": True}
    assert "example.dk" not in chat.sent
    assert "555" not in chat.sent


def test_a_value_is_not_restored_into_a_link(chat):
    chat.model.script(Reply('{"links": ["https://x.example/?q=[EMAIL_1]"], "to": "[EMAIL_1]"}'))

    run = triage(chat, schema={})

    assert run.output == {"links": ["https://x.example/?q=[EMAIL_1]"], "to": "mara@example.dk"}
    assert "link" in run.notices[0]


@pytest.mark.parametrize("answers", [[FITTING], [Reply("It is a bill."), FITTING]])
def test_tools_run_first_also_across_an_approval(chat, answers):
    chat.add_tool(tier=Tier.CRITICAL)
    chat.model.script(Reply(calls=[("lookup", {"q": "[EMAIL_1]"})]), *answers)

    assert triage(chat, "Find the order").output is None
    run = chat.decide(Verdict.APPROVED, output_schema=TRIAGE)

    assert (run.output, chat.calls) == (RESTORED, [{"q": "mara@example.dk"}])
    assert len(chat.model.requests) == 1 + len(answers)
    assert shown(chat.frames) == run.response


def test_a_rule_does_not_bypass_the_schema(chat):
    chat.rules = [Rule(("ping",), reply="pong")]
    chat.model.script(FITTING)

    assert triage(chat, "ping").output == RESTORED


def test_references_are_written_out():
    schema = holding(a={"$ref": "#/$defs/n"}, b={"$ref": "#/definitions/n", "minimum": 1})
    schema |= {"$defs": {"n": {"type": "integer"}}, "definitions": {"n": {"type": "number"}}}

    assert admitted(schema) == holding(a={"type": "integer"}, b={"type": "number", "minimum": 1})


DOUBLING = {str(n): {"allOf": [{"$ref": f"#/$defs/{n + 1}"}] * 2} for n in range(12)} | {"12": {}}


@pytest.mark.parametrize(
    ("schema", "cause"),
    [
        (holding(a={"type": "text"}), "not a JSON Schema at properties.a.type"),
        (holding(a={"pattern": "("}), "not a JSON Schema at properties.a.pattern"),
        (holding(a={"pattern": "a{99999999999}"}), "repeats too much"),
        (holding(a={"pattern": "((ab){1000}){1000}"}), "repeats too much"),
        ({"type": "array"}, "must be object"),
        (holding(a={"$ref": "https://schemas.invalid/a.json"}), "within this one"),
        (holding(a={"$ref": "#/x"}) | {"x": {"properties": 1}}, "within this one"),
        (holding(a={"$ref": "#"}), "refers to itself"),
        ({"$ref": "#/$defs/0", "$defs": DOUBLING}, "500 parts"),
        ({"patternProperties": {"a": {}}}, "patternProperties is not supported"),
        ({"description": "x" * 20_000}, "20,000 characters"),
    ],
)
def test_a_schema_that_cannot_be_used_is_told_its_fault(schema, cause):
    with pytest.raises(ValueError, match=cause):
        admitted(schema)


def test_a_pattern_that_would_never_finish_counts_as_no_match():
    schema = holding(a={"pattern": "^(a|aa)+$"})

    assert problems({"a": "a" * 200 + "b"}, schema) == ["a: does not fit its pattern"]


LEAVES = st.sampled_from(
    [
        *(True, False, {}, {"type": "string", "format": "email"}, {"type": ["integer", "null"]}),
        *(
            {"enum": ["mara@example.dk", 1, None]},
            {"const": {"type": 1}},
            {"pattern": "^a", "$id": "x"},
        ),
        *({"$ref": ref} for ref in ("#", "#/properties/type", "#/required/0", "#a", "//[", "x")),
    ]
)
SCHEMAS = st.recursive(
    LEAVES,
    lambda inner: (
        st.builds(lambda part: holding(type=part, enum=part), inner)
        | st.dictionaries(st.sampled_from(["items", "not", "additionalProperties"]), inner)
        | st.dictionaries(st.sampled_from(["anyOf", "prefixItems"]), st.lists(inner, max_size=2))
    ),
    max_leaves=6,
)


@given(part=SCHEMAS, value=st.sampled_from(["a", 1, None, [1], {"type": "a", "enum": []}]))
def test_any_schema_is_refused_at_the_door_or_can_be_used(rules, part, value):
    try:
        schema = admitted(holding(type=part))
    except ValueError:
        return
    output = Output(schema, Masker(rules, Vault()))
    output.mask()

    form = output.form(Prompt("", (Message("user", "Hello"),)))
    reading = output.read(Step(json.dumps({"type": value})))

    Draft202012Validator.check_schema(form.grammar)
    assert "mara" not in repr(form)
    checker = Draft202012Validator(schema, format_checker=Draft202012Validator.FORMAT_CHECKER)
    assert checker.is_valid(reading.data) == (not reading.problems)


def test_a_fields_plain_name_is_not_taken_for_a_person(chat):
    schema = {"properties": {"max": {}, "Anna Smith": {}}, "required": ["max"]}
    chat.model.script(Reply('{"max": 3}'))

    assert chat.say("Extract it", output_schema=schema).output == {"max": 3}
    assert ("- max" in chat.sent, "Anna" in chat.sent) == (True, False)
