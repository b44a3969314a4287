"""Photos and scans. Their text is read afterwards, by OCR."""

from typing import BinaryIO

from PIL import Image, ImageOps

from adapters.library.readers.reading import SCAN_PIXELS, ParsedDocument

_FORMATS = ("JPEG", "PNG", "WEBP", "TIFF", "BMP")
_SHORTEST_SIDE = 24


def read(file: BinaryIO) -> ParsedDocument:
    with _opened(file) as image:
        # The further frames of other formats are an animation's, or previews.
        count = getattr(image, "n_frames", 1) if image.format == "TIFF" else 1
        scans = list(range(count)) if min(image.size) >= _SHORTEST_SIDE else []
    return ParsedDocument(scans=scans, page_count=count if count > 1 else 0)


def scan(file: BinaryIO, index: int) -> Image.Image:
    image: Image.Image = _opened(file)
    image.seek(index)
    scale = min((SCAN_PIXELS / image.width / image.height) ** 0.5, 1)
    # A JPEG is then never unpacked in its full size.
    image.draft("L", size := (max(int(image.width * scale), 1), max(int(image.height * scale), 1)))
    if image.mode.startswith("I"):
        image = image.point(lambda shade: shade / 256)
    grey = image.convert("L").resize(size, Image.Resampling.LANCZOS)
    if image.has_transparency_data:
        cover = (image if "A" in image.mode else image.convert("LA")).getchannel("A").resize(size)
        grey = Image.composite(grey, Image.new("L", size, "white"), cover)
        grey.info = image.info
    return ImageOps.exif_transpose(grey)


def _opened(file: BinaryIO) -> Image.Image:
    try:
        return Image.open(file, formats=_FORMATS)
    except Image.DecompressionBombError:
        raise MemoryError from None
