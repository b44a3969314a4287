"""An entry of ``stacks:``: projects that run together, and what shows each to be ready."""

from typing import Annotated, Self
from urllib.parse import urlsplit

from pydantic import BaseModel, BeforeValidator, Field, model_validator

from adapters.fields import ENTRY, OneOrMore, Text, Words

MOST_MEMBERS = 50
MOST_GATES = 10
LONGEST_WAIT = 600


class Gate(BaseModel):
    model_config = ENTRY

    tcp: Text | None = None
    """A port of this machine, or host:port."""
    http: Text | None = None
    status: Annotated[int, Field(ge=100, le=599)] | None = None
    """What ``http`` must answer. Without it, anything below 400."""
    docker: Text | bool = False
    """A service or a container, or true for all of the project's."""

    @property
    def address(self) -> tuple[str, int]:
        """Raises ValueError if it is none."""
        if self.http:
            url = urlsplit(self.http)
            if url.scheme not in ("http", "https") or not url.hostname:
                raise ValueError
            return url.hostname, url.port or (443 if url.scheme == "https" else 80)
        host, _, port = (self.tcp or "").rpartition(":")
        if not 0 < int(port) < 2**16:
            raise ValueError
        return host.strip("[]") or "localhost", int(port)

    @model_validator(mode="after")
    def _is_of_one_kind(self) -> Self:
        if sum(map(bool, (self.tcp, self.http, self.docker))) != 1:
            raise ValueError("give one of tcp, http and docker, as in {tcp: 5432}")
        if self.status and not self.http:
            raise ValueError("status goes only with http")
        try:
            _ = self.docker or self.address
        except ValueError:
            raise ValueError(
                "write tcp as a port from 1 to 65535 or as host:port, and http as a whole URL"
            ) from None
        return self


class Member(BaseModel):
    model_config = ENTRY

    project: Text
    depends_on: Words = ()
    gates: Annotated[tuple[Gate, ...], OneOrMore, Field(max_length=MOST_GATES)] = ()


def _as_member(given: object) -> object:
    """``members: [db, api]`` names projects."""
    return {"project": given} if isinstance(given, str) else given


class StackEntry(BaseModel):
    model_config = ENTRY

    name: Text
    description: str = ""
    members: Annotated[
        tuple[Annotated[Member, BeforeValidator(_as_member)], ...],
        Field(min_length=1, max_length=MOST_MEMBERS),
    ]
    wait_seconds: Annotated[float, Field(gt=0, le=LONGEST_WAIT)] = 120
    """How long a switch gives the whole stack to become ready."""

    @model_validator(mode="after")
    def _names_its_own_members(self) -> Self:
        names = [member.project for member in self.members]
        for member in self.members:
            if names.count(member.project) > 1:
                raise ValueError(f"{member.project} is a member twice. Merge the two")
            if unknown := [name for name in member.depends_on if name not in names]:
                raise ValueError(f"{member.project} depends on {unknown[0]}: add it to the members")
        return self
