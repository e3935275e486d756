"""xAPI, against a real record store."""

import httpx
import pytest

from coaching.core.background import receiver_queues
from coaching.core.models import Delivery
from coaching.integrations.lms.models import RecordStore
from coaching.integrations.xapi import sending
from tests.coaching.programmes.campaign import Campaign, complete
from tests.counterparts import providers
from tests.course import VAGUE, sit

PAGE = "/admin/plumbline_coaching/recordstore/"


@pytest.fixture
def ralph(tmp_path):
    with providers.ralph(tmp_path) as url:
        yield url


def test_ralph_takes_each_statement_once_and_each_correction(
    ralph, library, admin_client, trainer, integration, reviewer
):
    def stored():
        receiver_queues.send_due(store.receiver_queue, sending.sender_for)
        assert (
            not Delivery.objects.filter(receiver_queue=store.receiver_queue).exclude(status="sent").values_list("error")
        )
        found = httpx.get(f"{ralph}/statements", auth=("plumbline", "secret"), trust_env=False).json()["statements"]
        return sorted(found, key=lambda each: each["stored"])

    form = {"url": f"{ralph}/statements/", "username": "plumbline", "password": "wrong"}
    assert "does not accept that user name" in admin_client.post(f"{PAGE}add/", form).text
    assert 'value="secret' not in admin_client.post(f"{PAGE}add/", form | {"password": "secret"}, follow=True).text
    store, campaign = RecordStore.objects.get(), Campaign(trainer, integration)
    ada = campaign.person("ada")
    campaign.act("assignments", groups=["Staff"], due_days=30)
    complete(ada, *VAGUE, "12")
    case = reviewer.post("/api/v1/reviews/next/").json()["id"]
    reviewer.post(f"/api/v1/reviews/{case}/resolve/", {"verdict": "correct"})
    reviewer.post(f"/api/v1/reviews/{case}/revise/", {"verdict": "incorrect"})

    first = stored()
    voided = [each["object"]["id"] for each in first if each["verb"]["id"].endswith("voided")]
    standing = [each for each in first if each["id"] not in voided and "result" in each]
    assert [each["verb"]["display"]["en-US"] for each in standing] == ["completed", "failed"]
    assert standing[1]["result"]["score"] == {"scaled": 0.5, "raw": 1, "min": 0, "max": 2}
    assert len(voided) == 2 and set(voided) < {each["id"] for each in first}
    assert VAGUE[0] not in str(first)
    assert receiver_queues.send_again(Delivery.objects.filter(receiver_queue=store.receiver_queue)) == len(first)
    assert stored() == first

    RecordStore.objects.update(sends_answers=True)
    sit(ada, "three weeks", "12")
    assert {"response": "three weeks"} in [each.get("result") for each in stored()]
