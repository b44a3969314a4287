"""Responses that leave their history with the provider: continuing, compacting, cancelling."""

from tests.adapters.channels.proxy.test_peer_failures import ANN, BOB, user
from tests.fakes.model_wire import Reply

BOTH = Reply("[EMAIL_1], [EMAIL_2]")
COMPACTED = {"type": "compaction", "encrypted_content": "gAAAAB"}


def said(response):
    return response.json()["output"][0]["content"][0]["text"]


async def continued(rig, *texts, **more):
    """The last of a chain of responses."""
    for text in texts:
        response = await rig.post("responses", input=text, **more)
        more["previous_response_id"] = response.json()["id"]
    return response


async def test_a_chain_gets_its_own_values_and_not_those_of_one_that_opened_alike(rig):
    await continued(rig, "Hi", f"I am {ANN}")
    rig.script(Reply(), Reply(), Reply(), BOTH)

    last = await continued(rig, "Hi", f"I am {BOB}", "Thanks", "Who are we?")

    assert said(last) == f"[EMAIL_1], {BOB}"


async def test_a_reference_opens_no_vault_that_others_share(rig):
    await rig.post("responses", input=[user("Hi"), user(ANN)])
    rig.script(BOTH, BOTH)

    for item in ({"type": "item_reference", "id": "msg_1"}, COMPACTED):
        response = await rig.post("responses", input=[user("Hi"), item, user(BOB)])

        assert said(response) == f"[EMAIL_1], {BOB}"


async def test_a_user_cannot_continue_anothers_response(rig):
    earlier = (await continued(rig, ANN, user="cy")).json()["id"]

    own, other = [
        await rig.post("responses", input="Who?", previous_response_id=earlier, user=name)
        for name in ("cy", "di")
    ]

    assert (own.status_code, other.status_code) == (200, 404)


async def test_compacted_history_keeps_its_values_whatever_now_opens_the_conversation(rig):
    kept = [user("[EMAIL_1]"), COMPACTED]
    rig.script(Reply(body={"id": "resp_c", "object": "response.compaction", "output": kept}), BOTH)
    compacted = await rig.post("responses/compact", input=[user(ANN)])

    later = await rig.post("responses", input=[COMPACTED, user(BOB)])

    assert compacted.json()["output"] == [user(ANN), COMPACTED]
    assert said(later) == f"{ANN}, {BOB}"
    assert "example" not in rig.provider.saw


async def test_tokens_are_counted_for_the_masked_input(rig):
    earlier = (await continued(rig, ANN)).json()["id"]
    rig.script(Reply(body={"object": "response.input_tokens", "input_tokens": 11}))

    counted = await rig.post("responses/input_tokens", input=BOB, previous_response_id=earlier)

    assert counted.json()["input_tokens"] == 11
    assert rig.provider.received[-1].path == "/v1/responses/input_tokens"
    assert rig.sent["input"] == "[EMAIL_2]"


async def test_a_cancelled_response_is_restored_and_can_still_be_fetched(rig):
    id_ = (await continued(rig, ANN, background=True)).json()["id"]
    rig.script(*[Reply(body={"id": id_, "instructions": "[EMAIL_1]"})] * 2)

    cancelled = await rig.http.post(f"/proxy/openai/v1/responses/{id_}/cancel")
    fetched = await rig.http.get(f"/proxy/openai/v1/responses/{id_}")

    assert cancelled.json() == fetched.json() == {"id": id_, "instructions": ANN}
    assert rig.provider.received[1].path == f"/v1/responses/{id_}/cancel"
