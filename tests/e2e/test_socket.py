import asyncio
import threading

import pytest
import socketio

from tests.e2e.deployment import API_KEY, N8N_TOKEN, shown
from tests.fakes.model_server import echo


@pytest.mark.parametrize("auth", [{}, {"token": "wrong"}, {"token": N8N_TOKEN}, {"token": 5}])
async def test_a_stranger_is_refused(running, connect, auth):
    with pytest.raises(socketio.exceptions.ConnectionError):
        await connect(running.url, **auth)


async def test_the_printed_token_cannot_speak_for_others_or_open_the_api(running, connect):
    code = running.run("link").stdout.partition("#token=")[2].split()[0]
    token = running.http.post("/console/api/sign-in", json={"code": code}).json()["session"]

    assert "run_id" in await (await connect(running.url, token=token)).send("/help")
    with pytest.raises(socketio.exceptions.ConnectionError):
        await connect(running.url, token=token, user_id="someone")
    headers = {"Authorization": f"Bearer {token}"}
    assert running.http.post("/v1/chat", json={"text": "a"}, headers=headers).status_code == 401


async def test_a_reply_goes_only_to_the_socket_that_asked(running, user, connect, until):
    asking = await connect(running.url, token=API_KEY, user_id=user)
    same_user = await connect(running.url, token=API_KEY, user_id=user)

    ack = await asking.send("write to ana@example.com")
    await until(lambda: asking.responses)
    await asyncio.to_thread(running.say, "over HTTP", user_id=user)
    await same_user.send("thank you")
    await until(lambda: same_user.responses)

    assert [(run["run_id"], run["response"]) for run in asking.responses] == [
        (ack["run_id"], "echo: write to ana@example.com")
    ]
    assert shown(asking.events) == "echo: write to ana@example.com"
    assert {event["run_id"] for event in asking.events} == {ack["run_id"]}
    assert [run["response"] for run in same_user.responses] == ["echo: thank you"]


async def test_a_bad_message_is_answered_in_its_ack(running, user, connect):
    socket = await connect(running.url, token=API_KEY, user_id=user)

    assert (await socket.send(""))["error"]["code"] == "invalid_request"
    assert (await socket.send("x" * 100_001))["error"]["code"] == "too_large"
    assert (await socket.send("a", user_id="other"))["error"]["code"] == "invalid_request"
    assert (await socket.client.call("chat_message", "hi"))["error"]["code"] == "invalid_request"


async def test_a_missed_reply_comes_on_reconnect_until_it_is_acknowledged(
    running, user, connect, until
):
    release = threading.Event()
    running.model.respond = lambda body: release.wait(30) and echo(body)
    first = await connect(running.url, token=API_KEY, user_id=user)
    ack = await first.send("while away")
    await first.client.disconnect()
    release.set()
    await asyncio.to_thread(running.finished, ack["run_id"])

    second = await connect(running.url, token=API_KEY, user_id=user)
    await until(lambda: second.responses)
    assert second.responses[0]["response"] == shown(second.events) == "echo: while away"
    await second.send("/help")
    await until(lambda: len(second.responses) == 2)

    third = await connect(running.url, token=API_KEY, user_id=user)
    await third.send("back")
    await until(lambda: third.responses and third.responses[-1]["response"] == "echo: back")
    assert ack["run_id"] not in [run["run_id"] for run in third.responses]
