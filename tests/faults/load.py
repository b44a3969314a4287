"""Users on three channels, who write at a steady pace and send again when in doubt."""

import asyncio
import random
import re
from contextlib import suppress

import aiohttp
import socketio

from tests.e2e.deployment import API_KEY, N8N_TOKEN, WEBHOOK, bearer

_PATIENCE_SECONDS = 4
_REPEATED = 0.1
# Notices follow the answer, which ends with the model's words or is one line of Sordino's own.
_ANSWER = re.compile(r"(?s:.*) take \w+\?|.*")


def text_of(team, step):
    return f"{'book' if step % 3 == 0 else 'note'} step {step} for team {team}, t{team}@example.com"


class User:
    def __init__(self, team, cluster):
        self.team, self.cluster = team, cluster
        self.accepted, self.resent = 0, set()
        self._gateway = team % 2

    def next_gateway(self):
        self._gateway = 1 - self._gateway
        return self.cluster.urls[self._gateway]

    async def write(self, interval, is_enough, seed):
        chance, clock = random.Random(f"{seed} {self.team}"), asyncio.get_running_loop().time
        due = clock() + chance.uniform(0, interval)
        while not is_enough():
            await asyncio.sleep(due - clock())
            due = max(due + interval, clock())
            # Some twice, as when an acknowledgement is lost.
            copies, tries = 1 + (chance.random() < _REPEATED), 0
            while copies:
                tries += 1
                if await self.send(self.accepted):
                    copies -= 1
                else:
                    await asyncio.sleep(0.3)
            if tries > 1:
                self.resent.add(self.accepted)
            self.accepted += 1

    async def listen(self):
        """Until cancelled."""


class OnTelegram(User):
    _last = (None, None)

    async def send(self, step):
        if self._last[0] == step:
            self.cluster.telegram.deliver_again(self._last[1])
        else:
            self._last = step, self.cluster.telegram.send(self.team, text_of(self.team, step))
        return True

    def delivered(self):
        return [(None, _ANSWER.match(text)[0]) for text in self.cluster.telegram.texts(self.team)]


class InWorkflow(User):
    async def send(self, step):
        body = {"text": text_of(self.team, step), "user_id": self.team, "client_msg_id": step}
        body["callback_url"] = f"{self.cluster.workflows.url}/{self.team}"
        patience = aiohttp.ClientTimeout(total=_PATIENCE_SECONDS)
        with suppress(aiohttp.ClientError, TimeoutError):
            async with aiohttp.request(
                "POST",
                self.next_gateway() + WEBHOOK,
                json=body,
                headers=bearer(N8N_TOKEN),
                timeout=patience,
            ) as response:
                assert response.status in (202, 503), await response.text()
                return response.status == 202
        return False

    def delivered(self):
        calls = (c.json for c in self.cluster.workflows.received if c.path == f"/{self.team}")
        return [(run["run_id"], run["response"]) for run in calls]


class OnSocket(User):
    def __init__(self, team, cluster):
        super().__init__(team, cluster)
        self._responses, self._client = [], None

    async def listen(self):
        try:
            while True:
                if not (self._client and self._client.connected):
                    await self._reconnect()
                await asyncio.sleep(0.3)
        finally:
            await self._hang_up()

    async def _hang_up(self):
        if client := self._client:
            self._client = None
            with suppress(Exception):
                await asyncio.wait_for(client.shutdown(), 1)
            await client.eio.http.close()

    async def _reconnect(self):
        await self._hang_up()
        client = self._client = socketio.AsyncClient(
            reconnection=False, handle_sigint=False, http_session=aiohttp.ClientSession()
        )

        def received(run):
            self._responses.append((run["run_id"], run["response"]))

        client.on("chat_response", received)
        auth = {"token": API_KEY, "user_id": self.team}
        connecting = client.connect(self.next_gateway(), auth=auth, transports=["websocket"])
        with suppress(socketio.exceptions.ConnectionError, TimeoutError):
            await asyncio.wait_for(connecting, _PATIENCE_SECONDS)

    async def send(self, step):
        message = {"text": text_of(self.team, step), "client_msg_id": step}
        with suppress(socketio.exceptions.SocketIOError):
            if self._client and self._client.connected:
                ack = await self._client.call("chat_message", message, timeout=_PATIENCE_SECONDS)
                assert "run_id" in ack or ack["error"]["code"] == "database_unavailable", ack
                return "run_id" in ack
        return False

    def delivered(self):
        return list(self._responses)


KINDS = (OnTelegram, InWorkflow, OnSocket)
