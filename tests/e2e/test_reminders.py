import asyncio

from tests.e2e.deployment import API_KEY


async def test_a_reminder_and_a_schedule_reach_the_socket(running, user, connect, until):
    socket = await connect(running.url, token=API_KEY, user_id=user)
    await socket.send("My time zone is Vancouver")
    await socket.send("Remind me in 1 second to write to ann@example.com")
    await until(lambda: len(socket.responses) == 3)
    await asyncio.to_thread(running.say, "In 1 second tell me a joke", user_id=user)
    await until(lambda: len(socket.responses) == 4)

    _, confirmed, *arrived = (run["response"] for run in socket.responses)
    assert "(America/Vancouver)" in confirmed
    assert arrived == ["Reminder: write to ann@example.com", "echo: tell me a joke"]
