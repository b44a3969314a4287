"""One entry under ``apis:`` in sordino.yaml."""

import difflib
import re
from pathlib import Path
from typing import Annotated, Self

from pydantic import BaseModel, Field, PrivateAttr, ValidationInfo, model_validator

from adapters.fields import ENTRY, Stamp, Text, Words, is_url, stamp_of
from adapters.service_secrets import Secrets
from adapters.tool_fields import ToolName, callable_by_models, nearest_tool_name
from adapters.toolkits.rest.declaration import RestPolicy

MOST_OPERATIONS = 500


class OperationOverride(RestPolicy):
    name: ToolName | None = None
    description: Text | None = None
    arguments: Words | None = None
    """The only optional ones that are offered."""


class ApiEntry(BaseModel):
    """Validation fills each ``${NAME}`` from its context, and reads no description."""

    model_config = ENTRY

    name: Text
    openapi: Text = Field(repr=False)
    base_url: str = Field(default="", repr=False)
    operations: Annotated[Words, Field(max_length=MOST_OPERATIONS)]
    defaults: RestPolicy = Field(default_factory=RestPolicy)
    overrides: dict[str, OperationOverride] = Field(default_factory=dict)

    _secrets: Secrets = PrivateAttr(default_factory=Secrets)
    _stamp: Stamp = PrivateAttr(())
    """Makes two entries unequal if the description's file was saved between them."""
    _written: list[set[str]] = PrivateAttr(default_factory=list)
    """So that `tier: critical` is not equal to no tier, which leaves a GET open."""

    @property
    def secrets(self) -> Secrets:
        return self._secrets

    @property
    def file(self) -> Path | None:
        return None if is_url(self.openapi) else Path(self.openapi).expanduser().absolute()

    @property
    def tool_names(self) -> dict[str, str]:
        """By operation. They follow from this entry alone, so no description can change them."""
        return {id_: self.override(id_).name or tool_name(id_) for id_ in self.operations}

    def override(self, operation: str) -> OperationOverride:
        return self.overrides.get(operation) or OperationOverride()

    def group_of(self, operation: str) -> str:
        return self.override(operation).group or self.defaults.group or self.name

    @model_validator(mode="after")
    def _fill_and_check(self, info: ValidationInfo) -> Self:
        self.openapi = self._secrets.fill(self.openapi, info.context)
        self.base_url = self._secrets.fill(self.base_url, info.context)
        for policy in (self.defaults, *self.overrides.values()):
            policy.headers = self._secrets.fill_headers(policy.headers, info.context)
            self._written.append(set(policy.model_fields_set))
        self._check_addresses()
        self._check_names()
        self._stamp = stamp_of(self.file) if self.file else ()
        return self

    def _check_addresses(self) -> None:
        if "://" in self.openapi and self.file:
            raise ValueError("openapi: give a file, or an address like https://host/openapi.json")
        if self.base_url and (not is_url(self.base_url) or "{" in self.base_url):
            raise ValueError("base_url: write it like https://api.example.com/v1")
        if self.file and self.operations and not self.base_url:
            raise ValueError(
                "add base_url, the address to call: a file's own server is not trusted"
            )
        for address in filter(is_url, (self.base_url, self.openapi)):
            self._secrets.add_password(address)

    def _check_names(self) -> None:
        # A misspelt one would leave the operation that it was meant to restrict as it is.
        for stray in self.overrides.keys() - set(self.operations):
            near = difflib.get_close_matches(stray, self.operations, 1)
            mend = f"Write {near[0]}" if near else "Add it there, or remove it here"
            raise ValueError(f"overrides: {stray} is not among the operations. {mend}")
        for operation, name in self.tool_names.items():
            try:
                callable_by_models(name)
            except ValueError:
                raise ValueError(f"give {operation} another `name` under overrides") from None


def tool_name(operation: str) -> str:
    """``issues/get`` becomes issues_get, and ``GET /orders/{id}`` becomes GET_orders_id."""
    return nearest_tool_name(re.sub(r"\W+$", "", operation))
