"""The ``privacy:`` section of sordino.yaml."""

import re
from typing import Self

from pydantic import BaseModel, ConfigDict, field_validator, model_validator

_TYPE = re.compile(r"[A-Z][A-Z0-9_]*")


class _Strict(BaseModel):
    # The values on a deny list are private, so errors do not quote their input.
    model_config = ConfigDict(
        frozen=True, extra="forbid", coerce_numbers_to_str=True, hide_input_in_errors=True
    )


class _Typed(_Strict):
    @field_validator("type", check_fields=False)
    @classmethod
    def _fits_a_placeholder(cls, name: str) -> str:
        if not _TYPE.fullmatch(name):
            raise ValueError(
                "a type is capitals, digits and underscores, and starts with a letter: "
                "write it like EMPLOYEE"
            )
        if name == "TEXT":
            raise ValueError("TEXT is for harmless text that looks like a placeholder: use ID")
        return name


class CustomPattern(_Typed):
    """Masks each match, or only its group named ``value`` if it has one."""

    type: str
    regex: str

    @field_validator("regex")
    @classmethod
    def _compiles(cls, source: str) -> str:
        import regex

        try:
            compiled = regex.compile(source)
        except regex.error as error:
            raise ValueError(
                f"the regex is not valid ({error}): mend it, and put it in single quotes "
                "so that YAML keeps its backslashes"
            ) from None
        if "\b" in source:
            raise ValueError(r"YAML read the \b as a backspace: put the regex in single quotes")
        if compiled.fullmatch(""):
            raise ValueError("the regex matches empty text: use + in place of * or ?")
        return source


class DeniedValue(_Typed):
    """Masked wherever it stands as whole words, in any letter case."""

    value: str
    type: str = "ID"

    @model_validator(mode="before")
    @classmethod
    def _from_bare_value(cls, entry: object) -> object:
        return {"value": entry} if isinstance(entry, str | int) else entry

    @field_validator("value")
    @classmethod
    def _has_text(cls, value: str) -> str:
        return _not_blank(value)


class DetectionOptions(_Strict):
    patterns: tuple[CustomPattern, ...] = ()
    deny: tuple[DeniedValue, ...] = ()
    allow: tuple[str, ...] = ()
    phone_regions: tuple[str, ...] = ("US", "GB")
    name_model: str | None = None

    @field_validator("patterns", "deny", "allow", "phone_regions", mode="before")
    @classmethod
    def _is_a_list(cls, entries: object) -> object:
        if isinstance(entries, str | dict):
            raise ValueError("this must be a list: start each entry with a dash")
        return () if entries is None else entries

    @field_validator("allow")
    @classmethod
    def _have_text(cls, values: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(map(_not_blank, values))

    @field_validator("phone_regions")
    @classmethod
    def _are_regions(cls, codes: tuple[str, ...]) -> tuple[str, ...]:
        from phonenumbers import SUPPORTED_REGIONS

        regions = tuple(code.strip().upper() for code in codes)
        for region in regions:
            if region not in SUPPORTED_REGIONS:
                mend = "write GB" if region == "UK" else "use a two-letter ISO code such as DE"
                raise ValueError(f"{region} is not a phone region: {mend}")
        return regions

    @field_validator("name_model")
    @classmethod
    def _names_something(cls, name: str | None) -> str | None:
        return None if name is None else _not_blank(name)

    @model_validator(mode="after")
    def _lists_agree(self) -> Self:
        allowed = {value.casefold() for value in self.allow}
        for number, entry in enumerate(self.deny, start=1):
            if entry.value.casefold() in allowed:
                raise ValueError(f"entry {number} of deny is also in allow: remove one of the two")
        return self


def _not_blank(value: str) -> str:
    if not value.strip():
        raise ValueError("this is empty: fill it in or remove it")
    return value.strip()
