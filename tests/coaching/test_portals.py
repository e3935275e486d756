from django.contrib.auth.models import User

from coaching.accounts import roles
from tests.coaching.portal import portal_learner
from tests.course import refusal, sit


def test_a_portal_keeps_a_learner_in_step(publish, integration):
    publish()
    learner = portal_learner(integration, "Zoë.1@hr", name="Zoe", email="zoe@example.org", groups=["Desk"])
    again = integration.put("/api/v1/users/Zoë.1@hr/", {"name": "Zoë"})
    assert (again.status_code, [again.json()[key] for key in ("name", "email", "groups")]) == (
        200,
        ["Zoë", "zoe@example.org", ["Desk"]],
    )
    sit(learner)
    assert [each["learner"] for each in integration.get("/api/v1/attempts/?learner=Zoë.1@hr").json()["results"]] == [
        "Zoë.1@hr"
    ]
    assert integration.get("/api/v1/attempts/?learner=nobody").json()["results"] == []
    integration.put("/api/v1/users/Zoë.1@hr/", {"active": False})
    assert refusal(learner.get("/api/v1/attempts/"))[0] == 401


def test_a_portal_can_never_act_for_staff(integration, trainer):
    assert refusal(integration.post("/api/v1/users/trainer/tokens/"))[0] == 404
    assert refusal(portal_learner(integration, "trainer").get("/api/v1/documents/"))[0] == 403
    roles.enrol(User.objects.get(identity__external_id="trainer").username, ["learner", "reviewer"])
    for response in (
        integration.post("/api/v1/users/trainer/tokens/"),
        integration.put("/api/v1/users/trainer/", {"email": "a@b.org"}),
    ):
        assert refusal(response) == (403, "not_a_learner")
