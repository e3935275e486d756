"""Keys and questions that another system held, and that its learners never met as they would be read here."""

import pytest

from assessments.studio.banks import reading
from tests.assessments.reading.marking import Question
from tests.assessments.studio import qti
from tests.assessments.studio.test_bank_languages import answer, question, quiz
from tests.assessments.studio.test_banks import fields


@pytest.mark.parametrize(
    "bank",
    [
        b"Who signs? {=TBC}",
        b"Who signs? {=[to be confirmed] ~me}",
        b"Who signs?\nA. me\nB. TBD\nANSWER: B",
        quiz(question("essay", "Why?", "<graderinfo><text>t.b.c.</text></graderinfo>")),
        qti.quiz_1(qti.item_1(qti.box(), qti.rule(qti.var("TBA")))).encode(),
    ],
)
def test_a_placeholder_is_no_key(bank):
    [skipped] = reading.read(bank).skipped
    assert skipped.endswith("seems to be a placeholder")


def test_what_may_be_a_placeholder_or_the_answer_gets_a_note():
    notes = [note for _, note in reading.read(b"What do you enter? {=N/A}\n\nWhich? {=N/A ~0}").nodes]
    assert ["placeholder" in note for note in notes] == [True, False]


@pytest.mark.parametrize(
    "bank",
    [
        b"Which section covers refunds? {#4.10}",
        b"Which section covers refunds? {=4.10}",
        quiz(question("numerical", "Which section covers refunds?", answer("4.10", 100))),
        qti.quiz_1(qti.item_1(qti.box(kind="Decimal"), qti.rule(qti.var("4.10")), ask="Which clause?")).encode(),
    ],
)
def test_a_sections_number_keeps_its_zero(bank):
    assert fields(reading.read(bank)) == [{"type": "term", "expect": ["4.10"]}]


def test_section_4_1_is_then_no_right_answer():
    [field] = fields(reading.read(b"Which section covers refunds? {#4.10}"))
    asked = Question("Which section covers refunds?", "Refunds are covered in section 4.10.", answer=field)
    assert (asked.gives("correct", "4.10"), asked.gives("no_credit", "4.1")) == (True, True)


def test_a_price_stays_a_number():
    assert fields(reading.read(b"How much is it? {#4.10}")) == [{"type": "number", "expect": "4.10"}]


def test_what_moodle_hides_is_not_imported():
    old = question("shortanswer", "How long?", answer("14 days", 100) + "<hidden>1</hidden>")
    bank = reading.read(quiz(old, question("description", '<p>5 days<span style="display: none"> or 14</span></p>')))
    assert (bank.nodes[0][0]["say"], "hidden in Moodle" in bank.skipped[0]) == ("5 days", True)


def test_a_catch_all_that_earned_full_marks_is_named():
    assert "Any answer at all" in reading.read(b"Who signs? {=lead =*}").nodes[0][1]


def test_a_gift_question_that_has_lost_its_braces_is_no_note():
    assert "braces" in reading.read(b"::a::Who signs?\n=lead\n~me").skipped[0]
