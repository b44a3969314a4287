"""Lists of mails in the user's language: for a search, the briefing and a watch."""

import re
from collections.abc import Sequence
from dataclasses import replace

from adapters.toolkits.mail import names
from adapters.toolkits.mail.bookmark import leave_bookmark
from adapters.toolkits.mail.finding import Finder, Found, Search
from adapters.toolkits.mail.headers import Mail, Place
from adapters.toolkits.mail.query import Query, Term, queries_for, today_for, tokens_of
from adapters.toolkits.quoting import as_code, shortened
from core.jsontypes import Json
from core.language.phrases import Phrase
from core.tools.context import ToolContext
from core.tools.observation import Observation

MAX_LISTED = 7
MAX_NEAR = 3
_SUBJECT_CHARS = 80


def unread(finder: Finder) -> str:
    return listed(finder.context, finder.run(Search(Query(roles=frozenset(["unread"])))))


def listed(context: ToolContext, found: Found) -> str:
    say, count = context.language.say, len(found.mails)
    what = described(context, found.search)
    if not count or found.is_near:
        nothing = say(Phrase("I found no mail ({what}).", what=what))
        near = numbered(context, found.mails[:MAX_NEAR], found.search.query.is_sent)
        return f"{nothing} {say(Phrase('This comes closest:'))}\n{near}" if near else nothing
    if found.has_more:
        heading = Phrase("I found more than {count} mails ({what}).", count=count, what=what)
    else:
        heading = Phrase(
            "I found {n} mail ({what}).", "I found {n} mails ({what}).", n=count, what=what
        )
    more = f" {say(Phrase('These are the newest.'))}" if count > MAX_LISTED else ""
    return f"{say(heading)}{more}\n{numbered(context, found.mails, found.search.query.is_sent)}"


def numbered(context: ToolContext, mails: Sequence[Mail], is_sent: bool = False) -> str:
    lines = (line_for(context, mail, is_sent) for mail in mails[:MAX_LISTED])
    return "\n".join(f"{number}. {line}" for number, line in enumerate(lines, 1))


def line_for(context: ToolContext, mail: Mail, is_sent: bool = False) -> str:
    for person in mail.people:
        person.mark(context)
    language, arrived = context.language, mail.arrived.astimezone(context.zone())
    if (today := today_for(context)) == arrived.date():
        when = f"{arrived:%H:%M}"
    else:
        when = language.day(
            arrived.date(), "Mon 2 Jan" if arrived.year == today.year else "2 Jan 2006"
        )
    who = (mail.to[0] if is_sent and mail.to else mail.sender).label or "?"
    subject = shortened(mail.subject, _SUBJECT_CHARS) or language.say(Phrase("no subject"))
    return f"{as_code(who)}, {when}: {as_code(subject)}"


def words_in_sight(context: ToolContext) -> list[str]:
    """Those of the senders and subjects in the last answer, if that was a list of mails."""
    previous, language = context.previous(), context.language
    quoted = re.findall("`(.*?)`", previous.answer) if previous.tool == "search_mail" else []
    return [token.text for text in quoted for token in tokens_of(text, language) if token.is_term]


def described(context: ToolContext, search: Search) -> str:
    """What was looked for, so that the user sees how their words were understood."""
    query, language, who = search.query, context.language, " ".join(search.people)
    parts = [Phrase("sent by you")] if query.is_sent else []
    if query.is_unread and not query.is_sent:
        parts.append(Phrase("unread"))
    if who:
        parts.append(
            Phrase("recipient: {who}", who=who)
            if query.is_sent
            else Phrase("sender: {who}", who=who)
        )
    if search.topics:
        parts.append(Phrase("containing: {words}", words=", ".join(search.topics)))
    first, last = (day and language.day(day, "2 Jan 2006") for day in (query.first, query.last))
    if first and last:
        span = Phrase("from {start} to {end}", start=first, end=last)
        parts.append(Phrase("on {day}", day=first) if first == last else span)
    elif first or last:
        parts.append(Phrase("since {day}", day=first) if first else Phrase("up to {day}", day=last))
    return "; ".join(map(language.say, parts or [Phrase("in your inbox")]))


def observe(finder: Finder, words: str, memo: Json) -> Observation:
    """The mails that have come since the last look, read or not. A quiet look searches nothing."""
    context = finder.context
    if memo is None:
        given = queries_for(context, words)[0]
        terms = given.required or given.terms
        first = finder.search_for(Query(terms))
        senders = [term.word for term in terms if term.may_be_sender]
        # A name counts as the sender's even if they have never written.
        named = [word for word in senders if not word.islower()]
        is_sure = not names.capitalises_nouns(context.language)
        people = first.people or (named[:1] if is_sure else [])
        topics = [word for word in first.topics if word not in people]
        unknown = [] if people else senders
        memo = {"people": list(people), "topics": topics, "unknown": unknown, "next": {}}
    wanted = Search(Query(), tuple(memo["people"]), tuple(memo["topics"]))
    new: list[Mail] = []
    places = {}
    for folder in finder.folders("inbox"):
        places[folder.key] = list(now := folder.next_place())
        before = Place(*memo["next"].get(folder.key, now))
        if before.validity == now.validity and before.uid < now.uid:
            if memo["unknown"]:  # By now they may have written, or a fact may say who they are.
                later = (Term(word, word in memo["unknown"]) for word in memo["topics"])
                wanted = replace(finder.search_for(Query(tuple(later))), query=Query())
            new += finder.run(wanted, (folder, ["UID", f"{before.uid}:{now.uid - 1}"])).mails
    items = {" ".join(map(str, mail.place)): line_for(context, mail) for mail in new}
    if new:
        leave_bookmark(context, "listed", (mail.place for mail in new[:MAX_LISTED]))
    what = described(context, wanted)
    return Observation(
        Phrase("new mail ({what})", what=what), items=items, memo=memo | {"next": places}
    )
