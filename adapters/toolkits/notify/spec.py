"""The notify toolkit: sends a message to a Telegram chat."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import SecretStr

from adapters.fields import InYaml, Options
from adapters.toolkits.notify.options import NotifyOptions
from adapters.toolkits.spec import Services, ToolkitSpec
from core.checks import Check
from core.routing.specialists import Specialist
from core.toolkit import Toolkit


class NotifySettings(Options):
    notify: Annotated[NotifyOptions, InYaml("notify")] = NotifyOptions()
    telegram_bot_token: SecretStr | None = None


def _build(options: NotifySettings, services: Services) -> Toolkit:
    from adapters.toolkits.notify.toolkit import build

    has_telegram = bool(options.telegram_bot_token)
    return build(
        services.database,
        options.notify,
        services.wake,
        has_telegram=has_telegram,
        private_address=services.private_address,
        language_of=services.language_of,
    )


def _check(options: NotifySettings) -> Iterable[Check]:
    from adapters.toolkits.notify.toolkit import check

    return check(options.notify, has_telegram=bool(options.telegram_bot_token))


SPEC = ToolkitSpec(
    name="notify",
    options=NotifySettings,
    build=_build,
    check=_check,
    tools=("send_telegram",),
    specialist=Specialist(
        name="notify", description="Sending a message on Telegram.", groups=("notify",)
    ),
)
