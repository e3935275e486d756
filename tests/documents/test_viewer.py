"""Documents as they look, and the cache of what was drawn."""

from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import lxml.html
import pytest
import time_machine
from django.db import connection
from django.utils import timezone
from openpyxl import Workbook
from openpyxl.drawing.image import Image as SheetPicture
from PIL import Image
from pptx import Presentation
from pptx.chart.data import CategoryChartData
from pptx.enum.chart import XL_CHART_TYPE
from pypdfium2 import PdfDocument
from reportlab.pdfbase.pdfmetrics import registerFont, stringWidth
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from coaching.core.errors import Invalid
from coaching.core.files import capped
from documents.models import Drawing
from documents.services import drawings, uploads
from documents.services.viewer import Viewer
from documents.viewing import child
from documents.viewing.layout import LAYOUT, Layout, PageWords
from documents.viewing.marking import boxes_over
from tests.documents.samples import deck, docx, odt, pdf, saved, zipped

RED = saved(lambda out: Image.new("RGB", (40, 20), "red").save(out, "PNG"))
RULES = pdf(["We open at nine."], ["Be quiet.", "A book may be kept for 21 days."])


@pytest.fixture
def draw(tmp_path):
    def drawn(content):
        (tmp_path / "file").write_bytes(content.encode() if isinstance(content, str) else content)
        files = child.draw_layout(tmp_path / "file", tmp_path / "fonts")
        pages = Layout.model_validate_json(files[LAYOUT]).pages
        return lxml.html.fromstring(f"<div>{''.join(page.html for page in pages)}</div>"), pages, files

    return drawn


@pytest.fixture
def children(monkeypatch):
    started, call = [], capped.call
    monkeypatch.setattr(capped, "call", lambda *given: (started.append(given), call(*given))[1])
    return started


def words(element):
    return " ".join(" ".join(element.itertext()).split())


def picture_in(root, files):
    [source] = root.xpath("//img/@src")
    return Image.open(BytesIO(files[source.removeprefix("picture:")])).convert("RGB")


def is_red(colour):
    return colour[0] > 200 and max(colour[1:3]) < 60


def shown(edition, *passage):
    viewer = Viewer(edition, offers_original=True)
    return lxml.html.fromstring(
        viewer.html_of(viewer.at_passage(*passage) if passage else viewer.shown(viewer.numbers))
    )


def test_a_web_page_keeps_its_content_and_can_neither_run_nor_fetch_anything(draw):
    root, _, files = draw(
        "<html><style>.old { display: none }</style><body><h1 id='problem' onclick='go()'>Loans</h1>"
        "<script>go()</script>"
        "<p class='old'>Thirty</p><p style='position: fixed; background: url(/x)'>Ten <del>or nine</del></p>"
        f"<img src='data:image/png;base64,{b64encode(RED).decode()}' alt='A card'>"
        "<img src='https://far.test/a.png' alt='A map'>"
        "<a href='javascript:go()'>Here</a><ol start='3' type='a'><li>Ask</ol><p>3 مدة الإعارة PDF</p></body></html>"
    )
    assert words(root) == "Loans Ten A map Here Ask 3 مدة الإعارة PDF"
    html = lxml.html.tostring(root, encoding="unicode")
    assert [each for each in ("go()", "far.test", "fixed", "url(", 'id="problem"') if each in html] == []
    assert is_red(picture_in(root, files).getpixel((5, 5)))
    assert root.xpath("//span[@class='undrawn']/text()") == ["A map"]
    assert (root.xpath("//ol/@start"), root.xpath("//p[last()]/@dir")) == (["3"], ["rtl"])


@pytest.mark.parametrize(
    ("content", "path", "expected"),
    [
        (
            "# Desk\n\nPress <select>.\n\n| Item | Days |\n|---|---|\n| Atlas | 3 |",
            "//h2 | //p | //td",
            "Desk|Press <select>.|Atlas|3",
        ),
        ("Item;Days\nAtlas;3\nDisc;5\n", "//th | //tr[2]/td", "Item|Days|Atlas|3"),
        ("Use <b> here\nand there.\fNext page.", "//*[@class='plain']", "Use <b> here and there.|Next page."),
    ],
)
def test_markdown_csv_and_plain_text(draw, content, path, expected):
    assert "|".join(map(words, draw(content)[0].xpath(path))) == expected


def test_word_keeps_headings_labels_direction_and_a_cropped_picture_but_nothing_hidden(draw):
    def paragraph(text, properties="", run=""):
        return f"<w:p><w:pPr>{properties}</w:pPr><w:r><w:rPr>{run}</w:rPr><w:t>{text}</w:t></w:r></w:p>"

    half_red = Image.new("RGB", (40, 20), "blue")
    half_red.paste("red", (20, 0, 40, 20))
    levels = "".join(
        f'<w:lvl w:ilvl="{at}"><w:start w:val="1"/><w:numFmt w:val="{kind}"/><w:lvlText w:val="{label}"/></w:lvl>'
        for at, (kind, label) in enumerate([("lowerLetter", "(%1)"), ("bullet", "o")])
    )
    numbering = f'<w:abstractNum w:abstractNumId="0">{levels}</w:abstractNum>'
    numbering += '<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>'
    spaces = "http://schemas.openxmlformats.org"
    drawing = (
        f'<w:p><w:r><w:drawing xmlns:a="{spaces}/drawingml/2006/main"'
        f' xmlns:r="{spaces}/officeDocument/2006/relationships"'
        f' xmlns:wp="{spaces}/drawingml/2006/wordprocessingDrawing" xmlns:pic="{spaces}/drawingml/2006/picture">'
        '<wp:inline><wp:docPr descr="A card"/><a:graphic><a:graphicData><pic:pic><pic:blipFill><a:blip r:embed="r1"/>'
        '<a:srcRect l="50000"/></pic:blipFill></pic:pic>'
        "</a:graphicData></a:graphic></wp:inline></w:drawing></w:r></w:p>"
    )
    body = [
        paragraph("Loans", '<w:pStyle w:val="Heading1"/>'),
        *(paragraph("Ask", f'<w:numPr><w:ilvl w:val="{at}"/><w:numId w:val="1"/></w:numPr>') for at in (0, 1, 0)),
        paragraph("Secret", run="<w:vanish/>"),
        "<w:p><w:del><w:r><w:delText>Deleted</w:delText></w:r></w:del></w:p>",
        paragraph("PDF או", "<w:bidi/>"),
        drawing,
    ]
    file = with_members(
        docx("".join(body), numbering=("numbering", numbering)),
        {
            "word/media/a.png": saved(lambda out: half_red.save(out, "PNG")),
            "word/_rels/document.xml.rels": f'<Relationships xmlns="{spaces}/package/2006/relationships">'
            f'<Relationship Id="r1" Type="{spaces}/officeDocument/2006/relationships/image" Target="media/a.png"/>'
            "</Relationships>",
        },
    )
    root, _, files = draw(file)
    assert words(root) == "Loans (a) Ask • Ask (b) Ask PDF או"
    assert (words(root.find("h2")), words(root.find("p[@dir='rtl']"))) == ("Loans", "PDF או")
    assert root.xpath("//img/@alt") == ["A card"]
    assert is_red(picture_in(root, files).getpixel((3, 3)))


@pytest.mark.parametrize(("is_on", "headings"), [(1, ["Item", "Days"]), (0, [])])
def test_a_word_tables_heading_that_its_style_sets_off(draw, is_on, headings):
    style = '<w:style w:type="table" w:styleId="Blue"><w:name w:val="Blue"/>'
    style += '<w:tblStylePr w:type="firstRow"><w:rPr><w:b/></w:rPr></w:tblStylePr></w:style>'
    rows = "".join(
        "<w:tr>" + "".join(f"<w:tc><w:p><w:r><w:t>{cell}</w:t></w:r></w:p></w:tc>" for cell in row) + "</w:tr>"
        for row in (["Item", "Days"], ["Atlas", "3"])
    )
    table = f'<w:tbl><w:tblPr><w:tblStyle w:val="Blue"/><w:tblLook w:firstRow="{is_on}"/></w:tblPr>{rows}</w:tbl>'
    assert list(map(words, draw(docx(table, styles=("styles", style)))[0].iter("th"))) == headings


def with_members(archive, members):
    held = ZipFile(BytesIO(archive))
    return zipped({name: held.read(name) for name in held.namelist()} | members)


def test_odt_and_epub_show_their_own_pictures(draw):
    spaces = 'xmlns:draw="urn:oasis:names:tc:opendocument:xmlns:drawing:1.0" xmlns:xlink="http://www.w3.org/1999/xlink"'
    frame = f'<draw:frame {spaces}><draw:image xlink:href="Pictures/a.png"/></draw:frame>'
    text = with_members(odt(f"<text:h>Loans</text:h><text:p>{frame}</text:p>"), {"Pictures/a.png": RED})
    book = {
        "META-INF/container.xml": '<container><rootfile full-path="book/all.opf"/></container>',
        "book/all.opf": '<package><item id="a" href="text/a.xhtml"/><itemref idref="a"/></package>',
        "book/text/a.xhtml": '<html><head><title/></head><body><h1>Loans</h1><img src="../a%20b.png"/></body></html>',
        "book/a b.png": RED,
    }
    for root, _, files in map(draw, (text, zipped(book))):
        assert words(root.find("h2")) == "Loans"
        assert is_red(picture_in(root, files).getpixel((5, 5)))


def test_a_chart_in_odt_is_shown_as_its_figures(draw):
    chart = """<content><chart><chart><plot-area>
    <axis name="primary-x"><categories cell-range-address="local-table.A2:.A2"/></axis>
    <series values-cell-range-address="local-table.B2:.B2" label-cell-address="local-table.B1"/></plot-area>
    <table-row><table-cell/><table-cell><p>Loans</p></table-cell></table-row>
    <table-row><table-cell><p>May</p></table-cell><table-cell value="41"/></table-row></chart></chart></content>"""
    text = with_members(odt('<text:p><frame><object href="./Chart"/></frame></text:p>'), {"Chart/content.xml": chart})
    assert [words(cell) for cell in list(draw(text)[0].iter("tr"))[-1]] == ["May", "41"]


def test_a_workbook_is_tables_and_pictures_without_what_is_hidden(draw):
    book = Workbook()
    for row in (["Item", "Cost", "Share"], ["Old", 9, 0.3], ["Atlas", 7, 0.15]):
        book.active.append(row)
    book.active["C3"].number_format = "0%"
    book.active.row_dimensions[2].hidden = book.active.column_dimensions["B"].hidden = True
    book.active.add_image(SheetPicture(BytesIO(RED)), "E5")
    book.create_sheet("Secret").append(["Pay"])
    book["Secret"].sheet_state = "hidden"
    root, _, files = draw(saved(book.save))
    assert [[words(cell) for cell in row] for row in root.iter("tr")] == [["Item", "Share"], ["Atlas", "15%"]]
    assert "Secret" not in words(root)
    assert is_red(picture_in(root, files).getpixel((5, 5)))


def test_slides_keep_their_numbers_and_pictures_and_lose_what_is_hidden(draw, tmp_path):
    slides = Presentation(
        BytesIO(deck(("Old", "Thirty days"), ("Loans", "Ten days"), ("Long", "Very many words\n" * 60)))
    )
    slides.slides[0].element.set("show", "0")
    shapes = slides.slides[1].shapes
    shapes.add_picture(BytesIO(RED), 0, 0, 914400)
    (box := shapes.add_textbox(0, 2000000, 2000000, 500000)).text = "Secret"
    box.element.xpath(".//p:cNvPr")[0].set("hidden", "1")
    _, pages, files = draw(saved(slides.save))
    assert [(page.number, page.is_incomplete) for page in pages] == [(2, False), (3, True)]
    name, index = pages[0].source
    (tmp_path / name).write_bytes(files[name])
    drawn = child.draw_pages(tmp_path / name, {2: index})
    assert [word.text for word in PageWords.model_validate_json(drawn["page-2.json"]).words] == ["Loans", "Ten", "days"]
    assert is_red(Image.open(BytesIO(drawn["page-2.webp"])).getpixel((20, 20)))


def test_a_slides_chart_has_its_dates_and_percentages(draw):
    slides, data = Presentation(BytesIO(deck(("Discount", "")))), CategoryChartData(number_format="0%")
    data.categories = [date(2031, 1, 1), date(2031, 7, 1)]
    data.add_series("Staff", [0.15, 0.2])
    slides.slides[0].shapes.add_chart(XL_CHART_TYPE.COLUMN_CLUSTERED, 0, 1500000, 8000000, 5000000, data)
    _, [page], files = draw(saved(slides.save))
    drawn = PdfDocument(files[page.source[0]])[0].get_textpage().get_text_bounded().split()
    assert ({"2031-07-01", "15%"} - set(drawn), page.has_a_chart) == (set(), True)


def test_a_filled_field_is_drawn(tmp_path):
    def ink_with(value):
        canvas = Canvas(str(tmp_path / "form"))
        canvas.acroForm.textfield(name="days", value=value, x=50, y=700, borderWidth=0)
        canvas.showPage()
        canvas.save()
        picture = Image.open(BytesIO(child.draw_pages(tmp_path / "form", {1: 0})["page-1.webp"]))
        return sum(picture.convert("L").histogram()[:100])

    assert ink_with("Fourteen days") > ink_with("") + 200


def test_a_pdf_is_its_pages_with_their_text_and_a_mark_over_the_passage(add_document, client):
    edition = add_document(RULES)
    assert [words(each) for each in shown(edition).iter("summary")] == ["Read page 1 as text", "Read page 2 as text"]
    page = shown(edition, 2, "A book may be kept for 21 days.", "")
    [style] = page.xpath("//*[@class='viewer-picture']/mark/@style")
    left, top, width, height = (float(each.split(": ")[1].strip("%")) / 100 for each in style.split(";"))
    picture = Image.open(BytesIO(client.get(page.xpath("//img/@src")[0]).content)).convert("L")
    box = [round(share * picture.size[at % 2]) for at, share in enumerate((left, top, left + width, top + height))]
    assert picture.crop(box).getextrema()[0] < 100
    # The passage is the last thing on its page, under one other line.
    assert picture.crop((0, box[3] + 3, *picture.size)).getextrema()[0] > 200
    assert picture.crop((0, 0, picture.width, box[1])).getextrema()[0] < 100


@pytest.mark.parametrize(
    ("before", "struck", "after"),
    [("A shift lasts at most ", "90 minutes", " 40 minutes"), ("€210 less ", "15", "20%")],
)
def test_a_mark_passes_over_what_is_struck_out_and_takes_in_signs(tmp_path, before, struck, after):
    def across(text):
        return 60 + stringWidth(text, "Vera", 12)

    # Embedded, since the stand-in for Helvetica has a euro sign of another width.
    registerFont(TTFont("Vera", "Vera.ttf"))
    canvas = Canvas(str(tmp_path / "file"), pagesize=(600, 800), initialFontName="Vera")
    canvas.drawString(60, 700, before + struck + after)
    canvas.line(across(before), 704, across(before + struck), 704)
    canvas.save()
    drawn = PageWords.model_validate_json(child.draw_pages(tmp_path / "file", {1: 0})["page-1.json"])
    edges = [600 * edge for box in boxes_over(before + after, drawn.words) for edge in box[::2]]
    whole = before + struck + after
    expected = ["", before.strip(), whole.removesuffix(after.strip()), whole]
    assert edges == pytest.approx(list(map(across, expected)), abs=1)


def test_a_pictures_address_cannot_be_altered_and_runs_out(add_document, client):
    address = shown(add_document(RULES)).xpath("//img/@src")[0]
    assert client.get(address)["Content-Type"] == "image/webp"
    assert client.get(address.replace("pass=", "pass=A")).status_code == 404
    with time_machine.travel(timezone.now() + timedelta(hours=10)):
        assert client.get(address).status_code == 404


@pytest.mark.django_db(transaction=True)
def test_a_shift_of_readers_starts_one_child_for_the_layout_and_one_for_the_pages(add_document, children, real_caps):
    edition = add_document(RULES)

    def look(reader):
        try:
            return drawings.get(edition, f"page-{reader % 2 + 1}.webp")
        finally:
            connection.close()

    with ThreadPoolExecutor(30) as shift:
        pictures = set(shift.map(look, range(60)))
    assert (len(pictures - {None}), len(pictures), len(children)) == (2, 2, 2)


def test_drawings_go_with_their_document_and_with_age(add_document):
    first, second = add_document(RULES), add_document(slug="other")
    drawings.get(first, "page-1.webp")
    drawings.layout_of(second)
    uploads.delete(first.document)
    assert [each.edition for each in Drawing.objects.all()] == [second]
    with time_machine.travel(timezone.now() + timedelta(days=31)):
        drawings.forget_old()
    assert not Drawing.objects.exists()


def test_without_its_file_an_edition_shows_its_text(add_document):
    edition = add_document(RULES)
    Path(edition.file.path).unlink()
    page = shown(edition, 2, "A book may be kept for 21 days.", "")
    assert words(page).startswith("This document can't be shown as it looks, so here is its text. Be quiet.")
    assert page.xpath("//mark/text()") == ["A book may be kept for 21 days"]


def test_a_file_that_a_request_cannot_draw_is_tried_once_and_then_left_to_a_worker(add_document, monkeypatch):
    edition, tries = add_document(RULES), []

    def give_up(*given):
        tries.append(given)
        raise Invalid("unreadable_file", "Too slow.")

    with monkeypatch.context() as patch:
        patch.setattr(capped, "call", give_up)
        pages = [shown(edition) for _ in range(2)]
    assert len(tries) == 1
    assert "so here is its text. Download the original We open at nine." in words(pages[1])
    drawings.draw_with_more_time(edition.pk, LAYOUT)
    assert len(shown(edition).xpath("//img")) == 2
