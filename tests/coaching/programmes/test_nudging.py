"""A manager's page."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from coaching.accounts import privacy
from coaching.programmes.models import Nudge
from tests.coaching.pages import submit, words_of
from tests.coaching.personal_data import tables_holding
from tests.coaching.programmes.campaign import complete, read

TEAM = "/learn/team/"


@pytest.fixture
def boss(campaign):
    return campaign.person("boss", name="Mia Boss", groups=[])


@pytest.fixture
def ada(campaign, boss, post, clock):
    person = campaign.person("ada", name="Ada", manager="boss")
    campaign.assign()
    post()
    clock("2027-01-05T12:00")
    return person


def nudge(manager, person):
    return submit(manager, TEAM, nudge=person.user.pk)


def test_a_manager_sees_each_step_and_no_answer_or_score(boss, ada):
    assert "Library rules To do Library Not open yet" in words_of(boss.get(TEAM))
    attempt = complete(ada, "99 days", "12")
    page = boss.get(TEAM)
    assert "Library rules Done Library To do" in words_of(page)
    assert [each for each in ("99 days", attempt["id"], "points") if each in page.text.partition("<main")[2]] == []


def test_a_nudge_names_the_manager_and_goes_on_the_record(campaign, boss, ada, post):
    assert "A reminder is on its way to them" in words_of(nudge(boss, ada))
    nudge(boss, ada)
    [mail] = post()
    assert "Your manager, Mia Boss, asks you to finish your training." in mail.body
    assert ("“Desk” is due in 26 days" in mail.body, "boss@example.org" in mail.reply_to[0]) == (True, True)
    assert "Reminded on 5 Jan 2027, 12:00, by Mia Boss" in campaign.page_about(ada)
    assert len(privacy.export(ada.user)["nudges"]) == 1
    privacy.erase(boss.user)
    assert tables_holding("Mia Boss") == set()


def test_a_manager_can_nudge_once_in_three_days(boss, ada, post, clock):
    sent = []
    for day in range(5, 10):
        clock(f"2027-01-0{day}T13:0{day}")
        nudge(boss, ada)
        sent.append(len(post()))
    assert sent == [1, 0, 0, 1, 0]
    assert "You have nudged them in the last three days" in words_of(boss.get(TEAM))


def test_only_their_own_manager_can_nudge_someone(campaign, boss, ada):
    other = campaign.person("other")
    assert [nudge(each, ada).status_code for each in (other, ada)] == [404, 404]
    assert (nudge(boss, other).status_code, Nudge.objects.count()) == (404, 0)


def test_a_nudge_that_cannot_be_mailed_is_not_offered_and_says_why(campaign, boss, ada, settings):
    campaign.put("ada", email="")
    said = words_of(nudge(boss, ada))
    assert ("They have no e-mail address" in said, "Nudge by" in said) == (True, False)
    campaign.put("ada", email="ada@example.org")
    settings.EMAIL_BACKEND = "django.core.mail.backends.console.EmailBackend"
    said = words_of(nudge(boss, ada))
    assert ("can't send e-mail" in said, "Nudge by" in said, Nudge.objects.count()) == (True, False, 0)


def test_someone_who_finishes_first_is_not_nudged(boss, ada, post):
    nudge(boss, ada)
    complete(ada)
    assert [each.subject for each in post() if "reminder" in each.subject] == []


def test_a_larger_team_takes_no_more_queries(campaign, boss, ada):
    def queries():
        with CaptureQueriesContext(connection) as made:
            boss.get(TEAM)
        return len(made)

    read(ada)
    queries()
    few = queries()
    for name in ("bo", "cy"):
        read(campaign.person(name, manager="boss"))
    assert queries() == few
