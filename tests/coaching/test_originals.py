"""When a learner gets a document's own file."""

from io import BytesIO

import pytest
from openpyxl import Workbook
from openpyxl.comments import Comment
from pptx import Presentation
from pptx.chart.data import CategoryChartData
from pptx.enum.chart import XL_CHART_TYPE

from documents.models import Edition
from documents.services import drawings
from documents.viewing.hidden import hidden_in
from tests.coaching.pages import words_of
from tests.coaching.programmes.campaign import Campaign
from tests.documents.samples import deck, docx, odt, pdf, picture, saved

PAGE, API = "/learn/programmes/desk/read/policy/", "/api/v1/me/programmes/desk/readings/policy/"
RULE = "<w:p><w:r><w:t>A book may be kept for 21 days.</w:t></w:r></w:p>"
ARROW = '<w:p><w:r><w:drawing><prstGeom prst="rightArrow"/></w:drawing></w:r></w:p>'
VANISHED = "<w:p><w:r><w:rPr><w:vanish/></w:rPr><w:t>Secret</w:t></w:r></w:p>"
DELETED = "<w:p><w:del><w:r><w:delText>Secret</w:delText></w:r></w:del></w:p>"
CONTENT = ["hidden content"]


def slides(change):
    made = Presentation(BytesIO(deck(("Loans", "Ten days"), ("Old", "Thirty days"))))
    change(made.slides[1])
    return saved(made.save)


def add_a_chart(slide):
    data = CategoryChartData()
    data.categories = ["May"]
    data.add_series("Loans", [41])
    slide.shapes.add_chart(XL_CHART_TYPE.PIE, 0, 0, 900000, 900000, data)


def add_a_picture(slide):
    return slide.shapes.add_picture(BytesIO(picture("Desk")), 0, 0, 900000)


def sheets(change):
    book = Workbook()
    for sheet in (book.active, book.create_sheet("Pay")):
        sheet.append(["Atlas", 3])
        sheet.append(["Disc", 5])
    change(book["Pay"])
    return saved(book.save)


FILES = {
    "word": (docx(RULE), []),
    "hidden text": (docx(RULE + VANISHED), CONTENT),
    "deletion": (docx(RULE + DELETED), ["tracked deletions"]),
    "comment": (docx(RULE, comments=("comments", f'<w:comment w:id="1">{RULE}</w:comment>')), ["comments"]),
    "empty notes": (slides(lambda slide: slide.notes_slide), []),
    "notes": (slides(lambda slide: setattr(slide.notes_slide.notes_text_frame, "text", "Say")), ["speaker's notes"]),
    "hidden slide": (slides(lambda slide: slide.element.set("show", "0")), CONTENT),
    "chart": (slides(add_a_chart), ["the data behind a chart or another object"]),
    "picture": (slides(add_a_picture), []),
    "crop": (slides(lambda slide: setattr(add_a_picture(slide), "crop_left", 0.5)), ["the cropped parts of pictures"]),
    "workbook": (sheets(lambda sheet: None), []),
    "hidden sheet": (sheets(lambda sheet: setattr(sheet, "sheet_state", "veryHidden")), CONTENT),
    "hidden row": (sheets(lambda sheet: setattr(sheet.row_dimensions[2], "hidden", True)), CONTENT),
    "hidden column": (sheets(lambda sheet: setattr(sheet.column_dimensions["B"], "hidden", True)), CONTENT),
    "cell's comment": (sheets(lambda sheet: setattr(sheet["A1"], "comment", Comment("Old", "Ada"))), ["comments"]),
    "odt": (odt("<text:p>Ten</text:p>"), []),
    "annotation": (odt("<text:p>Ten<office:annotation/></text:p>"), ["comments"]),
    "web page": (b"<html><p>Ten</p><p hidden>Nine</p><!-- Eight --></html>", ["comments", *CONTENT]),
    "pdf": (pdf(["Ten days"]), []),
}


@pytest.mark.parametrize("name", FILES)
def test_what_a_file_holds_and_does_not_show(tmp_path, name):
    content, expected = FILES[name]
    (tmp_path / "file").write_bytes(content)
    assert hidden_in(tmp_path / "file") == expected


@pytest.fixture
def reader_of(publish, add_document, trainer, integration):
    def reader(content):
        publish()
        edition = add_document(content)
        # As an earlier release stored it.
        Edition.objects.update(warnings=[])
        campaign = Campaign(trainer, integration)
        ada = campaign.person("ada")
        campaign.assign(due_days=5)
        return ada, campaign.trainer.get(f"/admin/plumbline_documents/document/{edition.document_id}/change/")

    return reader


def is_refused(learner):
    page, given, asked = learner.get(PAGE), learner.get(API).json(), learner.get(PAGE + "?original")
    is_offered = given["original"] or "Download" in page.text + given["html"]
    return not is_offered and asked.status_code == 403 and "but not downloaded" in asked.text


def test_a_file_that_cannot_all_be_shown_and_hides_nothing_is_given(reader_of, client):
    ada, trainers_page = reader_of(content := docx(RULE + ARROW))
    assert "Download the original" in ada.get(PAGE).text
    assert b"".join(ada.get(PAGE + "?original")) == b"".join(client.get(ada.get(API).json()["original"])) == content
    assert "Save it as PDF" not in words_of(trainers_page)


def test_a_file_that_is_shown_whole_is_not_given(reader_of):
    ada, trainers_page = reader_of(docx(RULE + VANISHED))
    assert is_refused(ada)
    assert "Save it as PDF" not in words_of(trainers_page)


def test_a_file_that_hides_something_is_kept_back_and_the_trainer_is_told_why(reader_of):
    ada, trainers_page = reader_of(docx(RULE + ARROW + VANISHED + DELETED))
    assert is_refused(ada)
    assert "Something here can't be shown." in words_of(ada.get(PAGE))
    assert "because it holds hidden content and tracked deletions. Save it as PDF" in words_of(trainers_page)
    assert "Download the original" in trainers_page.text


def test_a_file_that_cannot_be_checked_is_kept_back(reader_of, monkeypatch):
    monkeypatch.setattr(drawings, "hidden_in", lambda edition: None)
    ada, trainers_page = reader_of(docx(RULE + ARROW))
    assert is_refused(ada)
    assert "could not be checked" in words_of(trainers_page)
