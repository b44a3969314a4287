"""Recordings as a Telegram client makes them: Opus in Ogg, 48 kHz, mono."""

import io
import subprocess
import wave

import av
import numpy as np
from platformdirs import user_cache_path

from tests.servers import require

CACHE = user_cache_path("sordino")
RATE = 22_050


def spoken(sentence, voice="en-us"):
    command = [require("espeak-ng"), "-v", voice, "-s", "140", "--stdout", sentence]
    with wave.open(
        io.BytesIO(subprocess.run(command, capture_output=True, check=True).stdout)
    ) as w:
        assert w.getframerate() == RATE
        return np.frombuffer(w.readframes(w.getnframes()), np.int16)


def silence(seconds):
    return np.zeros(int(seconds * RATE), np.int16)


def recorded(samples, container="ogg", codec="libopus", rate=48_000, layout="mono"):
    frame = av.AudioFrame.from_ndarray(samples[None], format="s16", layout="mono")
    frame.sample_rate = RATE
    with av.open(file := io.BytesIO(), "w", container) as output:
        stream = output.add_stream(codec, rate=rate, layout=layout)
        output.mux([*stream.encode(frame), *stream.encode(None)])
    return file.getvalue()
