"""Packages in a player that behaves as Moodle's source does, and the same faults in cmi5."""

import uuid

import pytest
from playwright.sync_api import expect

from tests.browser.in_an_lms import make_package, publish, say
from tests.browser.looking import look
from tests.browser.operating import follow, press
from tests.counterparts.player import MoodlePlayer
from tests.course import BOOKS, LOAN
from tests.end_to_end.service import eventually

TITLE, RIGHT, HALF_RIGHT = "Two tries", ("21 days", "12"), ("21 days", "30")
UNRECORDED = "Not recorded in the LMS. In Plumbline: Passed"


@pytest.fixture
def two_tries(service):
    publish(service, "two-tries", [LOAN | {"points": 1.5}, BOOKS], title=TITLE, max_attempts=2)


class Course:
    """One package in the LMS, and one learner's browser."""

    def __init__(self, lms, admin, page):
        self.lms, self.admin, self.page, self.lesson = lms, admin, page, page.frame_locator("iframe")
        self.frame = self.lesson.frame_locator("iframe")
        self.status, self.alert = self.lesson.get_by_role("status"), self.lesson.get_by_role("alert")

    def add(self, kind):
        """Gives the next learner a package of this kind."""
        label = {"scorm12": "SCORM 1.2", "scorm2004": "SCORM 2004", "cmi5": "cmi5"}[kind]
        with self.admin.expect_download() as download:
            follow(self.admin, label)
        self.name, self.lms.stored, self.lms.statements = f"Learner {uuid.uuid4().hex[:6]}", {}, []
        self.url = self.lms.upload(download.value.path(), kind, self.name, self.name)

    def open(self):
        self.page.goto(self.url)
        expect(self.status).not_to_have_text("Opening…")

    def sit(self, verb, answers, outcome):
        press(self.frame, f"{verb}: {TITLE}")
        say(self.frame, *answers)
        expect(self.status).to_contain_text(outcome)

    def leave(self):
        press(self.lesson, "Save and exit")
        expect(self.status).to_contain_text("You can close this window")

    def close_lesson(self):
        """As the LMS's own page does on leaving it, while its API still works."""
        self.lms.finishes = 0
        self.page.evaluate("document.querySelector('iframe').src = 'about:blank'")
        eventually(lambda: self.lms.finishes)

    def row(self):
        self.admin.reload()
        return self.admin.get_by_role("row", name=self.name)


@pytest.fixture
def course(two_tries, signed_in, open_page, tmp_path):
    with MoodlePlayer(tmp_path) as lms:
        yield Course(lms, make_package(signed_in("trainer"), TITLE, lms), open_page())


def test_a_package_that_fails_to_open_is_not_completed(course):
    course.page.route("**/launch/", lambda route: route.abort())
    for kind, asked_for, status in [
        ("scorm12", {}, "incomplete"),
        ("scorm12", {"mode": "browse"}, "browsed"),
        ("scorm2004", {}, "incomplete"),
    ]:
        course.add(kind)
        course.lms.asked_for = asked_for
        course.open()
        expect(course.status).to_contain_text("Plumbline can't be reached")
        course.close_lesson()
        assert course.lms.status == status


def test_a_pass_after_a_failure_arrives_and_stays(course):
    for kind, unfinished, passed in [
        ("scorm12", "incomplete", "passed 100"),
        ("scorm2004", "incomplete", "completed passed 100"),
    ]:
        course.add(kind)
        course.open()
        course.sit("Start", HALF_RIGHT, "Not passed")
        course.leave()
        assert course.lms.status == unfinished
        # The last attempt is not used up while it is under way.
        course.open()
        press(course.frame, f"Try again: {TITLE}")
        say(course.frame, RIGHT[0])
        course.leave()
        assert course.lms.status == unfinished
        course.open()
        follow(course.frame, f"Continue: {TITLE}")
        say(course.frame, RIGHT[1])
        expect(course.status).to_contain_text("Passed")
        course.leave()
        assert course.lms.status == passed
        course.open()
        expect(course.status).to_have_text("Passed, with 2.5 of 2.5 points")
        expect(course.alert).to_be_hidden()
        course.close_lesson()
        assert course.lms.status == passed


def test_a_visit_that_the_lms_will_not_record_says_so(course):
    course.add("scorm12")
    for asked_for, cause in [({"mode": "browse"}, "preview"), ({"credit": "no-credit"}, "no credit")]:
        course.lms.asked_for = asked_for
        course.open()
        expect(course.alert).to_contain_text(cause)
    # As an earlier package left it.
    course.lms.asked_for, course.lms.stored = {}, {"cmi.core.lesson_status": "failed"}
    course.open()
    expect(course.alert).to_contain_text("for review")
    course.sit("Start", RIGHT, UNRECORDED)
    look(course.page, "scorm-review")
    assert course.lms.status == "failed"
    expect(course.row()).to_contain_text("for review")
    look(course.admin, "lms-package-unrecorded")

    course.lms.stored = {}
    course.open()
    expect(course.status).to_have_text("Passed, with 2.5 of 2.5 points")
    assert course.lms.status == "passed 100"
    expect(course.row().locator(".pl-sent")).to_be_visible()


def test_a_commit_that_failed_is_not_called_recorded(course):
    course.add("scorm12")
    course.open()
    course.lms.out_of_order = {"track"}
    course.sit("Start", RIGHT, UNRECORDED)
    course.lms.out_of_order = set()
    # Its next commit succeeds, and sends nothing.
    course.leave()
    assert course.lms.status == "incomplete"
    expect(course.status).to_contain_text(UNRECORDED)
    expect(course.alert).to_contain_text("open it again")
    expect(course.row().locator(".pl-sent")).to_have_count(0)
    course.open()
    expect(course.alert).to_be_hidden()
    assert course.lms.status == "passed 100"


def test_cmi5_fails_only_the_last_attempt_and_in_whole_numbers(course):
    course.add("cmi5")
    for verb in ("Start", "Try again"):
        course.open()
        course.sit(verb, HALF_RIGHT, "Not passed")
        course.leave()
        eventually(lambda: course.lms.verbs.endswith("terminated"))
    scores = [each["result"]["score"] for each in course.lms.statements if "score" in each.get("result", {})]
    assert scores[-1] == {"scaled": 0.6, "raw": 60, "min": 0, "max": 100}
    assert course.lms.verbs == "initialized terminated initialized completed failed terminated"


def test_cmi5_says_when_a_pass_is_not_recorded_and_sends_it_once(course):
    course.add("cmi5")
    launch = course.lms.states["LMS.LaunchData"]
    launch["launchMode"] = "Review"
    course.open()
    expect(course.alert).to_contain_text("for review")
    launch["launchMode"] = "Normal"
    course.open()
    course.lms.out_of_order = {"statements"}
    course.sit("Start", RIGHT, UNRECORDED)
    for out_of_order in ({"state"}, set()):
        course.lms.out_of_order = out_of_order
        with course.page.expect_response(lambda response: response.request.method == "PUT"):
            course.page.frames[2].evaluate("parent.postMessage('plumbline:changed', '*')")
    expect(course.status).to_have_text("Passed, with 2.5 of 2.5 points")
    expect(course.alert).to_be_hidden()
    course.open()
    assert [each for each in course.lms.verbs.split() if each in ("completed", "passed")] == ["completed", "passed"]
