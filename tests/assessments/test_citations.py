"""A citation names its headings, and its page only where the file has several."""

import pytest

from assessments import terminal
from assessments.publishing import grounding, versions
from coaching.core.text import lines
from documents.services.citations import Citation, Places, place_of
from tests.assessments.test_practice import practise
from tests.coaching.pages import words_of
from tests.course import BOOKS, LOAN, VAGUE, WAIVER, assessment, result, sit
from tests.documents.samples import deck, pdf


def place(text, page=1, slug="policy"):
    return place_of(Places().added_to(Citation(document=slug, edition=1, page=page, text=text)))


def test_a_file_of_one_page_is_cited_by_its_headings_alone(publish, learner):
    publish()
    told = result(learner, sit(learner, "21 days", "12"))
    cited = told["nodes"][0]["grounding"]["citation"]
    assert (cited["section"], cited["page"], cited["page_name"]) == ("Library rules > Loans", 1, None)
    assert "  Library rules, Loans: “A book may be kept for 21 days.”" in terminal.result_lines(told)


def test_pages_and_slides_are_named_where_there_are_several(add_document):
    add_document(pdf(["We open at nine."], ["We close at five."]), name="hours.pdf")
    add_document(deck(("Opening", "We open at nine."), ("Closing", "We close at five.")), "deck", "hours.pptx")
    assert place("We close at five.", 2) == "Hours, page 2"
    assert place("We close at five.", 2, "deck") == "Hours, Closing, slide 2"
    with lines.speaking("de"):
        assert place("We close at five.", 2) == "Hours, Seite 2"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("5 days", "Rules > Discs"),
        ("Atlas | 3 days", "Rules > Maps"),
        ("Ask at the desk.", "Rules"),
        ("Nothing like it.", ""),
    ],
)
def test_a_heading_is_given_only_if_it_is_surely_the_passages(add_document, text, expected):
    books, discs = "## Books\n\nKeep it 15 days. Ask at the desk.", "## Discs\n\nKeep it 5 days. Ask at the desk."
    add_document(f"# Rules\n\n{books}\n\n{discs}\n\n## Maps\n\n| Item | Loan |\n|---|---|\n| Atlas | 3 days |\n")
    assert Places().added_to(Citation(document="policy", edition=1, page=1, text=text))["section"] == expected


def test_nothing_more_is_stored_so_publishing_again_changes_nothing(publish, learner):
    first = publish()
    result(learner, sit(learner, "21 days", "12"))
    again = versions.publish(assessment(), grounding.ground)
    assert again.citations == first.citations
    assert set(again.citations["loan"][0]) == {"document", "edition", "page", "text"}


def test_a_reviewer_gets_the_heading_and_a_link_to_the_marked_passage(publish, learner, reviewer):
    publish()
    sit(learner, *VAGUE)
    [case] = reviewer.get("/api/v1/reviews/").json()["results"]
    assert reviewer.get(f"/api/v1/reviews/{case['id']}/").json()["passage"]["section"] == "Library rules > Loans"
    page = reviewer.get(f"/admin/plumbline_reviews/case/{case['id']}/change/")
    assert "Library rules, edition 1, Loans" in words_of(page)
    link = "/admin/plumbline_documents/document/read/policy/1/1/?text=A+book+may+be+kept+for+21+days."
    assert f'href="{link}"' in page.text
    opened = reviewer.get(link).text
    assert '<mark class="cited">A book may be kept for 21 days</mark>' in opened
    assert "Download the original" not in opened


def test_practice_drops_a_heading_that_tells_a_kept_key(add_document, learner, trainer):
    add_document(
        "# Ask the head librarian\n\nA book may be kept for 21 days.\n\n"
        "# Fines\n\nOnly the head librarian can waive a fine.\n\n"
        "# Limits\n\nA member can hold at most 12 books."
    )
    versions.publish(assessment([LOAN, WAIVER, BOOKS]), grounding.ground)
    trainer.put("/api/v1/assessments/library/practice/", {"open": True, "questions": ["loan"]})
    cited = result(learner, practise(learner, "21 days"))["nodes"][0]["grounding"]["citation"]
    assert (cited["text"], cited["section"]) == ("A book may be kept for 21 days.", "")
