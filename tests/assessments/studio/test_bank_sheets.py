"""Spreadsheets of questions, as people really keep them."""

import datetime
from io import StringIO

import pytest
from django.core.management import call_command

from assessments.studio.banks import reading
from coaching.core.errors import Invalid
from tests.assessments.reading.marking import Question
from tests.assessments.studio.test_bank_misreads import keys
from tests.assessments.studio.test_banks import fields
from tests.workbooks import workbook


def warnings_of(data, **chosen):
    data = data.encode() if isinstance(data, str) else data
    return [warning for table in reading.tables_in(data, chosen) for warning in table.warnings]


def one(ask, key, language="en"):
    return reading.read(f"Question\tAnswer\n{ask}\t{key}".encode(), language)


def test_a_hidden_question_is_left_out_and_named():
    data = workbook([["Question", "Answer"], ["Old limit?", 14], ["Limit?", 5]], hide=[2])
    assert keys(data) == ["5"]
    assert warnings_of(data) == ["On the sheet “Sheet”, row 2 is hidden or filtered out, and was left out."]


@pytest.mark.parametrize("rest", [[], ["Solution"], ["Key"]])
def test_no_other_column_stands_in_for_a_hidden_answer(rest):
    data = workbook([["Question", "Answer", *rest], ["Who signs?", "the lead", *["Ask Sam"] * len(rest)]], hide="B")
    bank = reading.read(data)
    assert (bank.nodes, bank.keyless) == ([], [])
    assert bank.skipped == [
        "row 2 (“Who signs?”): the column “Answer” is hidden, so it has no answer; unhide that column"
    ]
    assert warnings_of(data)[0] == "On the sheet “Sheet”, column B (“Answer”) is hidden, and was left out."


def test_a_hidden_option_moves_no_other():
    rows = [["Question", "A", "B", "C", "Answer"], *(["Which?", "Up", "Down", "Out", key] for key in "BC3")]
    bank = reading.read(workbook(rows, hide="C"))
    assert fields(bank) == [{"type": "choice", "options": ["Up", "Out"], "expect": "Out"}] * 2
    assert bank.skipped == ["row 2 (“Which?”): its answer “B” is none of its options"]


def test_a_workbook_that_shows_nothing_says_why():
    with pytest.raises(Invalid, match="rows 1-2 are hidden"):
        reading.read(workbook([["Question", "Answer"], ["Limit?", 5]], hide=[1, 2]))


def test_a_formula_without_a_result_is_not_quietly_taken_for_no_key():
    assert "no stored result" in warnings_of(workbook([["Question", "Answer"], ["Limit?", "=2+3"]]))[0]


@pytest.mark.parametrize(
    "key",
    ["TBC", "t.b.d.", "To be confirmed", "30 days (TBC)", "TBC - ask Sam", "?", "-", "N/A", "xxx", "TODO", "[answer]"],
)
def test_a_placeholder_is_no_key(key):
    for text in (
        f"Question,Answer\nWho?,{key}",
        f"Question,Answer,Type\nWho?,{key},short answer",
        f"Question,Answer,Wrong answer\nWho?,{key},Sam",
    ):
        bank = reading.read(text.encode())
        assert (bank.nodes, "placeholder" in bank.skipped[0]) == ([], True)


def test_words_that_only_look_like_placeholders_are_keys():
    assert keys("Question,Answer,A,B\nWhat goes in an unused box?,B,Nothing,N/A\nWhich?,B,Up,TBC") == ["N/A"]
    assert keys("Question,Answer\nWhich colour?,#FFF\nWhich sign?,X\nHow many?,None") == [["#FFF"], ["X"], "0"]
    assert "no placeholder" in one("Which status has a new order?", "Pending").nodes[0][1]


@pytest.mark.parametrize("row", ["Who?,#N/A,,", "Who?,#NV,,", "Who?,#¡REF!,,", "#VALUE!,x,,", "Who?,A,#DIV/0!,Sam"])
def test_an_error_is_no_part_of_a_question(row):
    assert "spreadsheet error" in reading.read(f"Question,Answer,A,B\n{row}".encode()).skipped[0]


@pytest.mark.parametrize(
    ("ask", "key"),
    [
        ("Which section covers refunds?", "4.10"),
        ("Which section covers the fee?", "4.1"),
        ("Under what clause may a member leave?", "4.10.12"),
        ("Where are refunds covered?", "4.10"),
        ("Refunds are in section ____.", "4.10"),
        ("What is the current version of the app?", "2.0"),
        ("What is the part's code?", "12E3"),
        ("What is the door code?", "0451"),
        ("What number do you call?", "555 123 456"),
        ("How is the depot reached?", "+441632960123"),
    ],
)
def test_figures_that_name_something_stay_as_written(ask, key):
    assert fields(one(ask, key)) == [{"type": "term", "expect": [key]}]


def test_a_section_in_a_numeric_cell_is_marked_as_it_shows():
    ask = "Which section covers refunds?"
    [field] = fields(reading.read(workbook([["Question", "Answer"], [ask, 4.1]], formats={"B2": "0.00"})))
    question = Question(ask, "Section 4.10 covers refunds.", value=field)
    assert [question.gives(*case) for case in (("correct", "section 4.10"), ("no_credit", "4.1"))] == [True, True]


@pytest.mark.parametrize(
    ("ask", "key", "number"),
    [
        ("How much is a ticket?", "4.10", "4.1"),
        ("Under section 4, what is the limit?", "2.5", "2.5"),
        ("What does section 4 allow?", "2.5", "2.5"),
        ("Which fee applies?", "2.50", "2.5"),
    ],
)
def test_an_amount_is_still_a_number(ask, key, number):
    [(node, note)] = one(ask, key).nodes
    assert (node["fields"]["answer"], note) == ({"type": "number", "expect": number}, "")


def test_a_figure_that_could_be_either_says_how_it_is_marked():
    [(node, note)] = one("Refunds come under?", "4.10").nodes
    assert (node["fields"]["answer"]["expect"], "so 4.1 is right too" in note) == ("4.10", True)


def test_a_section_says_nothing_of_the_sheets_decimal_mark():
    assert keys("Frage;Antwort\nWelcher Abschnitt gilt?;4.10\nWie viele?;1.500", "de") == [["4.10"], "1500"]


def test_a_stored_time_in_the_small_hours_gets_a_note():
    data = workbook([["Question", "Answer"], ["When?", datetime.time(5, 30)]], formats={"B2": "h:mm"})
    [(node, note)] = reading.read(data).nodes
    assert (node["fields"]["answer"]["expect"], "in the morning" in note) == ("05:30", True)


def test_one_time_past_noon_shows_that_a_sheet_has_24_hours():
    text = "Question,Answer\nWhen do we open?,8:30\nWhen do we close?,17:30"
    assert (keys(text), keys(f"{text}\nWhen is tea?,4 pm")) == (["08:30", "17:30"], ["17:30", "16:00"])


@pytest.mark.parametrize(
    ("looser", "better"),
    [
        ("Answer", "Correct answer (text)"),
        ("Key", "Correct Answer - required"),
        ("Solution", "Correct"),
        ("Answer", "Answer key"),
        ("Model answer", "Correct answer"),
        ("Solution", "Answer"),
        ("Antwort", "Richtige Antwort"),
        ("Response", "Correct response"),
        ("Answer (notes)", "Answer"),
    ],
)
def test_the_column_with_the_plainer_name_holds_the_key_and_the_other_is_named(looser, better):
    text = f"Question,{looser},{better}\nWho signs?,see the rota,the lead"
    assert keys(text) == [["the lead"]]
    [warning] = warnings_of(text)
    assert f"“{looser}”" in warning


def test_the_plainer_name_wins_for_other_roles_too():
    text = "Prompt,Question,Title,ID (optional),Weight,Points (max),Answer\nThink.,Who signs?,Signing,s1,9,2,the lead"
    [(node, _)] = reading.read(text.encode()).nodes
    assert (node["ask"], node["id"], node["points"]) == ("Who signs?", "s1", "2")


def test_feedback_is_kept():
    head = "Question,Answer,Explanation,Rationale,Correct feedback,Feedback (incorrect)"
    text = f"{head}\nWho signs?,the lead,Leads hold the keys.,It is safer.,Good.,Read page 2.\nWho counts?,Sam,-,#N/A,,"
    [(first, _), (second, note)] = reading.read(text.encode()).nodes
    assert first["feedback"] == {
        "general": "Leads hold the keys.\nIt is safer.",
        "right": "Good.",
        "wrong": "Read page 2.",
    }
    assert ("feedback" in second, note, warnings_of(text)) == (False, "Its feedback “#N/A” is left out.", [])


def test_an_option_keeps_its_own_feedback():
    text = "Question,Option A,Option B,Feedback B,Feedback A,Answer\nWhich?,Up,Down,Too low.,Yes.,A"
    assert fields(reading.read(text.encode()))[0]["feedback"] == {"Up": "Yes.", "Down": "Too low."}


def test_unused_columns_are_named_once_unless_they_only_count_or_were_chosen():
    text = "No.,Question,Answer,Topic,Hint,Empty\n1,Who?,Sam,Tills,A man,\n2,Where?,Here,Tills,,"
    assert warnings_of(text) == ["Nothing is imported from the columns “Topic” and “Hint”."]
    assert warnings_of(text, Topic="nothing", Hint="feedback") == []


def test_an_empty_hidden_column_takes_no_role():
    assert keys(workbook([["Question", "Correct answer", "Answer"], ["Who?", None, "Sam"]], hide="B")) == [["Sam"]]


def test_sections_as_options_are_told_apart():
    [field] = fields(reading.read(b"Question,Answer,A,B\nWhich section?,4.10,4.1,4.10"))
    question = Question("Which section?", "Section 4.10 covers refunds.", value=field)
    assert [question.gives(*case) for case in (("correct", "B"), ("no_credit", "4.1"))] == [True, True]


def test_the_command_prints_the_sheets_warnings(db, tmp_path):
    def hide_a_sheet(sheet):
        sheet.parent.create_sheet("Drafts").sheet_state = "veryHidden"

    (tmp_path / "quiz.xlsx").write_bytes(workbook([["Question", "Answer"], ["Limit?", 5]], hide_a_sheet))
    call_command("import", tmp_path / "quiz.xlsx", stdout=StringIO(), stderr=(said := StringIO()))
    assert "warning: The sheet “Drafts” is hidden, and was left out." in said.getvalue()
