"""Filling in the admin's pages, as a browser would."""

from html import unescape

import lxml.html
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.course import form_in

INVITE = "/admin/plumbline_coaching/learner/add/"
NEW_DRAFT = "/admin/plumbline_assessments/draft/add/"


def words_of(response):
    return " ".join(lxml.html.fromstring(response.text).text_content().split())


def submit(client, page, **sent):
    return client.post(page, sent, format="multipart", follow=True)


def agree(client, asked):
    """Answers yes to a page that says what a change would do."""
    return submit(client, asked.request["PATH_INFO"], **form_in(asked))


def user_page(user):
    return f"/admin/auth/user/{user.pk}/change/"


def user_form(client, user):
    fields = lxml.html.fromstring(client.get(user_page(user)).text).get_element_by_id("user_form").fields
    return {name: each if isinstance(each, str) else list(each) for name, each in fields.items() if each is not None}


def edit_user(client, user, **changes):
    """A change of False unticks a box."""
    sent = user_form(client, user) | changes
    return submit(client, user_page(user), **{name: each for name, each in sent.items() if each is not False})


def group_page(cohort):
    return f"/admin/plumbline_assessments/cohort/{cohort.pk}/change/"


def team_page(team):
    return f"/admin/plumbline_core/team/{team.pk}/change/"


def edit_team(client, team, **changes):
    return submit(client, team_page(team), **form_in(client.get(team_page(team))) | changes)


def page_after(client, page, data, **fields):
    sent = {"file": SimpleUploadedFile("file", data), **fields}
    return unescape(client.post(page, sent, format="multipart", follow=True).text)
