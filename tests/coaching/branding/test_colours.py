from itertools import product

import pytest

from coaching.core.branding.colours import contrast, palette_of


def test_contrast_is_that_of_wcag():
    assert [contrast("#000000", "#ffffff"), contrast("#ffffff", "#767676")] == pytest.approx([21, 4.54], abs=0.01)


def test_any_colour_can_be_read_in_the_light_and_in_the_dark():
    for channels in product(range(0, 256, 51), repeat=3):
        palette = palette_of("#" + bytes(channels).hex())
        on_pages = [(palette.light, "#f1f3f6"), (palette.dark, "#1b2537")]
        on_buttons = [(palette.light, palette.on_light), (palette.dark, palette.on_dark)]
        assert min(contrast(*pair) for pair in on_pages + on_buttons) >= 4.5, palette


def test_a_colour_that_can_be_read_is_left_alone():
    assert (palette_of("#1e3a8a").light, palette_of("#fff59d").dark) == ("#1e3a8a", "#fff59d")
