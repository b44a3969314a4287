"""Holding what was stored and delivered against what was accepted."""

from collections import Counter, defaultdict
from itertools import pairwise

from sqlalchemy import select

from adapters.store.tables import runs
from tests.faults.cluster import STEP
from tests.faults.load import text_of

_EXPECTED_ERRORS = ("model_timeout", "model_unavailable")


def _is_for(team, response):
    teams = {int(found[2]) for found in STEP.finditer(response)}
    return teams == {team} and f" t{team}@example.com" in response


class Verdict:
    def __init__(self, cluster, users):
        self.broken = Counter()
        """Promises that were not kept, and how often."""
        self.seen = Counter()
        """What is allowed, and worth knowing."""
        stored = defaultdict(list)
        with cluster.database.read() as connection:
            rows = select(runs.c.id, runs.c.seq, runs.c.request, runs.c.reply)
            for row in connection.execute(rows):
                stored[row.request["text"]].append(row)
        calls = Counter((c.json["email"], c.json["seat"]) for c in cluster.service.received)
        self._calls = calls
        for user in users:
            self._judge(user, [stored[text_of(user.team, n)] for n in range(user.accepted)])
        self.seen["tool calls"] = len(calls)
        self.broken["tool ran twice"] = calls.total() - len(calls)
        self.broken["history crossed"] += cluster.model.crossed
        self.broken = +self.broken

    def _judge(self, user, stored):
        self.seen["accepted"] += user.accepted
        self.broken["stored twice"] += sum(len(rows) > 1 for rows in stored)
        replies = [rows[-1].reply for rows in stored if rows and rows[-1].reply]
        self.broken["lost"] += user.accepted - len(replies)
        for reply in replies:
            if reply["error"] and reply["error"]["code"] not in _EXPECTED_ERRORS:
                self.broken[f"answered with {reply['error']['code']}"] += 1
            elif reply["error"]:
                self.seen[f"answered with {reply['error']['code']}"] += 1
            elif not _is_for(user.team, reply["response"]):
                self.broken["history crossed"] += 1
            self.seen["outcome unknown"] += "outcome is unknown" in str(reply["notices"])
            if not reply["error"] and "outcome is unknown" not in str(reply["notices"]):
                seat = STEP.search(reply["response"])
                was_called = self._calls[f"t{user.team}@example.com", seat[0]] > 0
                is_owed = text_of(user.team, int(seat[1])).startswith("book")
                self.broken["tool not run"] += is_owed and not was_called
        resent = {rows[-1].id for step, rows in enumerate(stored) if rows and step in user.resent}
        places = [(rows[-1].id, rows[-1].seq) for rows in stored if rows]
        moved = {id_ for (id_, seq), (_, following) in pairwise(places) if seq > following}
        self.broken["reordered"] += len(moved - resent)
        self._judge_delivery(user, replies, resent, moved)

    def _judge_delivery(self, user, replies, resent, moved):
        channel, delivered = type(user).__name__, user.delivered()
        has_ids = any(run_id for run_id, _ in delivered)
        owed = [(r["run_id"] if has_ids else None, r["response"]) for r in replies]
        # A repeat of a message that had failed is its sender's wish to try again, at the back.
        known = set(owed)
        failed = {id_ for id_, text in set(delivered) - known if not STEP.search(text)}
        retried = resent & (failed | moved)
        self.seen["retried by their sender"] += len(retried)
        self.broken["undelivered"] += (Counter(owed) - Counter(delivered)).total()
        owed = [reply for reply in owed if reply[0] not in retried]
        position, shown = 0, set()
        for reply in delivered:
            if reply[0] in retried:
                continue
            if position < len(owed) and reply == owed[position]:
                position += 1
            elif reply in shown:
                self.seen[f"shown again {channel}"] += 1
            elif reply in known:
                self.broken[f"reordered {channel}"] += 1
            else:
                self.broken["answered twice"] += 1
            shown.add(reply)
