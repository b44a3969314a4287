"""Whisper on CTranslate2."""

import zlib
from collections.abc import Mapping
from pathlib import Path

import ctranslate2
from tokenizers import Tokenizer

from adapters.toolkits.speech.audio import Samples, spectrogram
from core.errors import SetupError

_BEAMS = 5
# A few words are easily taken for a neighbouring language.
_LEAN = 3
# Whisper's own thresholds: for a window without speech, and for a text that goes in circles.
_NO_SPEECH, _UNSURE, _CIRCLING = 0.6, -1.0, 2.4


def likeliest(chances: Mapping[str, float], expected: str) -> str:
    """One of Whisper's tokens, such as "<|de|>"."""
    usual = f"<|{expected[:2].lower()}|>"
    return max(chances, key=lambda token: chances[token] * (_LEAN if token == usual else 1))


class Whisper:
    """Threads may share it: CTranslate2 takes their windows one at a time."""

    def __init__(self, folder: Path) -> None:
        try:
            self._model = ctranslate2.models.Whisper(str(folder), compute_type="auto")
        except (RuntimeError, ValueError) as error:
            raise SetupError(f"Could not load {folder} ({error}). Delete that folder.") from None
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json")).compile()

    def transcribe(self, window: Samples, expected: str) -> str:
        """``expected`` is the tag of the speaker's usual language, which wins a close call."""
        features = spectrogram(window, self._model.n_mels)[None]
        encoded = self._model.encode(ctranslate2.StorageView.from_array(features))
        prompt = ["<|startoftranscript|>", "<|notimestamps|>"]
        if self._model.is_multilingual:
            language = likeliest(dict(self._model.detect_language(encoded)[0]), expected)
            prompt[1:1] = [language, "<|transcribe|>"]
        text = self._write(encoded, prompt)
        if len(text.encode()) > _CIRCLING * len(zlib.compress(text.encode())):
            return self._write(encoded, prompt, no_repeat_ngram_size=4)
        return text

    def _write(self, encoded: object, prompt: list[str], **options: int) -> str:
        (result,) = self._model.generate(
            encoded,
            [prompt],
            beam_size=_BEAMS,
            return_scores=True,
            return_no_speech_prob=True,
            **options,
        )
        if result.no_speech_prob > _NO_SPEECH and result.scores[0] < _UNSURE:
            return ""
        return str(self._tokenizer.decode(result.sequences_ids[0]))
