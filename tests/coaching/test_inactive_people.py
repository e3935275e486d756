import pytest
from django.contrib.auth.models import User

from assessments.attempts import access
from coaching.accounts import staffing
from coaching.accounts.sso.models import SignOn
from coaching.core.models import Team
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


def test_the_pages_for_attempts_cases_and_operators_mark_them_too(leaver, admin_client):
    staffing.limit(leaver, team := Team.objects.create(name="North"))
    SignOn.objects.create(user=leaver, issuer="https://idp.test", subject="1")
    attempt = leaver.attempts.get()
    pages = [
        *(f"plumbline_assessments/attempt/{rest}" for rest in ("", f"{attempt.pk}/change/")),
        *(f"plumbline_reviews/case/{rest}" for rest in ("", f"{attempt.cases.get().pk}/change/")),
        *(f"auth/user/{rest}" for rest in ("", f"{leaver.pk}/change/")),
        *(f"plumbline_coaching/{model}/" for model in ("token", "signon")),
        f"plumbline_core/team/{team.pk}/change/",
    ]
    assert [page for page in pages if "Ada L (inactive)" not in admin_client.get(f"/admin/{page}").text] == []
