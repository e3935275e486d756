"""Against a staged platform that behaves as Moodle's source does."""

import re
from urllib.parse import parse_qs

import jwt

from tests.course import sit


def test_a_non_editing_teacher_who_has_opened_it_is_not_enrolled(moodle):
    moodle.enrolled = {"Ada": "student", "Nora": "non-editing teacher", "Tom": "teacher"}
    assert moodle.open_as("Nora").status_code == 200
    assert moodle.group() == ["Ada"]


def test_a_non_editing_teacher_leaves_the_programme_on_opening_it(moodle, campaign):
    moodle.enrolled = {"Ada": "student", "Nora": "non-editing teacher"}
    moodle.open_as("Ada", custom={"programme": "desk"})
    moodle.group()
    moodle.open_as("Nora", custom={"programme": "desk"})
    assert [row["name"] for row in campaign.rows().values() if row["status"] != "left"] == ["Ada"]
    assert moodle.group() == ["Ada"]


def test_teaching_one_course_does_not_stop_anyone_learning_in_another(moodle):
    moodle.enrolled = {"Nora": "non-editing teacher"}
    moodle.open_as("Nora")
    moodle.enrolled = {"Ada": "student", "Nora": "student"}
    moodle.open_as("Ada", "other")
    assert moodle.group("other") == ["Ada", "Nora"]


def test_a_teacher_who_becomes_a_student_is_enrolled(moodle):
    moodle.enrolled = {"Nora": "non-editing teacher", "Tom": "teacher"}
    for name in moodle.enrolled:
        moodle.open_as(name)
    assert moodle.group() == []
    moodle.enrolled = {"Nora": "student", "Tom": "student"}
    moodle.open_as("Nora")
    assert moodle.group() == ["Nora", "Tom"]


def test_the_key_that_the_page_gives_as_pem_checks_our_signature(moodle, admin_client):
    page = admin_client.get(f"/admin/plumbline_coaching/platform/{moodle.platform.pk}/change/").text
    pem = re.search(r"-----BEGIN PUBLIC KEY-----\n.*?\n-----END PUBLIC KEY-----", page, re.DOTALL)
    assert pem and "PRIVATE" not in page
    sit(moodle.learner(), "21 days", "3")
    assert moodle.grades() == [("FullyGraded", 1)]
    (assertion,) = parse_qs(dict(moodle.posted)["/token"])["client_assertion"]
    assert jwt.decode(assertion, pem[0], ["RS256"], audience=f"{moodle.url}/token")["sub"] == "tool"
