"""What people have asked to be remembered. Their profile follows from it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass, field

from sqlalchemy import (
    Column,
    Connection,
    Integer,
    String,
    Table,
    bindparam,
    delete,
    select,
    update,
)

from adapters.store.belonging import Belonging
from adapters.store.columns import Sealed, SealedBytes
from adapters.store.database import Database
from adapters.store.numbering import count_on, take_turns
from adapters.store.persons import set_profile
from adapters.store.tables import metadata, owned_by, profiles, runs
from core.errors import SordinoError
from core.language.phrases import Phrase
from core.tools.context import Profile

MAX_FACTS = 200

facts = Table(
    "facts",
    metadata,
    Column("person_id", String, owned_by("persons"), primary_key=True),
    Column("fact_key", String, primary_key=True),
    Column("number", Integer, nullable=False),
    # Rises with each telling. Facts that were told together share it.
    Column("told", Integer, nullable=False),
    Column("fact", Sealed, nullable=False),
    Column("vector", SealedBytes),
    # The model that made the vector. Those of two models cannot be compared.
    Column("embedder", String),
    # The last request to forget that left this row, so that its repeat removes no other.
    Column("spared_key", String),
)

_THEIRS = (
    select(facts)
    .where(facts.c.person_id == bindparam("person"))
    .order_by(facts.c.told.desc(), facts.c.number)
)


class MemoryFull(SordinoError):
    def __init__(self) -> None:
        super().__init__(
            Phrase(
                "I keep at most {most} facts for you. Remove some with /memory first.",
                most=MAX_FACTS,
            )
        )


@dataclass(frozen=True, slots=True, repr=False)
class Fact:
    text: str
    home_town: str = ""
    time_zone: str = ""
    """Beside a home town, that town's zone."""
    told_in: str = ""
    """The id of the run that stored it."""

    @property
    def gist(self) -> tuple[str, str]:
        """A fact replaces one of the same gist."""
        if self.home_town or self.time_zone:
            return "profile", "home" if self.home_town else "zone"
        return "text", self.text.casefold().replace("’", "'").rstrip(".! ")


@dataclass(frozen=True, slots=True, repr=False)
class Kept:
    fact: Fact
    number: int
    told: int = 0
    key: str = ""
    vector: bytes | None = field(default=None, compare=False)
    embedder: str | None = field(default=None, compare=False)
    spared_key: str | None = None


def _kept(connection: Connection, person: str) -> list[Kept]:
    return [
        Kept(Fact(**r.fact), r.number, r.told, r.fact_key, r.vector, r.embedder, r.spared_key)
        for r in connection.execute(_THEIRS, {"person": person})
    ]


def _profile(kept: Sequence[Kept]) -> Profile:
    """A zone that was named comes before that of the home town."""
    about = {one.fact.gist: one.fact for one in kept}
    home = about.get(("profile", "home"), Fact(""))
    return Profile(about.get(("profile", "zone"), home).time_zone, home.home_town)


class Facts:
    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, person: str) -> list[Kept]:
        """The person's facts, the newest first."""
        with self._database.read() as connection:
            return _kept(connection, person)

    def run_before(self, run_id: str) -> str | None:
        """The id of the run that came before this one in its conversation."""
        this = runs.alias()
        is_earlier = (runs.c.conversation_id == this.c.conversation_id, runs.c.seq < this.c.seq)
        earlier = select(runs.c.id).where(this.c.id == run_id, *is_earlier)
        with self._database.read() as connection:
            previous: str | None = connection.scalar(earlier.order_by(runs.c.seq.desc()).limit(1))
        return previous

    def add(self, person: str, told: Sequence[Fact]) -> Profile:
        """Returns the profile that now follows from the person's facts."""
        with self._database.write() as connection:
            take_turns(connection, person)
            before = _kept(connection, person)
            numbers = {one.key: one.number for one in before}
            telling = {"person_id": person, "told": before[0].told + 1 if before else 1}
            for fact in told:
                key = self._database.keyring.digest("fact", *fact.gist)
                if key not in numbers and len(numbers) >= MAX_FACTS:
                    raise MemoryFull
                number = numbers.setdefault(key, max(numbers.values(), default=0) + 1)
                row = telling | {"number": number, "fact": asdict(fact)}
                row |= {"vector": None, "embedder": None}
                adding = self._database.insert(facts).values(fact_key=key, **row)
                connection.execute(
                    adding.on_conflict_do_update(index_elements=facts.primary_key, set_=row)
                )
            return self._follow(connection, person, before)

    def remove(
        self, person: str, once: tuple[str, str], choose: Callable[[list[Kept]], list[Kept]]
    ) -> list[Kept] | None:
        """The facts that were removed. None if the request named by ``once`` is a repeat."""
        mark = self._database.keyring.digest("forget", *once)
        with self._database.write() as connection:
            take_turns(connection, person)
            before = _kept(connection, person)
            if any(one.spared_key == mark for one in before):
                return None
            if chosen := choose(before):
                theirs = facts.c.person_id == person
                these = facts.c.fact_key.in_([one.key for one in chosen])
                connection.execute(delete(facts).where(theirs, these))
                connection.execute(update(facts).where(theirs).values(spared_key=mark))
                self._follow(connection, person, before)
            return chosen

    def with_outdated_vectors(self, embedder: str) -> list[str]:
        """The people who have a fact that another model embedded."""
        is_outdated = (facts.c.vector.is_not(None), facts.c.embedder.is_distinct_from(embedder))
        with self._database.read() as connection:
            return list(
                connection.scalars(select(facts.c.person_id).where(*is_outdated).distinct())
            )

    def keep_vectors(self, person: str, embedder: str, vectors: Mapping[Kept, bytes]) -> None:
        with self._database.write() as connection:
            take_turns(connection, person)
            for one, vector in vectors.items():
                unchanged = (facts.c.fact_key == one.key, facts.c.told == one.told)
                this = update(facts).where(facts.c.person_id == person, *unchanged)
                connection.execute(this, {"vector": vector, "embedder": embedder})

    def _follow(self, connection: Connection, person: str, before: Sequence[Kept]) -> Profile:
        if (profile := _profile(_kept(connection, person))) == _profile(before):
            return profile
        if profile == Profile():
            connection.execute(delete(profiles).where(profiles.c.person_id == person))
        else:
            set_profile(self._database, connection, person, profile)
        return profile


def _make_room(connection: Connection, source: str, target: str) -> None:
    targets = _kept(connection, target)
    twins = facts.c.fact_key.in_([one.key for one in targets])
    connection.execute(delete(facts).where(facts.c.person_id == source, twins))
    count_on(connection, facts.c.number, source, target)
    count_on(connection, facts.c.told, source, target)
    # One may have named a town, and the other a zone.
    if (joined := _profile([*targets, *_kept(connection, source)])) != _profile(targets):
        theirs = update(profiles).where(profiles.c.person_id == target)
        connection.execute(theirs, {"profile": asdict(joined)})


FACTS = Belonging(
    (facts,),
    lambda connection, person: [one.fact.text for one in reversed(_kept(connection, person))],
    _make_room,
)
