import lxml.html
import pytest
from django.test import Client
from django.views import defaults

from assessments.models import Assessment, Cohort
from coaching.accounts import password_mail, roles
from coaching.core.models import Team
from coaching.integrations.lms.models import Link
from tests.coaching.branding.identities import set_up
from tests.course import sit


def whose(response):
    return lxml.html.fromstring(response.text).find_class("brand")[0].text_content().strip()


@pytest.fixture
def north(db):
    set_up(name="Service")
    set_up(team := Team.objects.create(name="North"), "Northgate", colour="#fff59d")
    return team


def test_until_a_name_is_set_pages_carry_the_products(client, db):
    assert whose(client.get("/learn/sign-in/")) == "Plumbline"


def test_nobody_in_particular_sees_the_services_identity_on_errors_too(client, north):
    assert [whose(client.get(each)) for each in ("/learn/sign-in/", "/nowhere/", "/verify/")] == ["Service"] * 3


def test_the_page_for_a_failure_needs_no_database(client, north, rf, django_assert_num_queries):
    client.get("/learn/sign-in/")
    with django_assert_num_queries(0):
        failed = defaults.server_error(rf.get("/learn/"))
    assert (whose(failed), "/logos/" in failed.text) == ("Service", False)


def test_a_learner_sees_their_only_team_and_with_several_the_team_whose_training_it_is(north, learner, publish):
    publish()
    Assessment.objects.update(team=north)
    assert [whose(learner.get(each)) for each in ("/learn/", "/learn/take/library/")] == ["Service"] * 2
    north.invited.add(learner.user)
    home = learner.get("/learn/")
    assert (whose(home), "--brand: #fff59d" in home.text) == ("Northgate", True)
    Team.objects.create(name="South").cohorts.create(name="All").members.add(learner.user)
    pages = ("/learn/", "/learn/take/library/", f"/learn/attempts/{sit(learner, '21 days')['id']}/")
    assert [whose(learner.get(each)) for each in pages] == ["Service", "Northgate", "Northgate"]


def test_an_invitations_link_opens_in_the_identity_that_sent_it(north):
    north.invited.add(ada := roles.enrol("ada", ["learner"]))
    path = password_mail.password_path(ada)
    assert [whose(Client().get(each, follow=True)) for each in (path, path[:-3] + "xx/")] == ["Northgate", "Service"]


def test_a_launch_from_an_lms_carries_the_team_of_its_assessment(north, publish, client):
    assessment = publish().assessment
    Assessment.objects.update(team=north)
    link = Link.objects.create(assessment=assessment, cohort=Cohort.objects.create(name="Course"))
    assert whose(client.get(link.path)) == "Northgate"
