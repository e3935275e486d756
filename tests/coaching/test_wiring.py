import pytest
from django.core.exceptions import ImproperlyConfigured

from assessments.attempts import access, lifecycle
from assessments.models import Attempt
from coaching.core.hooks import Hook


@pytest.mark.parametrize("rule", ["openers", "check_prerequisites", "tries_count_from"])
def test_nobody_starts_an_attempt_while_a_rule_of_access_is_not_plugged_in(rule, publish, client_for, monkeypatch):
    slug, learner = publish().assessment.slug, client_for("ada", "learner").user
    monkeypatch.setattr(access, rule, Hook())
    with pytest.raises(ImproperlyConfigured, match="wiring"):
        lifecycle.start(learner, slug)
    assert not Attempt.objects.exists()
