"""The ``radar:`` section of sordino.yaml."""

from typing import Annotated
from urllib.parse import urlsplit

from pydantic import BaseModel, Field, ValidationInfo, field_validator, model_validator

from adapters.fields import ENTRY, OneOrMore, Words
from adapters.service_secrets import filled

MAX_FEEDS = 50


class FeedEntry(BaseModel):
    model_config = ENTRY

    url: str = Field(repr=False)
    name: str = ""
    """Without one, the feed's own title."""
    keywords: Words | None = None
    """In place of the radar's."""

    @model_validator(mode="before")
    @classmethod
    def _may_be_a_url(cls, given: object) -> object:
        return {"url": given} if isinstance(given, str) else given

    @field_validator("url")
    @classmethod
    def _is_http(cls, given: str, info: ValidationInfo) -> str:
        parts = urlsplit(url := filled(given, info.context))
        if parts.scheme not in ("http", "https") or not parts.hostname:
            raise ValueError("write the feed's whole address, as in https://example.com/feed.xml")
        return url


class RadarOptions(BaseModel):
    model_config = ENTRY

    feeds: Annotated[tuple[FeedEntry, ...], OneOrMore] = ()
    keywords: Words = ()
    """An entry's title or summary must hold one of them."""
    max_entries: int = Field(default=10, ge=1, le=30)

    @model_validator(mode="before")
    @classmethod
    def _may_be_the_feeds(cls, given: object) -> object:
        if isinstance(given, dict):
            # A heading with everything under it commented out.
            return {key: value for key, value in given.items() if value is not None}
        return {"feeds": given} if isinstance(given, list | str) else given

    @field_validator("feeds")
    @classmethod
    def _are_few_and_distinct(cls, feeds: tuple[FeedEntry, ...]) -> tuple[FeedEntry, ...]:
        if len(feeds) > MAX_FEEDS:
            raise ValueError(f"list at most {MAX_FEEDS} feeds")
        if len({feed.url for feed in feeds}) < len(feeds):
            raise ValueError("a feed is listed twice. Remove one")
        return feeds
