from django.contrib.auth.models import User

from reviews.models import Case
from tests.course import VAGUE, sit


def test_attempts_and_cases_mark_a_learner_who_is_inactive(publish, learner, client_for):
    publish()
    attempt, staff = sit(learner, *VAGUE, "12")["id"], client_for("staff", "trainer", "reviewer")
    User.objects.filter(pk=learner.user.pk).update(first_name="Ada L", is_active=False)
    case = Case.objects.first().pk
    pages = [
        *(f"assessments/attempt/{each}" for each in ("", f"{attempt}/change/", f"{attempt}/replay/")),
        *(f"reviews/case/{each}" for each in ("", f"{case}/change/", f"paper/{attempt}/")),
    ]
    assert [page for page in pages if "Ada L (inactive)" not in staff.get(f"/admin/plumbline_{page}").text] == []
    assert staff.get(f"/api/v1/reviews/{case}/").json()["learner"] == "Ada L"
