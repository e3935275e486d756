"""What a file says by its formatting: labels, formulas, fonts, strikes, merges and rounding."""

import pytest
from openpyxl import Workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from pptx import Presentation
from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFName
from reportlab.pdfgen.canvas import Canvas

from documents.parsing import formats
from documents.parsing.blocks import Block, ParseWarning, Unreadable
from tests.documents.samples import docx, odt, saved

MATH = 'xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math"'


@pytest.fixture
def lines(tmp_path):
    def read(content, kind=Block):
        (tmp_path / "file").write_bytes(content.encode() if isinstance(content, str) else content)
        return [piece.text for piece in formats.read(tmp_path / "file") if isinstance(piece, kind)]

    return read


def run(text, properties=""):
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def item(text, listing=1, depth=0):
    numbering = f'<w:numPr><w:ilvl w:val="{depth}"/><w:numId w:val="{listing}"/></w:numPr>'
    return f"<w:p><w:pPr>{numbering}</w:pPr>{run(text)}</w:p>"


def level(depth, kind, text, start=1):
    settings = f'<w:start w:val="{start}"/><w:numFmt w:val="{kind}"/><w:lvlText w:val="{text}"/>'
    return f'<w:lvl w:ilvl="{depth}">{settings}</w:lvl>'


def test_words_numbering_goes_on_after_a_note_and_keeps_its_labels(lines):
    levels = level(0, "decimal", "Step %1:", 3) + level(1, "lowerLetter", "(%2)") + level(2, "upperRoman", "%1.%3")
    restart = '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride>'
    lists = [f'<w:num w:numId="{n}"><w:abstractNumId w:val="0"/>{own}</w:num>' for n, own in ((1, ""), (2, restart))]
    numbering = ("numbering", f'<w:abstractNum w:abstractNumId="0">{levels}</w:abstractNum>{"".join(lists)}')
    style = (
        '<w:style w:type="paragraph" w:styleId="Step"><w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr></w:style>'
    )
    styled = f'<w:p><w:pPr><w:pStyle w:val="Step"/></w:pPr>{run("Lock")}</w:p>'
    body = [item("Stop"), item("belt", depth=1), item("fan", depth=1), f"<w:p>{run('Note')}</w:p>", styled]
    body += [item("door", depth=1), item("hinge", depth=2), item("Wash", 2), item("Dry", 2)]
    assert " / ".join(lines(docx("".join(body), numbering=numbering, styles=("styles", style)))) == (
        "Step 3: Stop / (a) belt / (b) fan / Note / Step 4: Lock / (a) door / 4.I hinge / Step 1: Wash / Step 2: Dry"
    )


def test_words_fonts_and_strikes_are_read_as_shown_even_from_a_style(lines):
    style = '<w:style w:type="character" w:styleId="Old"><w:rPr><w:dstrike/></w:rPr></w:style>'
    runs = [run("Give "), run("80", '<w:rStyle w:val="Old"/>'), run("50 "), run("m", '<w:rFonts w:ascii="Symbol"/>')]
    runs += [run("g per m"), run("2", '<w:vertAlign w:val="superscript"/>'), run(" secretly", "<w:vanish/>")]
    runs += [run(" daily", '<w:strike w:val="0"/>')]
    assert lines(docx(f"<w:p>{''.join(runs)}</w:p>", styles=("styles", style))) == ["Give 50 μg per m² daily"]


def test_an_equation_keeps_its_structure_or_gets_a_warning(lines):
    def part(name, text):
        return f"<m:{name}><m:r><m:t>{text}</m:t></m:r></m:{name}>"

    def equation(inner):
        return docx(f"<w:p><m:oMath {MATH}>{inner}</m:oMath></w:p>")

    fraction = f"<m:f>{part('num', 'a+b')}{part('den', '4')}</m:f>"
    power = f"<m:sSup>{part('e', '10')}{part('sup', '-3')}</m:sSup><m:rad><m:deg/>{part('e', '2x')}</m:rad>"
    assert lines(equation(f"<m:r><m:t>1</m:t></m:r>{fraction}{power}")) == ["1 (a+b)/4 10⁻³√(2x)"]
    assert "formulas" in lines(equation(f"<m:bar>{part('e', 'x')}</m:bar>"), ParseWarning)[0]


def test_a_slides_formatting_is_read_as_shown(lines):
    deck = Presentation()
    paragraph = deck.slides.add_slide(deck.slide_layouts[6]).shapes.add_textbox(0, 0, 9, 9).text_frame.paragraphs[0]
    for text, attributes in (("80", {"strike": "sngStrike"}), ("5 m", {}), ("3", {"baseline": "30000"})):
        added = paragraph.add_run()
        added.text = text
        added.font._element.attrib.update(attributes)
    properties = paragraph._p.get_or_add_pPr()
    numbered = {"type": "alphaLcParenR", "startAt": "2"}
    properties.append(properties.makeelement(properties.tag.replace("pPr", "buAutoNum"), numbered))
    assert lines(saved(deck.save)) == ["b) 5 m³"]


def test_open_documents_formatting_is_read_as_shown(lines):
    formats = {"Old": 'text-line-through-style="solid"', "Up": 'text-position="super 58%"', "Mu": 'font-name="Symbol"'}
    styles = "".join(
        f'<style:style style:name="{name}"><style:text-properties style:{shown}/></style:style>'
        for name, shown in formats.items()
    )
    styles += '<text:list-style style:name="L"><text:list-level-style-number style:num-format="a" '
    styles += 'style:num-suffix=")"/></text:list-style>'
    spans = {"Old": "80", "": "50 ", "Mu": "m", "Plain": "m", "Up": "2"}
    dose = "".join(f'<text:span text:style-name="{name}">{text}</text:span>' for name, text in spans.items())
    listing = '<text:list text:style-name="L" text:continue-numbering="true"><text:list-item><text:p>{}</text:p>'
    listing += "</text:list-item></text:list>"
    body = f"{listing.format(dose)}<text:p>Note</text:p>{listing.format('Wait')}"
    assert lines(odt(body, styles)) == ["a) 50 μm²", "Note", "b) Wait"]


def test_a_web_pages_formatting_is_read_as_shown(lines):
    page = """<html><style>.c3{color:red;text-decoration:line-through}</style><ol type="A" start="2">
    <li><span class="c1 c3">80</span>50 <font face="Symbol">m</font>g<li value="5">2<sup>n+1</sup> on the 1<sup>st</sup>
    <li><math><mfrac><mn>3</mn><mn>4</mn></mfrac></math></ol></html>"""
    assert lines(page) == ["B. 50 μg", "E. 2^(n+1) on the 1st", "F. 3/4"]


@pytest.mark.parametrize("tag", ["<select>", "<title>", "<s>", "<script>", "<link>", "<object name>"])
def test_a_tag_that_is_never_closed_is_text_in_markdown(lines, tag):
    assert lines(f"# Till\n\nPress {tag} <b>once</b>.\n\nCount 150.")[1:] == [f"Press {tag} once.", "Count 150."]


def test_a_sheets_merges_rounding_and_strikes_are_read_as_shown(lines):
    book = Workbook()
    changed = CellRichText(TextBlock(InlineFont(strike=True), "Packer"), "Loader")
    for row in (["Site", "Role", "Rate"], ["North", "Driver", 0.125], [None, changed, 2.675], ["South", "Cook", 2.5]):
        book.active.append(row)
    book.active.merge_cells("A2:A3")
    for cell, pattern in {"C2": "0%", "C3": "0.00", "C4": "0.0#"}.items():
        book.active[cell].number_format = pattern
    assert lines(saved(book.save))[2:] == ["North | Driver | 13%", "North | Loader | 2.68", "South | Cook | 2.5"]


def test_a_figure_across_columns_holds_for_each_and_ticks_are_kept(lines):
    rows = '<tr><td>Job<td>Day<td>Night<tr><td>Break<td colspan="2">30 min<tr><td>Lift<td><img alt="Yes"><td>'
    page = f'<html><table>{rows}<input type="checkbox"></table></html>'
    assert lines(page)[1:] == ["Break | 30 min | 30 min", "Lift | Yes | ☐"]


def test_a_strike_out_in_a_pdf_gets_a_warning(lines):
    def write(out):
        canvas = Canvas(out)
        canvas.drawString(60, 780, "Within 14 days")
        struck = {"Type": PDFName("Annot"), "Subtype": PDFName("StrikeOut"), "Rect": PDFArray([60, 775, 140, 790])}
        canvas._addAnnotation(PDFDictionary(struck))
        canvas.save()

    assert "struck out on page 1" in lines(saved(write), ParseWarning)[0]


def test_a_symbol_of_an_unknown_font_beside_a_figure_gets_a_warning(read):
    assert "symbols on page 1" in read("Give 50 \uf06dg.").warnings[0]


def test_a_text_file_has_the_same_limit_on_pages(read):
    with pytest.raises(Unreadable, match="6,000 pages"):
        read("\f".join(["A page"] * 6000))
