"""Searching a person's mailboxes. The server searches, and only the last hits' headers are read."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, replace
from datetime import timedelta

from adapters.toolkits.mail import names
from adapters.toolkits.mail.connecting import ServerTrouble
from adapters.toolkits.mail.headers import Mail, Person, Place
from adapters.toolkits.mail.imap import Criteria, Folder, Mailbox, Use, any_of, holding
from adapters.toolkits.mail.options import MailAccount
from adapters.toolkits.mail.query import Query, Term
from core.tools.context import ToolContext

MAX_HITS = 100
"""For each folder. Beyond it, a count is only "more than"."""
MAX_THREAD = 10


@dataclass(frozen=True, slots=True, repr=False)
class Search:
    query: Query
    people: tuple[str, ...] = ()
    """The words that name the sender or, in sent mail, a recipient."""
    topics: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True, repr=False)
class Found:
    search: Search
    mails: list[Mail]
    """The newest first."""
    has_more: bool = False


@contextmanager
def connected(
    context: ToolContext, accounts: Sequence[MailAccount], *, needs_all: bool = True
) -> Iterator["Finder"]:
    mailboxes, troubles = [], []
    with ExitStack() as exits:
        for account in accounts:
            Person(account.name, account.address).mark(context)
            try:
                mailboxes.append(exits.enter_context(closing(Mailbox(account))))
            except ServerTrouble as trouble:
                troubles.append(trouble)
        if troubles and (needs_all or not mailboxes):
            raise troubles[0]
        for trouble_ in troubles:
            context.report_partial(trouble_.message)
        yield Finder(context, mailboxes)


class Finder:
    def __init__(self, context: ToolContext, mailboxes: Sequence[Mailbox]) -> None:
        self.context, self.mailboxes = context, mailboxes

    def folders(self, *uses: Use) -> list[Folder]:
        return [folder for mailbox in self.mailboxes for folder in mailbox.folders(*uses)]

    def folder_of(self, place: Place) -> Folder | None:
        folders = self.folders("inbox", "archive", "sent", "drafts")
        return next((folder for folder in folders if folder.key == place.folder), None)

    def at(self, places: Iterable[Place]) -> list[Mail]:
        """Those that are still there."""
        return [
            mail
            for place in places
            if (folder := self.folder_of(place))
            for mail in folder.mails([place.uid])
            if mail.place == place
        ]

    def is_own(self, person: Person) -> bool:
        return any(person.address.lower() == m.account.address.lower() for m in self.mailboxes)

    def first_found(self, queries: Sequence[Query]) -> Found:
        """The hits of the first query that has any."""
        for query in queries:
            if (found := self.find(query)).mails:
                break
        return found

    def find(self, query: Query) -> Found:
        """If no mail has all the words, those go that may be mere chat."""
        strict = self.run(whole := self.search_for(query))
        # In German every noun looks like a name.
        has_nouns = whole.people and self.context.language.code == "de"
        required = {term.word for term in query.required if not (has_nouns and term.may_be_sender)}
        optional = [word for word in whole.topics if word not in required]
        if strict.mails or not optional:
            return strict
        base = replace(whole, topics=tuple(word for word in whole.topics if word in required))
        language = self.context.language
        is_chat = language.vocabulary.everyday.issuperset(language.terms(" ".join(optional)))
        is_anchored = base.people or base.topics or is_chat
        best = self.run(base) if is_anchored else strict
        if is_anchored and not best.mails:
            return best
        for word in optional if len(whole.topics) > 1 else ():
            if (found := self.run(narrower := replace(base, topics=(*base.topics, word)))).mails:
                base, best = narrower, found
        return best

    def search_for(self, query: Query) -> Search:
        """A word names the sender only if somebody of that name has written."""
        people: list[str] = []
        known: list[Person] = []
        senders = (term for term in query.terms if term.may_be_sender)
        # Names first: "invoice" is also a part of many an address.
        for term in sorted(senders, key=lambda term: not term.is_required):
            candidates = known or self.called([term.word], *self._uses(query))
            if fitting := [person for person in candidates if names.fit(person, term.word)]:
                people, known = [*people, term.word], fitting
        topics = (term.word for term in query.terms if term.word not in people)
        return Search(query, tuple(people), tuple(topics))

    def called(self, words: Sequence[str], *uses: Use) -> list[Person]:
        """The correspondents whom the words fit best, one for each address, the latest first."""
        search = Search(Query(tuple(map(Term, words))), people=tuple(words))
        seen: list[tuple[Mail, Person]] = []
        for folder in self.folders(*uses):
            for mail in folder.mails(folder.search(self._criteria(search, folder), MAX_HITS)):
                seen += [(mail, person) for person in _others(mail, folder.use)]
        seen.sort(key=lambda pair: pair[0].arrived, reverse=True)
        fits = [names.best_fit([person], words) for _, person in seen]
        best: dict[str, Person] = {}
        for (_, person), fit in zip(seen, fits, strict=True):
            if fit == max(fits) > 0 and not best.get(key := person.address.lower(), _NOBODY).name:
                best[key] = person
        return list(best.values())

    def run(self, search: Search, only: tuple[Folder, Criteria] | None = None) -> Found:
        """``only`` narrows it to a part of one folder."""
        query, zone = search.query, self.context.zone()
        hits: list[tuple[int, Mail]] = []
        has_more = False
        for folder in [only[0]] if only else self.folders(*self._uses(query)):
            criteria = [*(only[1] if only else []), *self._criteria(search, folder)]
            uids = folder.search(criteria, MAX_HITS + 1)
            has_more |= len(uids) > MAX_HITS
            for mail in folder.mails(uids[-MAX_HITS:]):
                day, others = mail.arrived.astimezone(zone).date(), _others(mail, folder.use)
                if (query.first or day) <= day <= (query.last or day):
                    hits.append(
                        (names.best_fit(others, search.people) if search.people else 1, mail)
                    )
        best = max((fit for fit, _ in hits), default=0)
        return Found(search, _newest_first(mail for fit, mail in hits if fit == best > 0), has_more)

    def thread_of(self, mail: Mail) -> list[Mail]:
        """It and the latest others, the user's own included, the oldest first."""
        related = [holding("HEADER Message-ID", id_) for id_ in mail.ancestors[-MAX_THREAD:]]
        ids = {*mail.ancestors, mail.id} - {""}
        for id_ in {*mail.ancestors[:1], mail.id} - {""}:
            related += [holding("HEADER References", id_), holding("HEADER In-Reply-To", id_)]
        own = self.folder_of(mail.place)
        folders = own.mailbox.folders("inbox", "sent", "archive") if own and related else []
        found = [m for f in folders for m in f.mails(f.search(any_of(related), MAX_THREAD))]
        others = _newest_first(m for m in found if m.id != mail.id and ids & {m.id, *m.ancestors})
        return _newest_first([mail, *others[: MAX_THREAD - 1]])[::-1]

    def _uses(self, query: Query) -> tuple[Use, ...]:
        if query.is_sent:
            return ("sent",)
        return ("inbox", "archive") if query.terms and not query.is_unread else ("inbox",)

    def _criteria(self, search: Search, folder: Folder) -> Criteria:
        query, code = search.query, self.context.language.code
        fields = ("TO", "CC") if folder.use == "sent" else ("FROM",)
        criteria: Criteria = ["UNSEEN"] if query.is_unread and folder.use != "sent" else []
        # A day wider, since the server's days are those of another time zone.
        if query.first:
            criteria += ["SINCE", query.first - timedelta(1)]
        if query.last:
            criteria += ["BEFORE", query.last + timedelta(2)]
        for word in search.people:
            spellings = names.name_spellings(word)
            criteria += any_of([holding(field, one) for field in fields for one in spellings])
        for word in search.topics:
            root = names.topic_root(word, code)
            criteria += any_of([holding(field, root) for field in (*fields, "SUBJECT", "BODY")])
        return criteria


_NOBODY = Person("", "")


def _others(mail: Mail, use: Use) -> tuple[Person, ...]:
    return (*mail.to, *mail.cc) if use == "sent" else (mail.sender,)


def _newest_first(mails: Iterable[Mail]) -> list[Mail]:
    """Each once: an archive may hold what the inbox holds."""
    once: dict[object, Mail] = {}
    for mail in mails:
        once.setdefault((mail.id, mail.sender.address) if mail.id else mail.place, mail)
    return sorted(once.values(), key=lambda mail: (mail.arrived, mail.place.uid), reverse=True)
