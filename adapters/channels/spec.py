"""What a channel declares, and what it offers the gateway once it is open.

Each channel's folder exports one ``SPEC`` from its ``spec.py``, and bot/wiring/specs.py lists
them. Every command imports the specs, so their functions import whatever is heavy.
"""

from __future__ import annotations

from collections.abc import Callable, Coroutine, Iterable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from adapters import fields

if TYPE_CHECKING:
    from aiohttp.web import RouteDef

    from adapters.channels.credentials import Credentials
    from adapters.channels.exchange import Exchange
    from adapters.channels.ports import Sender
    from adapters.queue.broker import Broker
    from adapters.queue.events import Event
    from adapters.store.database import Database
    from core.checks import Check
    from core.identity import Identity, Role
    from core.jsontypes import JsonObject
    from core.messages import ReplyTo

Options = TypeVar("Options", bound=fields.Options)


@dataclass(frozen=True, slots=True)
class GatewayParts:
    """What the gateway lends to every channel."""

    exchange: Exchange
    database: Database
    credentials: Credentials
    broker: Broker
    url: str
    """Where a browser on this machine finds the gateway."""
    key_source: str
    """The setting or file that holds the operator's key."""
    upload_purposes: Sequence[str] = ()
    """What a caller may say that a file is for. The toolkits declare them."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Channel:
    """An open channel: all that the gateway serves and runs for it."""

    routes: Sequence[RouteDef] = ()
    senders: Mapping[str, Sender[Any]] = field(default_factory=dict)
    """By ``ReplyTo.channel``. The courier hands them the stored replies."""
    loops: Sequence[Callable[[], Coroutine[Any, Any, None]]] = ()
    """Each runs until it is cancelled. If one ends by itself, the gateway stops."""
    on_event: Callable[[Event], None] = lambda _event: None
    """Hears every event of every run, and must not block."""
    use: Callable[[Any], None] = lambda _options: None
    """Takes its options whenever sordino.yaml is saved. A channel with a section there needs it."""
    banner: Sequence[str] = ()
    """Lines that are printed at the start."""


@dataclass(frozen=True, slots=True, kw_only=True)
class ChannelSpec(Generic[Options]):
    name: str
    options: type[Options]
    """Filled from the settings and sordino.yaml."""
    open: Callable[[Options, GatewayParts], AbstractAsyncContextManager[Channel]]
    is_on: Callable[[Options], bool] = lambda _options: True
    """A channel that is off is neither opened, checked nor asked."""
    vias: tuple[str, ...] = ()
    """The values that it gives ``Request.via``, which an agent's ``channels:`` may name."""
    check: Callable[[Options], Iterable[Check]] = lambda _options: ()
    """For ``sordino doctor``."""
    current_role: Callable[[Options, Identity], Role | None] | None = None
    """The role that a sender has by now, or None if they are shut out. A worker asks before each
    turn that came through one of ``vias``."""
    may_write_to: Callable[[Options, JsonObject], bool] = lambda _options, _address: True
    """Whether a turn that came from elsewhere may still run and reply to this address."""
    private_address: Callable[[Identity], ReplyTo | None] = lambda _identity: None
    """Where reminders and notifications reach this person. None for another channel's user."""
