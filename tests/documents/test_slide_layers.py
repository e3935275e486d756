"""Where a slide's shapes stand: over one another, or in columns."""

from io import BytesIO

import pytest
from lxml import etree
from PIL import Image
from pptx import Presentation
from pptx.dml.color import RGBColor
from pptx.enum.dml import MSO_THEME_COLOR
from pptx.enum.shapes import MSO_SHAPE

from tests.documents.samples import saved
from tests.documents.test_slides import INCH, blank_slide, box

NAVY = RGBColor(0, 0, 128)
HIDDEN = ["Hidden content was left out on page 1. If it belongs, make it visible."]


@pytest.fixture
def deck():
    return Presentation()


def panel(slide, outline=MSO_SHAPE.RECTANGLE, width=4):
    shape = slide.shapes.add_shape(outline, 0, 0, int(width * INCH), 3 * INCH)
    shape.fill.solid()
    shape.fill.fore_color.rgb = NAVY
    return shape


def ink(owner):
    return owner.text_frame.paragraphs[0].runs[0].font.color


def animate(slide, shape, kind):
    effect = f'<timing><cTn presetClass="{kind}"><spTgt spid="{shape.shape_id}"/></cTn></timing>'
    slide.element.append(etree.fromstring(effect))


@pytest.mark.parametrize("outline", [MSO_SHAPE.RECTANGLE, MSO_SHAPE.ROUNDED_RECTANGLE, MSO_SHAPE.OVAL])
def test_text_under_a_later_shape_is_left_out(read, deck, outline):
    box((slide := blank_slide(deck)).shapes, "Was 25")
    panel(slide, outline).text = "Now 50"
    box(slide.shapes, "On top")
    parsed = read(saved(deck.save))
    assert (parsed.lines, parsed.warnings) == (["Now 50", "On top"], HIDDEN)


def test_a_placeholder_is_covered_where_its_layout_puts_it(read, deck):
    slide = deck.slides.add_slide(deck.slide_layouts[1])
    slide.shapes.title.text, body = "Limits", slide.placeholders[1]
    body.text = "Was 25"
    slide.shapes.add_shape(MSO_SHAPE.RECTANGLE, body.left, body.top, body.width, body.height)
    assert read(saved(deck.save)).lines == ["Limits"]


@pytest.mark.parametrize(("alpha", "lines"), [(255, ["Aside"]), (60, ["Was 25", "Aside"])])
def test_a_picture_covers_text_unless_it_lets_it_through(read, deck, alpha, lines):
    box(shapes := blank_slide(deck).shapes, "Was 25")
    image = saved(lambda out: Image.new("RGBA", (8, 8), (0, 0, 128, alpha)).save(out, "PNG"))
    shapes.add_picture(BytesIO(image), 0, 0, 4 * INCH, 3 * INCH)
    box(shapes, "Aside", left=6)
    assert read(saved(deck.save)).lines == lines


@pytest.mark.parametrize(
    "add",
    [
        lambda slide: panel(slide).fill.background(),
        lambda slide: panel(slide, width=2),
        lambda slide: panel(slide, MSO_SHAPE.DONUT),
        lambda slide: etree.SubElement(panel(slide).element.find(".//{*}srgbClr"), "alpha", val="40000"),
        lambda slide: animate(slide, panel(slide), "exit"),
        lambda slide: animate(slide, panel(slide), "entr"),
    ],
)
def test_text_that_the_audience_gets_to_see_is_read_without_a_warning(read, deck, add):
    box((slide := blank_slide(deck)).shapes, "The answer")
    add(slide)
    parsed = read(saved(deck.save))
    assert (parsed.lines, parsed.warnings) == (["The answer"], [])


@pytest.mark.parametrize(
    "add", [lambda slide: panel(slide, width=2.8), lambda slide: animate(slide, panel(slide), "emph")]
)
def test_text_that_may_be_covered_is_read_with_a_warning(read, deck, add):
    box((slide := blank_slide(deck)).shapes, "Was 25")
    add(slide)
    parsed = read(saved(deck.save))
    assert parsed.lines == ["Was 25"]
    assert [warning[:28] for warning in parsed.warnings] == ["Text on page 1 may be hidden"]


def test_text_in_the_colour_of_its_shape_its_cell_or_the_shape_beneath_is_left_out(read, deck):
    (shape := panel(slide := blank_slide(deck))).text = "In the shape"
    cell = slide.shapes.add_table(1, 1, 0, 5 * INCH, INCH, INCH).table.cell(0, 0)
    cell.text = "In the cell"
    cell.fill.solid()
    cell.fill.fore_color.theme_color = MSO_THEME_COLOR.TEXT_1
    ink(cell).rgb = RGBColor(0, 0, 0)
    for each in (shape, box(slide.shapes, "On the shape"), box(slide.shapes, "Beside it", left=6)):
        ink(each).rgb = NAVY
    parsed = read(saved(deck.save))
    assert (parsed.lines, parsed.warnings) == (["Beside it"], HIDDEN)


@pytest.mark.parametrize(
    ("stored", "lines"),
    [
        (
            "Do|Avoid / Wash hands|Long nails / Wear a cap|Open shoes",
            "Do/Wash hands/Wear a cap/Avoid/Long nails/Open shoes",
        ),
        ("*Allowed|*Banned / Tea|Beer / Water|", "Allowed/Tea/Water/Banned/Beer"),
        (
            "*Allowed|*Banned / Tea|Beer / Water|Wine",
            "Allowed | Banned/Allowed: Tea | Banned: Beer/Allowed: Water | Banned: Wine",
        ),
        ("Stop|Look|Go / At the line|Both ways|When clear", "Stop/At the line/Look/Both ways/Go/When clear"),
        ("Site|Hull / Notice|30 days / Trial period|6 months", "Site | Hull/Notice | 30 days/Trial period | 6 months"),
        ("*Site|Hull / *Owner|Facilities", "Site | Hull/Owner | Facilities"),
    ],
)
def test_boxes_in_columns_stay_with_their_heads_and_values_with_their_labels(read, deck, stored, lines):
    shapes = blank_slide(deck).shapes
    box(shapes, "Read this first.", top=0, width=8)
    for top, row in enumerate(stored.split(" / "), 1):
        for column, text in enumerate(row.split("|")):
            shape = box(shapes, text.lstrip("*"), left=1 + 3 * column, top=top)
            for run in shape.text_frame.paragraphs[0].runs:
                run.font.bold = text.startswith("*")
    assert read(saved(deck.save)).lines == ["Read this first.", *lines.split("/")]
