"""Searching a person's mailboxes. The server searches, and only the last hits' headers are read."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from datetime import timedelta

from adapters.toolkits.likeness import Embed
from adapters.toolkits.mail import names
from adapters.toolkits.mail.connecting import ServerTrouble
from adapters.toolkits.mail.headers import Mail, Person, Place
from adapters.toolkits.mail.imap import Criteria, Folder, Mailbox, Use, any_of, holding
from adapters.toolkits.mail.options import MailAccount
from adapters.toolkits.mail.query import Query, Term
from adapters.toolkits.mail.relations import holders_of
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
    is_near: bool = False
    """The search had no hits, and these only come closest."""


@dataclass(frozen=True, slots=True)
class Aids:
    facts_of: Callable[[str], Sequence[str]] = lambda _person: ()
    """What a person has asked to be remembered, the newest first."""
    embed: Embed | None = None


@contextmanager
def connected(
    context: ToolContext, accounts: Sequence[MailAccount], aids: Aids, *, needs_all: bool = True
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
        yield Finder(context, mailboxes, aids)


class Finder:
    def __init__(self, context: ToolContext, mailboxes: Sequence[Mailbox], aids: Aids) -> None:
        self.context, self.mailboxes, self.aids = context, mailboxes, aids
        self._hits: dict[tuple[object, ...], list[int]] = {}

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

    def search_for(self, query: Query) -> Search:
        """A word names the sender only if somebody of that name, or in that role, has written."""
        people: dict[str, str] = {}
        known: list[Person] = []
        senders = [term for term in query.terms if term.may_be_sender]
        # Names first: "invoice" is also a part of many an address.
        for term in sorted(senders, key=lambda term: not term.is_required):
            candidates = known or self.called([term.word], *self._uses(query))
            if fitting := [person for person in candidates if names.fit(person, term.word)]:
                people[term.word], known = names.as_written(fitting[0], term.word), fitting
                fitting[0].mark(self.context)
        spent, name = set(people), tuple(people.values())
        if senders and not people:
            spent, name = self.remembered([term.word for term in senders])
        return Search(query, name, tuple(t.word for t in query.terms if t.word not in spent))

    def remembered(self, words: Sequence[str]) -> tuple[set[str], tuple[str, ...]]:
        """Those of the words that name a role, such as "landlord", and who a fact says has it."""
        context = self.context
        facts = self.aids.facts_of(context.person) if context.is_chat else ()
        for role, name in holders_of(words, facts, context.language):
            people = (
                [Person("", name[0])]
                if "@" in name[0]
                else self.called(name, "inbox", "archive", "sent")
            )
            if names.best_fit(people, name) == names.EXACT:
                people[0].mark(context)
                return role, tuple(names.as_written(people[0], word) for word in name)
        return set(), ()

    def called(self, words: Sequence[str], *uses: Use) -> list[Person]:
        """The correspondents whom the words fit best, one for each address, the latest first."""
        search = Search(Query(tuple(map(Term, words))), people=tuple(words))
        # A server finds only the very letters. Other spellings are sought in the newest mail.
        return self._among(search, words, uses) or self._among(Search(Query()), words, uses)

    def _among(self, search: Search, words: Sequence[str], uses: Sequence[Use]) -> list[Person]:
        seen: list[tuple[Mail, Person]] = []
        for folder in self.folders(*uses):
            for mail in folder.mails(
                self._last_hits(folder, self._criteria(search, folder))[-MAX_HITS:]
            ):
                seen += [(mail, person) for person in _others(mail, folder.use)]
        seen.sort(key=lambda pair: pair[0].arrived, reverse=True)
        fits = {person: names.best_fit([person], words) for _, person in seen}
        most = max(fits.values(), default=0)
        best: dict[str, Person] = {}
        for person, fit in fits.items():
            if fit == most > 0 and not best.get(key := person.address.lower(), _NOBODY).name:
                best[key] = person
        return list(best.values())

    def run(self, search: Search, only: tuple[Folder, Criteria] | None = None) -> Found:
        """``only`` narrows it to a part of one folder."""
        query, zone = search.query, self.context.zone()
        hits: list[tuple[int, Mail]] = []
        has_more = False
        for folder in [only[0]] if only else self.folders(*self._uses(query)):
            criteria = [*(only[1] if only else []), *self._criteria(search, folder)]
            uids = self._last_hits(folder, criteria)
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

    def _last_hits(self, folder: Folder, criteria: Criteria) -> list[int]:
        """A relaxed search asks some things twice, and each may make the server read all mail."""
        if (key := (folder.key, *criteria)) not in self._hits:
            self._hits[key] = folder.search(criteria, MAX_HITS + 1)
        return self._hits[key]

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
