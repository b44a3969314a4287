from adapters.store.watches import Watches
from tests.e2e.deployment import API_KEY
from tests.fakes.model_server import Reply


async def test_a_worker_checks_a_yaml_tool_and_the_notice_reaches_the_socket(
    running, database, user, connect, until
):
    wish = "tell me when the parcel of ann@example.com is under 3 days away"
    running.service.respond = lambda _request: (200, {"days": 5})
    running.model.script(
        Reply(calls=[("set_watch", {"wish": wish.replace("ann@example.com", "[EMAIL_1]")})]),
        Reply(calls=[("parcel_status", {"email": "[EMAIL_1]"})]),
        Reply('{"field": "days", "tell_when": "below 3"}'),
    )
    socket = await connect(running.url, token=API_KEY, user_id=user)
    await socket.send(f"set_watch: {wish}")
    await until(lambda: socket.responses)

    running.service.respond = lambda _request: (200, {"days": 2})
    Watches(database).make_all_due()
    await until(lambda: len(socket.responses) == 2)
    await socket.send("/watches cancel 1")
    await until(lambda: len(socket.responses) == 3)

    _, notice, cancelled = (run["response"] for run in socket.responses)
    assert notice.startswith("Watch 1, parcel status (ann@example.com): The days is now 2.")
    assert cancelled.startswith("Cancelled:")
    assert [call.json for call in running.service.received] == [{"email": "ann@example.com"}] * 2
