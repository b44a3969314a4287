"""Structured output: the model sees a masked schema, and the real values must fit the real one."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from core.asking import output_schema
from core.asking.asker import ATTEMPTS, Step
from core.asking.next_step import ABOUT_REAL_VALUES
from core.asking.output_schema import TEXTS, with_parts
from core.asking.prompts import Form, Prompt, field_list
from core.asking.repair import lenient_json
from core.asking.respelling import can_be_number, is_numeric, respelled
from core.checking.blanks import blanks_in
from core.errors import OutputInvalid
from core.jsontypes import Json, JsonObject, compact, depth_of
from core.language.phrases import Phrase
from core.privacy.address_fields import with_addresses_split
from core.privacy.masker import Masker
from core.privacy.names import with_names_split
from core.privacy.restore import ReplyRestorer, placeholders_in, restore_data
from core.privacy.sheet import MAX_DEPTH
from core.privacy.spans import Masked, fixed
from core.tools.arguments import ArgumentSchema
from core.tools.grounding import invented

_NUMBER = "number"
_MOST_IN_A_LEGEND = 8
_KIND_OF_FORMAT = {"email": "EMAIL", "ipv4": "IP", "ipv6": "IP"}


@dataclass(frozen=True, slots=True, repr=False)
class ParsedOutput:
    restorer: ReplyRestorer
    data: Json = None
    """Restored."""
    problems: list[str] = field(default_factory=list)


class Output:
    def __init__(self, schema: JsonObject, masker: Masker) -> None:
        self._schema, self._masker = output_schema.admitted(schema), masker
        self._lenient = ArgumentSchema(self._schema)
        self._masked_texts: list[Json] | None = None
        self._said = self._read = ""

    def mask(self) -> None:
        """Masks the schema. Call it before building a prompt, which may hold the same values."""
        if self._masked_texts is None:
            # Without the keywords around them, which the detector would take for cues.
            texts: list[Json] = []
            _with_texts(self._schema, lambda text: _noted(text, texts))
            self._masked_texts = self._mask_texts(texts)

    def _mask_texts(self, texts: list[Json]) -> list[Json]:
        """Not the fields' plain names: "max" and "iban" would pass for people."""
        fields = set(output_schema.plain_field_names(self._schema))
        is_field = [isinstance(text, str) and text in fields for text in texts]
        others = [text for text, skipped in zip(texts, is_field, strict=True) if not skipped]
        masked = iter(self._masker.mask_data(others, keep_types=True)[0])
        return [t if skipped else next(masked) for t, skipped in zip(texts, is_field, strict=True)]

    def form(self, prompt: Prompt) -> Form:
        """The masked schema as the model is shown it, with values learned since masked too."""
        masked = iter(self._masker.refresh_data(self._masked_texts))
        schema = _with_texts(self._schema, lambda _: next(masked))
        choices: dict[str, list[str]] = {}
        self._said = said = " ".join(message.content for turn in prompt.turns() for message in turn)
        for entry in dict.fromkeys(entry for *_, entry in self._masker.vault.known_in(said)):
            for kind in (entry.kind, _NUMBER) if can_be_number(entry.value) else (entry.kind,):
                choices.setdefault(kind, []).append(entry.placeholder)
        self._read = f"{prompt.opening()} {compact(schema)} {said}"
        return Form(field_list(schema), _relaxed(schema, choices), _legend(choices.get("PER", [])))

    def settle(self, ask: Callable[[Prompt], Step], prompt: Prompt) -> Step:
        """Ask until the answer fits, each time saying what was wrong."""
        for _ in range(ATTEMPTS):
            step = ask(prompt)
            if not (problems := self.read(step).problems):
                return step
            # The names of fields are the caller's, and may be personal.
            wrong = self._masker.refresh(fixed("; ".join(problems)))
            prompt = replace(prompt, correction=wrong)
        raise OutputInvalid(
            Phrase("The model's answer did not fit output_schema ({problems}).", problems=wrong)
        )

    def read(self, step: Step) -> ParsedOutput:
        vault, names = self._masker.vault, self._lenient.names
        restorer = ReplyRestorer(vault)
        if step.truncated:
            return ParsedOutput(restorer, problems=["it was too long, and was cut off"])
        written = lenient_json(step.text)
        if not isinstance(written, dict) or depth_of(written) > MAX_DEPTH:
            return ParsedOutput(restorer, problems=["it was not one JSON object"])
        found = placeholders_in(written, vault, names)
        if unknown := [text for text, entry in found.items() if entry is None]:
            return ParsedOutput(restorer, problems=[f"{unknown[0]} stands for nothing"])
        if self._read and (made_up := self._made_up(written)):
            return ParsedOutput(restorer, problems=[f"{made_up} is not in the text"])
        written = with_names_split(written, vault, self._said)
        written = with_addresses_split(written, vault, self._said, fill=True)
        data = self._lenient.coerce(restore_data(written, vault, restorer.whole, names))
        data = respelled(data, self._schema)
        return ParsedOutput(restorer, data, output_schema.problems(data, self._schema))

    def _made_up(self, written: JsonObject) -> str | None:
        """A field that holds only a blank, or an address that the model invented."""
        blanks = blanks_in(compact(written), self._masker.vault, lambda: self._read)
        alone = (blank[0] for blank in blanks if f'"{blank[0]}"' in blank.string)
        return next(alone, None) or invented(written, lambda: self._read)


def _legend(names: list[str]) -> Masked:
    said = "is a person's name" if len(names) == 1 else "are people's names"
    return fixed(f"({', '.join(names[:_MOST_IN_A_LEGEND])} {said}.)" if names else "")


def _noted(text: Json, texts: list[Json]) -> Json:
    texts.append(text)
    return text


def _with_texts(schema: JsonObject, change: Callable[[Json], Json]) -> JsonObject:
    """The schema with the caller's own words changed, always in the same order."""
    whole = TEXTS - {"required"}
    own = {key: change(value) if key in whole else value for key, value in schema.items()}
    if "required" in own:
        own["required"] = list(map(change, own["required"]))
    if "properties" in own:
        own["properties"] = {change(name): part for name, part in own["properties"].items()}
    if any(compact(own.get(key)) != compact(schema.get(key)) for key in ("enum", "const")):
        # A number may have become a placeholder.
        own.pop("type", None)
    return with_parts(own, lambda part: _with_texts(part, change))


def _relaxed(schema: JsonObject, choices: dict[str, list[str]]) -> JsonObject:
    """Lets placeholders through. Where an address is wanted, it lets only those through."""
    own = {key: value for key, value in schema.items() if key not in ABOUT_REAL_VALUES}
    kind = _KIND_OF_FORMAT.get(schema.get("format", ""))
    if kind in choices and own.get("type") == "string":
        own.setdefault("enum", choices[kind])
    if _NUMBER in choices and is_numeric(own):
        return {"anyOf": [own, {"enum": choices[_NUMBER]}]}
    return with_parts(own, lambda part: _relaxed(part, choices))
