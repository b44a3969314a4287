"""Accounts that belong to one person, such as a calendar or a mailbox."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Annotated, Generic, Protocol, TypeVar

from pydantic import AfterValidator, Field

from core.identity import Identity, Role
from core.tools.declaration import Reach, Tier, Tool, tool

if TYPE_CHECKING:  # Specs import this module, and every command imports them.
    from adapters.store.database import Database
    from core.tools.context import ToolContext

_USER = re.compile(r"telegram:[1-9][0-9]*|(?!(?:telegram|guest|site):|mcp-)[^\s:]+:\S(?:.*\S)?")


def _owner(user: str) -> str:
    if not (_USER.fullmatch(user) and user.isprintable()):
        raise ValueError(
            "write it like telegram:NUMBER, api:NAME or n8n:NAME. "
            "The chat page and `sordino ask` speak as api:operator"
        )
    return user


Owner = Annotated[
    str,
    AfterValidator(_owner),
    Field(description="Whose it is: telegram:NUMBER, api:NAME, or api:operator for you."),
]
"""The ``user`` of an account in sordino.yaml."""


class Owned(Protocol):
    @property
    def user(self) -> str: ...


AccountT = TypeVar("AccountT", bound=Owned)


class Accounts(Generic[AccountT]):
    def __init__(self, database: "Database", accounts: Sequence[AccountT]) -> None:
        self._database, self._accounts = database, accounts

    def of(self, context: "ToolContext") -> list[AccountT]:
        """The sender's, under any of their linked identities. Nobody has one in a group."""
        if context.in_group or context.is_customer or context.role == Role.GUEST:
            return []
        return self._of_person(context.person)

    def declaring(
        self, group: str, timeout: float, otherwise: str
    ) -> partial[Callable[[Callable[..., object]], Tool]]:
        """`tool`, for those that word their own replies and are offered only with an account."""
        return partial(
            tool,
            tier=Tier.OPEN,
            reach=Reach.LOCAL,
            role=Role.MEMBER,
            group=group,
            replies=True,
            timeout=timeout,
            when=self.exist_for,
            otherwise=otherwise,
        )

    def exist_for(self, context: "ToolContext") -> bool:
        return bool(self.of(context))

    def _of_person(self, person: str) -> list[AccountT]:
        from adapters.store.key_names import KeyNames
        from adapters.store.persons import names_of

        if not self._accounts:
            return []
        with self._database.read() as connection:
            names = set(names_of(connection, person))
        if any(Identity.parse(name).namespace.startswith("key-") for name in names):
            key_names = KeyNames(self._database)
            return [a for a in self._accounts if key_names.stored(a.user) in names]
        return [account for account in self._accounts if account.user in names]
