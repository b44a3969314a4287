"""Chooses the replies to send next, so that no destination or credential holds up another."""

from collections import Counter
from collections.abc import Collection, Hashable, Mapping
from typing import Any, NamedTuple

from adapters.channels.ports import Sender
from adapters.store.outbox import Envelope, Outbox, Parcel

SLOTS_PER_CHANNEL = 64
_BATCH = 200


class _Share(NamedTuple):
    channel: str
    destination: Hashable
    credential: str


class _Place(NamedTuple):
    share: _Share
    line: Hashable
    """The replies of one line leave in order: a conversation's, to one destination."""


class DeliveryShares:
    """Each credential has a share of its own at each destination.

    A share holds up to the sender's ``at_once`` slots. Half of a channel's slots are kept for
    the shares that hold none.
    """

    def __init__(self, outbox: Outbox, senders: Mapping[str, Sender[Any]]) -> None:
        self._outbox, self._senders = outbox, senders
        # Remembered, because addresses are sealed and SQL cannot group by them.
        self._places: dict[int, _Place] = {}

    @property
    def backlog(self) -> int:
        return len(self._places)

    def claim(self, busy: Collection[int] = ()) -> list[Parcel]:
        """As many due replies as there are slots for, beside those that are being sent."""
        waiting = self._outbox.waiting(list(self._senders))
        self._places = {i: place for i, place in self._places.items() if i in waiting or i in busy}
        new = [id_ for id_ in waiting if id_ not in self._places]
        for start in range(0, len(new), _BATCH):
            for envelope in self._outbox.envelopes(new[start : start + _BATCH]):
                self._place(envelope)

        heads: dict[Hashable, int] = {}
        for id_ in waiting:
            if place := self._places.get(id_):
                heads.setdefault(place.line, id_)
        chosen = self._within_shares([i for i in heads.values() if waiting[i]], busy)
        return self._outbox.take(chosen) if chosen else []

    def _place(self, envelope: Envelope) -> None:
        channel = envelope.channel
        destination_of = getattr(self._senders[channel], "destination", lambda _address: None)
        try:
            destination = destination_of(envelope.address)
        except (LookupError, TypeError, ValueError):
            self._outbox.set_aside(envelope.id)
        else:
            line = (envelope.conversation_id, channel, destination)
            self._places[envelope.id] = _Place(
                _Share(channel, destination, envelope.credential), line
            )

    def _within_shares(self, due: list[int], busy: Collection[int]) -> list[int]:
        held = Counter(self._places[id_].share for id_ in busy)
        in_channel = Counter(share.channel for share in held.elements())
        wanted = []
        for id_ in due:
            share = self._places[id_].share
            at_once = getattr(self._senders[share.channel], "at_once", SLOTS_PER_CHANNEL)
            if id_ not in busy and held[share] < at_once:
                wanted.append((held[share], id_, share.channel))
                held[share] += 1
        chosen = []
        for already, id_, channel in sorted(wanted):
            if in_channel[channel] < (SLOTS_PER_CHANNEL // 2 if already else SLOTS_PER_CHANNEL):
                in_channel[channel] += 1
                chosen.append(id_)
        return chosen
