from io import StringIO

import pytest
from django.core.management import call_command

from assessments.publishing import grounding, versions
from assessments.studio.proposing import clauses, keys, selection
from assessments.studio.proposing.examiner import Examiner
from assessments.studio.proposing.kinds import questions_from
from assessments.studio.proposing.rules import rules_in
from assessments.studio.proposing.statements import statements_of
from coaching.core.errors import Unavailable
from tests.assessments.studio.test_drafts import DEMO


def best_question(text):
    found = questions_from(rules_in(statements_of([("", text)]), "en"), "en")
    best = max(found, key=lambda each: each.worth, default=None)
    return best and best.worth >= selection.LEAST_WORTH and (best.ask, best.field["expect"])


@pytest.mark.parametrize(
    ("text", "ask", "key"),
    [
        (
            "You may claim up to 2 days (16 hours) of travel time for each trip.",
            "Up to how many days of travel time may you claim for each trip?",
            "2",
        ),
        (
            "It is essential that you report a theft within 3 hours of noticing the loss.",
            "Within how many hours of noticing the loss must you report a theft?",
            "3",
        ),
        ("Drivers must be at least 21 years old.", "At least how many years old must drivers be?", "21"),
        ("Two trained guards must escort each delivery.", "How many trained guards must escort each delivery?", "2"),
        (
            "Hotels must be approved by your line manager in advance.",
            "Who must approve hotels in advance?",
            ["line manager"],
        ),
        (
            "Rates depend on the city:\nLarge cities: 90 euros a night",
            "Rates depend on the city. For large cities, what is the amount?",
            "90",
        ),
        (
            "If your card is stolen, do not wait for the statement.",
            "If your card is stolen, should you wait for the statement?",
            "no",
        ),
        (
            "You may keep your air miles, even if the company paid for the ticket.",
            "Can you keep your air miles if the company paid for the ticket?",
            "yes",
        ),
        (
            "If a laptop gets wet, do not switch on the power. By switching it on, you may destroy the disk.",
            "If a laptop gets wet, why should you not switch on the power?",
            ["By switching it on, you may destroy the disk"],
        ),
        (
            "If a flight is cancelled at short notice, keep the boarding pass and book the next train.",
            "If a flight is cancelled at short notice, what should you do?",
            ["Keep the boarding pass", "Book the next train"],
        ),
        (
            "On every trip you must carry:\nYour passport\nA visa\nTickets",
            "On every trip, what must you carry? Give two things.",
            ["passport", "visa", "Tickets"],
        ),
    ],
)
def test_a_rule_becomes_a_question_that_stands_alone(text, ask, key):
    assert best_question(text) == (ask, key)


@pytest.mark.parametrize(
    "text",
    [
        "For example: you drive for 3 hours. You then claim 40 euros for the trip.",
        "The rules are in section 4 of the guide that was issued in 2019.",
        "Sometimes a usage scenario may not be clear to the review team.",
        "You must not send these to them.",
        "This slide explains why you should never share a password.",
    ],
)
def test_nothing_is_asked_where_the_question_would_be_garbled(text):
    assert not best_question(text)


def test_without_the_parser_there_are_still_blanks(monkeypatch):
    def unreachable():
        raise Unavailable("model_unavailable", "No network.")

    monkeypatch.setattr(clauses, "parser", unreachable)
    assert best_question("You may claim up to 2 days of travel time.") == (
        "Fill in the blank: You may claim up to ____ days of travel time.",
        "2",
    )


def test_terms_are_offered_among_the_documents_other_terms(add_document):
    meanings = {
        "Hold": "A request to keep a book for you until you can collect it.",
        "Renewal": "More time with a book that you have already borrowed from us.",
        "Fine": "Money that you owe because a book came back after its date.",
    }
    text = "# Glossary\n\n" + "".join(f"## {term}\n\n{meaning}\n\n" for term, meaning in meanings.items())
    fields = [node["fields"]["answer"] for node, _ in selection.propose([add_document(text).pk], "en", 3)]
    assert {(each["expect"], *each["options"]) for each in fields} == {(term, *sorted(meanings)) for term in meanings}


def test_yes_and_no_are_kept_in_balance(add_document):
    banned = ["prop a fire door open with a chair", "lend your badge to a visitor", "charge a scooter in a corridor"]
    allowed = ["bring a guide dog into the canteen", "use any empty desk on a Friday", "wear trainers in the office"]
    text = " ".join([*(f"You must never {act}." for act in banned), *(f"You may {act}." for act in allowed)])
    keys = [node["fields"]["answer"]["expect"] for node, _ in selection.propose([add_document(text).pk], "en", 4)]
    assert sorted(keys) == ["no", "no", "yes", "yes"]


def test_a_drafted_assessment_publishes_without_a_warning(add_document):
    add_document((DEMO / "handbook.md").read_text())
    out = StringIO()
    call_command("draft", "policy", "--count", "10", stdout=out)
    version = versions.publish_text(out.getvalue(), grounding.ground)
    assert (len({node.source for node in version.graph.nodes}), version.warnings) == (10, [])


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
    keyed = keys.with_a_key({"id": "q", "type": "strict", "ask": question}, [], Examiner([add_document().pk], "en"))
    assert (keyed and keyed["fields"]["answer"]) == field


def test_a_label_and_its_value_make_a_statement_but_column_names_do_not():
    [statement] = statements_of([("Gifts", "Rule | Time\nDeclare within | 5 days")])
    assert (statement.text, statement.source) == ("Declare within: 5 days", "Declare within | 5 days")
