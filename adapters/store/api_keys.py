"""Named API keys. Only a keyed hash of each secret is kept."""

import secrets
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, Row, delete, select

from adapters.store.columns import NOW
from adapters.store.database import Database, new_id
from adapters.store.key_names import revoked_keys
from adapters.store.tables import api_keys
from core.errors import SordinoError
from core.identity import Role, Scope

PREFIX = "sdn_"


@dataclass(frozen=True, slots=True)
class ApiKey:
    id: str
    name: str
    role: Role
    scopes: frozenset[Scope]
    created_at: float


def _key_from(row: Row[*tuple[Any, ...]]) -> ApiKey:
    scopes = frozenset(map(Scope, row.scopes.split()))
    return ApiKey(row.id, row.name, Role(row.role), scopes, row.created_at)


class ApiKeys:
    def __init__(self, database: Database) -> None:
        self._database = database

    def create(self, name: str, role: Role, scopes: Collection[Scope]) -> str:
        """Returns the secret, which cannot be had again."""
        if Scope.MCP in scopes and len(set(scopes)) > 1:
            raise SordinoError(
                "A key for MCP is held by a model, so it can have no other scope: "
                "with one it could approve its own calls or read real values."
            )
        secret = PREFIX + secrets.token_urlsafe(32)
        row = {
            "id": new_id(),
            "name": name,
            "name_key": self._digest("key name", name),
            "secret_key": self._digest("key secret", secret),
            "role": role,
            "scopes": " ".join(sorted(set(scopes))),
        }
        adding = self._database.insert(api_keys).values(created_at=NOW, **row)
        with self._database.write() as connection:
            if not connection.scalar(adding.on_conflict_do_nothing().returning(api_keys.c.id)):
                raise SordinoError(
                    f"There is a key named {name}. Revoke it, or choose another name."
                )
        return secret

    def revoke(self, name: str) -> bool:
        with self._database.write() as connection:
            key_id = connection.scalar(
                delete(api_keys).where(self._named(name)).returning(api_keys.c.id)
            )
            if key_id:
                connection.execute(revoked_keys.insert(), {"id": key_id, "name": name})
        return key_id is not None

    def all(self) -> list[ApiKey]:
        with self._database.read() as connection:
            rows = connection.execute(select(api_keys).order_by(api_keys.c.created_at))
            return [_key_from(row) for row in rows]

    def by_secret(self, secret: str) -> ApiKey | None:
        return self._one(api_keys.c.secret_key == self._digest("key secret", secret))

    def by_id(self, key_id: str) -> ApiKey | None:
        return self._one(api_keys.c.id == key_id)

    def _one(self, which: ColumnElement[bool]) -> ApiKey | None:
        with self._database.read() as connection:
            row = connection.execute(select(api_keys).where(which)).first()
        return _key_from(row) if row else None

    def _named(self, name: str) -> ColumnElement[bool]:
        return api_keys.c.name_key == self._digest("key name", name)

    def _digest(self, purpose: str, text: str) -> str:
        return self._database.keyring.digest(purpose, text)
