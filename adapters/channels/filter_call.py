"""A request to filter the machine's resources, from the API or the console."""

from pydantic import Field

from adapters.channels.credentials import API
from adapters.channels.payloads import Payload
from core.identity import Identity, Role
from core.messages import Inbound, Request

MAX_QUERY_CHARS = 1000

# A namespace of its own, so that no chat waits behind it or shares its rate limit.
_ASKER = Identity(f"{API}-filter", "operator")


class FilterCall(Payload):
    query: str = Field(max_length=MAX_QUERY_CHARS)
    use_ai: bool = Field(True, description="Whether the filter model, if there is one, is asked.")

    def as_job(self) -> Inbound:
        work = Request(role=Role.OPERATOR, job="filter", data=self.model_dump())
        return Inbound(_ASKER, "", work, retention="short")
