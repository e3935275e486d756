import json
from html import unescape

import jwt
import pytest
from django.contrib.auth.models import User
from django.test import Client

from coaching.accounts import privacy, roles
from coaching.integrations.lms.lti import platforms, queueing
from coaching.integrations.lms.models import Course, Link, Platform, Seat
from coaching.programmes.models import Programme
from tests.coaching.lms.staged import ROLE, holding, invitation_form, invitation_in
from tests.coaching.pages import agree, submit
from tests.coaching.personal_data import tables_holding
from tests.coaching.programmes.campaign import Campaign, complete
from tests.coaching.sso.staged import signing_key
from tests.course import form_in, refusal, sit

PICKING = "https://purl.imsglobal.org/spec/lti-dl/claim/"


def test_a_bad_launch_names_its_cause_and_lets_nobody_in(lms, publish):
    publish(slug="secret")
    faults = [
        ({"key": signing_key("other.test")}, "signature that does not match"),
        ({"exp": 1}, "has expired"),
        ({"aud": "another tool"}, "meant for another application"),
        ({"iss": "https://other.example"}, "another issuer"),
        ({"nonce": "old"}, "another sign-in"),
        ({"sub": None}, "lacks a claim"),
        ({"version": "1.1"}, "no usable “version”"),
        ({"deployment_id": "2"}, "deployment “2” is not registered"),
        ({"roles": [f"{ROLE}Mentor"]}, "for the learners and teachers"),
        ({"custom": []}, "does not say what it is to open"),
        ({"custom": {"assessment": "secret"}}, "offers no assessment “secret”"),
        ({"message_type": "LtiDeepLinkingRequest"}, "Only a teacher"),
    ]
    Platform.objects.update(deployments=["1"])
    for claims, cause in faults:
        response = lms.launch(**claims)
        assert 400 <= response.status_code < 500 and cause in unescape(response.text), claims
    assert "No LMS is registered" in Client().get("/lms/lti/login/", {"iss": "https://other.example"}).text
    assert not Seat.objects.exists() and User.objects.count() == 1
    form = lms.form()
    assert Client().post("/lms/lti/launch/", form).status_code == 303
    assert "has been used already" in Client().post("/lms/lti/launch/", form).text


def test_only_the_activitys_pages_may_be_framed_and_they_set_no_cookie(lms, client):
    launched = lms.launch()
    page = client.get(launched.url.partition("#")[0])
    assert f"frame-ancestors {lms.url}" in page["Content-Security-Policy"] and "X-Frame-Options" not in page
    assert not launched.cookies and not page.cookies
    for path in ("/learn/sign-in/", "/admin/login/", "/learn/"):
        assert "frame-ancestors 'none'" in client.get(path)["Content-Security-Policy"]


def test_withdrawing_the_offer_closes_the_assessment(lms, library):
    ada = lms.learner()
    assert [each["slug"] for each in ada.get("/api/v1/assessments/").json()["results"]] == ["library"]
    assert ada.get("/api/v1/documents/").status_code == 403
    lms.platform.assessments.clear()
    assert refusal(ada.post("/api/v1/attempts/", {"assessment": "library"}))[0] == 404


@pytest.mark.parametrize(
    ("role", "domains", "is_linked"),
    [("learner", ["example.org"], True), ("learner", [], False), ("trainer", ["example.org"], False)],
)
def test_an_address_leads_only_to_a_learner_in_a_trusted_domain(lms, role, domains, is_linked):
    known = roles.enrol("zebedee", [role])
    User.objects.filter(pk=known.pk).update(email="Zebedee@example.org")
    Platform.objects.update(domains=domains)
    lms.learner()
    lms.learner(email="changed@example.org")
    assert (Seat.objects.get().user == known) == is_linked


def test_a_teacher_picks_a_programme_whose_certificate_is_the_grade(lms, trainer, integration, client):
    Campaign(trainer, integration)
    lms.platform.programmes.set(Programme.objects.all())
    settings = {"deep_link_return_url": f"{lms.url}/back", "accept_types": ["ltiResourceLink"], "data": "theirs"}
    picker = lms.launch(
        message_type="LtiDeepLinkingRequest", roles=["Instructor"], more={f"{PICKING}deep_linking_settings": settings}
    )
    picked = client.post("/lms/lti/picked/", form_in(picker) | {"choice": "programme:desk", "due_days": "9"})
    key = jwt.PyJWK(client.get("/lms/lti/keys/").json()["keys"][0])
    answer = jwt.decode(form_in(picked)["JWT"][0], key, audience=lms.url, issuer="tool")
    assert answer[f"{PICKING}data"] == "theirs"
    ada = lms.learner(custom=answer[f"{PICKING}content_items"][0]["custom"])
    assert lms.grades() == []
    complete(ada)
    assert lms.grades() == [("FullyGraded", 1)]


def test_the_roster_is_read_whole_or_not_at_all(lms):
    def members(*names, **keys):
        return {"members": [{"user_id": name, "name": name, "roles": ["Learner"]} | keys for name in names]}

    def in_the_group():
        queueing.roster_of(course := Course.objects.get())
        lms.send()
        return sorted(course.cohort.members.values_list("first_name", flat=True))

    service = {"context_memberships_url": f"{lms.url}/members"}
    lms.learner(more={"https://purl.imsglobal.org/spec/lti-nrps/claim/namesroleservice": service})
    lms.pages |= {"/members": (200, members("Ada"), "/Page2"), "/Page2": (500, {})}
    assert in_the_group() == ["Zebedee Z"]
    lms.pages["/Page2"] = (200, members("Bo"), "/Page3")
    lms.pages["/Page3"] = (200, members("Cy", status="Inactive"))
    assert in_the_group() == ["Ada", "Bo"]


def test_a_platform_registers_itself_once(lms, client):
    fresh = Platform.objects.create(name="Moodle")
    paths = {"authorization_endpoint": "auth", "token_endpoint": "token", "jwks_uri": "keys"}
    described = {name: f"{lms.url}/{path}" for name, path in (paths | {"registration_endpoint": "register"}).items()}
    lms.pages |= {"/config": (200, described | {"issuer": lms.url}), "/register": (401, {})}
    link, query = (
        platforms.invite(fresh).removeprefix("https://coach.example"),
        {"openid_configuration": f"{lms.url}/config"},
    )
    assert "refused the registration, with 401" in client.get(link, query).text
    lms.pages["/register"] = (
        200,
        {"client_id": "new", "https://purl.imsglobal.org/spec/lti-tool-configuration": {"deployment_id": 4}},
    )
    assert client.get(link, query).status_code == 200
    fresh.refresh_from_db()
    assert (fresh.client_id, fresh.deployments, fresh.origins, fresh.is_enabled) == ("new", ["4"], [lms.url], True)
    assert json.loads(lms.posted[-1][1])["redirect_uris"] == ["https://coach.example/lms/lti/launch/"]
    assert "has been used" in client.get(link, query).text


def test_reloading_the_page_with_a_registration_link_makes_no_other(lms, admin_client, client):
    def works(link):
        return "Paste this link" in client.get(link.removeprefix("https://coach.example")).text

    pressed = invitation_form(admin_client, lms.platform)
    first, reloaded = (admin_client.post(*pressed) for _ in range(2))
    assert invitation_in(reloaded) == "" and "has been made already" in reloaded.text
    assert works(invitation_in(first))
    second = admin_client.post(*invitation_form(admin_client, lms.platform))
    assert works(invitation_in(second)) and not works(invitation_in(first))


@pytest.mark.parametrize(
    ("roles", "status"),
    [
        (["membership/Instructor#Grader"], 200),
        (["membership/Learner#Instructor"], 303),
        (["membership#Mentor", "institution/person#Instructor"], 403),
        (["institution/person#Instructor"], 403),
        # All that older releases of Open edX say of a learner.
        (["institution/person#Student"], 303),
    ],
)
def test_the_principal_role_in_the_course_decides_who_sees_the_class(lms, roles, status):
    assert lms.launch(roles=[ROLE.replace("membership#", each) for each in roles]).status_code == status


def test_a_package_opens_only_its_own_accounts_from_its_own_sites(library, trainer, client):
    for name in ("One", "Two"):
        form = {"target": "assessment:library", "name": name, "origins": "lms.example.org/course/view.php?id=2"}
        assert trainer.post("/admin/plumbline_coaching/link/", form, "multipart").status_code == 302

    def launch(link, origin="https://lms.example.org", learner="trainer"):
        return client.post(f"{link.path}launch/", {"learner": learner}, headers={"Origin": origin})

    one, two = Link.objects.all()
    assert "may not be opened from https://cdn.example" in launch(one, "https://cdn.example").json()["detail"]
    assert launch(one, learner="").status_code == 403
    first, again, other = (holding(launch(each).json()["token"]) for each in (one, one, two))
    assert sit(first, "21 days")["id"] == sit(again)["id"] != sit(other)["id"]
    assert not trainer.user.seats.exists()
    agree(trainer, submit(trainer, f"/admin/plumbline_coaching/link/{one.pk}/change/", revoke=""))
    assert (first.get("/api/v1/assessments/").status_code, other.get("/api/v1/assessments/").status_code) == (401, 200)
    assert refusal(launch(one))[1] == "link_revoked"


def test_export_and_erasure_cover_what_an_lms_said(lms):
    sit(lms.learner(sub="zebedee-1"), "21 days", "12")
    lms.send()
    user = Seat.objects.get().user
    assert "zebedee-1" in json.dumps(privacy.export(user), default=str)
    privacy.erase(user)
    assert not tables_holding("ebedee")


def test_a_launchs_token_stops_working_when_its_learner_is_given_more(lms):
    learner = lms.learner()
    assert learner.get("/api/v1/attempts/").status_code == 200
    # Not through `roles.changing`, which would delete the token.
    User.objects.filter(tokens__seat__isnull=False).update(is_staff=True)
    assert learner.get("/api/v1/attempts/").status_code == 401
