"""ToolkitSpec: how a toolkit describes itself to the rest of the program.

Every command imports every spec, so a spec imports its toolkit's code inside its functions.
"""

from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager, ExitStack
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Generic, TypeAlias, TypeVar

from adapters.fields import Options
from adapters.keeping import Keeper
from core.checks import Check
from core.errors import Stopped
from core.language.known import LanguageOf, in_english
from core.routing.specialists import Specialist

if TYPE_CHECKING:
    from adapters.library.index import Library
    from adapters.store.database import Database
    from core.identity import Identity
    from core.messages import Inbound, ReplyTo
    from core.model import Model
    from core.toolkit import Toolkit
    from core.tools.lookups import Lookups

T = TypeVar("T")
OptionsT = TypeVar("OptionsT", bound=Options)
ActFor: TypeAlias = Callable[["Inbound", str], AbstractContextManager["Lookups"]]
"""The reading tools of a message's sender and person, between turns. Raises AccessRevoked."""


def _without_a_worker(_message: "Inbound", _person: str) -> AbstractContextManager["Lookups"]:
    raise Stopped


@dataclass(slots=True)
class Services:
    """What a worker lends to the toolkits that it builds."""

    database: "Database"
    library: "Library"
    exits: ExitStack
    """Closed when the toolkit's options have changed and its last turn has ended, or when the
    worker stops, even if its start failed."""
    wake: Callable[[str], None] = lambda _conversation: None
    """Tells the workers that a conversation has a new message."""
    private_address: "Callable[[Identity], ReplyTo | None]" = lambda _identity: None
    """Where a message reaches that identity alone, if its channel can write first."""
    act_for: ActFor = _without_a_worker
    is_answering: Callable[[], bool] = lambda: False
    """Whether this worker has a turn under way, to which background work should give way."""
    language_of: LanguageOf = in_english
    filter_model: "Model | None" = None
    probes: Sequence[Callable[[], Check]] = ()
    """Live checks of the database, the queue and the model."""
    findings: list[Check] = field(default_factory=list)
    """What a toolkit adds is printed at the start, and logged after a reload unless it is ok."""
    is_reload: bool = False
    """An earlier configuration is in force, and stays so if `build` raises SetupError."""
    keeper: Keeper = field(default_factory=Keeper)

    def keep(self, key: object, open_: Callable[[ExitStack], T]) -> T:
        """The thing that is open under an equal key, or else a new one. It outlives a reload."""
        return self.keeper.hold(key, open_, until=self.exits)


@dataclass(frozen=True, slots=True, kw_only=True)
class ToolkitSpec(Generic[OptionsT]):
    name: str
    options: type[OptionsT]
    build: "Callable[[OptionsT, Services], Toolkit]"
    """Called again whenever a saved sordino.yaml changes its options."""
    check: Callable[[OptionsT], Iterable[Check]] = lambda _options: ()
    """Its lines in `sordino doctor`."""
    tools: tuple[str, ...] = ()
    """The names of all that it may bring, so that sordino.yaml can be checked without it."""
    specialist: Specialist | None = None
    """The agent that answers with those tools. It has their groups."""
    upload_purposes: tuple[str, ...] = ()
    """The keys of its `Toolkit.intakes`."""
    fills_shelves: bool = False
    """It adds shelves to the library. All such toolkits are built anew when one of them changes."""
