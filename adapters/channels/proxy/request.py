"""A client's request: the texts in it that must be masked, and the body with them replaced."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from adapters.channels.http_error import HttpError
from adapters.channels.proxy import exact_json, schemas
from adapters.channels.proxy.fields import Way
from adapters.channels.proxy.protocols import EMBEDDINGS, Protocol
from adapters.channels.proxy.walk import Path, Spot, walk, written
from core.jsontypes import Json, JsonObject, well_formed
from core.privacy.edits import Edit, edited
from core.privacy.replay import Text

MAX_BODY_BYTES = 32 * 2**20
MAX_CHARS = 4_000_000
MAX_CHARS_OF_A_TEXT = 1_000_000
MAX_TEXTS = 20_000

ANSWER = ""
"""Stands for the answer among the names of tools."""

_USER_FIELDS = (("user",), ("safety_identifier",), ("metadata", "user_id"))
_TOKEN_ARRAYS = (
    "input: tokens cannot be masked, so send text. "
    "In LangChain, give OpenAIEmbeddings check_embedding_ctx_length=False."
)


@dataclass(slots=True, repr=False)
class Expected:
    """What the request says about its reply."""

    is_json: bool = False
    schemas: dict[str, JsonObject] = field(default_factory=dict)
    """The strict ones that the upstream cannot enforce in full, by the name of their tool."""


class ClientRequest:
    """Raises HttpError for what cannot be masked."""

    def __init__(self, body: JsonObject, protocol: Protocol, *, allows_media: bool) -> None:
        self.body, self.protocol, self._allows_media = body, protocol, allows_media
        self.expected = Expected()
        self.ways: set[Way] = set()
        """The kinds of field that it holds."""
        self.texts: dict[Text, Path] = {}
        """Each with where it first stands."""
        self.speakers: set[str] = set()
        self._users: dict[Path, str] = {}
        self._opening: list[str] = []
        self._opening_at = self._first_question()
        walk(body, protocol.fields, self._read)
        self._check_size()

    @property
    def user(self) -> str:
        return next(filter(None, map(self._users.get, _USER_FIELDS)), "")

    @property
    def conversation(self) -> Json:
        """The id of one that the provider keeps."""
        kept = self.body.get("conversation")
        return kept.get("id") if isinstance(kept, dict) else kept

    @property
    def opening(self) -> str:
        """The first thing that the user said, by which a conversation is known again."""
        return "\n".join(self._opening)

    def masked(self, edits: Sequence[Sequence[Edit]], alias_of: Callable[[str], str]) -> bytes:
        """Takes the edits for each of ``texts``."""
        done = {text: edited(text.written, e) for text, e in zip(self.texts, edits, strict=True)}

        def visit(spot: Spot, value: Json) -> Json:
            if spot.way is Way.USER:
                return value and alias_of(str(value))
            return _masked(spot, value, done.__getitem__)

        return exact_json.dumps(walk(self.body, self.protocol.fields, visit)).encode()

    def _first_question(self) -> Path:
        turns = self.body.get(key := self.protocol.turns)
        for at, turn in enumerate(turns if isinstance(turns, list) else ()):
            if isinstance(turn, dict) and turn.get("role") == "user":
                return key, at
        return (key,)

    def _read(self, spot: Spot, value: Json) -> Json:
        def note(text: Text) -> str:
            self.texts.setdefault(text, spot.path)
            if spot.path[: len(self._opening_at)] == self._opening_at:
                self._opening.append(text.written)
            return text.written

        if value:
            self.ways.add(spot.way)
        if spot.way is Way.MEDIA and value and not self._allows_media:
            why = "images, audio and files cannot be masked. The operator can set allow_media."
            raise HttpError(400, "cannot_mask", f"{written(spot.path)}: {why}")
        if self.protocol is EMBEDDINGS and spot.path[0] == "input" and type(value) is int:
            raise HttpError(400, "cannot_mask", _TOKEN_ARRAYS)
        if spot.way is Way.USER:
            self._users[spot.path] = well_formed(str(value))
        if spot.way is Way.SPEAKER and isinstance(value, str):
            self.speakers.add(well_formed(value))
        if spot.way is Way.TOKEN and value in ("json_object", "json_schema"):
            self.expected.is_json = True
        if spot.way is Way.SCHEMA and isinstance(value, dict) and schemas.was_relaxed(value):
            name = ANSWER if spot.path[-1] == "schema" else str(spot.owner.get("name"))
            # Anthropic's formats are always strict, and have no name.
            if spot.owner.get("strict", "name" not in spot.owner):
                self.expected.schemas[name] = value
        return _masked(spot, value, note)

    def _check_size(self) -> None:
        lengths = [len(text.written) for text in self.texts]
        for size, limit, what in (
            (len(lengths), MAX_TEXTS, "texts in a request"),
            (sum(lengths), MAX_CHARS, "characters in a request"),
            (max(lengths, default=0), MAX_CHARS_OF_A_TEXT, "characters in one text"),
        ):
            if size > limit:
                raise HttpError(
                    413, "too_large", f"The limit is {limit:,} {what}, and this has {size:,}."
                )


def _masked(spot: Spot, value: Json, mask: Callable[[Text], str]) -> Json:
    def field(key: str, held: Json) -> Json:
        return text(held) if key == "description" and isinstance(held, str) else data(key, held)

    def text(held: str, *, is_data: bool = False) -> str:
        return held and mask(Text(well_formed(held), is_data))

    def data(key: str, held: Json) -> Json:
        """With its key, which the detector takes as a cue."""
        cued = exact_json.dumps({key: held})
        if (changed := text(cued, is_data=True)) == cued:
            return held
        try:
            (masked,) = exact_json.loads(changed).values()
        except ValueError:
            why = "it is nested too deeply, or holds a number that JSON does not have."
            raise HttpError(400, "cannot_mask", f"{written(spot.path)}: {why}") from None
        return masked

    match spot.way, value:
        case Way.TEXT | Way.INPUT, str():
            return text(value)
        case Way.ARGUMENTS, str():
            return text(value, is_data=True)
        case Way.SCHEMA, dict():
            return schemas.for_upstream(value, field)
        case Way.DATA | Way.INPUT | Way.ARGUMENTS | Way.CITATIONS | Way.SCHEMA | Way.SPEAKER, _:
            return data(next(s for s in reversed(spot.path) if isinstance(s, str)), value)
    return value
