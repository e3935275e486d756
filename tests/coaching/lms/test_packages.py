"""What the service has a package report. tests/browser/test_packages.py plays them."""

import pytest

from coaching.integrations.lms.models import Link
from tests.coaching.lms.staged import holding, shown_to
from tests.coaching.programmes.campaign import complete
from tests.course import sit


@pytest.fixture
def opened(library, publish, trainer, client):
    """Makes a package, and gives its learner, who can be asked for their `standing`."""
    publish(pass_mark=1, max_attempts=2)

    def make(target="assessment:library"):
        form = {"target": target, "name": "Academy", "origins": "lms.test"}
        trainer.post("/admin/plumbline_coaching/link/", form, "multipart")
        path = Link.objects.get().path
        launched = client.post(f"{path}launch/", {"learner": "ada"}, headers={"Origin": "https://lms.test"}).json()
        ada = holding(launched["token"])
        ada.standing = lambda **said: client.post(f"{path}standing/", {"token": launched["token"], **said}).json()
        return ada

    return make


def is_final(learner):
    return learner.standing()["state"] == "final"


def test_a_fail_is_final_only_when_nothing_can_make_it_a_pass(opened, reviewer):
    ada = opened()
    sit(ada, "21 days", "3")
    assert not is_final(ada) and ada.standing()["score"] is None
    sit(ada, "21 days")
    assert not is_final(ada)
    last = sit(ada, "3")
    assert is_final(ada)
    ada.post(f"/api/v1/attempts/{last['id']}/appeals/", {"node": "books", "comment": "Please look."})
    assert not is_final(ada)
    case = reviewer.post("/api/v1/reviews/next/").json()["id"]
    reviewer.post(f"/api/v1/reviews/{case}/resolve/", {"verdict": "incorrect"})
    assert is_final(ada) and ada.standing()["passed"] is False


def test_a_programme_whose_certificate_a_ruling_took_is_incomplete_while_tries_remain(opened, campaign, reviewer):
    ada = opened("programme:desk")
    passed = complete(ada)
    assert ada.standing()["passed"]
    ada.post(f"/api/v1/attempts/{passed['id']}/appeals/", {"node": "books", "comment": "Please look."})
    case = reviewer.post("/api/v1/reviews/next/").json()["id"]
    reviewer.post(f"/api/v1/reviews/{case}/resolve/", {"verdict": "incorrect"})
    assert not is_final(ada)
    sit(ada, "21 days", "3")
    assert is_final(ada)


def test_the_trainer_sees_what_the_lms_has_and_what_was_in_the_way(opened, trainer):
    ada = opened()
    sit(ada, "21 days", "3")
    ada.standing(told=ada.standing()["receipt"])
    assert "As incomplete" in shown_to(trainer)
    sit(ada, "21 days", "12")
    ada.standing(hindrance="review")
    ada.standing(hindrance="something else")
    assert "opened it for review" in shown_to(trainer) and "pl-sent" not in shown_to(trainer)
    ada.standing(told=ada.standing()["receipt"])
    assert "for review" not in shown_to(trainer) and "pl-sent" in shown_to(trainer)
