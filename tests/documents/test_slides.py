"""Slides as their audience sees them."""

from io import BytesIO

import pytest
from pptx import Presentation
from pptx.dml.color import RGBColor
from pptx.enum.shapes import MSO_SHAPE

from documents.parsing.blocks import Unreadable
from tests.documents.samples import picture, saved

INCH = 914400


def blank_slide(deck):
    return deck.slides.add_slide(deck.slide_layouts[6])


def box(shapes, text, left=1, top=1, width=2):
    shape = shapes.add_textbox(int(left * INCH), int(top * INCH), int(width * INCH), INCH // 2)
    shape.text = text
    return shape


@pytest.mark.parametrize("switch", ["0", "false"])
def test_a_hidden_slide_is_left_out_with_its_notes_and_the_rest_keep_their_numbers(read, switch):
    deck = Presentation()
    for text in ("Now 25 euros", "Once 100 euros", "Ask the lead"):
        box(blank_slide(deck).shapes, text)
    deck.slides[1].element.set("show", switch)
    deck.slides[1].notes_slide.notes_text_frame.text = "Say 100"
    parsed = read(saved(deck.save))
    assert [(block.page, block.text) for block in parsed.blocks] == [(1, "Now 25 euros"), (3, "Ask the lead")]
    assert parsed.warnings == ["Hidden slides were left out on page 2, with their notes. If one belongs, unhide it."]


def test_a_file_of_hidden_slides_is_refused_with_the_cause(read):
    deck = Presentation()
    box((slide := blank_slide(deck)).shapes, "Once 100 euros")
    slide.element.set("show", "0")
    with pytest.raises(Unreadable, match="Hidden slides"):
        read(saved(deck.save))


def test_shapes_that_are_hidden_or_off_the_slide_are_left_out(read):
    deck = Presentation()
    shapes = blank_slide(deck).shapes
    box(shapes, "Hidden").element.find(".//{*}cNvPr").set("hidden", "1")
    box((group := shapes.add_group_shape()).shapes, "In a hidden group")
    group.element.find(".//{*}cNvPr").set("hidden", "1")
    box(shapes, "To the left", left=-3)
    box(shapes, "Below", top=8)
    box(shapes, "Partly on", left=-1)
    box(shapes, "Turned onto it", top=8, width=4).rotation = 90
    box((moved := shapes.add_group_shape()).shapes, "Moved on with its group", left=20)
    moved.left = INCH
    parsed = read(saved(deck.save))
    assert parsed.lines == ["Partly on", "Turned onto it", "Moved on with its group"]
    assert parsed.warnings == ["Hidden content was left out on page 1. If it belongs, make it visible."]


def test_an_empty_shape_off_the_slide_needs_no_warning(read):
    deck = Presentation()
    box(shapes := blank_slide(deck).shapes, "Count the till")
    box(shapes, "", left=-3)
    assert read(saved(deck.save)).warnings == []


def test_text_on_the_master_is_kept_once_but_a_watermark_is_not(read):
    deck = Presentation()
    first, second = blank_slide(deck), blank_slide(deck)
    notice, watermark = box(first.shapes, "For drivers only"), box(first.shapes, "DRAFT")
    watermark.rotation = -45
    deck.slide_master.shapes.element.extend([notice.element, watermark.element])
    box(first.shapes, "One")
    box(second.shapes, "Two")
    parsed = read(saved(deck.save))
    assert parsed.lines == ["One", "For drivers only", "Two"]
    assert ["watermark" in warning for warning in parsed.warnings] == [True]


def test_labels_and_values_are_not_named_by_the_header_row_that_every_new_table_has(read):
    deck = Presentation()
    table = blank_slide(deck).shapes.add_table(4, 2, 0, 0, 900, 900).table
    for place, text in enumerate(["Owner", "Facilities", "Notice", "30 days", "Site", "North", "Ask first", ""]):
        table.cell(*divmod(place, 2)).text = text
    table.cell(3, 0).merge(table.cell(3, 1))
    table.cell(3, 1).text = "Left behind by the merge"
    assert read(saved(deck.save)).lines == ["Owner | Facilities", "Notice | 30 days", "Site | North", "Ask first"]


def test_white_text_is_hidden_only_on_a_bare_white_slide(read):
    deck = Presentation()
    for text in ("On white", "On navy", "On a shape"):
        shape = box(blank_slide(deck).shapes, text)
        shape.text_frame.paragraphs[0].runs[0].font.color.rgb = RGBColor(255, 255, 255)
    deck.slides[1].background.fill.solid()
    deck.slides[1].background.fill.fore_color.rgb = RGBColor(0, 0, 128)
    behind = deck.slides[2].shapes.add_shape(MSO_SHAPE.RECTANGLE, 0, 0, 5 * INCH, 5 * INCH)
    shape.element.addprevious(behind.element)
    parsed = read(saved(deck.save))
    assert parsed.lines == ["On navy", "On a shape"]
    assert parsed.warnings[0].startswith("Hidden content was left out on page 1.")


def test_a_picture_that_is_the_slides_background_is_read(read):
    deck = Presentation()
    slide = blank_slide(deck)
    shape = slide.shapes.add_picture(BytesIO(picture("Cash only")), 0, 0).element
    slide.background.fill.solid()
    slide.element.find(".//{*}bgPr")[:] = shape.findall("{*}blipFill")
    shape.getparent().remove(shape)
    assert read(saved(deck.save)).lines == ["Cash only"]
