"""Banks that are easy to read wrongly without noticing."""

from xml.sax.saxutils import escape

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from assessments.models import Run
from assessments.studio.banks import reading
from assessments.studio.models import Draft
from coaching.core.errors import Invalid
from documents.models import Edition
from tests.assessments.reading.marking import Question
from tests.assessments.studio.test_banks import fields
from tests.course import form_in
from tests.documents.samples import workbook

NEW = "/admin/plumbline_assessments/draft/add/"


def keys(text, language="en", **chosen):
    data = text.encode() if isinstance(text, str) else text
    return [field["expect"] for field in fields(reading.read(data, language, chosen))]


def moodle(kind, text, rest='<answer fraction="100"><text>Co</text></answer>', style="html"):
    question = f'<questiontext format="{style}"><text>{escape(text)}</text></questiontext>{rest}'
    return reading.read(f'<quiz><question type="{kind}">{question}</question></quiz>'.encode())


@pytest.mark.parametrize("other", ["Question #", "Question (no.)", "Question", "Question No", "Q"])
def test_a_column_of_numbers_is_not_the_question(other):
    bank = reading.read(f"{other},Question,Answer (notes),Correct answer\nQ1,Who signs?,ask around,the lead".encode())
    assert [(node["ask"], node["fields"]["answer"]["expect"]) for node, _ in bank.nodes] == [
        ("Who signs?", ["the lead"])
    ]


def test_columns_can_be_chosen():
    text = "Item,Answer,Reply\nWho signs?,x,the lead"
    with pytest.raises(Invalid, match="No column is named Question"):
        keys(text)
    assert keys(text, item="question", Reply="answer") == [["the lead"]]


@pytest.mark.parametrize(
    ("answers", "wanted", "note"),
    [("0 2", ["Up", "Out"], "from 0"), ("1 3", ["Up", "Out"], ""), ("1 2", ["Up", "Down"], "from 1"), ("0 3", [], "")],
)
def test_the_whole_sheet_says_where_options_are_counted_from(answers, wanted, note):
    rows = "".join(f"\nWhich?,Up,Down,Out,{answer}" for answer in answers.split())
    bank = reading.read(f"Question,Option (a),Option (b),Option (c),Answer{rows}".encode())
    assert [field["expect"] for field in fields(bank)] == wanted
    assert all(note in said and bool(said) == bool(note) for _, said in bank.nodes)


@pytest.mark.parametrize(
    ("cells", "language", "wanted"),
    [
        ("1250,5 | 2,125 | 1.500", "en", ["1250.5", "2.125", "1500"]),
        ("0.5 | 2,125 | 1.500", "de", ["0.5", "2125", "1.5"]),
        ("0.5 | 0,5 | 2,125", "en", ["0.5", "0.5"]),
        ("31/12/2030 | 03/04/2030", "en-US", ["2030-12-31", "2030-04-03"]),
    ],
)
def test_a_sheets_way_with_numbers_and_dates_holds_for_all_its_rows(cells, language, wanted):
    assert keys("Question;Answer" + "".join(f"\nWhat?;{cell}" for cell in cells.split(" | ")), language) == wanted


def test_a_workbooks_numbers_do_not_depend_on_the_language():
    assert keys(workbook([["Frage", "Antwort"], ["Wie breit?", 2.125]]), "de") == ["2.125"]


@pytest.mark.parametrize(
    ("cell", "wanted"),
    [
        ("−18 °C", "-18 degree_Celsius"),
        (".5", "0.5"),
        ("+5", "5"),
        ("five days", "5 day"),
        ("Up to 4 hours", "4 hour"),
        ("At least £1,500.", "1500 GBP"),
        ("1½ hours", "1.5 hour"),
        ("3E+05", "300000"),
        ("20 ± 2 kg", "20 kilogram 2"),
        ("200 +/- 5%", "200 10"),
        ("200 g", "200 g"),
        ("£2m", "2000000 GBP"),
        ("10 mg/kg", "10 mg/kg"),
        (
            "Five Guys | 1 High St | first | Gate 4 | 4 hours a day | 2-8 °C | 1.2.3 | 401k | 5G | 0800 123 456",
            None,
        ),
    ],
)
def test_a_figure_is_a_number_however_it_is_written(cell, wanted):
    found = fields(reading.read("\nWhat?\t".join(["Question\tAnswer", *cell.split(" | ")]).encode()))
    assert {" ".join(list(each.values())[1:]) if each["type"] == "number" else None for each in found} == {wanted}


def test_a_letter_names_an_option_as_the_other_rows_do():
    head = "Question - max 120 characters,A,B,C,Answer\nWhich vitamin?,C,D,A,A"
    assert [keys(head + row) for row in ("", "\nWhich?,Up,Down,Out,B")] == [[], ["C", "Down"]]


def test_a_row_for_each_option_is_refused():
    with pytest.raises(Invalid, match="a row for each option"):
        keys("Question,Answer,Correct\nWhich board?,Red,0\nWhich board?,Blue,1")


def test_a_windows_file_with_only_signs_beyond_ascii_keeps_them():
    assert keys("Question,Answer\nWhat’s the fee?,€25\nHow cold?,5 °C".encode("cp1252")) == ["25", "5"]


def test_totals_and_a_clash_of_units_are_skipped_and_a_reference_is_no_quote():
    rows = "How long?,7 days,,Section 7\nHow far?,2 km,,It is 2 km\nHow heavy?,2 kg,g,\nTotal points,12,,"
    bank = reading.read(f"Question,Answer,Unit,Source\n{rows}".encode())
    assert [node.get("source") for node, _ in bank.nodes] == [None, "It is 2 km"]
    assert [line.rpartition(": ")[2] for line in bank.skipped] == [
        "its answer “2 kg” is not in its unit “g”",
        "it seems to be a row of totals",
    ]


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ("Is 2<sup><i>n</i>+1</sup> over 10<sup>-3</sup>?", "Is 2^(n+1) over 10⁻³?"),
        ("Take <math><mfrac><mn>3</mn><mn>4</mn></mfrac></math> of it", "Take 3/4 of it"),
        ('Which?<ol type="i"><li><p>Gloves</p></li><li>Boots</li></ol>', "Which?\ni. Gloves\nii. Boots"),
        ("<p>What?</p><pre>if x:\n    y = 1</pre>", "What?\nif x:\n    y = 1"),
        ("Within <del>14</del> 30 days&nbsp;of?", "Within 30 days of?"),
    ],
)
def test_html_keeps_its_meaning_in_moodle_xml_and_in_gift(markup, text):
    in_gift = reading.read((markup.replace("=", r"\=") + " {=Co}").encode())
    assert [bank.nodes[0][0]["ask"] for bank in (moodle("shortanswer", markup), in_gift)] == [text, text]


def test_a_lone_picture_is_noticed_and_a_tag_that_is_asked_about_stays():
    assert "picture" in moodle("shortanswer", 'What? <img src="a.png">', style="moodle_auto_format").skipped[0]
    bank = reading.read(b"What does <select> need? {=<option> ~<br> ~R&D}")
    assert (bank.nodes[0][0]["ask"], fields(bank)[0]["options"]) == (
        "What does <select> need?",
        ["<option>", "<br>", "R&D"],
    )


@pytest.mark.parametrize(
    "stem", ["Read.\nI. Gloves\nII. Boots\nWhich?", "Read.\na) Gloves\nb) Boots\nWhich?", "C. Diff is?"]
)
def test_lettered_lines_of_an_aiken_question_are_not_its_options(stem):
    [(node, _)] = reading.read(f"{stem}\nA. The first\n   only\nB. Both\nANSWER: A".encode()).nodes
    assert (node["ask"], node["fields"]["answer"]["options"]) == (stem, ["The first only", "Both"])


def test_case_matters_where_the_bank_says_so():
    [field] = fields(
        moodle("shortanswer", "Cobalt?", '<usecase>1</usecase><answer fraction="100"><text>Co</text></answer>')
    )
    cobalt = Question("What is the symbol for cobalt?", "Cobalt is Co.", value=field)
    assert [cobalt.outcome(text) for text in ("It is Co", "CO")] == ["correct", "incorrect"]


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("{1:SA:=30 days#Yes, 30 days = one month}", ["30 days"]),
        (r"{1:SA:%100%C\#~=x=1~F}", ["C#", "x=1"]),
        ("{1:SA:=lead~=manager} and {1:SA:=safe}", [["lead", "manager"], "safe"]),
    ],
)
def test_a_cloze_gap_is_not_read_as_gift(text, wanted):
    assert fields(moodle("cloze", text, ""))[0]["expect"] == wanted


def test_nothing_is_stored_until_the_columns_that_were_shown_are_confirmed(trainer, add_document):
    def send(data):
        return trainer.post(NEW, data, format="multipart")

    add_document()
    file = SimpleUploadedFile("quiz.csv", b"Question,Answer,Notes\nHow long?,9 days,21 days\nWho can waive a fine?,,")
    first = send({"way": "import", "documents": "policy", "file": file})
    changed = send(form_in(first) | {"kind": ["question", "nothing", "answer"], "confirm": ""})
    assert (">9 day" in first.text, ">21 day" in changed.text, Draft.objects.count()) == (True, True, 0)
    Edition.objects.update(status="processing")
    waiting = send(form_in(changed) | {"confirm": ""})
    assert ('role="alert"' in waiting.text, Draft.objects.count()) == (True, 0)
    Edition.objects.update(status="ready")
    assert send(form_in(waiting) | {"confirm": ""}).status_code == 302
    assert (Draft.objects.get().title, len(Run.objects.get().arguments["keyless"])) == ("Quiz", 1)
