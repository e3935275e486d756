"""An LMS or a record store that spreads out its answer holds up nothing."""

from coaching.integrations.lms.models import Platform
from tests.coaching.lms.staged import shown_to
from tests.coaching.test_slow_counterparts import HEADERS, slow  # noqa: F401
from tests.course import sit


def test_a_gradebook_that_trickles_is_given_up_on(lms, trainer, request):
    sit(lms.learner(), "21 days", "12")
    Platform.objects.update(token_url=request.getfixturevalue("slow")(HEADERS).url)
    lms.send()
    assert "did not answer in time" in shown_to(trainer)


def test_a_record_store_that_trickles_is_given_up_on(admin_client, request):
    form = {"url": request.getfixturevalue("slow")(HEADERS).url, "username": "plumbline", "password": "secret"}
    assert "did not answer in time" in admin_client.post("/admin/plumbline_coaching/recordstore/add/", form).text
