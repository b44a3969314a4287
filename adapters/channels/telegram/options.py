"""The channel's settings. Importing them does not import aiogram, which is slow."""

from dataclasses import dataclass, field

from core.identity import Role


@dataclass(frozen=True, slots=True)
class TelegramOptions:
    token: str = field(repr=False)
    api_url: str | None = None
    members: frozenset[int] = frozenset()
    operators: frozenset[int] = frozenset()

    @property
    def allowed(self) -> frozenset[int]:
        return self.members | self.operators

    def role_of(self, user_id: int) -> Role | None:
        if user_id in self.operators:
            return Role.OPERATOR
        return Role.MEMBER if user_id in self.members else None
