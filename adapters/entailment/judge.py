"""The judge of claims, on a multilingual model that is fetched and loaded on first use."""

from collections.abc import Sequence
from pathlib import Path

from adapters.encoders import Encoder, Published
from adapters.recent import Recent
from core.checks import Check
from core.errors import SetupError
from core.language.judge import Odds

MODEL = Published(
    "MoritzLaurer/mDeBERTa-v3-base-mnli-xnli",
    "8adb042d524ecd5c26d3e3ba0e3fbcf7e2d0864c",
    converter="adapters.entailment.conversion",
)
MOST_TOKENS = 384
"""Of a premise and a claim together. The end of the longer is left out."""
_KNOWN_PREMISE = "The shop is closed on Mondays."
_KNOWN_CLAIMS = ("Der Laden hat montags geschlossen.", "The shop is open every day.")


class EntailmentJudge:
    def __init__(self, cache: Path) -> None:
        self._folder = MODEL.folder(cache)
        # It is large, and the language model is idle while it reads.
        self._encoder = Encoder(MODEL, cache, most_tokens=MOST_TOKENS, threads=2)
        self._works: bool | None = None
        self._recent: Recent[Odds] = Recent(64)

    def warm(self) -> None:
        """Loads the model and tries it, since a bad one fails silently. Raises SetupError."""
        if self._works is None:
            right, wrong = (self._odds(_KNOWN_PREMISE, claim) for claim in _KNOWN_CLAIMS)
            self._works = right.follows > 0.5 and wrong.contradicts > 0.5
        if not self._works:
            raise SetupError(f"{MODEL.name} misjudges a test sentence. Delete {self._folder}.")

    def weigh(self, premise: str, claims: Sequence[str]) -> list[Odds]:
        self.warm()
        return [self._odds(premise, claim) for claim in claims]

    def _odds(self, premise: str, claim: str) -> Odds:
        """A turn may ask twice, so recent ones are remembered."""

        def run(_key: str) -> Odds:
            follows, _, contradicts = self._encoder.run(premise, claim).tolist()
            return Odds(follows, contradicts)

        return self._recent.get(f"{len(premise)} {premise}{claim}", run)


def check(cache: Path) -> Check:
    """Its line in `sordino doctor`."""
    if MODEL.is_ready(cache):
        return Check("Answer check", "ok", f"{MODEL.name} is downloaded")
    if MODEL.was_asked_for(cache):
        mend = "Check the connection to huggingface.co, or set HF_ENDPOINT. It is tried again."
        return Check("Answer check", "warn", f"{MODEL.name} has not arrived", mend)
    return Check("Answer check", "ok", f"{MODEL.name} (574 MB) is fetched when first needed")
