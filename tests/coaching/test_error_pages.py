"""Whatever goes wrong, a learner is told in their language, and has somewhere to go."""

import lxml.html
import pytest
from django.core.exceptions import PermissionDenied
from django.test import Client

from coaching.core.text import lines
from coaching.learn import views


def check(response, status, heading):
    page = lxml.html.fromstring(response.text)
    with lines.speaking("de"):
        assert (response.status_code, page.get("lang"), page.findtext(".//h1")) == (status, "de", lines.say(heading))
    assert page.xpath("//main//a/@href") == ["/"]


@pytest.fixture
def visitor(db):
    return Client(enforce_csrf_checks=True, raise_request_exception=False, headers={"Accept-Language": "de"})


@pytest.mark.parametrize("path", ["/learn/nothing/", "/nothing"])
def test_a_missing_page(visitor, path):
    check(visitor.get(path), 404, "There is no such page")


def test_a_form_that_was_open_too_long(visitor):
    check(visitor.post("/learn/sign-in/"), 403, "That page had been open too long")


def test_a_request_that_is_refused_before_its_language_is_looked_up(visitor, settings):
    settings.ALLOWED_HOSTS = ["example.org"]
    check(visitor.get("/learn/"), 400, "That request can’t be read")


@pytest.mark.parametrize(
    ("fault", "status", "heading"),
    [(PermissionDenied, 403, "This page is not for your account"), (OSError, 500, "Something failed on our side")],
)
def test_a_page_that_fails(visitor, learner, monkeypatch, fault, status, heading):
    def fail(user):
        raise fault

    monkeypatch.setattr(views, "public_id", fail)
    visitor.force_login(learner.user, "django.contrib.auth.backends.ModelBackend")
    check(visitor.get("/learn/"), status, heading)
