"""Putting a worker together, and handing it each new configuration."""

import threading
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from typing import Any

from adapters.channels.spec import ChannelSpec
from adapters.library.index import Library
from adapters.store.api_keys import ApiKeys
from adapters.store.fingerprints import Fingerprint
from adapters.store.languages import language_of
from adapters.toolkits.spec import Services
from bot.config.file import Config
from bot.config.settings import Settings
from bot.wiring.assembly import Assembler, languages
from bot.wiring.backends import Backends
from bot.wiring.configuration import channels_on
from bot.wiring.health import check_broker, check_database, check_workers
from bot.wiring.specs import CHANNELS
from core.checks import Check
from core.identity import Identity, Role
from core.messages import ReplyTo
from core.turn.state import Turn
from workers.runner import Runner
from workers.worker import Worker

_DAY = 86_400


class ConfiguredWorker:
    """A worker, and the agent of the configuration in force."""

    def __init__(
        self,
        settings: Settings,
        config: Config,
        backends: Backends,
        fingerprint: Callable[[], Fingerprint],
        exits: ExitStack,
    ) -> None:
        """Loading the models can take minutes. The caller closes ``exits``, even on failure."""
        database, broker = backends.database, backends.broker
        services = Services(
            database,
            Library(database, settings.sordino_cache),
            exits,
            wake=broker.wake,
            private_address=_private_address,
            # The runner is made below, from the agent that these services go into.
            act_for=lambda message, person: self._runner.act_for(message, person),
            is_answering=lambda: self._runner.is_answering,
            language_of=partial(language_of, database, languages(settings)),
            probes=_probes(backends),
        )
        self._assembler, self._exits = Assembler(settings, services), exits
        self._in_use = exits.enter_context(ExitStack())
        first = self._assembler.assemble(config, self._in_use)
        present_role = partial(_present_role, channels_on(settings, config), ApiKeys(database))
        self._runner: Runner = Runner(
            database,
            first.agent,
            backends.bus,
            broker.wake,
            present_role,
            settings.worker_concurrency,
        )
        self.banner = first.banner
        self.worker = Worker(
            database,
            broker,
            self._runner,
            _lifetimes(settings),
            first.toolkit.chores,
            settings.worker_health_file,
            fingerprint,
        )

    def use(self, config: Config) -> None:
        """New turns get this configuration. If that raises, nothing has changed."""
        opened = self._exits.enter_context(ExitStack())
        try:
            assembled = self._assembler.assemble(config, opened)
        except BaseException:
            opened.close()
            raise
        former, retired, self._in_use = self._runner.use(assembled.agent), self._in_use, opened
        self.worker.chores.use(assembled.toolkit.chores)

        def retire() -> None:
            self._runner.wait_until_idle(former)
            retired.close()

        threading.Thread(target=retire, name="retiring", daemon=True).start()


def _private_address(identity: Identity) -> ReplyTo | None:
    return next(filter(None, (spec.private_address(identity) for spec in CHANNELS)), None)


def _probes(backends: Backends) -> list[Callable[[], Check]]:
    return [
        partial(check_database, backends.database),
        partial(check_broker, backends.broker),
        partial(check_workers, backends.database),
    ]


def _lifetimes(settings: Settings) -> dict[str, float]:
    lifetimes = {
        "standard": settings.retention_days * _DAY,
        "short": settings.guest_retention_days * _DAY,
        "vault": settings.vault_retention_hours * 3600,
        "proxy": settings.vault_retention_hours * 3600,
    }
    return {retention: seconds for retention, seconds in lifetimes.items() if seconds}


def _present_role(
    channels: list[tuple[ChannelSpec[Any], Any]], keys: ApiKeys, turn: Turn
) -> Role | None:
    """The sender's role now, or None if they have been shut out since they wrote.

    A worker on which their channel is off cannot tell, and goes by the role that they had.
    """
    request, to = turn.request, turn.reply_to
    for spec, options in channels:
        if spec.current_role and request.via in spec.vias:
            return spec.current_role(options, Identity.parse(request.sender))
        # A schedule that was set elsewhere, and goes to a linked account's private chat.
        if to and to.channel == spec.name and not spec.may_write_to(options, to.address):
            return None
    if request.key_id:
        key = keys.by_id(request.key_id)
        return key.role if key else None
    return request.role
