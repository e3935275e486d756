from io import StringIO

import pytest
from django.core.management import call_command

from assessments.publishing import grounding, versions
from assessments.studio.proposing import keys, selection
from assessments.studio.proposing.kinds import questions_from
from assessments.studio.proposing.statements import statements_of
from tests.assessments.llm.scripted import says
from tests.assessments.studio.test_drafts import DEMO


def asked(text, heading="Travel"):
    return [
        (each.ask.partition(": ")[2] or each.ask, each.field["expect"])
        for each in questions_from(statements_of([(heading, text)]), "en")
    ]


@pytest.mark.parametrize(
    ("text", "questions"),
    [
        (
            "You may claim up to 2 days (16 hours) of travel time.",
            [("You may claim up to ____ days of travel time.", "2")],
        ),
        (
            "A meal may cost at most $1,250.50 for the whole team.",
            [("A meal may cost at most $____ for the whole team.", "1250.50")],
        ),
        ("Claims are due by 5 April 2030 at the latest.", [("Claims are due by ____ at the latest.", "2030-04-05")]),
        (
            "Hotels must be approved by your line manager in advance.",
            [("Hotels must be approved by your ____ in advance.", ["line manager"])],
        ),
        (
            "Rates depend on the city:\nLarge cities: 90 euros a night",
            [("Rates depend on the city: Large cities: ____ euros a night", "90")],
        ),
        (
            "If your card is stolen, do not wait for the statement.",
            [("Travel. If your card is stolen, should you wait for the statement?", "no")],
        ),
        ("For example: you drive for 3 hours. You then claim 40 euros for the trip.", []),
        (
            "Tie back long hair so that it cannot catch in the stirrer.",
            [],
        ),
        (
            "Bring these on every trip:\nYour passport\nA visa\nTickets",
            [("Travel. Name all 3. Bring these on every trip…", ["passport", "visa", "Tickets"])],
        ),
        ("The rules are in section 4 of the guide that was issued in 2019.", []),
    ],
)
def test_what_is_asked_of_a_sentence(text, questions):
    assert asked(text) == questions


def test_a_drafted_assessment_publishes_without_a_warning(add_document):
    add_document((DEMO / "handbook.md").read_text())
    out = StringIO()
    call_command("draft", "policy", stdout=out)
    version = versions.publish_text(out.getvalue(), grounding.ground)
    assert (len({node.source for node in version.graph.nodes}), version.warnings) == (12, [])


@pytest.mark.parametrize(
    ("question", "field"),
    [
        ("How many books can a member borrow?", {"type": "number", "unit": "books", "expect": "12"}),
        ("Who can cancel a fine?", {"type": "term", "expect": ["head librarian"]}),
        ("Is food allowed in the reading room?", {"type": "boolean", "expect": "no"}),
        ("How much is the parking permit?", None),
    ],
)
def test_a_key_is_proposed_only_where_the_documents_have_one(add_document, question, field):
    keyed = keys.with_a_key(
        {"id": "q", "type": "strict", "ask": question}, [], selection.Examiner([add_document().pk], "en")
    )
    assert (keyed and keyed["fields"]["answer"]) == field


@pytest.mark.parametrize(
    ("written", "is_kept"),
    [
        ("For how long may a book be kept?", True),
        ("How is a book kept for 21 days?", False),
        ("What is the capital of Peru?", False),
    ],
)
def test_an_llms_wording_is_kept_only_if_it_is_fair(add_document, llm, written, is_kept):
    llm.script["question"] = [says({"question": written})]
    [node] = selection.propose([add_document("# Loans\n\nA book may be kept for 21 days.").pk], "en", 1)
    assert (node["ask"] == written, node["fields"]["answer"]["expect"]) == (is_kept, "21")
