"""A cache of what was worked out for recent texts, which holds none of the texts."""

import hashlib
import secrets
import threading
from collections import OrderedDict
from collections.abc import Callable
from typing import Generic, TypeVar

T = TypeVar("T")


class Recent(Generic[T]):
    def __init__(self, most: int) -> None:
        self._most = most
        self._salt = secrets.token_bytes(16)
        self._lock = threading.Lock()
        self._results: OrderedDict[bytes, T] = OrderedDict()

    def get(self, text: str, work_out: Callable[[str], T]) -> T:
        encoded = text.encode(errors="surrogatepass")
        key = hashlib.blake2b(encoded, digest_size=16, key=self._salt).digest()
        with self._lock:
            if key in self._results:
                self._results.move_to_end(key)
                return self._results[key]
        result = work_out(text)
        with self._lock:
            self._results[key] = result
            if len(self._results) > self._most:
                self._results.popitem(last=False)
        return result
