"""Who is in an LMS's group."""

from django.contrib.auth.models import User

from coaching.accounts.scim.models import DirectoryGroup, DirectoryUser
from coaching.integrations.lms.models import Course
from tests.coaching.lms.staged import migrate_data
from tests.coaching.pages import agree, group_page, submit

GROUPS = "/admin/plumbline_assessments/cohort/"


def test_the_roster_leaves_whom_a_trainer_added(moodle, trainer):
    moodle.enrolled = {"Bo": "student"}
    moodle.open_as("Bo", "other")
    moodle.enrolled = {"Ada": "student", "Cy": "student"}
    moodle.open_as("Ada")
    added = {"add": User.objects.get(first_name="Bo").username}
    trainer.post(f"{GROUPS}{Course.objects.get(context='c').cohort_id}/change/", added, "multipart")
    assert moodle.group() == ["Ada", "Bo", "Cy"]
    moodle.enrolled = {}
    assert moodle.group() == ["Bo"]


def test_someone_who_left_the_course_and_was_put_back_by_hand_stays(moodle):
    moodle.enrolled = {"Ada": "student"}
    moodle.open_as("Ada")
    moodle.enrolled = {}
    assert moodle.group() == []
    Course.objects.get().cohort.members.add(User.objects.get(first_name="Ada"))
    assert moodle.group() == ["Ada"]


def test_the_roster_leaves_whom_the_directory_lists_too(moodle):
    moodle.enrolled = {"Ada": "student"}
    moodle.open_as("Ada")
    listed = DirectoryGroup.objects.create(cohort=Course.objects.get().cohort)
    listed.members.add(DirectoryUser.objects.create(user=User.objects.get(first_name="Ada")))
    moodle.enrolled = {}
    assert moodle.group() == ["Ada"]


def test_the_roster_takes_out_whom_it_gave_under_an_earlier_release(moodle):
    moodle.enrolled = {"Ada": "student", "Bo": "student"}
    moodle.open_as("Ada")
    moodle.group()
    Course.objects.get().learners.clear()
    migrate_data()
    del moodle.enrolled["Bo"]
    assert moodle.group() == ["Ada"]


def test_a_trainer_takes_out_whom_they_added_and_not_whom_the_roster_lists(moodle, trainer):
    moodle.enrolled = {"Bo": "student"}
    moodle.open_as("Bo", "other")
    moodle.enrolled = {"Ada": "student"}
    moodle.open_as("Ada")
    cohort, (bo, ada) = Course.objects.get(context="c").cohort, User.objects.filter(guest__isnull=False).order_by("pk")
    cohort.members.add(bo)
    assert "Take them out there" in submit(trainer, group_page(cohort), remove=ada.username).text
    agree(trainer, submit(trainer, group_page(cohort), remove=bo.username))
    assert list(cohort.members.all()) == [ada]
