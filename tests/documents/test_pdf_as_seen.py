"""What the reader of a PDF's page would see is read, and nothing else."""

from io import BytesIO

import pypdfium2 as pdfium
import pytest
import typst
from pypdf import PdfWriter
from pypdf.generic import ArrayObject, DictionaryObject, NameObject, StreamObject, TextStringObject
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFName, PDFString
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import PageBreak, Paragraph, Table

from tests.documents.samples import saved, typeset

BODY = ParagraphStyle("body", spaceAfter=9)
RULES = [
    "Weigh each sack before it goes on the van, and write the weight on its label. A sack",
    "of over 25 kg needs two people to lift it, and must be loaded first so that it lies at",
    "the bottom.",
]
GEAR = [["Tool", "Service every", "Done by"], ["Drill", "12 weeks", "Stores"], ["Saw", "4 weeks", "Site foreman"]]
GEAR_READ = [
    "Tool | Service every | Done by",
    "Tool: Drill | Service every: 12 weeks | Done by: Stores",
    "Tool: Saw | Service every: 4 weeks | Done by: Site foreman",
]
STRUCK = "Text that is struck out on page 1 was left out."


def drawn(*steps):
    """A page that is drawn in steps, each of which starts from plain black Helvetica."""
    out = BytesIO()
    canvas = Canvas(out)
    for step in steps:
        canvas.saveState()
        step(canvas)
        canvas.restoreState()
    canvas.showPage()
    canvas.save()
    return out.getvalue()


def text(*lines, x=60, y=500, grey=0, size=12):
    def step(canvas):
        canvas.setFillGray(grey)
        canvas.setFontSize(size)
        for place, line in enumerate(lines):
            canvas.drawString(x, y - 1.25 * size * place, line)

    return step


def after(words):
    return 60 + stringWidth(words, "Helvetica", 12)


def table(rows, lefts=(60, 160, 280), y=500):
    def step(canvas):
        for place, row in enumerate(rows):
            for left, cell in zip(lefts, row, strict=False):
                canvas.drawString(left, y - 15 * place, cell)

    return step


def turned(step, degrees, x, y):
    def turning(canvas):
        canvas.translate(x, y)
        canvas.rotate(degrees)
        step(canvas)

    return turning


def box(x, y, width, height, grey):
    def step(canvas):
        canvas.setFillGray(grey)
        canvas.rect(x, y, width, height, stroke=0, fill=1)

    return step


def annotation(kind, rect, **entries):
    return lambda canvas: canvas._addAnnotation(
        PDFDictionary({"Type": PDFName("Annot"), "Subtype": PDFName(kind), "Rect": PDFArray(rect), **entries})
    )


START, END = after("The fee is "), after("The fee is 20 euros")
WAYS_TO_STRIKE = {
    "a line": lambda canvas: canvas.line(START, 503.5, END, 503.5),
    "a thin box": box(START, 503, END - START, 0.7, 0),
    "two lines": lambda canvas: canvas.lines([(START, 502.5, END, 502.5), (START, 504.5, END, 504.5)]),
    "a crooked line": lambda canvas: canvas.line(START - 1, 502.5, END + 1, 504.5),
    "an annotation": annotation(
        "StrikeOut", [START, 497, END, 510], QuadPoints=PDFArray([START, 510, END, 510, START, 497, END, 497])
    ),
}


@pytest.mark.parametrize("way", WAYS_TO_STRIKE)
def test_struck_text_is_left_out_with_a_warning(read, way):
    parsed = read(drawn(text("The fee is 20 euros 35 euros for a day."), WAYS_TO_STRIKE[way]))
    assert (parsed.lines, parsed.warnings) == (["The fee is 35 euros for a day."], [STRUCK])


def test_part_of_a_word_and_a_whole_paragraph_can_be_struck(read):
    struck = Paragraph(f"<strike>{' '.join(RULES)}</strike>", BODY)
    parsed = read(typeset(Paragraph("Wait <strike>15</strike>30 minutes.", BODY), struck, Paragraph("End.", BODY)))
    assert parsed.lines == ["Wait 30 minutes.", "End."]


def test_struck_text_in_a_turned_table_is_left_out(read):
    def strike(canvas):
        canvas.line(160, 473.5, 160 + stringWidth("8 weeks", "Helvetica", 12), 473.5)

    rows = [*GEAR[:2], ["Saw", "8 weeks 4 weeks", "Site foreman"]]
    assert read(drawn(turned(table(rows), 90, 700, 0), turned(strike, 90, 700, 0))).lines == GEAR_READ


def test_underlines_highlights_and_a_tight_grid_strike_nothing(read):
    style = [("GRID", (0, 0), (-1, -1), 0.5, "black"), ("BOTTOMPADDING", (0, 0), (-1, -1), 0)]
    marked = Paragraph("Staff <u>must</u> sign, <font backColor='yellow'>in ink</font>.", BODY)
    parsed = read(typeset(marked, Table(GEAR, style=style)))
    assert (parsed.lines, parsed.warnings) == (["Staff must sign, in ink.", *GEAR_READ], [])


def test_a_long_line_through_words_is_in_doubt(read):
    parsed = read(drawn(text("Peak load here"), lambda canvas: canvas.line(20, 503.5, 560, 503.5)))
    assert parsed.lines == ["Peak load here"]
    assert "check that it is not struck out" in parsed.warnings[0]


def tiled(degrees, grey):
    def step(canvas):
        for x in range(20, 560, 130):
            for y in range(42, 820, 65):
                canvas.saveState()
                turned(text("Not for issue", x=0, y=0, grey=grey, size=13), degrees, x, y)(canvas)
                canvas.restoreState()

    return step


def see_through(canvas):
    canvas.setFillColor("red", alpha=0.25)
    canvas.setFontSize(70)
    canvas.drawString(90, 470, "Not for issue")


def tagged(canvas):
    canvas.addLiteral("/Artifact <</Type /Pagination /Subtype /Watermark>> BDC")
    canvas.drawString(200, 492, "Not for issue")
    canvas.addLiteral("EMC")


WATERMARKS = {
    "slanted": turned(text("Not for issue", x=0, y=0, grey=0.7, size=64), 45, 130, 300),
    "tiled and slanted": tiled(30, 0.6),
    "tiled and upright": tiled(0, 0.85),
    "see-through": see_through,
    "clear of the text": text("Not for issue", x=110, y=330, grey=0.85, size=64),
    "tagged": tagged,
}


@pytest.mark.parametrize("is_on_top", [False, True])
@pytest.mark.parametrize("kind", WATERMARKS)
def test_a_watermark_is_left_out_and_named(read, kind, is_on_top):
    steps = [WATERMARKS[kind], text(*RULES)]
    parsed = read(drawn(*(steps[::-1] if is_on_top else steps)))
    assert parsed.lines == [" ".join(RULES)]
    assert parsed.warnings == ["A watermark on page 1 (“Not for issue”) was left out."]


def test_pale_notes_and_light_titles_on_dark_are_no_watermarks(read):
    title = [box(0, 380, 600, 80, 0.1), text("Loading", x=200, y=400, grey=1, size=48)]
    parsed = read(drawn(text(*RULES, y=600), *title, text("Revised in May.", y=300, grey=0.7)))
    assert (parsed.lines, parsed.warnings) == ([" ".join(RULES), "Loading", "Revised in May."], [])


def unpainted(canvas):
    canvas.drawString(60, 400, "The limit is 40 kg.", mode=3)


def cut_off(canvas):
    (path := canvas.beginPath()).rect(0, 450, 600, 300)
    canvas.clipPath(path, stroke=0)
    canvas.drawString(60, 400, "The limit is 40 kg.")


OLD_LIMIT = text("The limit is 40 kg.", y=400)
WAYS_TO_HIDE = {
    "white": [text("The limit is 40 kg.", y=400, grey=1)],
    "blacked out": [OLD_LIMIT, box(58, 396, 120, 15, 0)],
    "on black": [box(58, 396, 120, 15, 0), OLD_LIMIT],
    "unpainted": [unpainted],
    "cut off": [cut_off],
    "off the page": [text("The limit is 40 kg.", x=700)],
}


@pytest.mark.parametrize("way", WAYS_TO_HIDE)
def test_text_that_does_not_show_is_left_out_with_a_warning(read, way):
    parsed = read(drawn(text(*RULES), *WAYS_TO_HIDE[way]))
    assert parsed.lines == [" ".join(RULES)]
    assert "page 1 is hidden" in parsed.warnings[0]


def test_a_figure_that_is_painted_out_and_typed_over_reads_as_the_new_one(read):
    left = after("The limit is ")
    page = [text("The limit is 40 kg for one person.", "Ask for help."), box(left - 1, 497, 15.5, 13, 1)]
    assert read(drawn(*page, text("25", x=left))).lines == ["The limit is 25 kg for one person. Ask for help."]


def test_a_layer_that_is_off_is_left_out_though_another_shows_in_its_place(read):
    def layer(name, line):
        return lambda canvas: (canvas.addLiteral(f"/OC /{name} BDC"), text(line)(canvas), canvas.addLiteral("EMC"))

    writer = PdfWriter(BytesIO(drawn(layer("Old", "Stack them six high."), layer("New", "Never go over four crates."))))
    layers = {
        NameObject(name): writer._add_object(
            DictionaryObject({NameObject("/Type"): NameObject("/OCG"), NameObject("/Name"): TextStringObject(name)})
        )
        for name in ("/Old", "/New")
    }
    shown = DictionaryObject({NameObject("/OFF"): ArrayObject([layers["/Old"]])})
    writer.pages[0]["/Resources"][NameObject("/Properties")] = DictionaryObject(layers)
    writer.root_object[NameObject("/OCProperties")] = DictionaryObject(
        {NameObject("/OCGs"): ArrayObject(layers.values()), NameObject("/D"): shown}
    )
    assert read(saved(writer.write)).lines == ["Never go over four crates."]


@pytest.mark.parametrize("is_beneath", [False, True])
def test_the_text_that_a_scanner_read_is_kept(read, is_beneath):
    def scan(canvas):
        page = pdfium.PdfDocument(drawn(text(*RULES)))[0]
        canvas.drawImage(ImageReader(page.render(scale=2).to_pil()), 0, 0, *page.get_size())

    def layer(canvas):
        for place, line in enumerate(RULES):
            canvas.drawString(60, 500 - 15 * place, line, mode=0 if is_beneath else 3)

    parsed = read(drawn(*([layer, scan] if is_beneath else [scan, layer])))
    assert (parsed.lines, parsed.warnings) == ([" ".join(RULES)], [])


@pytest.mark.parametrize("degrees", [90, 270])
@pytest.mark.parametrize("above", [RULES, ["Servicing"]], ids=["under a paragraph", "under a title"])
def test_a_turned_table_is_read_in_its_own_direction(read, degrees, above):
    place = (800, 50) if degrees == 90 else (-200, 600)
    parsed = read(drawn(text(*above, y=760), turned(table(GEAR), degrees, *place)))
    assert parsed.lines == [" ".join(above), *GEAR_READ]


@pytest.mark.parametrize("degrees", [90, 60])
def test_turned_names_stay_with_their_columns(read, degrees):
    names = [turned(text(name, x=0, y=0), degrees, x, 515) for name, x in (("Gloves", 170), ("Goggles", 290))]
    parsed = read(drawn(*names, table([["Bleach", "Yes", "Yes"], ["Soap", "No", "No"], ["Acid", "Yes", "Always"]])))
    assert (parsed.lines[-1], parsed.warnings) == ("Acid | Gloves: Yes | Goggles: Always", [])


@pytest.mark.parametrize("following", [RULES, RULES[:2] * 3 + RULES[2:], ["Log each service."]], ids=range(3))
def test_a_borderless_table_ends_before_the_next_paragraph(read, following):
    assert read(drawn(table(GEAR), text(*following, y=455))).lines == [*GEAR_READ, " ".join(following)]


def test_close_columns_are_parted_where_they_line_up(read):
    rows = [["Tool", "Service every"], ["Drill", "12 weeks"], ["Generator", "6 weeks"], ["Saw", "4 weeks"]]
    assert read(drawn(table(rows, (60, 122)))).lines[2] == "Tool: Generator | Service every: 6 weeks"


@pytest.mark.parametrize("style", [[], [("GRID", (0, 0), (-1, -1), 0.5, "black")]], ids=["borderless", "ruled"])
def test_labels_and_values_have_no_column_names(read, style):
    rows = [["Kept by", "Yard manager"], ["Covers", "All drivers"], ["Review", "Each spring"]]
    assert read(typeset(Table(rows, [120, 160], style=style))).lines == [" | ".join(row) for row in rows]


@pytest.mark.parametrize("rules", ["GRID", "INNERGRID"])
def test_a_ruled_table_keeps_its_empty_merged_and_wrapped_cells(read, rules):
    rows = [
        ["Risk", "Control", "Who"],
        ["Ice", Paragraph("Grit the ramp before the first van comes in.<br/>Cone it off.", BODY), "Porter"],
        ["Dust", "", "Everyone"],
        ["Noise", "Wear plugs", "Drivers"],
        ["", "Rest each hour", "Packers"],
    ]
    style = [(rules, (0, 0), (-1, -1), 0.5, "black"), ("SPAN", (0, 3), (0, 4)), ("VALIGN", (0, 0), (-1, -1), "MIDDLE")]
    style.append(("BOX" if rules == "GRID" else "LINEABOVE", (0, 0), (-1, 0), 0.5, "black"))
    style.append(("LINEBELOW", (0, -1), (-1, -1), 0.5, "black"))
    assert read(typeset(Table(rows, [60, 130, 80], style=style))).lines[1:] == [
        "Risk: Ice | Control: Grit the ramp before the first van comes in. Cone it off. | Who: Porter",
        "Risk: Dust | Who: Everyone",
        "Risk: Noise | Control: Wear plugs | Who: Drivers",
        "Risk: Noise | Control: Rest each hour | Who: Packers",
    ]


def test_rows_with_no_rule_between_them_stay_apart(read):
    style = [(kind, (0, 0), (-1, -1), 0.5, "black") for kind in ("BOX", "LINEAFTER")]
    style.append(("LINEBELOW", (0, 0), (-1, 0), 0.5, "black"))
    assert read(typeset(Table(GEAR, [90, 90, 90], style=style))).lines == GEAR_READ


def test_a_table_of_words_goes_on_over_the_page_under_its_own_names(read):
    style = [("GRID", (0, 0), (-1, -1), 0.5, "black")]
    first = Table([["Risk", "Control", "Who"], ["Ice", "Grit", "Porter"]], [90] * 3, style=style)
    first.setStyle([("FONT", (0, 0), (-1, 0), "Helvetica-Bold")])
    rest = Table([["Dust", "Masks", "Everyone"], ["Noise", "Plugs", "Drivers"]], [90] * 3, style=style)
    assert read(typeset(first, PageBreak(), rest)).lines[2] == "Risk: Dust | Control: Masks | Who: Everyone"


def test_text_is_read_down_the_page_in_whatever_order_it_was_drawn(read):
    steps = [text("Third, lock up.", y=300), text("First, cash up."), text("Second, set the alarm.", y=400)]
    lines = read(drawn(*steps, text("Closing", x=300, y=600))).lines
    assert lines == ["Closing", "First, cash up.", "Second, set the alarm.", "Third, lock up."]


def test_columns_come_before_a_footnote_that_was_drawn_first(read):
    left, right = ([f"the {side} column has line {n}" for n in range(8)] for side in ("left", "right"))
    lines = read(drawn(text("A note.", y=100), text(*right, x=320), text(*left))).lines
    assert lines == [" ".join(left + right), "A note."]


def test_a_filled_form_reads_with_its_values(read):
    def fields(canvas):
        form = canvas.acroForm
        form.textfield(value="Gate 3", x=after("Meet at: "), y=495, width=90, height=16)
        form.textfield(value="7", x=after("Leave within "), y=465, width=30, height=16)
        form.choice(value="B", options=[("Day shift", "A"), ("Night shift", "B")], x=after("For: "), y=435, height=16)
        form.checkbox(checked=False, x=60, y=407, size=12)
        form.checkbox(checked=True, x=60, y=392, size=12)
        form.textfield(value="Old plan", x=60, y=300, annotationFlags="hidden")
        for name, x in (("yes", 170), ("no", 230)):
            form.radio(name="pets", value=name, selected=name == "no", x=x, y=357, size=12)

    labels = [text("Meet at:"), text("Leave within _____ minutes.", y=470), text("For:", y=440)]
    choices = [
        text("Fetch your coat", "Close the doors", x=78, y=409),
        table([["Pets allowed?", "Yes", "No"]], (60, 186, 246), 359),
    ]
    assert [line.replace(" | ", " ") for line in read(drawn(*labels, *choices, fields)).lines] == [
        "Meet at: Gate 3",
        "Leave within 7 minutes.",
        "For: Night shift",
        "☐ Fetch your coat",
        "☒ Close the doors",
        "Pets allowed? ☐ Yes ☒ No",
    ]


def test_a_printed_form_reads_with_its_values_and_boxes(read):
    def boxes(canvas):
        for y in (438, 423):
            canvas.rect(60, y, 10, 10)
        canvas.lines([(61, 424, 69, 432), (61, 432, 69, 424)])

    labels = [text("Leave within _____ minutes."), text("Meet at:", y=470)]
    choices = text("Fetch your coat", "Close the doors", x=78, y=439)
    values = [text("7", x=after("Leave within _")), text("Gate 3", x=after("Meet at: "), y=470)]
    assert read(drawn(*labels, choices, boxes, *values)).lines == [
        "Leave within 7 minutes.",
        "Meet at: Gate 3",
        "☐ Fetch your coat",
        "☒ Close the doors",
    ]


@pytest.mark.parametrize(
    ("font", "code", "shown"),
    [("SymbolMT", "F0B7", "•"), ("Wingdings-Regular", "F06F", "☐"), ("Wingdings", "F0FE", "☒")],
)
def test_a_symbol_font_reads_as_it_shows(read, font, code, shown):
    def symbol(canvas):
        canvas.setFont("Courier", 12)
        canvas.drawString(60, 500, "1")

    # Word stores these fonts' characters under private codes. Any glyph will do that each font has.
    writer, codes = PdfWriter(BytesIO(drawn(symbol, text("Lock up.", x=78)))), StreamObject()
    codes.set_data(f"begincmap 1 beginbfchar <31> <{code}> endbfchar endcmap".encode())
    writer.pages[0]["/Resources"]["/Font"]["/F2"].update(
        {NameObject("/BaseFont"): NameObject(f"/ABCDEF+{font}"), NameObject("/ToUnicode"): writer._add_object(codes)}
    )
    assert read(saved(writer.write)).lines == [f"{shown} Lock up."]


def test_square_bullets_are_no_boxes(read):
    assert read(drawn(box(60, 500, 8, 8, 0), text("Close the doors.", x=78))).lines == ["Close the doors."]


def test_a_typed_note_is_read_and_a_stamp_is_warned_of(read):
    note = annotation("FreeText", [60, 400, 260, 416], Contents=PDFString("From June the limit is 20 kg."))
    parsed = read(drawn(text(*RULES), note, annotation("Stamp", [300, 600, 500, 660], Name=PDFName("Expired"))))
    assert parsed.lines == [" ".join(RULES), "From June the limit is 20 kg."]
    assert "Stamps" in parsed.warnings[0]


def test_a_label_that_hides_its_line_is_not_struck_out(read):
    page = [lambda canvas: canvas.line(50, 503.5, 95, 503.5), box(58, 497, 26, 14, 1), text("Yes")]
    parsed = read(drawn(*page))
    assert (parsed.lines, parsed.warnings) == (["Yes"], [])


def test_large_pale_figures_are_no_watermark(read):
    parsed = read(drawn(text("98%", x=230, y=420, grey=0.8, size=66), text("trained on time", x=230, y=395)))
    assert (" ".join(parsed.lines), parsed.warnings) == ("98% trained on time", [])


def test_a_dark_stamp_across_the_text_is_left_out(read):
    assert read(drawn(text(*RULES), text("COPY", x=200, y=475, size=40))).lines == [" ".join(RULES)]


def test_a_list_just_above_a_table_is_no_part_of_it(read):
    assert read(drawn(text("1. Look.", "2. Oil.", y=530), table(GEAR))).lines == ["1. Look.", "2. Oil.", *GEAR_READ]


def test_a_figure_set_against_the_next_column_stays_in_its_own(read):
    def sheet(canvas):
        canvas.drawString(60, 540, "The stock on the last day of the month is as follows.")
        for place, (item, count, note) in enumerate(
            [("Item", "Count", "Note"), ("Mops", "120", "New"), ("Pails", "8", "Old")]
        ):
            canvas.drawString(60, 500 - 15 * place, item)
            canvas.drawRightString(200, 500 - 15 * place, count)
            canvas.drawString(203, 500 - 15 * place, note)

    assert read(drawn(sheet)).lines[-1] == "Item: Pails | Count: 8 | Note: Old"


def test_a_heading_of_two_levels_names_each_column_by_both(read):
    rows = [["Grade", "Leave", ""], ["", "Paid", "Unpaid"], ["Junior", "22", "5"], ["Senior", "25", "10"]]
    style = [("GRID", (0, 0), (-1, -1), 0.5, "black"), ("SPAN", (0, 0), (0, 1)), ("SPAN", (1, 0), (2, 0))]
    assert (
        read(typeset(Table(rows, [70] * 3, style=style))).lines[1] == "Grade: Junior | Leave Paid: 22 | Leave Unpaid: 5"
    )


def test_a_chart_is_warned_of_and_its_scale_left_out(read):
    scale = [text(str(2 * step), y=300 + 40 * step) for step in range(5)]
    parsed = read(drawn(*scale, lambda canvas: canvas.line(75, 300, 75, 470), text("Falls in May", x=150, y=480)))
    assert parsed.lines == ["Falls in May"]
    assert "A chart on page 1" in parsed.warnings[0]


def test_a_table_of_scores_is_no_chart(read):
    rows = [["Score", "Means"], *([str(3 - n), word] for n, word in enumerate(["Good", "Fair", "Weak", "Absent"]))]
    parsed = read(typeset(Table(rows, style=[("GRID", (0, 0), (-1, -1), 0.5, "black")])))
    assert (parsed.lines[-1], parsed.warnings) == ("Score: 0 | Means: Absent", [])


def test_a_turned_table_is_read_where_it_stands(read):
    page = [text("Servicing", y=760), text(*RULES, y=60), turned(table(GEAR), 90, 800, 150)]
    assert read(drawn(*page)).lines == ["Servicing", *GEAR_READ, " ".join(RULES)]


def test_a_font_with_raised_figures_of_its_own_keeps_them_raised(read):
    source = b"Keep it below 10#super[5] cells in 40 m#super[2], for 12#super[1] days on line A-7."
    assert read(typst.compile(source)).lines == ["Keep it below 10⁵ cells in 40 m², for 12¹ days on line A-7."]


def test_a_second_heading_and_merged_words_in_one_grid(read):
    rows = [
        ["Break", "Full-time", "Part-time"],
        ["Lunch", "Paid", ""],
        ["Vehicle", "Rate", "Needs"],
        ["Car", "45p", "Insurance"],
        ["Ask first.", "", ""],
    ]
    style = [("GRID", (0, 0), (-1, -1), 0.5, "black"), ("SPAN", (1, 1), (2, 1)), ("SPAN", (0, 4), (2, 4))]
    style += [("FONT", (0, row), (-1, row), "Helvetica-Bold") for row in (0, 2)]
    assert read(typeset(Table(rows, [80] * 3, style=style))).lines[1:] == [
        "Break: Lunch | Full-time: Paid | Part-time: Paid",
        "Vehicle | Rate | Needs",
        "Vehicle: Car | Rate: 45p | Needs: Insurance",
        "Ask first.",
    ]
