"""The lines of `sordino doctor` for the mailboxes. It logs in, and reads and sends no mail."""

from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from adapters.toolkits.mail import smtp
from adapters.toolkits.mail.connecting import ServerTrouble
from adapters.toolkits.mail.imap import Mailbox
from adapters.toolkits.mail.options import MailAccount
from core.checks import Check


def check(accounts: Sequence[MailAccount]) -> Iterable[Check]:
    if not accounts:
        return [Check("Mail", "ok", "off; mailboxes: in sordino.yaml switches it on")]
    with ThreadPoolExecutor(8) as pool:
        return list(pool.map(_checked, accounts))


def _checked(account: MailAccount) -> Check:
    whose, step = f"{account.address} of {account.user}", "IMAP"
    try:
        with closing(Mailbox(account)) as mailbox:
            for folder in mailbox.folders("inbox"):
                folder.next_place()
        if account.smtp:
            step = "SMTP"
            with smtp.logged_in(account):
                pass
    except ServerTrouble as trouble:
        return Check("Mail", "fail", f"{whose}, {step}: {trouble.message}", trouble.mend)
    abilities = "reads and sends" if account.smtp else "reads and drafts; smtp: would let it send"
    return Check("Mail", "ok", f"{whose} {abilities}")
