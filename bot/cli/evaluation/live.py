"""Reading the live database: its shared documents and its last questions. Nothing is written."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from sqlalchemy import exc, insert, inspect, select

from adapters.store.columns import NOW, if_readable
from adapters.store.database import Database, StoreUnavailable
from adapters.store.documents.sites import sites
from adapters.store.documents.tables import documents, passages
from adapters.store.inbox import request_from
from adapters.store.insights.tables import taught_questions
from adapters.store.keys import has_keys, unlock
from adapters.store.tables import keys, runs
from bot.cli.evaluation.cases import Case, Turn, User, name_from
from bot.config.home import Home
from bot.config.settings import Settings
from core.errors import SetupError
from core.messages import Request
from core.routing.specialists import WIDGET

_CHANNELS = ("widget", "n8n", "telegram")


@contextmanager
def live_database(settings: Settings) -> Iterator[Database | None]:
    """None if Sordino has never run. It is not migrated, since a running release may need it."""
    home = Home(settings)
    with closing(Database(home.database_url)) as database:
        if database.is_sqlite and not database.file.exists():
            yield None
            return
        try:
            with database.read() as connection:
                is_used = inspect(connection).has_table(keys.name) and has_keys(database)
            if is_used:
                unlock(database, home.secrets(database_is_new=False))
            yield database if is_used else None
        except (StoreUnavailable, exc.ProgrammingError) as error:
            reason = (
                error.reason if isinstance(error, StoreUnavailable) else "it is of another shape"
            )
            raise SetupError(
                f"The database cannot be read ({reason}). After an upgrade, start Sordino once. "
                "Otherwise, see `sordino doctor`."
            ) from None


def copy_shared_documents(live: Database, empty: Database) -> None:
    """With their word keys and vectors, so that nothing is indexed again."""
    empty.use(live.keyring)
    shared = select(documents).where(documents.c.person_id.is_(None), documents.c.is_ready)
    with live.read() as source:
        for document in source.execute(shared).mappings().all():
            own = select(passages).where(passages.c.document_id == document["id"])
            rows = [dict(row) for row in source.execute(own).mappings()]
            with empty.write() as target:
                target.execute(insert(documents), dict(document))
                if rows:
                    target.execute(insert(passages), rows)
        if taught := source.execute(select(taught_questions)).mappings().all():
            with empty.write() as target:
                target.execute(insert(taught_questions), [dict(row) for row in taught])
        # So that only a site that is new, changed or half read is fetched.
        for visit in source.execute(select(sites).where(sites.c.visited_at > 0)).mappings().all():
            with empty.write() as target:
                target.execute(insert(sites).values(dict(visit) | {"visited_at": NOW}))


def recent_cases(live: Database | None, count: int) -> list[Case]:
    """The last questions that people typed, the oldest first, each as a first message."""
    cases: list[Case] = []
    if live:
        newest = select(if_readable(runs.c.request)).order_by(runs.c.created_at.desc())
        with live.read() as connection:
            start = 0
            while len(cases) < count and (
                page := connection.scalars(newest.offset(start).limit(count + start)).all()
            ):
                requests = filter(None, map(request_from, page))
                cases += map(_as_case, filter(_is_question, requests))
                start += len(page)
    if not cases:
        raise SetupError("--recent: nobody has asked anything yet.")
    return cases[:count][::-1]


def _is_question(request: Request) -> bool:
    text = request.text.strip()
    is_typed = request.job == "chat" and not (request.scheduled or request.files)
    return is_typed and bool(text) and not text.startswith("/")


def _as_case(request: Request) -> Case:
    claims = {name.removeprefix("user."): value for name, value in request.claims.items()}
    turn = Turn(
        say=request.text,
        input=request.input,
        instructions=request.instructions,
        output_schema=request.output_schema,
    )
    return Case.model_validate(
        {
            "name": name_from(request.text),
            "turns": [turn],
            "role": request.role,
            # A visitor's is whichever the configuration gives the widget.
            "agent": None if request.via == WIDGET else request.agent,
            "channel": request.via if request.via in _CHANNELS else "http",
            "user": User.model_validate(claims) if claims else None,
            "kind": "recent",
        }
    )
