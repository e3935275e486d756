"""Banks in which a key is unfinished, is given twice, or has a margin."""

from io import StringIO

import pytest
from django.core.management import call_command
from openpyxl.styles import Font

from assessments.studio.banks import reading
from coaching.core.errors import Invalid
from tests.assessments.reading.marking import Question
from tests.assessments.studio import qti
from tests.assessments.studio.test_bank_languages import both, question, quiz
from tests.assessments.studio.test_bank_sheets import one, warnings_of
from tests.assessments.studio.test_banks import fields
from tests.assessments.studio.test_round_trip import upload
from tests.workbooks import workbook


@pytest.mark.parametrize("key", ["£XX", "$x,xxx", "€?", "XX%", "X days", "within __ hours", "xx °C", "£1XX"])
def test_an_amount_without_its_figures_is_a_placeholder(key):
    assert "placeholder" in one("What is the limit?", key).skipped[0]
    assert "placeholder" in reading.read(f"What is the limit? {{={key}}}".encode()).nodes[0][1]


@pytest.mark.parametrize(
    ("ask", "key"),
    [
        ("How many wardens are there?", "Sam knows"),
        ("How much may a gift cost?", "same as last year"),
        ("Who audits?", "Check with Legal"),
        ("What is the notice period?", "need to confirm with HR"),
        ("When was it signed?", "March 20XX"),
        ("Who signs?", "[name of lead]"),
    ],
)
def test_a_key_of_the_wrong_kind_gets_a_note(ask, key):
    for bank in (one(ask, key), reading.read(f"{ask} {{={key}}}".encode())):
        assert bank.nodes[0][1].count("Check that it is no placeholder") == 1


@pytest.mark.parametrize(
    ("ask", "key"),
    [
        ("What do you do with an odd contract?", "Check with Legal"),
        ("What is the first step?", "Check the scene"),
        ("Who audits?", "Legal"),
        ("How often is it cleaned?", "daily"),
        ("How many sign?", "two managers"),
        ("Which scan is used?", "X ray"),
        ("Which is inherited?", "X chromosome"),
        ("Which size fits?", "XXL"),
    ],
)
def test_a_key_of_the_right_kind_gets_none(ask, key):
    assert one(ask, key).nodes[0][1] == ""


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Answer (2023)", "Answer (current)"),
        ("Answer (Sam)", "Answer (Ana)"),
        ("Answer", "Answer (revised)"),
        ("Correct answer", "New answer"),
        ("Answer", "Answer 2031"),
        ("Correct answer", "Right answer"),
    ],
)
def test_of_two_equal_columns_that_differ_the_user_must_choose(first, second):
    data = f"Question,{first},{second}\nHow many exits?,2,2\nHow many days?,14,30".encode()
    with pytest.raises(Invalid, match=r"row 3 has “14” and “30”.*--column"):
        reading.read(data)
    assert reading.tables_in(data)[0].kinds == ["question", "nothing", "nothing"]
    for chosen, key in (({second: "answer"}, "30"), ({first: "answer"}, "14"), ({second: "nothing"}, "14")):
        assert fields(reading.read(data, chosen=chosen))[1]["expect"] == key


def test_the_preview_asks_which_of_two_equal_columns_holds_the_key(trainer):
    page = upload(trainer, "quiz.csv", b"Question,Answer (2023),Answer (current)\nHow many days?,14,30").text
    assert ("could each hold the right answers" in page, 'name="kind"' in page) == (True, True)
    assert ('name="confirm"' in page, 'value="answer" selected' in page) == (False, False)


def test_equal_columns_that_agree_need_no_choice():
    data = b"Question,A,B,Answer (letter),Answer (text)\nWhich?,Up,Down,B,down"
    assert fields(reading.read(data))[0]["expect"] == "Down"


def numeric(attributes, value, beside="", kind="Decimal"):
    condition = f"<or>{qti.var(value, more=attributes)}{beside}</or>"
    return qti.quiz_1(qti.item_1(qti.box(kind=kind), qti.rule(condition)))


@pytest.mark.parametrize("kind", ["Decimal", "String"])
@pytest.mark.parametrize(
    ("attributes", "value", "tolerance"),
    [
        ('margintype="percent" margin="10"', "200", "20"),
        ('margintype="percent" margin="10"', "-20", "2"),
        ('margintype="absolute" margin="0.5"', "6", "0.5"),
        ('precisiontype="decimals" precision="2"', "3.14", "0.005"),
        ('precisiontype="significantDigits" precision="2"', "1200", "50"),
    ],
)
def test_a_margin_or_precision_becomes_a_tolerance(attributes, value, tolerance, kind):
    [(node, note)] = reading.read(numeric(attributes, value, kind=kind).encode()).nodes
    assert node["fields"]["answer"] == {"type": "number", "expect": value, "tolerance": tolerance}
    assert ("precision" in note) == ("precision" in attributes)


def test_a_range_beside_a_margin_is_the_surer_and_an_unknown_margin_is_named():
    bounds = f"<and>{qti.var(3.2, test='gte')}{qti.var(3.4, test='lte')}</and>"
    assert qti.outcome(numeric('margintype="percent" margin="3.1"', 3.3, bounds))["tolerance"] == "0.1"
    assert "margin sigma" in qti.outcome(numeric('margintype="sigma" margin="2"', 5))


def test_a_note_quotes_numbers_as_people_write_them():
    [(_, note)] = reading.read(b"How warm? {#=5:0 =%50%8:0 =%50%10:1 =%25%12..14}").nodes
    assert note.startswith("“8”, “10 ± 1”, “12 to 14” earned part")


@pytest.mark.parametrize(
    ("stem", "between"), [("Pick the gear", "\n"), ("Pick the gear.", " "), ("Which “gear?”", " ")]
)
def test_an_instruction_does_not_run_on(stem, between):
    [(node, _)] = reading.read(f"{stem} {{~%50%hat ~%50%vest ~tie}}".encode()).nodes
    assert node["ask"] == f"{stem}{between}Choose all that apply."


GAPS = "Keys go in the {1:MC:till#Not there.~=safe~drawer} within {1:NM:=20:5} minutes."


def test_a_dropdown_and_a_number_become_two_fields_that_are_marked():
    [(node, _)] = reading.read(quiz(question("cloze", GAPS))).nodes
    assert node["fields"]["blank_1"]["feedback"] == {"till": "Not there."}
    asked = Question(node["ask"], "Keys go in the safe within 20 minutes.", **node["fields"])
    outcomes = [
        asked.outcome(text) for text in ("safe, 22", "B, 20", "the safe within 18 minutes", "safe, 40", "till, 40")
    ]
    assert outcomes == ["correct", "correct", "correct", "partial", "incorrect"]


def test_such_fields_are_translated_and_gaps_that_could_be_confused_are_skipped():
    german = "In {1:MC:Kasse#Nein.~=Tresor~Lade} binnen {1:NM:=20:5} Minuten."
    confused = "{1:NM:=20:5} or {1:NM:=30:5}", "{1:MC:=1 day~2 days} and {1:NM:=30:5}"
    bank = reading.read(quiz(*(question("cloze", text) for text in (both(GAPS, german), *confused))))
    phrases = bank.translations["q1"]["de"]
    assert (phrases["safe"], phrases["Not there."], len(bank.skipped)) == (["Tresor"], ["Nein."], 2)


def test_what_is_struck_out_is_named():
    def strike(sheet):
        for cell in ("A2", "B2", "B4"):
            sheet[cell].font = Font(strike=True)

    assert warnings_of(workbook([["Question", "Answer"], ["Old?", 14], ["Limit?", 5], ["Fee?", 9]], strike)) == [
        "On the sheet “Sheet”, row 2 is struck out, and was left out.",
        "On the sheet “Sheet”, cell B4 is struck out, and was left out.",
    ]


def test_a_sheet_of_instructions_is_not_described_but_is_counted(db, tmp_path):
    def add_sheets(sheet):
        for key in ("Sam", "TBC"):
            added = sheet.parent.create_sheet()
            added.append(["Question", "Answer"])
            added.append(["Who?", key])

    (tmp_path / "quiz.xlsx").write_bytes(workbook([["Fill in the other sheets."]], add_sheets))
    call_command("import", tmp_path / "quiz.xlsx", stdout=StringIO(), stderr=(said := StringIO()))
    starts = [line[:22] for line in said.getvalue().splitlines()[:3]]
    assert starts == ["Sheet 2: Columns taken", "Sheet 3: Columns taken", "skipped sheet 3, row 2"]
