"""The mail toolkit: searches, reads, drafts and sends a person's e-mail."""

from collections.abc import Iterable
from typing import Annotated

from adapters.fields import InYaml, OneOrMore, Options
from adapters.toolkits.mail.options import MailAccount
from adapters.toolkits.spec import Services, ToolkitSpec
from core.checks import Check
from core.routing.specialists import Specialist
from core.toolkit import Toolkit


class MailSettings(Options):
    mailboxes: Annotated[tuple[MailAccount, ...], OneOrMore, InYaml("mailboxes")] = ()


def _build(options: MailSettings, services: Services) -> Toolkit:
    from adapters.toolkits.mail.toolkit import build

    return build(services.database, options.mailboxes, services.library.embed)


def _check(options: MailSettings) -> Iterable[Check]:
    from adapters.toolkits.mail.doctor import check

    return check(options.mailboxes)


SPEC = ToolkitSpec(
    name="mail",
    options=MailSettings,
    build=_build,
    check=_check,
    tools=("search_mail", "read_mail", "draft_mail", "send_mail"),
    specialist=Specialist(
        name="mail",
        description="Searches, reads, drafts and sends the user's e-mail.",
        groups=("mail",),
    ),
)
