"""Working out the mail that a request asks for: a new one, a reply, or the last draft."""

import re
from email import message_from_bytes, policy
from itertools import dropwhile, takewhile

from adapters.toolkits.mail import names, recipients
from adapters.toolkits.mail.bookmark import Bookmark, last_bookmark
from adapters.toolkits.mail.finding import Finder, Search
from adapters.toolkits.mail.headers import Mail, Person
from adapters.toolkits.mail.letter import MAX_TEXT_CHARS, Letter
from adapters.toolkits.mail.options import MailAccount
from adapters.toolkits.mail.query import (
    Query,
    Term,
    Token,
    is_missing,
    opening,
    read,
    today_for,
    tokens_of,
)
from adapters.toolkits.mail.reading import pointed_at
from adapters.toolkits.mail.relaxing import fitting, spelt
from adapters.toolkits.mail.words import Role, words_of
from adapters.toolkits.sender import said
from core.language.phrases import Phrase
from core.privacy.words import fold, folded_words, search_form
from core.tools.declaration import ToolError

_RE = re.compile(r"^(?:(?:re|aw|antw) ?: *)+", re.IGNORECASE)
_DRAFT_BYTES = 20 * MAX_TEXT_CHARS


def compose(finder: Finder, to: str, subject: str, text: str, *, is_sending: bool) -> Letter:
    context, bookmark = finder.context, last_bookmark(finder.context)
    # "The second one" only completes the request before it.
    picked = recipients.picked_address(context)
    request = context.previous().request if picked else said(context)
    subject, text = ("" if is_missing(words) else words for words in (subject, text))
    named = recipients.named_in(context, to)
    if bookmark.kind == "drafted" and _is_about_draft(finder, bookmark, request, named):
        return _from_draft(finder, bookmark, request, subject, text, is_sending)
    if not text and bookmark.kind == "drafted":
        draft = _draft(finder, bookmark)
        subject, text = draft.subject, draft.text
    if not text:
        raise ToolError(Phrase("What should the mail say?"))

    start = opening(request, context.language)
    named = named or recipients.named_by_user(finder, request) or ([[picked]] if picked else [])
    roles = _leading_roles(start)
    is_for_myself = not named and "myself" in roles and "reply" not in roles
    # "Tell her yes" answers the mail in sight. "Mail my landlord" is for somebody unknown.
    names_nobody = not any(token.is_term for token in start) or _RE.match(subject)
    is_reply = "reply" in roles or bool(names_nobody and not (named or is_for_myself))
    answered = None
    if "reply" in roles and len(named) < 2 and (answered := _described(finder, bookmark, request)):
        named = []
    elif is_reply or _RE.match(subject):
        answered = _in_sight(finder, bookmark, start, named)
    in_sight = _partners(finder, answered, everyone=True) if answered else ()
    people = tuple(recipients.resolved(finder, words, in_sight) for words in named)
    if people and not answered and (is_reply or _RE.match(subject)):
        answered = _latest_from(finder, people[0], _RE.sub("", subject), is_needed=is_reply)
    if answered:
        if len(people) < 2 and (not people or people[0].address == answered.sender.address):
            people = _partners(finder, answered, everyone="everyone" in roles)
        subject = f"Re: {_RE.sub('', answered.subject)}"
        ancestors = tuple(filter(None, (*answered.ancestors, answered.id)))
        return Letter.checked(_account(finder, answered), people, subject, text, ancestors)

    account = _chosen_account(finder, start, people)
    if not (people or is_for_myself):
        raise ToolError(Phrase("To whom should the mail go?"))
    subject = _RE.sub("", subject)
    return Letter.checked(account, people or (Person("", account.address),), subject, text)


def _leading_roles(start: list[Token]) -> set[Role]:
    """Up to the word after the name. "Write to Tom and ask him to reply" asks for no reply."""
    before = list(takewhile(lambda token: not token.is_term, start))
    after = list(dropwhile(lambda token: token.is_term, start[len(before) :]))
    return {role for token in (*before, *after[:1]) for role in token.roles}


def _described(finder: Finder, bookmark: Bookmark, request: str) -> Mail | None:
    """The mail that "reply to Tom's lunch mail" names, if it leaves no doubt about the sender."""
    language = finder.context.language
    # Up to where the text of the reply begins.
    tokens = tokens_of(re.split(r"[:,]\s|\n", request, maxsplit=1)[0], language)[1:]
    head = list(takewhile(lambda token: not token.roles & {"saying", "and", "wrote"}, tokens))
    terms = [token for token in head if token.is_term]
    if not terms or any("ordinal" in t.roles or t.text.isdigit() or "@" in t.text for t in head):
        return None
    search = finder.search_for(Query(tuple(Term(t.text, may_be_sender=True) for t in terms)))
    # A text may mention anybody, so without a sender the words must be in a heading.
    mails = finder.run(Search(search.query, search.people)).mails
    if fits := (fitting if search.people else spelt)(finder, search.topics, mails):
        mails = fits
    elif any(t.is_name and t.text in search.topics for t in terms):
        return None  # As a surname that nobody has.
    elif not search.people:  # "The landlord" may have signed the mail that was just read.
        is_read = bookmark.kind == "read"
        mails = [m for m in finder.run(search).mails if is_read and m.place in bookmark.places]
    mails = [mail for mail in mails if mail.place in bookmark.places] or mails
    is_one = len({mail.sender.address for mail in mails}) == 1 or (fits and _is_thread(mails))
    return mails[0] if is_one else None


def _is_thread(mails: list[Mail]) -> bool:
    return len({(*mail.ancestors, mail.id)[0] for mail in mails}) == 1


def _in_sight(
    finder: Finder, bookmark: Bookmark, start: list[Token], named: list[list[str]]
) -> Mail | None:
    """The mail of the last turns that is being answered."""
    if bookmark.kind not in ("listed", "read") or not bookmark.places:
        return None
    ordinals = words_of(finder.context.language.code).ordinals
    numbers = {str(n): n for n in range(1, 10)} | ordinals
    number = next((numbers[word] for t in start if (word := fold(t.text)) in numbers), 0)
    mails = pointed_at(finder, bookmark, number)
    if named and not number:
        mails = [m for m in mails if names.best_fit((m.sender, *m.reply_to), named[0])]
        mails = mails[:1] if len({mail.sender.address for mail in mails}) == 1 else []
    elif len(mails) > 1:
        raise ToolError(Phrase("Which mail do you mean? Name its sender or its subject."))
    return mails[0] if mails else None


def _latest_from(finder: Finder, person: Person, subject: str, *, is_needed: bool) -> Mail | None:
    """The one with this subject if there is one."""
    mails = finder.run(Search(Query((Term(person.address),)), people=(person.address,))).mails
    same = [
        mail for mail in mails if search_form(_RE.sub("", mail.subject)) == search_form(subject)
    ]
    return next(iter(same or (mails if is_needed else [])), None)


def _partners(finder: Finder, mail: Mail, *, everyone: bool) -> tuple[Person, ...]:
    first = mail.to if finder.is_own(mail.sender) else mail.reply_to or (mail.sender,)
    others = (person for person in (*mail.to, *mail.cc) if person.address and everyone)
    return (*first, *(person for person in others if not finder.is_own(person)))


def _account(finder: Finder, mail: Mail) -> MailAccount:
    folder = finder.folder_of(mail.place)
    return (folder.mailbox if folder else finder.mailboxes[0]).account


def _chosen_account(finder: Finder, start: list[Token], to: tuple[Person, ...]) -> MailAccount:
    """The one that the request names, or else the first that can send."""
    written = {token.text.lower() for token in start} - {person.address.lower() for person in to}
    accounts = (mailbox.account for mailbox in finder.mailboxes)
    return max(accounts, key=lambda one: (one.address.lower() in written, bool(one.smtp)))


def _is_about_draft(
    finder: Finder, bookmark: Bookmark, request: str, named: list[list[str]]
) -> bool:
    """Whether the request names nobody anew, as "send it" and "make it shorter" do."""
    spoken = set(folded_words(request))
    if any(spoken.issuperset(folded_words(" ".join(words))) for words in named):
        return False
    if not read(request, finder.context.language, today_for(finder.context)).terms:
        return True
    old = [person for mail in finder.at(bookmark.places) for person in mail.to]
    is_same = all(names.best_fit(old, words) for words in named)
    return is_same and not recipients.named_by_user(finder, request)


def _from_draft(
    finder: Finder, bookmark: Bookmark, request: str, subject: str, text: str, is_sending: bool
) -> Letter:
    draft, context = _draft(finder, bookmark), finder.context
    # A model that is told "send it" writes the text anew, and not always the same.
    if is_sending and not read(request, context.language, today_for(context)).terms:
        return draft
    subject = draft.subject if draft.ancestors else subject or draft.subject
    return Letter.checked(draft.account, draft.to, subject, text or draft.text, draft.ancestors)


def _draft(finder: Finder, bookmark: Bookmark) -> Letter:
    """As the server holds it. A mail program that changes a draft stores it as another."""
    for mail in finder.at(bookmark.places):
        if (folder := finder.folder_of(mail.place)) and (
            content := folder.content(mail.place.uid, _DRAFT_BYTES)
        ):
            text = message_from_bytes(content, policy=policy.default).get_content()
            account = folder.mailbox.account
            return Letter.checked(account, mail.to, mail.subject, text, mail.ancestors)
    raise ToolError(
        Phrase("That draft has been changed or removed since. Send it from your mail program.")
    )
