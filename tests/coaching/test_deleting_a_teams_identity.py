"""A team's own name, logo, colour and signatory go with it."""

import pytest

from coaching.core.branding import brands
from coaching.core.models import Team
from tests.coaching.pages import submit, team_page, words_of


@pytest.mark.parametrize("name", ["North Ltd", ""])
def test_the_operator_is_told_first_if_it_has_any(admin_user, client, name):
    client.force_login(admin_user, "django.contrib.auth.backends.ModelBackend")
    brands.save(north := Team.objects.create(name="North"), brands.Brand(name))
    said = words_of(submit(client, team_page(north), delete=""))
    assert ("“North” is deleted" in said, "logo, colour and signatory are deleted" in said) == (True, bool(name))
