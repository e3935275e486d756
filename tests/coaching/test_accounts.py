"""Accounts that must not be made, and tokens that must end."""

from datetime import timedelta

import pytest
from django.contrib.auth.models import User
from django.core.management import CommandError, call_command

from coaching.accounts import roles, staffing, tokens
from coaching.core.errors import Invalid
from coaching.core.models import Team


@pytest.mark.parametrize(
    ("arguments", "told"), [(["ada", "--team", "Nroth"], "no team"), (["ada", "--email", "ada@"], "valid email")]
)
def test_a_slip_in_adding_a_trainer_leaves_no_account(db, arguments, told):
    Team.objects.create(name="North")
    with pytest.raises(CommandError, match=told):
        call_command("adduser", *arguments, "--role", "trainer")
    assert not User.objects.exists()


def test_a_superuser_cannot_seem_to_be_limited_to_a_team(admin_user):
    with pytest.raises(Invalid, match="superuser"):
        staffing.limit(admin_user, Team.objects.create(name="North"))


def test_tidying_forgets_only_the_tokens_that_have_expired(db):
    user = roles.enrol("ada", ["learner"])
    for lifetime in (None, timedelta(hours=1), timedelta(hours=-1)):
        tokens.issue(user, lifetime)
    kept = list(user.tokens.order_by("pk"))[:2]
    tokens.forget_expired()
    assert list(user.tokens.order_by("pk")) == kept
