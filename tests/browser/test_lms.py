"""Learners in an LMS, which frames Plumbline from another site while the browser blocks third-party cookies."""

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser.in_an_lms import make_package, publish, say
from tests.browser.looking import look
from tests.browser.operating import follow, press
from tests.coaching.lms.products import Canvas
from tests.counterparts import providers
from tests.counterparts.player import Player
from tests.course import BOOKS, LOAN, VAGUE
from tests.end_to_end.service import eventually

TITLE = "Loans & <limits>"


@pytest.fixture
def published(service):
    # The tests give the same unclear words, and each needs a ruling of its own.
    publish(service, "campus-loans", [LOAN, BOOKS], title=TITLE, learn=False)


def rule(service, verdict):
    reviewer = service.reviewer
    (case,) = reviewer.get("reviews/", params={"assessment": "campus-loans", "status": "open"}).json()["results"]
    assert reviewer.post(f"reviews/{case['id']}/claim/").status_code == 200
    assert reviewer.post(f"reviews/{case['id']}/resolve/", json={"verdict": verdict}).status_code == 200


def test_from_open_edx_to_a_ruling_in_its_gradebook(service, published, operator, open_page, tmp_path):
    with providers.open_edx(tmp_path, service.url) as lms:
        follow(operator, "LMS set-up")
        operator.get_by_label("Name", exact=True).fill("Campus")
        press(operator, "Add a platform")
        urls = {
            "Issuer": "",
            "Addresses of": "",
            "Authentication": "/authorise",
            "Access": "/token",
            "Its pub": "/keys",
        }
        for label, path in urls.items():
            operator.get_by_label(label).fill(lms + path)
        operator.get_by_label("Client ID").fill("tool")
        press(operator, "Save")
        operator.get_by_text("The public key as PEM").click()
        look(operator, "platform")
        operator.get_by_role("link", name="LMS activities").first.click()
        operator.get_by_role("checkbox", name=TITLE).check()
        press(operator, "Save what is offered")

        page = open_page()
        frame = page.frame_locator("iframe")
        page.goto(f"{lms}/course?as=tom")
        frame.get_by_label(TITLE).check()
        look(page, "lti-pick")
        press(frame, "Add it to the course")
        expect(frame.get_by_text(f"Added {TITLE}")).to_be_visible()

        page.goto(f"{lms}/course?as=lea")
        press(frame, f"Start: {TITLE}")
        say(frame, *VAGUE)
        assert page.frames[1].evaluate("document.cookie = 'a=b; SameSite=None; Secure', document.cookie") == ""
        page.frames[1].evaluate("location.reload()")
        expect(frame.locator(".learner").last).to_contain_text(VAGUE[-1])
        say(frame, "twelve")

        def grades():
            scores = httpx.get(lms, trust_env=False).json()["scores"]
            return [(each["userId"], each["gradingProgress"], each.get("scoreGiven")) for each in scores]

        assert eventually(grades) == [("lea", "PendingManual", None)]
        look(page, "lti-attempt")
        rule(service, "correct")
        assert eventually(lambda: grades()[1:]) == [("lea", "FullyGraded", 2)]
        page.goto(f"{lms}/course?as=tom")
        expect(frame.get_by_text("Passed, with 2 of 2 points")).to_be_visible()
        look(page, "lti-class")
    operator.reload()
    look(operator, "lms-activities")
    operator.get_by_role("row", name="Library skills").get_by_role("link").click()
    expect(operator.get_by_role("row", name="Léa Learner")).to_contain_text("sent")
    look(operator, "lms-activity")
    follow(operator, "Library skills (Campus)")
    expect(operator.get_by_text("Abe Absent").first).to_be_attached()


def test_canvas_frames_its_registration_from_the_schools_own_site(operator, open_page):
    follow(operator, "LMS set-up")
    operator.get_by_label("Name", exact=True).fill("Canvas")
    press(operator, "Add a platform")
    press(operator, "Make a link")
    link = operator.locator("#invitation").inner_text()
    operator.reload()
    expect(operator.get_by_role("alert")).to_contain_text("A link has been made already")
    with Canvas() as canvas:
        school, page = canvas.offer_registration(), open_page()
        page.goto(f"{school}/keys")
        for outcome in ("Plumbline is registered", "This link has been used"):
            framing = "src => document.body.replaceChildren(Object.assign(document.createElement('iframe'), { src }))"
            page.evaluate(framing, f"{link}?openid_configuration={canvas.url}/config")
            expect(page.frame_locator("iframe").get_by_text(outcome)).to_be_visible()
        canvas.shutdown()


@pytest.fixture
def package(published, signed_in, tmp_path):
    """Gives the trainer's page, and the LMS's page for one kind of package."""
    with Player(tmp_path) as lms:
        admin = make_package(signed_in("trainer"), TITLE, lms)

        def upload(label, kind):
            with admin.expect_download() as download:
                follow(admin, label)
            return lms.upload(download.value.path(), kind, f"id-{kind}", "Weiß, Zoë")

        yield admin, lms, upload


def test_packages_resume_report_a_late_ruling_and_are_revoked(service, package, open_page):
    (admin, lms, upload), page = package, open_page()
    lesson = page.frame_locator("iframe")
    frame, status = lesson.frame_locator("iframe"), lesson.get_by_role("status")

    def recorded(api, *keys):
        return [page.evaluate(f"{api}.cmi.{key}") for key in keys]

    page.goto(upload("SCORM 1.2", "scorm12"))
    press(frame, f"Start: {TITLE}")
    say(frame, *VAGUE)
    page.reload()
    follow(frame, f"Continue: {TITLE}")
    say(frame, "12")
    expect(status).to_contain_text("Waiting for a reviewer")
    assert recorded("API", "core.lesson_status", "core.score.raw") == ["incomplete", ""]
    look(page, "scorm")
    rule(service, "correct")
    page.reload()
    expect(status).to_contain_text("Passed")
    assert recorded("API", "core.lesson_status", "core.score.raw") == ["passed", "100"]

    page.goto(upload("SCORM 2004", "scorm2004"))
    press(frame, f"Start: {TITLE}")
    say(frame, "21 days", "30")
    expect(status).to_contain_text("Not passed")
    assert recorded("API_1484_11", "completion_status", "success_status") == ["incomplete", "unknown"]
    page.reload()
    press(frame, f"Try again: {TITLE}")
    say(frame, "21 days", "12")
    expect(status).to_contain_text("Passed")
    assert recorded("API_1484_11", "completion_status", "success_status", "score.scaled") == [
        "completed",
        "passed",
        "1",
    ]
    press(lesson, "Save and exit")
    page.wait_for_function("API_1484_11.isTerminated()")

    cmi5 = upload("cmi5", "cmi5")
    for is_first in (True, False):
        page.goto(cmi5)
        if is_first:
            press(frame, f"Start: {TITLE}")
            say(frame, "three weeks", "12")
        expect(status).to_contain_text("Passed")
        press(lesson, "Save and exit")
        eventually(lambda: lms.statements[-1]["verb"]["id"].endswith("terminated"))
    assert lms.verbs == "initialized completed passed terminated initialized terminated"
    assert lms.statements[2]["result"]["score"] == {"scaled": 1, "raw": 2, "min": 0, "max": 2}

    admin.reload()
    expect(admin.locator(".pl-sent")).to_have_count(3)
    look(admin, "lms-package")
    press(admin, "Revoke")
    expect(admin.get_by_text("3 people will lose access")).to_be_visible()
    look(admin, "lms-revoking")
    press(admin, "Revoke")
    expect(admin.get_by_text("This is revoked")).to_be_visible()
    page.reload()
    expect(status).to_contain_text("has been withdrawn")
