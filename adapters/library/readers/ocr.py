"""Reading the text in a picture, with the PP-OCR models that come with RapidOCR.

RapidOCR's own pipeline needs several times the memory that a reader may have. So lines are looked
for tile by tile and then read one by one, with only one of the two large models loaded at a time.
"""

import re
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from statistics import median
from typing import Any
from unicodedata import east_asian_width

import cv2
import numpy as np
import rapidocr
from numpy.typing import NDArray
from PIL import Image
from rapidocr.utils.process_img import get_rotate_crop_image

from adapters.library.readers.lines import Line, in_reading_order

# Named, because RapidOCR would download any model that it had to choose itself.
_MODELS = {
    "Det": "PP-OCRv6_det_small.onnx",
    "Cls": "ch_ppocr_mobile_v2.0_cls_mobile.onnx",
    "Rec": "PP-OCRv6_rec_small.onnx",
}
_DETECTION_PIXELS = 1_400_000
_TILE, _MARGIN, _STRIDE = 384, 32, 32
_LINE_HEIGHT, _LONGEST_LINE = 48, 2_400
_SAMPLED_LINES = 12
# Letters of other scripts come out as gaps or as look-alikes. A square holds two Latin letters.
# Each pair is the least confidence, and the fewest letters to a square.
_LEGIBLE, _CERTAIN = (0.6, 0.7), (0.8, 1.2)
# The model knows only some letters of Greek and Vietnamese, and is sure of what is left.
_HALF_KNOWN = re.compile(r"(?:[\u0370-\u03ff].*?){3}|[ươƯƠ]")

_Pixels = NDArray[np.uint8]
_Box = NDArray[np.float32]


def read(scan: Image.Image) -> tuple[str, bool]:
    """Its text, and whether much more stands there that could not be read.

    A page that is mostly in doubt gives none: its stray figures and letters would mislead.
    """
    cv2.setNumThreads(0)
    pixels, boxes = _upright(np.asarray(scan))
    if not boxes:
        return "", False
    engine, lines, certain, in_doubt = _engine(), [], 0.0, 0.0
    slope = median(np.arctan2(*(box[1] - box[0])[::-1]) for box in _longest(boxes))
    levelling = np.array([[np.cos(slope), -np.sin(slope)], [np.sin(slope), np.cos(slope)]])
    for box in boxes:
        found = engine.recognize_txt([crop := _crop(pixels, box)])
        text, squares = found.txts[0], crop.shape[1] / crop.shape[0]
        if _meets(_CERTAIN, text, found.scores[0], squares):
            certain += squares
        else:
            in_doubt += squares
        if text.strip() and _meets(_LEGIBLE, text, found.scores[0], squares):
            (left, top), (right, bottom) = (level := box @ levelling).min(0), level.max(0)
            lines.append(Line(text.strip(), left, right, (top + bottom) / 2, bottom - top))
    return "" if in_doubt > 2 * certain else in_reading_order(lines), in_doubt > certain / 4


def _meets(bar: tuple[float, float], text: str, confidence: float, squares: float) -> bool:
    letters = sum(1 + (east_asian_width(sign) in "WF") for sign in text.replace(" ", ""))
    is_dense = letters >= bar[1] * (squares - 2)
    return confidence >= bar[0] and is_dense and not _HALF_KNOWN.search(text)


def _engine() -> Any:
    """It loads each model when that is first used, and frees them when it is dropped."""
    folder = Path(rapidocr.__file__).parent / "models"
    settings: dict[str, object] = {f"{k}.model_path": str(folder / v) for k, v in _MODELS.items()}
    for threads in ("intra", "inter"):
        settings[f"EngineConfig.onnxruntime.{threads}_op_num_threads"] = 1
    return rapidocr.RapidOCR(params=settings | {"Global.log_level": "critical"})


def _upright(pixels: _Pixels) -> tuple[_Pixels, list[_Box]]:
    """A page that lay sideways or upside down is turned."""
    engine = _engine()
    if not (boxes := _find_lines(engine, pixels)):
        return pixels, []
    sample = _longest(boxes)
    is_sideways = median(float(np.ptp(b[:, 1]) / (np.ptp(b[:, 0]) + 1)) for b in sample) >= 1.5
    # The model for this looks at a few letters. A crop that stood on end is already turned once.
    starts = [np.ascontiguousarray(_crop(pixels, box)[:, : 4 * _LINE_HEIGHT]) for box in sample]
    votes = engine.cls_and_rotate(starts)[1].cls_res
    is_flipped = sum(score if label == "180" else -score for label, score in votes) > 0.5
    if turns := int(is_sideways) + 2 * int(is_flipped):
        boxes = _find_lines(engine, pixels := np.ascontiguousarray(np.rot90(pixels, turns)))
    return pixels, boxes


def _longest(boxes: list[_Box]) -> list[_Box]:
    return sorted(boxes, key=lambda box: -np.ptp(box, axis=0).max())[:_SAMPLED_LINES]


def _find_lines(engine: Any, pixels: _Pixels) -> list[_Box]:
    detector, scale = engine._load_det_model(), min((_DETECTION_PIXELS / pixels.size) ** 0.5, 1.5)
    height, width = (max(round(side * scale / _STRIDE), 1) * _STRIDE for side in pixels.shape)
    small = np.pad(
        cv2.resize(pixels, (width, height), interpolation=cv2.INTER_AREA), _MARGIN, "edge"
    )
    chances = np.zeros((height, width), np.float32)
    for top, left, tile in _tiles(small):
        found = detector.session(np.stack([tile / np.float32(127.5) - 1] * 3)[None])[0, 0]
        chances[top : top + _TILE, left : left + _TILE] = found[_MARGIN:-_MARGIN, _MARGIN:-_MARGIN]
    boxes, _ = detector.postprocess_op(chances[None, None], pixels.shape)
    return [np.asarray(box, np.float32) for box in boxes]


def _tiles(padded: NDArray[Any]) -> Iterator[tuple[int, int, NDArray[Any]]]:
    """With a margin each, so that a line across two of them is found as one."""
    side = _TILE + 2 * _MARGIN
    for top, left in product(*(range(0, size - 2 * _MARGIN, _TILE) for size in padded.shape)):
        if np.ptp(tile := padded[top : top + side, left : left + side]):
            yield top, left, tile


def _crop(pixels: _Pixels, box: _Box) -> NDArray[Any]:
    crop = get_rotate_crop_image(pixels, box)
    width = min(max(round(crop.shape[1] * _LINE_HEIGHT / crop.shape[0]), 1), _LONGEST_LINE)
    return np.dstack([cv2.resize(np.ascontiguousarray(crop), (width, _LINE_HEIGHT))] * 3)
