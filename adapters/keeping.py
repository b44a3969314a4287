"""Keeps what is costly to open, such as a model, from one configuration to the next."""

import threading
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from typing import Any, TypeVar

T = TypeVar("T")


@dataclass(eq=False, repr=False, slots=True)
class _Kept:
    key: object
    thing: Any
    exits: ExitStack
    holders: int = 1


class Keeper:
    """Opens a thing once for all who ask with an equal key, and closes it after the last."""

    def __init__(self) -> None:
        self._kept: list[_Kept] = []
        self._lock = threading.Lock()

    def hold(self, key: object, open_: Callable[[ExitStack], T], until: ExitStack) -> T:
        """``open_`` gets a stack for the thing's own clean-up. Closing ``until`` lets go of it."""
        with self._lock:
            if kept := next((kept for kept in self._kept if kept.key == key), None):
                kept.holders += 1
        if kept is None:
            # Held from the start, or after half a start its child processes would live on.
            kept = _Kept(key, None, ExitStack())
            until.callback(self._let_go, kept)
            kept.thing = open_(kept.exits)
            with self._lock:
                self._kept.append(kept)
        else:
            until.callback(self._let_go, kept)
        thing: T = kept.thing
        return thing

    def _let_go(self, kept: _Kept) -> None:
        with self._lock:
            kept.holders -= 1
            if kept.holders:
                return
            self._kept = [other for other in self._kept if other is not kept]
        kept.exits.close()
