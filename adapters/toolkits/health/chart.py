"""Draws a period's figures as a chart. A missing day is a gap."""

import io
import math
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta
from functools import partial
from statistics import fmean
from typing import TypeAlias

from PIL import Image, ImageDraw, ImageFont

from adapters.toolkits.health.periods import Period
from adapters.toolkits.health.summary import Daily, capitalised
from core.language.english.language import ENGLISH
from core.language.phrases import Phrase

# Drawn at twice its size, since Pillow's lines are not smoothed.
_SIZE = (1800, 1000)
_LEFT, _TOP, _RIGHT, _BOTTOM = 170, 210, 1690, 890
_INK, _FAINT, _GRID, _DATA, _MEAN = "#1f2933", "#616e7c", "#e4e7eb", "#2563eb", "#d97706"
_MOST_DATES = 7
_FONTS = ("DejaVuSans.ttf", "LiberationSans-Regular.ttf", "NotoSans-Regular.ttf", "Arial.ttf")

_Font: TypeAlias = Callable[[float], ImageFont.FreeTypeFont | ImageFont.ImageFont]
"""Takes the size."""


def _ticks(low: float, high: float) -> list[float]:
    """Round numbers that enclose the values."""
    spread = max(high - low, high / 50, 1)
    power = 10 ** math.floor(math.log10(spread / 4))
    step = next(power * factor for factor in (1, 2, 5, 10) if spread / (power * factor) <= 5)
    first = max(math.ceil(low / step) - 1, 0)
    return [index * step for index in range(first, math.floor(high / step) + 2)]


class _Chart:
    def __init__(self, daily: Daily, period: Period, font: _Font) -> None:
        self._daily, self._period, self._values = daily, period, daily.within(period)
        # Bars show amounts, so they start at zero.
        low = 0 if daily.metric.is_total else min(self._values.values())
        self._ticks = _ticks(low, max(self._values.values()))
        self._slot = (_RIGHT - _LEFT) / period.days
        self.image = Image.new("RGB", _SIZE, "white")
        self._pen = ImageDraw.Draw(self.image)
        self._font, self._title_font = font(32), font(54)

    def draw(self) -> None:
        daily, mean = self._daily, fmean(self._values.values())
        say = daily.language.say
        title = f"{capitalised(say(daily.metric.label))} ({daily.unit_name()})"
        days = say(daily.span(self._period))
        average = say(Phrase("average {amount}", amount=daily.amount(mean)))
        self._pen.text((70, 50), title, _INK, self._title_font)
        self._pen.text((70, 122), capitalised(days), _FAINT, self._font)
        self._pen.text((_RIGHT, 122), f"- - {average}", _MEAN, self._font, "ra")
        self._axes()
        for day, value in self._values.items():
            (self._bar if daily.metric.is_total else self._point)(day, value)
        for x in range(_LEFT, _RIGHT, 30):
            self._pen.line((x, self._y(mean), x + 16, self._y(mean)), _MEAN, 4)

    def _x(self, day: date) -> float:
        return _LEFT + ((day - self._period.first).days + 0.5) * self._slot

    def _y(self, value: float) -> float:
        low, high = self._ticks[0], self._ticks[-1]
        return _BOTTOM - (value - low) / (high - low) * (_BOTTOM - _TOP)

    def _axes(self) -> None:
        for tick in self._ticks:
            self._pen.line((_LEFT, self._y(tick), _RIGHT, self._y(tick)), _GRID, 2)
            self._pen.text(
                (_LEFT - 20, self._y(tick)),
                self._daily.language.number(tick),
                _FAINT,
                self._font,
                "rm",
            )
        days = self._period.days
        for back in range(0, days, math.ceil(days / _MOST_DATES)):
            day = self._period.last - timedelta(days=back)
            label = self._daily.language.day(day, "2 Jan 2006" if days > 270 else "2 Jan")
            self._pen.text((self._x(day), _BOTTOM + 24), label, _FAINT, self._font, "ma")

    def _bar(self, day: date, value: float) -> None:
        x, half = self._x(day), min(self._slot * 0.35, 80)
        self._pen.rectangle((x - half, min(self._y(value), _BOTTOM - 3), x + half, _BOTTOM), _DATA)

    def _point(self, day: date, value: float) -> None:
        here, following = (self._x(day), self._y(value)), day + timedelta(days=1)
        if following in self._values:
            there = (self._x(following), self._y(self._values[following]))
            self._pen.line((*here, *there), _DATA, 6 if self._slot > 10 else 3)
        self._pen.circle(here, min(max(self._slot / 4, 4), 11), _DATA)


def _font_for(daily: Daily) -> _Font | None:
    """Pillow's own font lacks accents and Cyrillic, so another language needs the system's."""
    for name in _FONTS if daily.language is not ENGLISH else ():
        with suppress(OSError):
            return partial(ImageFont.truetype, ImageFont.truetype(name).path)
    return None


def chart(daily: Daily, period: Period) -> bytes:
    """A PNG. Its labels are English if no font has the language's letters."""
    if (font := _font_for(daily)) is None:
        daily, font = replace(daily, language=ENGLISH), ImageFont.load_default
    (picture := _Chart(daily, period, font)).draw()
    picture.image.reduce(2).save(content := io.BytesIO(), "PNG")
    return content.getvalue()
