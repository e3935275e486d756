"""A Word file as it looks on the page: hidden text, forms, drawings, tables, headings and pages."""

from io import BytesIO
from zipfile import ZipFile

import pytest

from tests.documents.samples import docx, picture, zipped

SPACES = (
    'xmlns:wp="http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing" '
    'xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" xmlns:v="urn:schemas-microsoft-com:vml" '
    'xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships" '
    'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"'
)
NOTED = "<w:r><w:lastRenderedPageBreak/></w:r>"
BREAK = '<w:r><w:br w:type="page"/></w:r>'
BOLD = "<w:b/>"


def run(text, properties=""):
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def paragraph(*parts, properties="", style=""):
    styled = f'<w:pStyle w:val="{style}"/>' if style else ""
    runs = "".join(part if part.startswith("<") else run(part) for part in parts)
    return f"<w:p><w:pPr>{styled}{properties}</w:pPr>{runs}</w:p>"


def table(*rows, properties=""):
    def cell(content):
        return f"<w:tc>{content if content.startswith('<w:p>') else paragraph(content)}</w:tc>"

    body = "".join(f"<w:tr>{''.join(map(cell, row))}</w:tr>" for row in rows)
    return f"<w:tbl><w:tblPr>{properties}</w:tblPr>{body}</w:tbl>"


def style(name, inner, kind="paragraph"):
    return f'<w:style w:type="{kind}" w:styleId="{name}">{inner}</w:style>'


def drawing(inner, properties=""):
    return f"<w:r><w:drawing {SPACES}><wp:anchor><wp:docPr {properties}/>{inner}</wp:anchor></w:drawing></w:r>"


def text_box(text):
    return f"<w:txbxContent>{paragraph(text)}</w:txbxContent>"


def with_part(body, name, content, **parts):
    """A file whose body refers to one more part as `part`."""
    with ZipFile(BytesIO(docx(body, **parts))) as plain:
        members = {each: plain.read(each) for each in plain.namelist()}
    links = '<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">'
    links += f'<Relationship Id="part" Type="part" Target="{name}"/></Relationships>'
    return zipped({**members, "word/_rels/document.xml.rels": links, f"word/{name}": content})


def pages(parsed):
    return [(block.page, block.text) for block in parsed.blocks]


def test_hidden_text_is_left_out_and_its_place_is_named_but_not_its_words(read):
    styles = style("Secret", "<w:rPr><w:vanish/></w:rPr>") + style("Aside", '<w:basedOn w:val="Secret"/>')
    body = [
        paragraph("Gifts", style="Heading1"),
        paragraph("Declare over ", run("100 or ", "<w:vanish/>"), "25 euros.", BREAK),
        paragraph("Meals", style="Heading1"),
        paragraph("It was 100 euros.", style="Aside"),
        paragraph(run("Lunch is free.", '<w:vanish w:val="0"/>'), style="Aside"),
        paragraph(drawing(text_box("Still 100."), 'hidden="1"')),
    ]
    parsed = read(docx("".join(body), styles=("styles", styles)))
    assert parsed.lines == ["Gifts", "Declare over 25 euros.", "Meals", "Lunch is free."]
    assert parsed.warnings == [
        "Hidden content was left out on pages 1-2, under “Gifts”, “Meals”. If it belongs, make it visible."
    ]


def test_a_hidden_note_goes_with_its_mark_and_an_index_entry_needs_no_warning(read):
    notes = ("footnotes", f'<w:footnote w:id="1">{paragraph("Was 100.")}</w:footnote>')
    cited = '<w:r><w:rPr><w:vanish/></w:rPr><w:footnoteReference w:id="1"/></w:r>'
    assert read(docx(paragraph("Declare it.", cited), footnotes=notes)).lines == ["Declare it."]
    entry = '<w:r><w:rPr><w:vanish/></w:rPr><w:instrText>XE "gifts"</w:instrText></w:r>'
    assert read(docx(paragraph("Declare it.", entry))).warnings == []


def test_a_strict_file_is_read_like_any_other(read):
    body = paragraph("Declare 25.", run(" Was 100.", "<w:vanish/>"))
    document = f'<w:document xmlns:w="http://purl.oclc.org/ooxml/wordprocessingml/main"><w:body>{body}</w:body>'
    assert read(zipped({"word/document.xml": f"{document}</w:document>"})).lines == ["Declare 25."]


def test_white_text_is_hidden_only_on_bare_paper(read):
    white = '<w:color w:val="FFFFFF"/>'
    body = paragraph("Stop.", run(" Or go.", white)) + paragraph(
        run("Wait.", white), properties='<w:shd w:fill="00F"/>'
    )
    parsed = read(docx(body))
    assert (parsed.lines, "Hidden" in parsed.warnings[0]) == (["Stop.", "Wait."], True)
    assert read(docx(paragraph(drawing(""), run("On a banner.", white)))).lines == ["On a banner."]


@pytest.mark.parametrize(
    "mark",
    [
        f'<w:r><w:pict {SPACES}><v:shape><v:textpath string="DRAFT"/></v:shape></w:pict></w:r>',
        drawing(f'<a:xfrm rot="18900000"/>{text_box("DRAFT")}'),
        drawing(text_box("DRAFT"), 'name="PowerPlusWaterMarkObject1"'),
    ],
    ids=range(3),
)
def test_a_watermark_is_left_out_of_the_header(read, mark):
    parsed = read(docx(paragraph("Count the till."), header1=("hdr", paragraph("Cash policy", mark))))
    assert parsed.lines == ["Count the till.", "Cash policy"]
    assert ["watermark" in warning for warning in parsed.warnings] == [True]


def test_a_header_that_is_switched_off_is_not_read(read):
    def lines(switch):
        section = f'<w:sectPr {SPACES}><w:headerReference w:type="first" r:id="part"/>{switch}</w:sectPr>'
        header = f'<w:hdr xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">{paragraph("Old")}'
        return read(with_part(paragraph("Count.") + section, "header1.xml", f"{header}</w:hdr>")).lines

    assert (lines(""), lines("<w:titlePg/>")) == (["Count."], ["Count.", "Old"])


def test_a_text_box_is_read_once_whether_or_not_it_has_an_older_form(read):
    older = f"<mc:Fallback><w:r><w:pict><v:shape>{text_box('Twice')}</v:shape></w:pict></w:r></mc:Fallback>"
    both = f"<mc:AlternateContent {SPACES}><mc:Choice>{drawing(text_box('Twice'))}</mc:Choice>{older}"
    both += "</mc:AlternateContent>"
    art = f'<w:r><w:pict {SPACES}><v:shape><v:textpath string="Art"/></v:shape></w:pict></w:r>'
    assert read(docx(paragraph(both, drawing(text_box("Once")), art))).lines == ["Twice", "Once", "Art"]
    assert read(docx(paragraph("Body."), header1=("hdr", paragraph(both)))).lines == ["Body.", "Twice"]


def test_a_picture_is_read_on_its_page_without_what_is_cropped_away(read):
    body = paragraph("Signs.", BREAK) + paragraph(drawing('<a:blip r:embed="part"/><a:srcRect b="50000"/>'))
    parsed = read(with_part(body, "media/sign.png", picture("Cash only", "Cards welcome")))
    assert pages(parsed) == [(1, "Signs."), (2, "Cash only")]
    assert "pictures on page 2" in parsed.warnings[0]


def test_a_forms_values_are_read_and_its_prompts_are_not(read):
    def control(properties, text):
        return f"<w:sdt><w:sdtPr>{properties}</w:sdtPr><w:sdtContent>{run(text)}</w:sdtContent></w:sdt>"

    def field(kind, data, result=""):
        start = f'<w:r><w:fldChar w:fldCharType="begin"><w:ffData>{data}</w:ffData></w:fldChar></w:r>'
        shown = result and f'<w:r><w:fldChar w:fldCharType="separate"/></w:r>{run(result)}'
        return f'{start}<w:r><w:instrText>{kind}</w:instrText></w:r>{shown}<w:r><w:fldChar w:fldCharType="end"/></w:r>'

    box = (
        '<b:checkbox xmlns:b="http://schemas.microsoft.com/office/word/2010/wordml"><b:checked b:val="1"/></b:checkbox>'
    )
    shifts = '<w:ddList><w:result w:val="1"/><w:listEntry w:val="Day"/><w:listEntry w:val="Night"/></w:ddList>'
    body = [
        paragraph("Site: ", control("<w:text/>", "North")),
        paragraph("Deputy: ", control("<w:showingPlcHdr/>", "Click or tap here to enter text.")),
        paragraph(control(box, "x"), "Alarm tested"),
        paragraph(field("FORMCHECKBOX", '<w:checkBox><w:default w:val="0"/></w:checkBox>'), "The lift may be used"),
        paragraph("Shift: ", field("FORMDROPDOWN", shifts)),
        paragraph("Again: ", field("FORMDROPDOWN", shifts, "Night")),
        paragraph("Floors: ", field("FORMTEXT", "<w:textInput/>", "4")),
    ]
    parsed = read(docx("".join(body)))
    assert " / ".join(parsed.lines) == (
        "Site: North / Deputy: / ☒ Alarm tested / ☐ The lift may be used / Shift: Night / Again: Night / Floors: 4"
    )
    assert parsed.warnings == []


def test_a_tables_first_row_names_its_columns_only_if_it_is_set_apart(read):
    def last(first_row, second_row=("Walk", "Run"), properties=""):
        looks = style("Lined", '<w:tblStylePr w:type="firstRow"><w:rPr><w:b/></w:rPr></w:tblStylePr>', "table")
        return read(docx(table(first_row, second_row, properties=properties), styles=("styles", looks))).lines[-1]

    assert last([run("Do", BOLD), run("Never", BOLD)]) == "Do: Walk | Never: Run"
    assert last(["Do", "Never"], properties='<w:tblStyle w:val="Lined"/>') == "Do: Walk | Never: Run"
    assert last(["Do", "Never"], properties='<w:tblStyle w:val="Lined"/><w:tblLook w:val="0400"/>') == "Walk | Run"
    assert last(["Owner", "Ada"], ["Site", "North"], '<w:tblLook w:firstRow="1"/>') == "Site | North"
    labelled = (
        [run("Owner", BOLD), "Ada", run("Site", BOLD), "North"],
        [run("Desk", BOLD), "Bo", run("Van", BOLD), "Cy"],
    )
    assert last(*labelled) == "Desk | Bo | Van | Cy"


def test_headings_are_found_under_any_name(read):
    styles = style("berschrift1", '<w:name w:val="heading 1"/>')
    styles += style("Kapitel", '<w:name w:val="Kapitel"/><w:basedOn w:val="berschrift1"/>')
    styles += style("Inhalt", '<w:basedOn w:val="berschrift1"/><w:pPr><w:outlineLvl w:val="9"/></w:pPr>')
    styles += style("Titre2", '<w:name w:val="Titre 2"/><w:pPr><w:outlineLvl w:val="1"/></w:pPr>')
    body = [paragraph(name, style=name) for name in ("berschrift1", "Kapitel", "Inhalt", "Titre2")]
    body += [paragraph("Direct", properties='<w:outlineLvl w:val="2"/>'), paragraph(run("Bold", BOLD)), paragraph("A.")]
    parsed = read(docx("".join(body), styles=("styles", styles)))
    assert [block.heading_level for block in parsed.blocks] == [1, 1, 0, 2, 3, 0, 0]


def test_headings_that_were_made_by_hand_are_found_by_their_type(read):
    text = paragraph("Count the till at the end of every shift, and sign the sheet.")
    large, bold = paragraph(run("Cash", '<w:sz w:val="32"/>')), paragraph(run("Counting", BOLD))
    body = large + bold + text + paragraph(run("Never leave it open.", BOLD)) + paragraph(run("The manager", BOLD))
    assert [block.heading_level for block in read(docx(body)).blocks] == [1, 2, 0, 0, 0]


def section(kind=""):
    return f'<w:sectPr><w:type w:val="{kind}"/></w:sectPr>' if kind else "<w:sectPr/>"


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (paragraph("A.") + paragraph(NOTED, "B."), [1, 2]),
        (paragraph("A.") + paragraph(BREAK) + paragraph("B."), [1, 2]),
        (paragraph("A.") + paragraph(BREAK) + paragraph() + paragraph(NOTED, "B.") + paragraph(NOTED, "C."), [1, 2, 3]),
        (paragraph("A.", BREAK, BREAK, NOTED, "B."), [1, 3]),
        (paragraph("A.") + paragraph(NOTED, "B.", properties="<w:pageBreakBefore/>"), [1, 2]),
        (paragraph("A.", properties="<w:pageBreakBefore/>") + paragraph("B."), [1, 1]),
        (paragraph("A.", BREAK) + paragraph("B.", properties="<w:pageBreakBefore/>"), [1, 2]),
        (paragraph("A.") + paragraph("B.", properties='<w:pageBreakBefore w:val="0"/>'), [1, 1]),
        (paragraph("A.", f"<w:del>{BREAK}</w:del>") + paragraph("B."), [1, 1]),
        (paragraph("A.", properties=section("continuous")) + paragraph(NOTED, "B.") + section(), [1, 2]),
        (paragraph("A.", properties=section()) + paragraph("B.") + section("continuous"), [1, 1]),
        (paragraph("A.", properties=section()) + paragraph(NOTED, "B.") + section("oddPage"), [1, 3]),
        (paragraph("A.", properties=section()) + paragraph("B.") + section("evenPage"), [1, 2]),
        (table(["A", "B"], [paragraph(NOTED, "C"), paragraph(NOTED, "D")]) + paragraph("E."), [1, 2, 2]),
        (table([paragraph("A", NOTED, "a"), paragraph("B", NOTED, "b")], ["C", "D"]), [1, 2]),
        (paragraph("A.", BREAK) + table([paragraph(NOTED, "B"), paragraph(NOTED, "C")]), [1, 2]),
    ],
    ids=range(16),
)
def test_each_page_break_is_counted_once(read, body, expected):
    parsed = read(docx(body))
    assert ([block.page for block in parsed.blocks], parsed.warnings) == (expected, [])


def test_a_sentence_stays_whole_on_the_page_where_it_starts(read):
    body = paragraph("Stop. Report it within ", NOTED, "14 days. Then wait.") + paragraph("Cover", BREAK, "Rules")
    assert pages(read(docx(body))) == [
        (1, "Stop. Report it within 14 days."),
        (2, "Then wait."),
        (2, "Cover"),
        (3, "Rules"),
    ]


def test_a_footnote_is_on_the_page_and_under_the_heading_that_cite_it(read):
    def cited(number):
        return f'<w:r><w:rPr><w:vertAlign w:val="superscript"/></w:rPr><w:footnoteReference w:id="{number}"/></w:r>'

    notes = "".join(f'<w:footnote w:id="{n}">{paragraph(text)}</w:footnote>' for n, text in ((1, "Net."), (2, "Hot.")))
    body = paragraph("Pay.", cited(1)) + paragraph("Sign.") + table([paragraph(NOTED, "Lunch", cited(2)), "14"])
    body += paragraph("Travel", style="Heading1") + paragraph("Walk.")
    parsed = read(docx(body, footnotes=("footnotes", notes), footer1=("ftr", paragraph("Expenses"))))
    assert " / ".join(f"{page} {text}" for page, text in pages(parsed)) == (
        "1 Pay. / 1 Sign. / 1 1. Net. / 1 Expenses / 2 Lunch | 14 / 2 2. Hot. / 2 Travel / 2 Walk."
    )


def section(columns, kind="continuous"):
    return f'<w:sectPr><w:type w:val="{kind}"/><w:cols w:num="{columns}"/></w:sectPr>'


def test_the_top_of_a_column_is_no_new_page(read):
    column_break = '<w:r><w:br w:type="column"/></w:r>'
    body = paragraph("Title.", properties=section(1))
    body += paragraph("Left.") + paragraph(NOTED, "Right.") + paragraph(NOTED, "Next left.", column_break)
    body += paragraph(NOTED, "Next right.", properties=section(2))
    body += paragraph(NOTED, "Three.") + paragraph(NOTED, "Middle.", properties=section(3))
    body += paragraph("Beneath.") + paragraph(NOTED, "Last.") + section(1)
    assert [block.page for block in read(docx(body)).blocks] == [1, 1, 1, 2, 2, 3, 3, 3, 4]


def test_text_in_the_colour_that_it_stands_on_is_hidden(read):
    navy, white = '<w:color w:val="000080"/>', '<w:color w:val="FFFFFF"/>'
    shading = '<w:shd w:val="clear" w:fill="000080"/>'
    lit = run(" Lit.", f'{navy}<w:highlight w:val="yellow"/>')
    cell = f"<w:tc><w:tcPr>{shading}</w:tcPr>{paragraph(run('In a cell.', white), run(' Old.', navy), lit)}</w:tc>"
    fill = '<a:spPr><a:solidFill><a:srgbClr val="000080"/></a:solidFill></a:spPr>'
    body = paragraph(run("Shaded.", white), run(" Old.", navy), properties=shading)
    body += paragraph(run("On paper.", navy), run(" Old.", '<w:color w:val="000000"/><w:highlight w:val="black"/>'))
    body += paragraph(drawing(f"<a:wsp>{fill}{text_box(run('Old.', navy))}</a:wsp>"))
    parsed = read(docx(f"{body}<w:tbl><w:tr>{cell}</w:tr></w:tbl>"))
    assert parsed.lines == ["Shaded.", "On paper.", "In a cell. Lit."]
    assert [warning[:14] for warning in parsed.warnings] == ["Hidden content"]


def test_a_bold_row_of_names_begins_a_table_of_its_own(read):
    heads = [[run(text, BOLD) for text in row] for row in (("Town", "Room"), ("Vehicle", "Cents a mile"))]
    lines = read(docx(table(heads[0], ("Hull", "90"), heads[1], ("Van", "40")))).lines
    assert lines[1:] == ["Town: Hull | Room: 90", "Vehicle | Cents a mile", "Vehicle: Van | Cents a mile: 40"]
