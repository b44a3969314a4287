"""The keys that seal content. They live in the database, wrapped by the operator's secret."""

import hashlib
import hmac
import os
from collections.abc import Mapping

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

from core.errors import SordinoError
from core.jsontypes import compact

INDEX_KEY = 0
"""The id of the key behind lookups. Data keys count from 1, and the highest seals."""

DIGEST_CHARS = 40
_NONCE_BYTES = 12
_ID_BYTES = 2
_SALT_BYTES = 16


class Unreadable(SordinoError):
    """Sealed with a key that this keyring lacks, or altered."""


def new_key() -> bytes:
    return AESGCM.generate_key(256)


class Keyring:
    def __init__(self, keys: Mapping[int, bytes]) -> None:
        self.keys = dict(keys)
        self._ciphers = {id_: AESGCM(key) for id_, key in keys.items() if id_ != INDEX_KEY}
        self._current = max(self._ciphers)

    def seal(self, plain: bytes) -> bytes:
        return self._current.to_bytes(_ID_BYTES) + _encrypt(self._ciphers[self._current], plain)

    def open(self, sealed: bytes) -> bytes:
        try:
            return _decrypt(self._ciphers[int.from_bytes(sealed[:_ID_BYTES])], sealed[_ID_BYTES:])
        except (KeyError, InvalidTag, ValueError):
            raise Unreadable("Stored content cannot be decrypted with the present keys.") from None

    def reseal(self, sealed: bytes | None) -> bytes | None:
        """Under the newest key. A damaged value stays as it is, so that it stops no rotation."""
        try:
            return sealed and self.seal(self.open(sealed))
        except Unreadable:
            return sealed

    def digest(self, purpose: str, *parts: object) -> str:
        """A keyed hash, to look a thing up without storing it readably."""
        material = compact([purpose, *parts]).encode(errors="surrogatepass")
        return hmac.digest(self.keys[INDEX_KEY], material, hashlib.sha256).hex()[:DIGEST_CHARS]


def wrap(key: bytes, secret: str) -> bytes:
    salt = os.urandom(_SALT_BYTES)
    return salt + _encrypt(_cipher_from(secret, salt), key)


def unwrap(wrapped: bytes, secret: str) -> bytes | None:
    """Decrypts a key. None if it was encrypted with another secret."""
    try:
        return _decrypt(_cipher_from(secret, wrapped[:_SALT_BYTES]), wrapped[_SALT_BYTES:])
    except InvalidTag:
        return None


def _cipher_from(secret: str, salt: bytes) -> AESGCM:
    # Slow on purpose, in case the secret is one that a person thought up.
    return AESGCM(hashlib.scrypt(secret.encode(), salt=salt, n=2**14, r=8, p=1, dklen=32))


def _encrypt(cipher: AESGCM, plain: bytes) -> bytes:
    nonce = os.urandom(_NONCE_BYTES)
    return nonce + cipher.encrypt(nonce, plain, None)


def _decrypt(cipher: AESGCM, sealed: bytes) -> bytes:
    return cipher.decrypt(sealed[:_NONCE_BYTES], sealed[_NONCE_BYTES:], None)
