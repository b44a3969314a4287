"""The web sites that sordino.yaml lists."""

from typing import Annotated
from urllib.parse import urlsplit

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from adapters.fields import ENTRY, OneOrMore, Text, is_url
from adapters.library.folders import SharedWith
from core.identity import Audience

MAX_PAGES = 50_000


def _address(given: str) -> str:
    if not is_url(given):
        raise ValueError("write it like https://shop.example.com/")
    if "@" in (parts := urlsplit(given)).netloc:
        raise ValueError("leave the password out, since answers link to the site's pages")
    return parts._replace(netloc=parts.netloc.lower(), path=parts.path or "/", fragment="").geturl()


class Site(BaseModel):
    """An address, or a mapping with ``url`` and the keys below."""

    model_config = ENTRY | ConfigDict(frozen=True)

    url: Annotated[str, AfterValidator(_address)]
    """Of a site's front page, a sitemap, or a page with the pages below it."""
    audience: SharedWith = Audience.OPERATORS
    public: bool = False
    """It names no private person, so the names in it need no masking."""
    exclude: Annotated[tuple[Text, ...], OneOrMore] = ()
    """Paths that are not read, with all below them. A * stands for anything."""
    refresh_hours: float = Field(default=6, gt=0, le=24 * 365)
    max_pages: int = Field(default=5_000, gt=0, le=MAX_PAGES)

    @model_validator(mode="before")
    @classmethod
    def _from_address(cls, given: object) -> object:
        return {"url": given} if isinstance(given, str) else given


def each_once(sites: tuple[Site, ...]) -> tuple[Site, ...]:
    addresses = [site.url for site in sites]
    if twice := next((url for url in addresses if addresses.count(url) > 1), None):
        raise ValueError(f"{twice} is listed twice")
    return sites
