"""A process's configuration as hashes, and where the running ones differ from another."""

from collections.abc import Iterable

from pydantic import BaseModel, ConfigDict


class Fingerprint(BaseModel):
    model_config = ConfigDict(frozen=True, hide_input_in_errors=True)

    digests: dict[str, str]
    """Of each setting and each file."""
    given: list[str]
    """The names that are not left at their default."""
    inherited: list[str]
    """Those from the process's own environment, which another shell need not repeat."""
    refusal: str = ""
    """Why the process did not take up the files as they were last saved."""

    def differences(self, running: Iterable["Fingerprint"]) -> list[str]:
        return sorted(
            {
                name
                for other in running
                for name, digest in other.digests.items()
                if self.digests.get(name, digest) != digest
                and (name in self.given or name not in other.inherited)
            }
        )
