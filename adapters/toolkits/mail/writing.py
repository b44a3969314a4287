"""draft_mail and send_mail, once the letter is worked out."""

from contextlib import closing
from datetime import datetime

from adapters.toolkits.mail import smtp
from adapters.toolkits.mail.bookmark import leave_bookmark
from adapters.toolkits.mail.headers import Place
from adapters.toolkits.mail.imap import Mailbox
from adapters.toolkits.mail.letter import Letter
from core.approvals import fenced
from core.language.phrases import Phrase
from core.tools.context import ToolContext
from core.tools.declaration import ToolError, hold_to_confirmed


def save_draft(context: ToolContext, letter: Letter) -> str:
    with closing(Mailbox(letter.account)) as mailbox:
        place = mailbox.keep("drafts", *letter.written(datetime.now(context.zone())))
    leave_bookmark(context, "drafted", [place or Place("", 0, 0)])
    saved = context.language.say(Phrase("I saved this in your drafts. It has not been sent."))
    return f"{saved}\n{fenced(_shown(context, letter))}"


def to_approve(context: ToolContext, letter: Letter) -> str:
    if not letter.account.smtp:
        raise ToolError(Phrase("This mailbox is not set up for sending. I can save a draft."))
    return _shown(context, letter)


def send(context: ToolContext, letter: Letter) -> str:
    hold_to_confirmed(context, to_approve(context, letter))
    content, id_ = letter.written(datetime.now(context.zone()))
    smtp.send(letter.account, [person.address for person in letter.to], content)
    leave_bookmark(context, "sent")
    language = context.language
    sent = language.say(
        Phrase("I sent the mail to {whom}.", whom=language.listed([p.address for p in letter.to]))
    )
    try:
        with closing(Mailbox(letter.account)) as mailbox:
            mailbox.keep("sent", content, id_)
    except Exception:  # Whatever went wrong, the user must hear that the mail has gone.
        return f"{sent} {language.say(Phrase('I could not put a copy among your sent mail.'))}"
    return sent


def _shown(context: ToolContext, letter: Letter) -> str:
    for person in letter.to:
        person.mark(context)
    return context.language.say(letter.shown())
