"""What a learner may open from a citation."""

import lxml.html
import pytest

from assessments.publishing import grounding, versions
from documents.models import Edition
from tests.assessments.test_practice import practise
from tests.coaching.programmes.campaign import Campaign, read
from tests.course import BOOKS, LOAN, POLICY, WAIVER, assessment, refusal, result, sit
from tests.documents.samples import pdf

ROUTE = "/api/v1/me/citations/"
NOT_OPEN = (404, "unknown_citation")


@pytest.fixture
def reader_of_a_pdf(publish, add_document, trainer, integration):
    publish()
    add_document(pdf(*([f"This is rule {letter}."] for letter in "ABCDEFGHIJKLMNOPQRSTU")))
    campaign = Campaign(trainer, integration)
    ada = campaign.person("ada")
    campaign.assign(due_days=5)
    return ada


def citation(client, attempt):
    return result(client, attempt)["nodes"][0]["grounding"]["citation"] | {"attempt": attempt["id"]}


def marks_in(opened):
    return [mark.text for mark in lxml.html.fromstring(opened["html"]).iter("mark")]


def test_a_passage_opens_marked_in_its_section_and_no_more(publish, learner):
    publish()
    opened = learner.post(ROUTE, citation(learner, sit(learner, "21 days", "12"))).json()
    assert (marks_in(opened), opened["notes"], opened["programme"]) == (["A book may be kept for 21 days"], [], None)
    assert "12 books" in opened["html"]
    assert "40 cents" not in opened["html"]


def test_only_a_citation_of_ones_own_result_opens(publish, learner, client_for):
    publish()
    cited = citation(learner, sit(learner, "21 days", "12"))
    assert refusal(client_for("other", "learner").post(ROUTE, cited)) == (404, "unknown_attempt")
    assert refusal(learner.post(ROUTE, cited | {"text": "A late book costs 40 cents a day."})) == NOT_OPEN
    assert refusal(learner.post(ROUTE, cited | {"page": 2})) == NOT_OPEN
    assert refusal(learner.post(ROUTE, {key: cited[key] for key in cited if key != "attempt"})) == NOT_OPEN


@pytest.mark.parametrize("feedback", ["after_pass", "score_only", "never"])
def test_a_withheld_passage_does_not_open(publish, learner, feedback):
    stored = publish(feedback=feedback).citations["loan"][0] | {"attempt": sit(learner, "2 days", "3")["id"]}
    assert [refusal(learner.post(ROUTE, stored | {"text": text})) for text in (stored["text"], "")] == [NOT_OPEN] * 2


def test_a_page_with_a_key_that_they_were_not_shown_stays_shut(add_document, learner):
    add_document(pdf(["A book may be kept for 21 days.", "Only the head librarian can waive a fine."]))
    versions.publish(assessment([LOAN]), grounding.ground)
    cited = citation(learner, sit(learner, "21 days"))
    assert learner.post(ROUTE, cited).json()["marked"]
    versions.publish(assessment([WAIVER], slug="fines"), grounding.ground)
    opened = learner.post(ROUTE, cited).json()
    assert (opened["html"], opened["notes"]) == ("", ["The rest of this page is not open to you."])


def test_nothing_opens_during_an_attempt_on_the_same_document(publish, learner):
    publish([LOAN, BOOKS])
    publish([WAIVER], slug="fines")
    cited = citation(learner, sit(learner, "21 days", "12"))
    sit(learner, slug="fines")
    assert refusal(learner.post(ROUTE, cited)) == NOT_OPEN


def test_a_document_to_read_opens_at_the_section_of_a_withheld_passage_unmarked(publish, trainer, integration):
    publish(pass_mark=1, max_attempts=2)
    campaign = Campaign(trainer, integration)
    ada = campaign.person("ada")
    campaign.assign(due_days=5)
    read(ada)
    opened = ada.post(ROUTE, citation(ada, sit(ada, "2 days", "3"))).json()
    assert (marks_in(opened), opened["programme"]) == ([], "desk")
    assert "21 days" in opened["html"]


def test_the_reading_step_shows_pages_in_the_browser_and_through_the_api(reader_of_a_pdf, client):
    page = lxml.html.fromstring(reader_of_a_pdf.get("/learn/programmes/desk/read/policy/?page=2").text)
    assert page.xpath("//article//img/@alt") == ["page 21"]
    given = reader_of_a_pdf.get("/api/v1/me/programmes/desk/readings/policy/").json()
    pictures = lxml.html.fromstring(given["html"]).xpath("//img/@src")
    # As in an LMS's frame, with no cookie.
    assert (len(pictures), client.get(pictures[-1])["Content-Type"]) == (21, "image/webp")
    assert given["original"] is None


def test_a_replaced_edition_says_so_and_a_withdrawn_one_does_not_open(publish, add_document, learner):
    publish()
    cited = citation(learner, sit(learner, "21 days", "12"))
    add_document(POLICY + "We open at nine.")
    assert learner.post(ROUTE, cited).json()["notes"] == ["There is a newer edition than this."]
    Edition.objects.filter(number=1).update(status="withdrawn")
    assert refusal(learner.post(ROUTE, cited)) == NOT_OPEN


def test_practice_opens_its_passages_and_the_answers_to_questions(publish, learner, trainer):
    publish([LOAN, WAIVER])
    trainer.put("/api/v1/assessments/library/practice/", {"open": True, "questions": ["loan"]})
    assert learner.post(ROUTE, citation(learner, practise(learner, "21 days"))).json()["marked"]
    found = learner.post("/api/v1/practice/ask/", {"question": "What does a late book cost?"}).json()["passages"][0]
    assert "40 cents" in marks_in(learner.post(ROUTE, found).json())[0]
    assert refusal(learner.post(ROUTE, found | {"text": "book"})) == NOT_OPEN
