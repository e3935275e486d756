"""The first page that staff see."""

import lxml.html
import yaml
from django.utils import timezone

from assessments.models import Attempt, UnsafeAnswer
from assessments.publishing import grounding, versions
from assessments.studio.models import Draft
from coaching.accounts.password_mail import INVITATION
from coaching.core.models import Delivery, Post, Team
from tests.coaching.pages import words_of
from tests.coaching.programmes.campaign import complete
from tests.course import VAGUE, assessment, sit


def needs_of(client):
    page = lxml.html.fromstring(client.get("/admin/").text)
    return {link.findtext(".//strong"): link.get("href") for link in page.xpath("//*[@aria-labelledby='today']//a")}


def next_step(client):
    page = lxml.html.fromstring(client.get("/admin/").text)
    if not (links := page.xpath("//*[@aria-current='step']//a")):
        return None
    assert client.get(links[0].get("href")).status_code == 200
    return links[0].text


def test_an_empty_service_leads_from_a_document_to_learners(trainer, add_document, client_for):
    assert next_step(trainer) == "Upload documents"
    add_document(b"%PDF-1.7", "broken", "broken.pdf")
    assert next_step(trainer) == "Upload documents"
    add_document()
    assert next_step(trainer) == "Draft questions"
    draft = Draft.objects.create(title="Library", source=yaml.safe_dump(assessment()))
    assert next_step(trainer) == "Try out"
    trainer.post(f"/admin/plumbline_assessments/draft/{draft.pk}/try/", {"start": "", "only": ""}, format="multipart")
    assert next_step(trainer) == "Publish"
    versions.publish(assessment(), grounding.ground)
    assert next_step(trainer) == "Invite people"
    client_for("learner")
    assert next_step(trainer) is None
    assert "Nothing is waiting for you." in words_of(trainer.get("/admin/"))


def test_a_step_that_was_skipped_is_neither_ticked_nor_asked_for(trainer, publish):
    publish()
    assert next_step(trainer) == "Invite people"
    assert "3 of 5 done" in words_of(trainer.get("/admin/"))


def test_each_need_leads_to_those_whom_it_is_about(campaign, clock, trainer, reviewer, shorten_loans, client_for):
    ann, bob, cem, dee = (campaign.person(name) for name in ("ann", "bob", "cem", "dee"))
    sit(cem, *VAGUE, "12")
    campaign.assign()
    for _ in range(2):
        complete(ann, "3 days", "3")
    complete(dee)
    UnsafeAnswer.objects.create(attempt=Attempt.objects.get(learner=dee.user), node="loan", words="I keep them")
    clock("2027-02-02 12:00")
    Delivery.objects.all().delete()
    Delivery.objects.create(kind=INVITATION, user=bob.user, status="failed", finished_at=timezone.now())
    shorten_loans(14, corrected=False)

    about = {
        "1 unsafe answer needs following up": "I keep them",
        "1 right answer may be out of date": "How long",
        "1 result is waiting for a reviewer": "cem",
        "3 people are overdue": "bob",
        "1 person is out of tries": "ann",
        "1 person did not get their e-mail": "bob",
    }
    needs = needs_of(trainer)
    assert list(needs) == list(about)
    for words, link in needs.items():
        assert about[words] in words_of(trainer.get(link)), words
    assert "dee" not in words_of(trainer.get(needs["3 people are overdue"])).split()

    assert list(needs_of(reviewer)) == ["1 answer is waiting for your review"]
    assert list(needs_of(client_for("auditor"))) == ["3 people are overdue", "1 person is out of tries"]
    Post.objects.create(user=trainer.user, team=Team.objects.create(name="Elsewhere"))
    assert needs_of(trainer) == {}
    assert next_step(trainer) == "Upload documents"


def test_people_are_counted_and_not_their_attempts(campaign, trainer):
    ann, bob = campaign.person("ann"), campaign.person("bob")
    campaign.assign()
    complete(ann, "3 days", "3")
    complete(ann)
    complete(bob, "3 days", "3")
    words = words_of(trainer.get("/admin/"))
    assert "Library 1 of 2 passed" in words
    assert "Desk 1 of 2 compliant" in words
