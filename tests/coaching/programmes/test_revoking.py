from django.test import Client

from coaching.programmes.models import Certificate
from tests.coaching.programmes.campaign import certificate, complete, read, training
from tests.course import refusal

REASON = "A colleague <b>sat it</b> for her."


def revoke(campaign, code, reason=REASON):
    return campaign.trainer.post(f"/api/v1/certificates/{code}/revocation/", {"reason": reason})


def test_a_trainer_revokes_with_a_reason_that_the_public_does_not_see(campaign, clock, post):
    ada = campaign.person("ada")
    campaign.assign()
    complete(ada)
    post()
    clock("2027-03-01T12:00")
    held = Certificate.objects.get()
    page = f"/admin/plumbline_coaching/standing/{ada.user.pk}/change/"
    campaign.trainer.post(page, {"revoke": held.code, "why": " "}, format="multipart")
    assert campaign.statuses() == {"ada": "compliant"}
    campaign.trainer.post(page, {"revoke": held.code, "why": REASON}, format="multipart")
    assert (campaign.statuses(), campaign.due()) == ({"ada": "revoked"}, {"ada": "2027-03-15"})
    [mail] = [each.body for each in post() if "revoked" in each.subject]
    assert all(REASON in each for each in (mail, campaign.page_about(ada), campaign.pack("ada")[1]))
    public = Client().get(held.path).text
    assert ("A trainer revoked it." in public, "colleague" in public) == (True, False)
    assert refusal(revoke(campaign, held.code)) == (409, "already_revoked")
    clock("2027-03-20T12:00")
    assert campaign.statuses(status="revoked") == {"ada": "overdue"}


def test_nothing_from_before_a_revocation_earns_another_certificate(campaign, post):
    ada = campaign.person("ada")
    campaign.assign()
    complete(ada, "5 days", "12")
    complete(ada)
    assert revoke(campaign, certificate(ada)["code"]).status_code == 201
    campaign.define()
    read(ada)
    assert [step["state"] for step in training(ada)["programmes"][0]["steps"]] == ["done", "to_do"]
    assert Certificate.objects.count() == 1
    complete(ada)
    assert (campaign.statuses(), Certificate.objects.count()) == ({"ada": "compliant"}, 2)


def test_revoking_an_old_certificate_leaves_its_renewal(campaign, clock, post):
    ada = campaign.person("ada")
    campaign.assign()
    complete(ada)
    clock("2027-12-20T12:00")
    complete(ada)
    assert revoke(campaign, Certificate.objects.first().code).status_code == 201
    assert (campaign.statuses(), certificate(ada)["status"]) == ({"ada": "compliant"}, "valid")
    [mail] = [each.body for each in post() if "revoked" in each.subject]
    assert ("Your newer certificate is not affected." in mail, "left to do" in mail) == (True, False)
