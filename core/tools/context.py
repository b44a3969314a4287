"""ToolContext: what a tool knows of the turn that calls it, and what it may add to the reply."""

import base64
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING
from zoneinfo import ZoneInfo

from core.identity import Audience, Role
from core.language.english.language import ENGLISH
from core.language.phrases import Phrase
from core.language.ports import Language, Previous
from core.messages import Inbound
from core.runs import Attachment, Source
from core.tools.occasion import Occasion

if TYPE_CHECKING:  # It takes and gives a context.
    from core.tools.lookups import Lookups


@dataclass(frozen=True, slots=True, repr=False)
class Profile:
    """What a person has asked to be remembered about where they live."""

    time_zone: str = ""
    home_town: str = ""


@dataclass(slots=True, repr=False)
class Enclosures:
    """Sources, files and notices that go to the user beside the answer, and never to a model."""

    sources: list[Source] = field(default_factory=list)
    attachments: list[Attachment] = field(default_factory=list)
    omissions: list[str] = field(default_factory=list)
    bookmark: str = ""
    """What the call was about, for a later "that". It is stored unmasked, so it holds only ids."""


@dataclass(frozen=True, slots=True, repr=False)
class ToolContext:
    run_id: str
    role: Role
    claims: Mapping[str, str] = field(default_factory=dict)
    person: str = ""
    """The store's id of the sender. A toolkit stores their data under it."""
    conversation: str = ""
    in_group: bool = False
    origin: Inbound | None = None
    """The message as it arrived, so that a schedule can send a later one the same way."""
    profile: Callable[[], Profile] = Profile
    """Empty in a group."""
    default_zone: str = "UTC"
    is_supplied: Callable[[str], bool] = lambda _link: False
    """Whether the user or a tool gave this link whole, as opposed to a model composing it."""
    approved: str | None = None
    """The preview that a human said yes to. A tool whose plan reads otherwise by now refuses."""
    enclosures: Enclosures = field(default_factory=Enclosures)
    is_customer: bool = False
    language: Language = ENGLISH
    previous: Callable[[], Previous] = Previous
    """The turn before, which a "that" may refer to."""
    refers_back: Callable[[], bool] = lambda: False
    """Whether the message is about something of that turn, as "where is it" is."""
    is_follow_up: Callable[[], bool] = lambda: False
    """Whether it goes on from that turn, as "and on Friday?" does."""
    last_bookmark: Callable[[Collection[str]], str] = lambda _tools: ""
    """The newest that one of these tools left in this turn or the last few."""
    mark_personal: Callable[[str, str], None] = lambda _kind, _value: None
    """Has a value, such as a "PER" or an "EMAIL", masked wherever it stands in the result."""
    was_masked: Callable[[str], bool] = lambda _value: False
    """Whether a value has a placeholder in this conversation, so that no model made it up."""
    lookups: "Lookups | None" = None
    """The sender's reading tools. Set in every turn."""
    occasion: Occasion = field(default_factory=Occasion)
    """Filled in for a recall."""
    show_progress: Callable[[Phrase], None] = lambda _description: None
    """Tells a sender who is watching how far the reading of their file has come."""

    @property
    def audience(self) -> Audience:
        """The audience whose documents the sender may read."""
        return Audience.CUSTOMERS if self.is_customer else Audience(f"{self.role}s")

    @property
    def is_chat(self) -> bool:
        """False over MCP, where the caller is a model and nobody waits for a later message."""
        return self.origin is None or self.origin.request.job == "chat"

    @property
    def has_say(self) -> bool:
        """Whether the sender can approve anything. A guest cannot, nor an MCP caller."""
        return self.is_chat and self.role != Role.GUEST

    def zone(self) -> ZoneInfo:
        browsers = self.origin.request.zone if self.origin else ""
        return ZoneInfo(self.profile().time_zone or browsers or self.default_zone)

    def cite(self, source: Source) -> None:
        self.enclosures.sources.append(source)

    def report_partial(self, notice: str) -> None:
        """Tell the user that only a part was read. The run is marked as truncated."""
        self.enclosures.omissions.append(notice)

    def attach(self, name: str, media_type: str, content: bytes) -> None:
        data = base64.b64encode(content).decode()
        self.enclosures.attachments.append(Attachment(name=name, media_type=media_type, data=data))
