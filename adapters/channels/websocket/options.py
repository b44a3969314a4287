"""The ``widget:`` section of sordino.yaml, and the settings that go with it."""

from dataclasses import dataclass, field
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, StringConstraints

_Line = Annotated[str, Field(min_length=1, max_length=120)]
_Paragraph = Annotated[str, Field(max_length=2000)]


class WidgetOptions(BaseModel):
    """All but ``agent`` is public."""

    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        hide_input_in_errors=True,
        coerce_numbers_to_str=True,
        str_strip_whitespace=True,
    )

    agent: Annotated[str, StringConstraints(min_length=1, to_lower=True)] | None = None
    title: _Line = "Sordino"
    greeting: _Paragraph = "Hello! How can I help?"
    starters: Annotated[
        tuple[_Line, ...],
        Field(max_length=6),
        BeforeValidator(lambda given: [given] if isinstance(given, str) else given),
    ] = ()
    """Questions that one tap sends."""
    footer: _Paragraph = ""
    guests: bool = True
    """False lets in only those whom the site has signed in."""
    handoff: bool = True


@dataclass(frozen=True, slots=True)
class WidgetSettings:
    options: WidgetOptions = field(default_factory=WidgetOptions)
    origins: tuple[str, ...] = ()
    site_secret: str | None = field(default=None, repr=False)
    messages_per_hour: int = 0
    tokens_per_day: int = 0
    trusted_proxies: tuple[str, ...] = ()
    retention_days: float = 0

    @property
    def admits_guests(self) -> bool:
        return bool(self.origins) and self.options.guests
