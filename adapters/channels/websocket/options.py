"""The ``widget:`` section of sordino.yaml, and the settings that go with it."""

from ipaddress import ip_network
from typing import Annotated

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    SecretStr,
    StringConstraints,
)

from adapters.fields import ENTRY, InYaml, Items, Options, Origins
from core.routing.specialists import WIDGET

_Line = Annotated[str, Field(min_length=1, max_length=120)]
_Paragraph = Annotated[str, Field(max_length=2000)]


class WidgetOptions(BaseModel):
    """All but ``agent`` is public."""

    model_config = ENTRY | ConfigDict(frozen=True)

    agent: Annotated[str, StringConstraints(min_length=1, to_lower=True)] | None = None
    title: _Line = "Sordino"
    greeting: _Paragraph | None = None
    """Without one, the widget greets in the visitor's language."""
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
    wait_minutes: Annotated[float, Field(gt=0, le=1440)] = 3
    """How long a visitor waits for a person's word before being told that nobody is there."""


def _network(text: str) -> str:
    try:
        return str(ip_network(text, strict=False))
    except ValueError:
        raise ValueError("give addresses or networks, like 127.0.0.1,172.16.0.0/12") from None


class WidgetSettings(Options):
    options: Annotated[WidgetOptions, InYaml("widget")] = WidgetOptions()
    origins: Origins = Field(default=(), alias="WIDGET_ORIGINS")
    site_secret: SecretStr | None = Field(default=None, alias="WIDGET_JWT_SECRET")
    messages_per_hour: int = Field(default=60, ge=0, le=1_000_000, alias="GUEST_MESSAGES_PER_HOUR")
    tokens_per_day: int = Field(default=1_000_000, ge=0, alias="GUEST_TOKENS_PER_DAY")
    trusted_proxies: Annotated[tuple[Annotated[str, AfterValidator(_network)], ...], Items] = ()
    guest_retention_days: float = 0
    sordino_language: str = "en"

    @property
    def admits_guests(self) -> bool:
        return bool(self.origins) and self.options.guests

    def may_hand_off(self, via: str) -> bool:
        return self.options.handoff and via == WIDGET
