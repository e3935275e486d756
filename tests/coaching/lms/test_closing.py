"""Closing a way in from an LMS names the people first."""

import lxml.html
import pytest

from coaching.integrations.lms.models import Link, Platform
from tests.coaching.pages import agree, submit, words_of

ACTIVITIES = "/admin/plumbline_coaching/link/"


def sent_by(operator, page, button, *unticked):
    (form,) = lxml.html.fromstring(operator.get(page).text).xpath(f"//form[.//button[.='{button}']]")
    pressed = dict.fromkeys(form.xpath(f".//button[.='{button}']/@name"), "")
    kept = {name: value for name, value in form.form_values() if not name.endswith(unticked)}
    return submit(operator, page, **kept, **pressed)


@pytest.mark.parametrize("kind", ["assessment", "programme"])
@pytest.mark.parametrize(
    ("page", "button", "unticked"),
    [
        (ACTIVITIES, "Save what is offered", "offered"),
        (ACTIVITIES + "{link}/change/", "Revoke", "none"),
        ("/admin/plumbline_coaching/platform/{platform}/change/", "Save", "is_enabled"),
        ("/admin/plumbline_coaching/platform/{platform}/change/", "Delete this platform", "none"),
    ],
)
def test_nobody_is_shut_out_until_they_have_been_named(lms, campaign, admin_client, kind, page, button, unticked):
    custom = {kind: {"assessment": "library", "programme": "desk"}[kind]}
    lms.learner(custom=custom)
    asked = sent_by(admin_client, page.format(link=Link.objects.get().pk, platform=lms.platform.pk), button, unticked)
    assert "What this will do" in words_of(asked) and "Zebedee Z" in words_of(asked)
    assert lms.launch(custom=custom).status_code == 303
    agree(admin_client, asked)
    assert not Platform.objects.filter(is_enabled=True) or lms.launch(custom=custom).status_code == 403
