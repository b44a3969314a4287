from adapters.channels.websocket.options import WidgetOptions


async def test_the_public_options_leave_out_the_agent(gateway):
    shop = await gateway(options=WidgetOptions(agent="inner-name", title="Fern & Co"))
    response = await shop.http.get("/static/options.json")

    assert response.headers["Access-Control-Allow-Origin"] == "*"
    assert "Fern & Co" in await response.text()
    assert "inner-name" not in await response.text()


async def test_any_page_may_read_a_refusal(gateway):
    response = await (await gateway()).http.post("/v1/widget/session")

    assert (response.status, response.headers["Access-Control-Allow-Origin"]) == (403, "*")
