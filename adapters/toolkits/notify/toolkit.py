from collections.abc import Iterable

from adapters.store.database import Database
from adapters.toolkits.notify.options import NotifyOptions
from core.checks import Check
from core.toolkit import Toolkit


def build(database: Database, options: NotifyOptions, *, has_telegram: bool) -> Toolkit:
    return Toolkit()


def check(options: NotifyOptions, *, has_telegram: bool) -> Iterable[Check]:
    return ()
