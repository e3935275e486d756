"""Question banks, lists of people and marked answers that real programs wrote from our own text."""

from pathlib import Path

import pytest

from assessments.evaluation.marked import read_marked
from assessments.studio.banks import reading
from coaching.accounts import roster

MADE = Path(__file__).with_name("made")


def questions_in(name):
    bank = reading.read_upload((MADE / name).read_bytes(), "en", {}).result()
    assert (bank.skipped, bank.keyless) == ([], [])
    return [(node["ask"], node["fields"]["answer"]) for node, _ in bank.nodes]


def choice(options, key):
    return {"type": "choice", "options": options, "expect": key}


@pytest.mark.parametrize(
    "name",
    [
        "quiz-libreoffice-gift.txt",
        "quiz-moodlexport.xml",
        "quiz-qtimaker-1.2.zip",
        "quiz-qtimaker-aiken.txt",
    ],
)
def test_a_quiz_keeps_its_options_and_keys(name):
    assert questions_in(name) == [
        ("Who can waive a fine?", choice(["any clerk", "the head librarian", "the caretaker"], "the head librarian")),
        ("How many books can a member hold?", choice(["twelve", "twenty"], "twelve")),
    ]


def test_questions_whose_scoring_gives_no_marks_are_named_and_skipped():
    # This program's QTI 2.1 compares the response with the key, and then sets no score.
    bank = reading.read((MADE / "quiz-qtimaker-2.1.zip").read_bytes())
    assert (bank.nodes, [line.split(" (")[0] for line in bank.skipped]) == ([], ["question 1", "question 2"])


@pytest.mark.parametrize("name", ["bank-libreoffice.xlsx", "bank-libreoffice.csv"])
def test_a_spreadsheets_keys_are_typed_by_their_cells(real_caps, name):
    assert questions_in(name) == [
        ("How long may a book be kept?", {"type": "number", "expect": "21", "unit": "day"}),
        ("How many books can a member hold?", {"type": "number", "expect": "12"}),
        ("Who can waive a fine, if it is “unfair”?", choice(["any clerk", "the head librarian"], "the head librarian")),
        ("Is food allowed in the café?", {"type": "boolean", "expect": "yes"}),
    ]


@pytest.mark.parametrize("name", ["staff-libreoffice.xlsx", "staff-libreoffice.csv"])
def test_a_list_of_staff_keeps_names_and_groups(real_caps, name):
    listed = roster.read_upload((MADE / name).read_bytes(), {}).result()
    assert listed.entries == [
        roster.Entry("zoe@example.org", "Zoë Weiß", ("Front desk",)),
        roster.Entry("bo@example.org", "Lund, Bo", ("Café",)),
    ]
    guesses = ["guessed as Windows-1252" in warning for warning in listed.warnings]
    assert (listed.skipped, guesses) == ([], [True] if name.endswith(".csv") else [])


def test_marked_answers_keep_their_lines_and_labels(real_caps):
    rows = read_marked(MADE / "marked-libreoffice.csv")
    assert [(row.reference_answers, row.answer, row.label) for row in rows] == [
        (("Crumbs attract insects", "Insects damage the books"), "Crumbs, even the café’s, bring “bugs”", "correct"),
        (("Crumbs attract insects",), "42", "incorrect"),
    ]
