"""Against a staged platform that behaves as Canvas's source does."""

from datetime import timedelta
from urllib.parse import parse_qs

import jwt
import lxml.html
import pytest

from assessments.models import Attempt, Turn
from coaching.integrations.lms.models import Link, Platform, Seat
from tests.coaching.lms.staged import invitation_form, invitation_in, migrate_data, rule
from tests.coaching.programmes.campaign import complete
from tests.course import VAGUE, form_in, sit

PICKING = "https://purl.imsglobal.org/spec/lti-dl/claim/"


def time_of_the_last_answer():
    return pytest.approx(Turn.objects.latest("created_at").created_at, abs=timedelta(milliseconds=1))


def picker(canvas, roles):
    settings = {"deep_link_return_url": f"{canvas.url}/back", "accept_types": ["ltiResourceLink"]}
    more = {f"{PICKING}deep_linking_settings": settings}
    return canvas.launch(message_type="LtiDeepLinkingRequest", roles=roles, more=more)


@pytest.mark.parametrize("allowed", [1, None])
def test_a_ruling_grades_the_submission_that_was_made_when_the_learner_answered(canvas, reviewer, allowed):
    canvas.allowed_attempts = allowed
    sit(canvas.learner(), *VAGUE, "12")
    answered_at = time_of_the_last_answer()
    assert canvas.graded() is None
    assert [canvas.graded() for _ in rule(reviewer, "correct")] == [100]
    assert canvas.submissions == [answered_at]


def test_a_programme_is_submitted_when_its_last_step_was_answered(canvas, campaign, reviewer):
    complete(canvas.learner(custom={"programme": "desk"}), *VAGUE, "12")
    answered_at = time_of_the_last_answer()
    assert canvas.graded() is None
    assert [canvas.graded() for _ in rule(reviewer, "correct")] == [100]
    assert canvas.submissions == [answered_at]


@pytest.mark.parametrize(("allowed", "submissions"), [(1, 1), (None, 2)])
def test_a_pass_at_the_second_attempt_arrives_however_few_submissions_are_allowed(canvas, allowed, submissions):
    canvas.allowed_attempts, ada = allowed, canvas.learner()
    sit(ada, "30 days", "3")
    assert canvas.graded() == 0
    sit(ada, "21 days", "12")
    assert (canvas.graded(), len(canvas.submissions)) == (100, submissions)


def test_rulings_that_move_the_mark_between_attempts_use_no_submission(canvas, reviewer):
    ada = canvas.learner()
    for answers in (["21 days", "3"], [*VAGUE, "12"]):
        sit(ada, *answers)
        canvas.graded()
    assert ([canvas.graded() for _ in rule(reviewer, "incorrect", "correct")], len(canvas.submissions)) == ([0, 100], 2)


def test_a_mark_is_taken_back_after_the_only_submission(canvas):
    canvas.allowed_attempts = 1
    sit(canvas.learner(), "21 days", "12")
    assert canvas.graded() == 100
    Attempt.objects.all().delete()
    assert canvas.graded() is None


def test_a_fail_with_some_points_is_not_complete(canvas):
    canvas.is_pass_fail, ada = True, canvas.learner()
    sit(ada, "21 days", "3")
    assert canvas.graded() == "incomplete"
    assert "Not passed, with 1 of 2 points" in canvas.comment
    sit(ada, "21 days", "12")
    assert canvas.graded() == "complete"


def test_a_pass_with_no_points_is_complete(canvas, publish):
    publish(pass_mark=0)
    canvas.is_pass_fail = True
    sit(canvas.learner(), "30 days", "3")
    assert canvas.graded() == "complete"


def test_an_activity_that_an_earlier_release_stored_is_known_by_its_gradebook(canvas):
    sit(canvas.learner(), "21 days", "3")
    canvas.is_pass_fail, canvas.SCORES = True, "/api/lti/courses/5/line_items/2/scores"
    Link.objects.update(zeroes_fails=False, line_item=canvas.url + canvas.SCORES.removesuffix("/scores"))
    migrate_data()
    assert canvas.graded() == "incomplete"


def test_a_teacher_who_grades_by_points_can_have_those_of_a_fail(canvas, client):
    sit(canvas.learner(), "21 days", "3")
    assert canvas.graded() == 0
    page = picker(canvas, canvas.roles(["Instructor"], ["Instructor"]))
    (tick,) = lxml.html.fromstring(page.text).xpath("//input[@type='checkbox']")
    picked = client.post("/lms/lti/picked/", form_in(page) | {"choice": "assessment:library", tick.name: "on"})
    (item,) = jwt.decode(form_in(picked)["JWT"][0], options={"verify_signature": False})[f"{PICKING}content_items"]
    canvas.launch(roles=["Instructor"], custom=item["custom"])
    assert canvas.graded() == 50


@pytest.mark.parametrize("anywhere", [["Instructor"], ["Administrator"], ["Student"], ["Instructor", "Student"]])
def test_someone_from_outside_the_course_sees_no_marks_and_gets_no_seat(canvas, anywhere):
    sit(canvas.learner(roles=canvas.roles(["Learner"], ["Instructor", "Student"])), "21 days", "12")
    visit = canvas.launch(sub="outsider", roles=canvas.roles([], anywhere))
    assert visit.status_code == 403 and "Zebedee" not in visit.text
    assert Seat.objects.count() == 1
    assert "Zebedee" in canvas.launch(sub="teacher", roles=canvas.roles(["Instructor"], anywhere)).text


def test_an_administrator_may_choose_content_and_a_teacher_from_outside_may_not(canvas):
    assert picker(canvas, canvas.roles([], ["Administrator"])).status_code == 200
    assert picker(canvas, canvas.roles([], ["Instructor"])).status_code == 403


def test_registration_may_be_framed_by_the_school_and_leads_to_grades(canvas, admin_client, client):
    school = canvas.offer_registration()
    Platform.objects.update(issuer="", client_id="", origins=[])

    def framers(response):
        return response["Content-Security-Policy"].partition("frame-ancestors ")[2].partition(";")[0].split()

    link = invitation_in(admin_client.post(*invitation_form(admin_client, canvas.platform))).removeprefix(
        "https://coach.example"
    )
    registered, again = (client.get(link, {"openid_configuration": f"{canvas.url}/config"}) for _ in range(2))
    assert registered.status_code == 200 and sorted(framers(registered)) == [canvas.url, school]
    assert "has been used" in again.text and framers(again) == ["*"]
    launched = canvas.launch()
    assert school in framers(client.get(launched.url.partition("#")[0]))

    sit(canvas.learner(), "21 days", "12")
    assert canvas.graded() == 100
    (assertion,) = parse_qs(dict(canvas.posted)["/token"])["client_assertion"]
    assert jwt.decode(assertion, options={"verify_signature": False})["aud"] == f"{canvas.url}/token"
