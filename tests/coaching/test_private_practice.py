from io import StringIO

from django.core.management import call_command

from tests.assessments.test_practice import offer, practise  # noqa: F401
from tests.coaching.portal import portal_learner
from tests.course import LOAN

WORDS = "14 days, say the quokkas"


def test_practice_is_in_the_operators_and_the_portals_export_and_not_in_a_trainers(
    offer,  # noqa: F811
    trainer,
    integration,
    admin_client,
    django_user_model,
):
    offer([LOAN])
    practise(portal_learner(integration, "hr-1"), WORDS)
    page = f"/admin/plumbline_coaching/learner/{django_user_model.objects.get(identity__external_id='hr-1').pk}/change/"
    exported = trainer.get(f"{page}?export")
    assert (WORDS in exported.text, exported.json()["practice"]) == (False, None)
    call_command("learner", "export", "hr-1", stdout=(printed := StringIO()))
    whole = [admin_client.get(f"{page}?export").text, integration.get("/api/v1/users/hr-1/export/").text]
    assert [WORDS in each for each in (*whole, printed.getvalue())] == [True] * 3
