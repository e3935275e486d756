"""A ruling, an undo or a deletion names the certificates that it would revoke, before it does."""

import pytest

from assessments.models import Attempt
from reviews import services, spreading
from reviews.models import Case
from tests.coaching.programmes.campaign import complete, statuses
from tests.course import form_in, refusal

CASES = "/admin/plumbline_reviews/case/"
UNCLEAR = ["21 or so, or 22"] * 3


@pytest.fixture
def people(campaign, settings):
    settings.AUDIT_SHARE = 0
    found = [campaign.person(name, name=name.capitalize()) for name in ("ada", "bo", "cy")]
    campaign.assign()
    return found


def appealed(client, *answers):
    attempt = complete(client, *answers)
    return client.post(
        f"/api/v1/attempts/{attempt['id']}/appeals/", {"node": "loan", "comment": "Please look."}
    ).json()["id"]


def send(client, path, data):
    return client.post(path, data, format="multipart")


def named_in(page):
    return [name for name in ("Ada", "Bo", "Cy") if f"{name}: Desk" in page.text]


def test_the_page_names_everyone_whom_a_precedent_would_cost_a_certificate(people, reviewer):
    path = f"{CASES}{appealed(people[0])}/change/"
    complete(people[1])
    asked = send(reviewer, path, form_in(reviewer.get(path)) | {"action": "resolve", "verdict": "incorrect"})
    assert (statuses(people), named_in(asked)) == (["valid", "valid", None], ["Ada", "Bo"])
    complete(people[2])
    asked = send(reviewer, path, form_in(asked))
    assert (statuses(people), named_in(asked)) == (["valid"] * 3, ["Ada", "Bo", "Cy"])
    send(reviewer, path, form_in(asked))
    assert statuses(people) == ["revoked"] * 3


def test_hidden_names_stay_hidden(people, reviewer, settings):
    settings.HIDE_NAMES = True
    path = f"{CASES}{appealed(people[0])}/change/"
    asked = send(reviewer, path, form_in(reviewer.get(path)) | {"action": "resolve", "verdict": "incorrect"})
    assert (statuses(people[:1]), "A learner: Desk" in asked.text, "Ada" in asked.text) == (["valid"], True, False)


def test_the_api_states_the_learners_own_certificate_and_asks_before_revoking_others(people, reviewer):
    route = f"/api/v1/reviews/{appealed(people[0])}/"
    complete(people[1])
    asked = reviewer.post(f"{route}resolve/", {"verdict": "incorrect"})
    assert (statuses(people), refusal(asked)) == (["valid", "valid", None], (409, "revokes_certificates"))
    assert [each["title"] for each in reviewer.get(route).json()["certificates"]] == ["Desk"]
    listed = asked.json()["certificates"]
    assert [(each["learner"], each["title"]) for each in listed] == [("Ada", "Desk"), ("Bo", "Desk")]
    reviewer.post(f"{route}resolve/", {"verdict": "incorrect", "revoke": [each["id"] for each in listed]})
    assert statuses(people) == ["revoked", "revoked", None]


@pytest.mark.parametrize("through", ["page", "api"])
def test_an_undo_names_those_who_passed_by_the_ruling(people, reviewer, through):
    case = appealed(people[0], "3 days", "12")
    complete(people[1], "3 days", "12")
    reviewer.post(f"/api/v1/reviews/{case}/resolve/", {"verdict": "correct"})
    if through == "page":
        asked = send(reviewer, f"{CASES}undo/", {"case": case})
        assert (statuses(people), named_in(asked)) == (["valid", "valid", None], ["Ada", "Bo"])
        send(reviewer, f"{CASES}undo/", form_in(asked))
    else:
        asked = reviewer.post(f"/api/v1/reviews/{case}/undo/")
        assert statuses(people) == ["valid", "valid", None]
        reviewer.post(f"/api/v1/reviews/{case}/undo/", {"revoke": [c["id"] for c in asked.json()["certificates"]]})
    assert statuses(people) == ["revoked", "revoked", None]


@pytest.mark.parametrize("page", ["question", "paper"])
def test_the_pages_that_rule_on_several_cases_ask_too(people, reviewer, page):
    complete(people[0], *UNCLEAR, "12")
    waiting = complete(people[1], *UNCLEAR, "12")
    first, second = Case.objects.all()
    reviewer.post(f"/api/v1/reviews/{first.pk}/resolve/", {"verdict": "correct"})
    complete(people[2], *UNCLEAR[:1], "12")
    # A case on the same words can still be open, such as one that was in a reviewer's hands.
    Case.objects.filter(pk=second.pk).update(status="open", settled_by=None, fingerprint=second.fingerprint)
    path, picked = {
        "question": (f"{CASES}question/library/loan/", "verdict:1"),
        "paper": (f"{CASES}paper/{waiting['id']}/", "verdict:loan"),
    }[page]
    asked = send(reviewer, path, form_in(reviewer.get(path)) | {picked: "incorrect"})
    assert (statuses(people), named_in(asked)) == (["valid"] * 3, ["Bo", "Cy"])
    send(reviewer, path, form_in(asked))
    assert statuses(people) == ["valid", "revoked", "revoked"]


def test_a_certificate_that_no_reviewer_was_shown_gets_a_case_of_its_own(people, reviewer):
    case = appealed(people[0], "21 days", "3")
    late = complete(people[1], "21 days")
    services.resolve(reviewer.user, case, services.Decision("incorrect"))
    complete(people[1], "12")
    for _ in range(2):
        spreading.catch_up()
    assert statuses(people) == [None, "valid", None]
    held = Case.objects.open().get()
    assert (str(held.attempt_id), held.reason_code) == (late["id"], "decides_certificate")
    reviewer.post(f"/api/v1/reviews/{held.pk}/resolve/", {"verdict": "incorrect"})
    assert statuses(people) == [None, "revoked", None]


def test_deleting_an_attempt_names_the_certificates_that_rest_on_it(people, campaign, admin_client):
    path = f"/admin/plumbline_assessments/attempt/{complete(people[0])['id']}/delete/"
    opened = admin_client.get(path)
    assert named_in(opened) == ["Ada"]
    campaign.define("other", steps=[{"kind": "pass", "slug": "library"}], counts_earlier_passes=True)
    campaign.assign("other")
    again = admin_client.post(path, form_in(opened), follow=True)
    assert ("Nothing was changed" in again.text, "Ada: Other" in again.text, Attempt.objects.count()) == (True, True, 1)
    admin_client.post(path, form_in(again))
    assert (Attempt.objects.count(), statuses(people[:1])) == (0, ["revoked"])
