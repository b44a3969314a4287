import io
import json
import re
import subprocess
import sys
from contextlib import suppress

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from structlog.testing import capture_logs

from adapters.toolkits.speech import audio, toolkit
from core.errors import FileRefused
from tests.fakes.voice import CACHE, recorded, silence, spoken

SENTENCE = "What is the weather like today?"


@pytest.fixture(scope="module")
def hear():
    transcribe = toolkit.build("tiny", CACHE).transcribe
    return lambda content: transcribe(io.BytesIO(content))


@pytest.fixture(scope="module")
def note():
    return recorded(spoken(SENTENCE))


def words(text):
    return re.findall(r"\w+", text.lower())


@pytest.mark.models
def test_a_voice_note_is_masked_and_answered_like_typed_text(house):
    house.use(toolkit.build("tiny", CACHE))
    note = recorded(spoken("Hello, my name is John Smith. What time is it?"))
    run = house.say(files=(house.upload("voice", note, is_speech=True),))

    assert words(run.response) == words("echo: Hello, my name is John Smith. What time is it?")
    assert "my name is [PER_1]" in house.sent
    assert "Smith" not in house.sent
    assert toolkit.check("tiny", CACHE)[0].finding == "openai/whisper-tiny, ready"


@pytest.mark.models
def test_the_language_is_detected(hear):
    sentence = "Wie wird das Wetter morgen in Berlin?"

    assert words(hear(recorded(spoken(sentence, "de")))) == words(sentence)


@pytest.mark.models
def test_a_sentence_across_the_half_minute_is_not_cut(hear):
    speech = [spoken("Good morning."), silence(27.5), spoken(SENTENCE)]

    assert words(hear(recorded(np.concatenate(speech)))) == words(f"Good morning. {SENTENCE}")


@pytest.mark.models
def test_silence_and_noise_hold_no_words(hear):
    noise = np.random.default_rng(1).normal(0, 300, 60_000).astype(np.int16)

    assert (hear(recorded(silence(2))), hear(recorded(noise))) == ("", "")


def test_a_quiet_voice_in_a_noisy_room_is_not_taken_for_noise():
    voice = spoken(SENTENCE) / 20
    noise = np.random.default_rng(1).normal(0, voice.std(), len(voice))
    samples = audio.decode(io.BytesIO(recorded((voice + noise).astype(np.int16))))

    assert [len(window) for window in audio.windows(samples)] == [len(samples)]


@pytest.mark.parametrize(
    "form",
    [("mp3", "libmp3lame", 44_100, "stereo"), ("ipod", "aac", 44_100), ("wav", "pcm_s16le", 8000)],
)
def test_other_clients_formats_give_the_same_sound(form, note):
    expected = audio.decode(io.BytesIO(note))
    samples = audio.decode(io.BytesIO(recorded(spoken(SENTENCE), *form)))

    assert len(samples) == pytest.approx(len(expected), rel=0.05)
    assert samples.std() == pytest.approx(expected.std(), rel=0.2)


def test_a_long_recording_is_refused_before_it_is_read_to_its_end():
    content = io.BytesIO(recorded(silence(15 * 60), "wav", "pcm_u8", 4000))
    with pytest.raises(FileRefused, match="at most 10 minutes"):
        audio.decode(content)

    assert content.tell() < 0.8 * len(content.getvalue())


def test_a_playlist_or_a_text_is_no_recording(tmp_path, note, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "other.ogg").write_bytes(note)
    for content in (b"", b"hello", b"ffconcat version 1.0\nfile other.ogg\n"):
        with pytest.raises(FileRefused, match="cannot play"):
            audio.decode(io.BytesIO(content))


@settings(max_examples=40)
@given(st.integers(0, 8000), st.integers(0, 8000), st.binary(max_size=20))
def test_a_damaged_recording_is_heard_in_part_or_refused(note, start, lost, junk):
    with suppress(FileRefused):
        samples = audio.decode(io.BytesIO(note[:start] + junk + note[start + lost :]))
        assert len(samples) < 5 * audio.RATE


def test_a_bad_model_is_explained_to_the_operator_and_the_user(tmp_path, note):
    (check,) = toolkit.check(str(tmp_path), tmp_path)
    assert (check.verdict, "no config.json" in check.finding) == ("fail", True)

    for name in ("config.json", "generation_config.json", "tokenizer.json", "model.safetensors"):
        (tmp_path / name).write_text(json.dumps({"model_type": "bert"}))
    with capture_logs() as logs, pytest.raises(FileRefused, match="type your message"):
        toolkit.build(str(tmp_path), tmp_path).transcribe(io.BytesIO(note))
    assert "no Whisper model" in logs[0]["mend"]


def test_without_the_extra_it_is_off_and_the_doctor_says_so(monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "ctranslate2", None)

    assert toolkit.build(None, tmp_path).transcribe is None
    checks = [*toolkit.check(None, tmp_path), *toolkit.check("tiny", tmp_path)]
    assert [check.verdict for check in checks] == ["ok", "warn"]
    assert "sordino[voice]" in checks[0].finding


def test_nothing_heavy_is_loaded_before_the_first_voice_note(tmp_path):
    script = (
        "import pathlib, sys; from adapters.toolkits.speech import toolkit\n"
        "toolkit.build(None, pathlib.Path()), toolkit.check(None, pathlib.Path())\n"
        "sys.exit(bool({'av', 'ctranslate2', 'numpy'} & set(sys.modules)))"
    )

    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
