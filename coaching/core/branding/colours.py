"""Shades of an organisation's colour that text can be read in, whichever colour it chose."""

import colorsys
from dataclasses import dataclass

DEFAULT = "#0f766e"
WHITE, DARK_CARD, INK = "#ffffff", "#1b2537", "#0b1220"
# WCAG asks for 4.5. The rest is for the tinted backgrounds that pages mix from the same colour.
LIGHT_CONTRAST, DARK_CONTRAST = 5.4, 7.0
STEPS = 100


@dataclass(frozen=True)
class Palette:
    # As it was chosen, for bands and borders, which carry no text.
    plain: str
    light: str
    dark: str
    on_light: str = WHITE
    on_dark: str = INK


def palette_of(colour: str) -> Palette:
    colour = colour or DEFAULT
    return Palette(colour, _readable(colour, WHITE, LIGHT_CONTRAST), _readable(colour, DARK_CARD, DARK_CONTRAST))


def contrast(one: str, other: str) -> float:
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def _readable(colour: str, background: str, least: float) -> str:
    """The nearest shade of the same hue that stands out enough from the background."""
    hue, lightness, saturation = colorsys.rgb_to_hls(*_channels(colour))
    furthest = 0 if _luminance(background) > 0.5 else 1
    lightnesses = (lightness + (furthest - lightness) * step / STEPS for step in range(STEPS + 1))
    shades = (_written(colorsys.hls_to_rgb(hue, each, saturation)) for each in lightnesses)
    return next(shade for shade in shades if contrast(shade, background) >= least)


def _channels(colour: str) -> list[float]:
    return [each / 255 for each in bytes.fromhex(colour[1:])]


def _written(channels: tuple[float, float, float]) -> str:
    return "#" + bytes(round(each * 255) for each in channels).hex()


def _luminance(colour: str) -> float:
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in _channels(colour))
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
