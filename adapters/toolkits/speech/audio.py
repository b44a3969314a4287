"""A recording as Whisper takes it: 16 kHz mono, half a minute at a time, as a mel spectrogram."""

from collections.abc import Iterator
from functools import cache
from typing import BinaryIO

import av
import numpy as np
from numpy.typing import NDArray

from core.errors import FileRefused
from core.language.phrases import Phrase

Samples = NDArray[np.float32]

RATE = 16_000
MAX_MINUTES = 10
WINDOW = 30 * RATE

# Those of voice notes. Left to itself, FFmpeg would also follow a playlist to other files.
_OPTIONS = {"format_whitelist": "ogg,mp3,mov,wav", "protocol_whitelist": "none"}
_FRAME, _HOP = 400, 160
_PAUSE = RATE // 5
_LATEST_PAUSES = 40
_SYLLABLE = RATE // 10
_SILENCE = 0.0005


def decode(content: BinaryIO) -> Samples:
    """Counts the samples as they come, since a file can claim any length."""
    pieces, count = [np.zeros(0, np.float32)], 0
    try:
        for piece in _pieces(content):
            if (count := count + len(piece)) > MAX_MINUTES * 60 * RATE:
                raise FileRefused(
                    Phrase("A voice message lasts at most {most} minutes.", most=MAX_MINUTES)
                )
            pieces.append(piece)
    except (av.FFmpegError, IndexError, ValueError, OSError):
        raise FileRefused(Phrase("I cannot play that recording. Please record it again.")) from None
    return np.concatenate(pieces)


def _pieces(content: BinaryIO) -> Iterator[Samples]:
    resampler = av.AudioResampler("flt", "mono", RATE)
    with av.open(content, "r", container_options=_OPTIONS, metadata_errors="ignore") as container:
        for frame in container.decode(audio=0):
            yield from map(_samples, resampler.resample(frame))
    yield from map(_samples, resampler.resample(None))


def _samples(frame: av.AudioFrame) -> Samples:
    return np.asarray(frame.to_ndarray()[0], np.float32)


def windows(samples: Samples) -> Iterator[Samples]:
    """Cut where it is quietest, so between words. Those that hold no voice are left out."""
    while len(samples):
        cut = len(samples)
        if cut > WINDOW:
            first = WINDOW - _LATEST_PAUSES * _PAUSE
            quietest = int(_loudness(samples[first:WINDOW], _PAUSE).argmin())
            cut = first + quietest * _PAUSE + _PAUSE // 2
        if _may_be_speech(samples[:cut]):
            yield samples[:cut]
        samples = samples[cut:]


def _loudness(samples: Samples, stretch: int) -> Samples:
    stretches = samples[: len(samples) - len(samples) % stretch].reshape(-1, stretch)
    return np.asarray(stretches.std(axis=1), np.float32)


def _may_be_speech(samples: Samples) -> bool:
    """Whisper hears words in silence and in steady noise. A voice rises and falls."""
    loudness = _loudness(samples, _SYLLABLE)
    if len(loudness) < 2:
        return False
    return bool(loudness.max() > max(_SILENCE, 1.5 * np.quantile(loudness, 0.1)))


def spectrogram(window: Samples, bands: int) -> Samples:
    padded = np.pad(np.pad(window, (0, WINDOW - len(window))), _FRAME // 2, mode="reflect")
    frames = np.lib.stride_tricks.sliding_window_view(padded, _FRAME)[::_HOP][:-1]
    power = np.square(np.abs(np.fft.rfft(frames * np.hanning(_FRAME + 1)[:-1])))
    levels = np.log10(np.maximum(_mel_filters(bands) @ power.T, 1e-10))
    return np.ascontiguousarray((np.maximum(levels, levels.max() - 8) + 4) / 4, np.float32)


@cache
def _mel_filters(bands: int) -> NDArray[np.float64]:
    """Triangles of equal area on Slaney's scale: linear to 1 kHz (15 mel), logarithmic above."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE / 2 / 1000) / step, bands + 2)
    edges = np.where(mels < 15, mels * 1000 / 15, 1000 * np.exp(step * (mels - 15)))
    hertz = np.fft.rfftfreq(_FRAME, 1 / RATE)
    corners = (edges[band : band + 3] for band in range(bands))
    return np.array([np.interp(hertz, at, [0, 2 / (at[2] - at[0]), 0]) for at in corners])
