import pytest
from django.contrib.auth.models import User

from assessments.attempts import access
from tests.course import VAGUE, sit


@pytest.fixture
def leaver(publish, client_for):
    publish()
    client = client_for("ada", "learner")
    sit(client, *VAGUE, "12")
    access.cohort_named("Desk").members.add(client.user)
    User.objects.filter(username="ada").update(first_name="Ada L", is_active=False)
    return client.user


def test_the_pages_for_learners_and_groups_mark_someone_who_is_inactive(leaver, trainer):
    pages = [
        "/admin/plumbline_coaching/learner/",
        f"/admin/plumbline_coaching/learner/{leaver.pk}/change/",
        f"/admin/plumbline_assessments/cohort/{leaver.cohorts.get().pk}/change/",
    ]
    assert [page for page in pages if "Ada L (inactive)" not in trainer.get(page).text] == []
    User.objects.update(is_active=True)
    assert [page for page in pages if "inactive" in trainer.get(page).text] == []
