"""read_mail: which mails the user means, and as little of their text as will answer."""

import re
from collections.abc import Sequence
from dataclasses import replace

from adapters.confinement import confined
from adapters.library.readers import read_attachments
from adapters.library.readers.reading import ParsedDocument
from adapters.toolkits.mail import names, texts
from adapters.toolkits.mail.bookmark import Bookmark, last_bookmark, leave_bookmark
from adapters.toolkits.mail.finding import Finder, Found
from adapters.toolkits.mail.headers import Mail, people_in
from adapters.toolkits.mail.listing import listed
from adapters.toolkits.mail.query import Query, queries_for, read, today_for
from adapters.toolkits.mail.relaxing import best_found, fitting
from adapters.toolkits.quoting import shortened
from adapters.toolkits.sender import said
from core.errors import FileRefused
from core.jsontypes import JsonObject
from core.language.phrases import Phrase
from core.language.search_words import search_words
from core.tools.context import ToolContext
from core.tools.declaration import ToolError

MAX_MAIL_BYTES = 35 * 2**20
MAX_UNRELATED = 5
MAX_TEXT_CHARS = 4000
"""Of the mail that was asked for, and again of its attachments, and of all other mails."""

GONE = Phrase("That mail is no longer where it was. Search for it again.")
_START_BYTES = 2**18
_SECONDS = 30
_SHORT_TEXT = 200
_START_CHARS = 300
_MOST_NAMED = 10
# In a forwarded or attached mail.
_HEADER_IN_TEXT = re.compile(r"^[>* ]*[\w -]{1,15}:\*? (.{0,1000}@.{0,1000})$", re.MULTILINE)


def read_mail(finder: Finder, words: str) -> JsonObject:
    context = finder.context
    queries = queries_for(context, words)
    question = read(said(context), context.language, today_for(context))
    chosen: Mail | None
    match _meant(finder, queries, question):
        case [one]:
            leave_bookmark(context, "read", [one.place])
            mails, chosen = finder.thread_of(one), one
        case several:
            leave_bookmark(context, "listed", (mail.place for mail in several))
            mails, chosen = several, None
    question = replace(question, roles=question.roles | queries[0].roles)
    share = MAX_TEXT_CHARS // max(len(mails) - bool(chosen), 1)
    entries: list[JsonObject] = []
    for mail, reading in zip(mails, _texts(finder, mails, chosen), strict=True):
        entry = _heading(finder, mail)
        if entries and chosen:
            del entry["subject"]
        text = "\n".join(section.text for section in reading.sections)
        entry["text"] = _excerpt(
            context, text, question, MAX_TEXT_CHARS if mail is chosen else share
        )
        if reading.enclosed:
            entry["attachments"] = [one.name for one in reading.enclosed[:_MOST_NAMED]]
            if mail is chosen and _needs_attachments(question, mail, text):
                reading.sections.clear()
                read_attachments(reading)
                attached = "\n".join(section.text for section in reading.sections)
                entry["attached_text"] = _excerpt(context, attached, question, MAX_TEXT_CHARS)
        for caveat in reading.caveats:
            context.report_partial(caveat)
        entries.append(entry)
    return {"mails": entries}


def start_of(finder: Finder, mail: Mail) -> str:
    (reading,) = _texts(finder, [mail], None)
    text = "\n".join(section.text for section in reading.sections)
    _mark_quoted_headers(finder.context, text[: 2 * _START_CHARS])
    return shortened(text, _START_CHARS)


def pointed_at(finder: Finder, bookmark: Bookmark, number: int) -> list[Mail]:
    """The entry of the last list with this number, or else the mails last spoken of."""
    places = bookmark.listed[number - 1 : number] if number else bookmark.places
    if not places:
        raise ToolError(Phrase("Which mail do you mean? Name its sender or its subject."))
    if not (mails := finder.at(places)):
        raise ToolError(GONE)
    return mails


def _meant(finder: Finder, queries: Sequence[Query], question: Query) -> list[Mail]:
    query, bookmark = queries[0], last_bookmark(finder.context)
    if bookmark.kind == "listed" and len(bookmark.places) == 1 and finder.context.is_chat:
        # "Read it" means the one that was shown, whatever a model has copied from the history.
        (own,) = queries_for(finder.context, "")
        query = query if own.terms or own.number or own.is_filtered else own
    wants_one = "latest" in query.roles
    if query.number and bookmark.listed and not query.required:
        return pointed_at(finder, bookmark, query.number)
    if bookmark.places and not (query.required or query.is_filtered):
        is_list = bookmark.kind == "listed"
        if not query.terms and (is_list or not wants_one):
            return pointed_at(finder, bookmark, 0)[: 1 if wants_one else MAX_UNRELATED]
    found = best_found(finder, queries)
    search = found.search
    words = list(dict.fromkeys(term.word for one in (*queries, question) for term in one.terms))
    topics = [word for word in words if not _is_sender(word, found)]
    fits = fitting(finder, topics, found.mails)
    lacks_sender = not search.people and any(term.may_be_sender for term in query.terms)
    if not found.mails or (found.is_near and lacks_sender and not fits):
        if len(bookmark.places) == 1 and _may_go_on(finder, query):
            return pointed_at(finder, bookmark, 0)
        raise ToolError(Phrase("{text}", text=listed(finder.context, Found(search, []))))
    if found.is_near:
        finder.context.report_partial(
            Phrase("No mail fits all your words, so I read the one that comes closest.")
        )
    if query.number:
        return found.mails[query.number - 1 :][:1] or found.mails[-1:]
    if wants_one:
        return found.mails[:1]
    if not search.query.terms:
        if len(found.mails) > MAX_UNRELATED:
            finder.context.report_partial(
                Phrase("I read only the newest {count} of these mails.", count=MAX_UNRELATED)
            )
        return found.mails[:MAX_UNRELATED]
    in_sight = [mail for mail in found.mails if mail.place in bookmark.places]
    if in_sight and bookmark.kind == "read" and not search.people:
        return in_sight
    mails = fits or found.mails
    return ([mail for mail in mails if mail in in_sight and not search.people] or mails)[:1]


def _is_sender(word: str, found: Found) -> bool:
    return bool(found.search.people and found.mails and names.fit(found.mails[0].sender, word))


def _may_go_on(finder: Finder, query: Query) -> bool:
    """Whether it may be a further question about the mail in sight, whose words that lacks."""
    names_somebody = any(term.may_be_sender for term in query.required)
    if names.capitalises_nouns(finder.context.language):
        names_somebody = names_somebody and bool(query.roles & {"wrote", "from"})
    return not (names_somebody or query.is_filtered)


def _texts(finder: Finder, mails: list[Mail], chosen: Mail | None) -> list[ParsedDocument]:
    ids, contents = {mail.id for mail in mails}, []
    for mail in mails:
        is_whole = mail is chosen and mail.size <= MAX_MAIL_BYTES
        folder = finder.folder_of(mail.place)
        most = MAX_MAIL_BYTES if is_whole else _START_BYTES
        if not (content := folder and folder.content(mail.place.uid, most)):
            raise ToolError(GONE)
        # A quotation stays if it is all that there is of the earlier mail, as in a forward.
        contents.append((content, not ids.isdisjoint(mail.ancestors)))
    try:
        readings = confined(texts.read, contents, seconds=_SECONDS)
    except FileRefused as refusal:
        raise ToolError(refusal.message) from None
    if chosen and chosen.size > MAX_MAIL_BYTES:
        (reading := readings[mails.index(chosen)]).enclosed.clear()
        reading.caveats.append(
            Phrase("I read no attachments of a mail over {most} MB.", most=MAX_MAIL_BYTES >> 20)
        )
    return readings


def _heading(finder: Finder, mail: Mail) -> JsonObject:
    context = finder.context
    for person in mail.people:
        person.mark(context)
    day = context.language.day(
        mail.arrived.astimezone(context.zone()).date(), "Monday 2 January 2006"
    )
    # By its folder, since anybody can put the user's address into From.
    if (folder := finder.folder_of(mail.place)) and folder.use in ("sent", "drafts"):
        who = {"from": "the user", "to": "; ".join(one.label for one in mail.to[:_MOST_NAMED])}
    else:
        who = {"from": str(mail.sender)}
    return {**who, "date": day, "subject": mail.subject}


def _needs_attachments(question: Query, mail: Mail, text: str) -> bool:
    """They cost a small model minutes, so they are read only if the mail itself may not do."""
    known = search_words(f"{mail.sender} {mail.subject} {text}")
    is_unanswered = any(known.isdisjoint(search_words(term.word)) for term in question.terms)
    return "attachment" in question.roles or is_unanswered or len(text) < _SHORT_TEXT


def _excerpt(context: ToolContext, text: str, question: Query, most: int) -> str:
    """A long text's start, and its lines that share most words with the question."""
    if len(text) > most:
        context.report_partial(Phrase("I read only a part of a long mail or attachment."))
        wanted = search_words(" ".join(term.word for term in question.terms))
        pieces = re.findall(r"\S.{0,299}(?=\s|$)|\S{300}", text[: 50 * MAX_TEXT_CHARS])
        scores = [len(wanted & search_words(piece)) if wanted else 0 for piece in pieces]
        kept = []
        for number in sorted(range(len(pieces)), key=lambda n: (n > 0, -scores[n])):
            if (most := most - len(pieces[number]) - 1) < 0:
                break
            kept.append(number)
        text = "\n".join(pieces[n] + ("" if n + 1 in kept else " …") for n in sorted(kept))
    _mark_quoted_headers(context, text)
    return text


def _mark_quoted_headers(context: ToolContext, text: str) -> None:
    for field in _HEADER_IN_TEXT.findall(text):
        for person in people_in(field) if "<" in field else ():
            person.mark(context)
