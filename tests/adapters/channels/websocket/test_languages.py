import pytest

from adapters.channels.websocket.visitor_view import run_for_visitor
from core.errors import ModelError
from core.runs import Metadata, Run


@pytest.mark.parametrize(("named", "stored"), [("de-CH", "de-CH"), ("?", "da-DK")])
async def test_the_language_that_a_page_names_outranks_the_header(gateway, house, named, stored):
    shop = await gateway()
    _, session = await shop.session()
    await (await shop.connect(session["token"], language=named)).send("Hej")

    assert f"'language': '{stored}'" in house.decrypted()


async def test_a_refusal_is_in_the_pages_language(gateway):
    shop = await gateway()
    _, session = await shop.session()
    guest = await shop.connect(session["token"], language="ru-RU")
    refusal = await guest.call("chat_handoff", {"contact": "Иван", "client_msg_id": "1"})

    assert "телефон" in refusal["error"]["message"]


def test_a_guest_hears_of_a_models_failure_in_the_language_of_the_turn():
    failed = Run.failed("run", ModelError("The server at 10.0.0.5 is down."))
    russian = failed.model_copy(update={"metadata": Metadata(language="ru")})

    assert run_for_visitor(failed).response.startswith("The assistant cannot answer")
    assert not any(
        letter.isascii() for letter in filter(str.isalpha, run_for_visitor(russian).response)
    )
