"""What takes something from people says so first, and a learner hears how their appeal ended."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.looking import look
from tests.browser.operating import follow, press, tab
from tests.course import BOOKS, LOAN, POLICY, strict

WRONG = BOOKS | {"fields": {"value": {"type": "integer", "expect": 40}}, "source": "costs 40 cents"}


class Course:
    """A document, an assessment and a programme of one name, made over the API."""

    def __init__(self, service, slug):
        self.service, self.slug, self.trainer = service, slug, service.trainer
        self.upload(POLICY)
        self.trainer.patch(f"documents/{slug}/", json={"title": slug})

    def upload(self, text):
        self.service.upload(self.slug, text)

    def publish(self, nodes, **keys):
        named = {"slug": self.slug, "title": self.slug, "documents": [self.slug], "pass_mark": 1}
        self.service.publish(nodes, **named | keys)

    def certify(self, name, *texts):
        """Returns the learner's client, and the route of their attempt."""
        learner, programme = self.service.learner(name), f"programmes/{self.slug}/"
        self.trainer.put(programme, json={"title": "Front desk", "steps": [{"kind": "pass", "slug": self.slug}]})
        self.trainer.post(f"{programme}assignments/", json={"learners": [name], "due_days": 30})
        route = f"attempts/{learner.post('attempts/', json={'assessment': self.slug}).json()['id']}/"
        for turn, text in enumerate(texts):
            learner.post(f"{route}turns/", json={"turn": turn, "text": text})
        return learner, route


@pytest.fixture
def course(service):
    return lambda slug: Course(service, slug)


def open_document(page, slug):
    follow(page, "Documents")
    page.get_by_role("link", name=slug, exact=True).first.click()


def test_a_trainer_undoes_a_dismissal_and_withdraws_the_wrong_file(course, signed_in):
    made, page = course("wrong-file"), signed_in("trainer")
    made.publish([LOAN])
    made.upload(POLICY.replace("21 days", "14 days"))
    open_document(page, "wrong-file")
    page.get_by_role("main").get_by_role("link", name="Answers to recheck").click()
    page.get_by_role("link", name=LOAN["ask"]).click()
    press(page, "It is still right")
    expect(page.get_by_text("said that it is still right")).to_be_visible()
    look(page, "dismissed-key")
    press(page, "Undo")
    expect(page.get_by_text("a reviewer marks every answer")).to_be_visible()
    open_document(page, "wrong-file")
    page.get_by_role("link", name="Withdraw edition 2").click()
    expect(page.get_by_text(LOAN["ask"])).to_be_visible()
    look(page, "withdraw")
    page.get_by_role("button", name="Withdraw edition 2").click()
    expect(page.get_by_text("Withdrawn", exact=True)).to_be_visible()
    expect(page.get_by_text("kept for 21 days").first).to_be_visible()
    look(page, "withdrawn")


def test_deleting_a_document_names_its_drafts(course, signed_in):
    course("spare-rules")
    open_document(page := signed_in("trainer"), "spare-rules")
    page.get_by_role("link", name="Draft questions").click()
    page.get_by_label("Title").first.fill("Next year's quiz")
    page.get_by_role("button", name="Start empty").click()
    expect(page.get_by_role("heading", name="Next year's quiz")).to_be_visible()
    open_document(page, "spare-rules")
    page.get_by_role("link", name="Delete").click()
    expect(page.get_by_role("listitem").filter(has_text="Next year's quiz")).to_be_visible()
    look(page, "delete-document")
    page.get_by_role("button", name="Delete it").click()
    expect(page.get_by_text("was deleted")).to_be_visible()


def test_a_regrade_names_whom_it_revokes_and_leads_to_an_update(course, signed_in):
    made, page = course("moving-rules"), signed_in("trainer")
    made.publish([LOAN, WRONG | {"ask": "How many books may one hold?"}])
    made.certify("mistaken", "21 days", "40")
    made.upload(POLICY.replace("21 days. A member", "14 days.\n\n## Limits\n\nA member"))
    shorter = strict("loan", LOAN["ask"], {"type": "number", "unit": "day", "expect": 14})
    made.publish([shorter, BOOKS | {"ask": "How many books may one hold?"}])
    follow(page, "Assessments")
    follow(page, "moving-rules")
    tab(page, "Regrade")
    page.get_by_role("button", name="Preview").click()
    expect(page.get_by_text(f"1 answer to “{LOAN['ask']}” was right by the edition")).to_be_visible()
    falls = page.locator("section", has=page.get_by_role("heading", name="From pass to fail", exact=True))
    expect(falls).to_contain_text(re.compile(r"mistaken\s+Loses the certificate for .?Front desk"))
    expect(page.get_by_role("button", name="Apply, and revoke 1 certificate")).to_be_visible()
    look(page, "regrade-revoking")
    page.get_by_role("link", name="send an update").click()
    expect(page.get_by_text("mistaken")).to_be_visible()


def test_a_reviewer_is_asked_before_a_precedent_revokes_certificates(course, signed_in):
    made, page = course("same-words"), signed_in("reviewer")
    made.publish([LOAN])
    learner, route = made.certify("appellant", "21 days")
    made.certify("bystander", "21 days")
    case = learner.post(f"{route}appeals/", json={"node": "loan", "comment": "Please look."}).json()
    page.goto(f"/admin/plumbline_reviews/case/{case['id']}/")
    page.get_by_label("Incorrect").check()
    page.get_by_role("button", name="Rule and go on").click()
    losers = page.get_by_role("main").get_by_role("listitem")
    expect(losers).to_have_text(["appellant: Front desk", "bystander: Front desk"])
    look(page, "ruling-revoking")
    page.get_by_role("button", name="Go ahead, and revoke them").click()
    expect(page.get_by_text("was ruled incorrect")).to_be_visible()


def test_a_learner_who_sees_only_the_score_is_told_how_their_appeal_ended(course, signed_in, service):
    course("only-the-score").publish([LOAN], feedback="score_only")
    page, reviewer = signed_in("learner"), service.reviewer
    page.get_by_role("button", name="Start: only-the-score").click()
    page.get_by_label("Your answer").fill("3 days")
    page.keyboard.press("Enter")
    page.get_by_text("Ask a reviewer to look at this answer").click()
    page.get_by_label("Why should a reviewer look again?").fill("I meant weeks.")
    page.get_by_role("button", name="Send the appeal").click()
    expect(page.get_by_text("You have appealed")).to_be_visible()
    [case] = reviewer.get("reviews/?assessment=only-the-score").json()["results"]
    reviewer.post(f"reviews/{case['id']}/resolve/", json={"verdict": "correct", "comment": "A slip of the pen."})
    expect(page.get_by_role("article")).to_contain_text("Your appeal was upheld, and the mark has gone up.")
    expect(page.get_by_role("article")).to_contain_text("A slip of the pen.")
    look(page, "appeal-upheld")
