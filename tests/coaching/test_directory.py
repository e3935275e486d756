import json

import pytest
from django.contrib.auth.models import User
from django.core.wsgi import get_wsgi_application
from django.db import connection, connections
from django.test import Client
from scim2_client.engines.wsgi import WSGISCIMClient
from scim2_tester import Status, check_server

from assessments.models import Cohort
from coaching import tasks
from coaching.accounts import known_people, privacy, profiles, roles, tokens
from coaching.accounts.scim import managers
from coaching.accounts.scim.models import DirectoryUser
from coaching.accounts.sso.models import SignInPolicy
from coaching.core.background.remote import valkey
from coaching.programmes import assigning, definitions
from coaching.programmes.definitions import Definition, StepDefinition
from coaching.programmes.models import Standing
from tests.coaching.personal_data import tables_holding
from tests.course import form_in, sit

CORE = "urn:ietf:params:scim:schemas:core:2.0"
ENTERPRISE = "urn:ietf:params:scim:schemas:extension:enterprise:2.0:User"


class Directory:
    def __init__(self):
        self.headers = {"Authorization": f"Bearer {tokens.issue(roles.enrol('hr', ['directory']))}"}

    def send(self, method, path, body=None, status=None):
        data = body if isinstance(body, str) else json.dumps(body) if body else ""
        response = Client().generic(
            method, f"/scim/v2/{path}", data, "application/scim+json; charset=utf-8", headers=self.headers
        )
        assert response.status_code == status if status else response.status_code < 300, response.content
        return response.json() if response.content else None

    def person(self, name, /, status=None, **more):
        body = {"schemas": [f"{CORE}:User"], "userName": f"{name}@example.org", "active": True} | more
        return self.send("POST", "Users", body, status).get("id")

    def group(self, name, *members, status=None):
        body = {"schemas": [f"{CORE}:Group"], "displayName": name, "members": [{"value": each} for each in members]}
        return self.send("POST", "Groups", body, status).get("id")

    def patch(self, path, *operations, status=None):
        listed = [dict(zip(("op", "path", "value"), each, strict=False)) for each in operations]
        listed = [{key: value for key, value in each.items() if value is not None} for each in listed]
        body = {"schemas": ["urn:ietf:params:scim:api:messages:2.0:PatchOp"], "Operations": listed}
        return self.send("PATCH", path, body, status)

    def found(self, kind, condition):
        listed = Client().get(f"/scim/v2/{kind}", {"filter": condition}, headers=self.headers).json()
        assert "Resources" in listed, listed
        return [each["id"] for each in listed["Resources"]]


@pytest.fixture
def directory(db):
    yield Directory()
    valkey().flushdb()


def account(entry_id):
    return User.objects.get(directory_entry=entry_id)


def members(name):
    return sorted(each.username.split("@")[0] for each in Cohort.objects.get(name=name).members.all())


def test_scim2_tester_finds_no_fault(directory, monkeypatch, settings):
    monkeypatch.setattr(connections["default"], "close_if_unusable_or_obsolete", lambda: None)
    settings.URL = "http://testserver"
    client = WSGISCIMClient(get_wsgi_application(), "http://testserver/scim/v2", directory.headers)
    client.discover()
    results = check_server(client, seed=1)
    assert [
        (each.title, each.reason)
        for each in results
        if each.status in (Status.ERROR, Status.CRITICAL, Status.DEVIATION)
    ] == []
    assert sum(each.status == Status.SUCCESS for each in results) > 50


def test_entras_dialect(directory):
    assert directory.found("Users", 'userName eq "5b0d6c5e-never-there"') == []
    more = {
        "schemas": [f"{CORE}:User", ENTERPRISE],
        "externalId": "ada",
        "name": {"formatted": "Ada L", "familyName": "L", "givenName": "Ada"},
        "meta": {"resourceType": "User"},
        "roles": [],
        "addresses": [{"type": "work", "locality": "Leeds", "primary": True}],
        ENTERPRISE: {"department": "Sales"},
    }
    ada, boss = directory.person("Ada", **more), directory.person("boss")
    directory.patch(
        f"Users/{ada}",
        ("Add", 'emails[type eq "work"].value', "ada.l@corp.example"),
        ("Replace", "name.familyName", "Lovelace"),
        ("Replace", 'addresses[type eq "work"].locality', "York"),
        ("Add", 'phoneNumbers[type eq "mobile"].value', "0123"),
        ("Add", f"{ENTERPRISE}:department", "Desk"),
        ("Add", f"{ENTERPRISE}:manager", boss),
    )
    user = account(ada)
    assert (user.email, user.first_name, profiles.manager_of(user)) == (
        "ada.l@corp.example",
        "Ada Lovelace",
        account(boss),
    )
    for condition in (
        'userName eq "ADA@example.org"',
        'externalId eq "ada"',
        'emails[type eq "work"].value eq "ada.l@corp.example"',
        f'id eq "{ada}" and manager eq "{boss}"',
    ):
        assert directory.found("Users", condition) == [ada], condition
    directory.patch(f"Users/{ada}", ("Remove", f"{ENTERPRISE}:manager"))
    assert profiles.manager_of(account(ada)) is None
    directory.patch(f"Users/{ada}", ("Add", "manager", [{"$ref": f"https://x.test/Users/{boss}", "value": boss}]))
    assert profiles.manager_of(account(ada)) == account(boss)
    directory.patch(
        f"Users/{ada}",
        (
            "replace",
            None,
            {"name.givenName": "Augusta", f"{ENTERPRISE}:manager": "", "userName": "augusta@example.org"},
        ),
    )
    assert (account(ada).first_name, profiles.manager_of(account(ada))) == ("Augusta Lovelace", None)
    directory.patch(f"Users/{ada}", ("Replace", "active", "False"))
    assert (account(ada).is_active, directory.send("GET", f"Users/{ada}?aadOptscim062020")["active"]) == (False, False)

    schemas = [f"{CORE}:Group", "http://schemas.microsoft.com/2006/11/ResourceManagement/ADSCIM/2.0/Group"]
    desk = directory.send(
        "POST",
        "Groups",
        {"schemas": schemas, "externalId": "g", "displayName": "Desk", "meta": {"resourceType": "Group"}},
    )["id"]
    directory.patch(f"Groups/{desk}", ("Add", "members", [{"$ref": None, "value": each} for each in (ada, boss)]))
    directory.patch(f"Groups/{desk}", ("Add", "members", [{"$ref": None, "value": boss}]))
    directory.patch(f"Groups/{desk}", ("Remove", "members", [{"$ref": None, "value": ada}]), ("Remove", "members", []))
    directory.patch(f"Groups/{desk}", ("Replace", "displayName", "Front desk"))
    assert members("Front desk") == ["boss"]
    assert "members" not in directory.send("GET", f"Groups/{desk}?excludedAttributes=members")
    assert [directory.found("Groups", f'id eq "{desk}" and members[value eq "{each}"]') for each in (ada, boss)] == [
        [],
        [desk],
    ]


def test_a_time_zone_that_cannot_be_used_is_logged_and_the_person_is_kept(directory, caplog):
    ada = directory.person("ada", timezone="Moon/Base")
    assert profiles.zone_of(account(ada)) == ""
    assert f"time zone 'Moon/Base' for its user {ada} can't be used" in caplog.text


def test_oktas_dialect(directory):
    assert directory.send("GET", "Users?startIndex=1&count=2")["Resources"] == []
    sent = {
        "schemas": [f"{CORE}:User", ENTERPRISE],
        "userName": "ada@example.org",
        "name": {"givenName": "Ada", "familyName": "L"},
        "emails": [{"primary": True, "value": "ada@example.org", "type": "work"}],
        "locale": "en-US",
        "timezone": "Europe/Dublin",
        "externalId": "00u1",
        "groups": [],
        "password": "hunter2hunter2",
        "active": True,
        ENTERPRISE: {"manager": {"value": "E7", "displayName": "The Boss"}},
    }
    ada = directory.send("POST", "Users", sent, 201)["id"]
    assert directory.send("POST", "Users", sent, 409)["scimType"] == "uniqueness"
    boss = directory.person("boss", schemas=sent["schemas"], **{ENTERPRISE: {"employeeNumber": "E7"}})
    user = account(ada)
    assert (profiles.manager_of(user), profiles.zone_of(user), user.has_usable_password()) == (
        account(boss),
        "Europe/Dublin",
        False,
    )
    assert tables_holding("hunter2") == set()
    second = directory.send("GET", "Users?startIndex=2&count=100")
    assert (second["totalResults"], second["startIndex"], [each["id"] for each in second["Resources"]]) == (
        2,
        2,
        [boss],
    )
    directory.send("PUT", f"Users/{ada}", directory.send("GET", f"Users/{ada}") | {"name": {"givenName": "Bea"}})
    directory.patch(f"Users/{ada}", ("replace", None, {"active": False}))
    assert (account(ada).first_name, account(ada).is_active) == ("Bea", False)

    desk = directory.group("Desk")
    directory.patch(f"Groups/{desk}", ("replace", None, {"id": desk, "displayName": "Tills"}))
    directory.patch(f"Groups/{desk}", ("add", "members", [{"value": each, "display": "x"} for each in (ada, boss)]))
    directory.patch(f"Groups/{desk}", ("remove", f'members[value eq "{ada}"]'))
    assert members("Tills") == ["boss"]
    directory.patch(f"Groups/{desk}", ("replace", "members", [{"value": ada, "display": "x"}]))
    assert members("Tills") == ["ada"]
    directory.send("DELETE", f"Groups/{desk}")
    assert (members("Tills"), directory.found("Groups", 'displayName eq "Tills"')) == ([], [])


def test_a_leaver_loses_access_at_once_is_not_chased_and_keeps_their_record(
    directory, publish, client_for, mailoutbox, monkeypatch
):
    monkeypatch.setattr("coaching.programmes.chasing.FIRST_HOUR", 0)
    publish()
    User.objects.filter(pk=(client := client_for("ada", "learner")).user.pk).update(email="ada@example.org")
    sit(client, "5 days", "3")
    tasks.deliver()
    ada, browser = directory.person("ada", externalId="1"), Client()
    browser.cookies = client.cookies
    directory.group("Desk", ada, directory.person("bo"))
    programme = definitions.save("desk", Definition("Desk", [StepDefinition("pass", "library")])).programme
    assigning.assign(programme, [Cohort.objects.get()], [], due_days=5)
    assert (account(ada), browser.get("/learn/").status_code) == (client.user, 200)
    directory.patch(f"Users/{ada}", ("Replace", "active", "False"))
    mailoutbox.clear()
    tasks.chase()
    tasks.deliver()
    assert ([each.to for each in mailoutbox], Standing.objects.at().get(learner=client.user).status) == (
        [["bo@example.org"]],
        "left",
    )
    directory.patch(f"Users/{ada}", ("Replace", "active", "True"))
    assert (
        account(ada).is_active,
        browser.get("/learn/").status_code,
        client.get("/api/v1/attempts/").status_code,
    ) == (True, 302, 401)

    directory.send("DELETE", f"Users/{ada}")
    directory.send("GET", f"Users/{ada}", status=404)
    assert (account(ada).is_active, account(ada).attempts.count(), members("Desk")) == (False, 1, ["bo"])
    namesake = directory.person("ada", externalId="2")
    assert account(namesake).attempts.count() == 0
    assert (directory.person("ada.l", externalId="1"), account(ada).is_active) == (ada, True)


def test_the_directory_is_no_way_into_staff_accounts_and_leaves_trainers_work_alone(directory):
    trainer, root = (
        roles.enrol("tess", ["trainer"], "tess@example.org"),
        User.objects.create_superuser("root", "root@example.org"),
    )
    SignInPolicy.objects.create(emergency_account=root)
    tess = directory.person("tess")
    directory.patch(f"Users/{tess}", ("Add", 'emails[type eq "work"].value', "other@example.org"))
    assert (account(tess), account(tess).email) == (trainer, "tess@example.org")
    directory.patch(f"Users/{tess}", ("Replace", "userName", "other@example.org"))
    assert not known_people.at_address("other@example.org")
    assert account(directory.person("root", active=False)) != root
    User.objects.filter(pk=trainer.pk).update(is_active=False)
    directory.patch(f"Users/{tess}", ("Replace", "displayName", "Tess T"))
    assert not account(tess).is_active
    Cohort.objects.create(name="Desk").members.add(trainer)
    directory.patch(f"Groups/{directory.group('desk', directory.person('bo'))}", ("remove", "members"))
    assert members("desk") == ["tess"]


def test_managers_may_come_late_or_pass_through_a_circle(directory):
    ada, bo, cy = map(directory.person, ("ada", "bo", "cy"))
    for report, manager in ((ada, bo), (bo, cy), (cy, cy), (bo, ada), (ada, cy)):
        directory.patch(f"Users/{report}", ("Replace", f"{ENTERPRISE}:manager", manager))
    managers.settle()
    assert [profiles.manager_of(account(each)) for each in (bo, ada, cy)] == [account(ada), account(cy), None]


def test_bad_requests_are_refused_with_their_cause_and_the_operator_sees_them(directory, admin_client, integration):
    ada, desk = directory.person("zebedee"), directory.group("Desk")
    for body in ("{", "[]", "[" * 5000, '{"Operations": [1]}', '{"Operations": [{"op": "move"}]}'):
        for path in (f"Users/{ada}", f"Groups/{desk}"):
            directory.send("PATCH", path, body, 400)
    for more in ({"userName": " "}, {"userName": "x" * 300}, {"displayName": "a\0b"}, {"displayName": "\ud800"}):
        directory.person("bo", 400, **more)
    directory.group("x" * 101, status=400)
    directory.group("DESK", status=409)
    directory.send("GET", "Users?filter=userName+eq", status=400)
    directory.send("GET", "Users/nobody", status=404)
    assert directory.send("GET", f"Users?startIndex={10**30}")["Resources"] == []
    assert (User.objects.filter(directory_entry__isnull=False).count(), Cohort.objects.count()) == (1, 1)
    assert [each.get("/scim/v2/Users").status_code for each in (Client(), admin_client, integration)] == [401, 401, 403]
    path = "/admin/plumbline_coaching/directoryuser/"
    page = admin_client.post(path, form_in(admin_client.get(path)) | {"issue": ""})
    directory.headers = {"Authorization": f"Bearer {page.context['token']}"}
    assert ("1 to 100 characters" in page.text, directory.send("GET", "Users")["totalResults"]) == (True, 1)
    assert privacy.export(account(ada))["directory"]["userName"] == "zebedee@example.org"
    privacy.erase(account(ada))
    assert tables_holding("zebedee") == set()


def test_a_leavers_record_is_not_handed_to_their_successor(directory):
    boss = directory.person("boss")
    employee = {"schemas": [f"{CORE}:User", ENTERPRISE], ENTERPRISE: {"manager": boss, "employeeNumber": 7}}
    leaver = directory.person("jo", externalId="1", active=False, **employee)
    assert profiles.manager_of(account(leaver)) == account(boss)
    directory.patch(f"Users/{leaver}", ("Replace", "externalId", "2"), ("Replace", "active", True), status=409)
    assert not account(leaver).is_active


@pytest.mark.parametrize(
    "operation",
    [
        ("Replace", f"{ENTERPRISE}:employeeNumber", 7001),
        ("replace", None, {f"{ENTERPRISE}:employeeNumber": 7001}),
        ("add", None, {ENTERPRISE: {"employeeNumber": 7001}}),
        ("Replace", "externalId", 7001),
    ],
)
def test_an_id_may_come_as_a_number_in_a_patch(directory, operation):
    ada, boss = directory.person("ada"), directory.person("boss")
    directory.patch(f"Users/{boss}", operation)
    directory.patch(f"Users/{ada}", ("Add", f"{ENTERPRISE}:manager", 7001))
    assert profiles.manager_of(account(ada)) == account(boss)


def people_read():
    with connection.cursor() as cursor:
        counts = "SELECT sum(seq_tup_read + idx_tup_fetch) FROM pg_stat_xact_user_tables WHERE relname = ANY(%s)"
        cursor.execute(counts, [[User._meta.db_table, DirectoryUser._meta.db_table]])
        return cursor.fetchone()[0]


def test_matching_an_address_or_an_employee_number_does_not_read_everyone(directory):
    users = User.objects.bulk_create(User(username=f"u{n}", email=f"u{n}@example.org") for n in range(2000))
    DirectoryUser.objects.bulk_create(
        DirectoryUser(
            user=user,
            name=user.username,
            external_id=f"X{user.pk}",
            attributes={"emails": [{"value": user.email}], ENTERPRISE: {"employeeNumber": f"N{user.pk}"}},
        )
        for user in users
    )
    employee, known = {"schemas": [f"{CORE}:User", ENTERPRISE]}, roles.enrol("ada", ["learner"], "ADA@example.org")
    emails = [{"type": "home", "value": "b@home.example"}, {"type": "work", "value": "Boss@Example.org"}]
    boss = directory.person("chief", emails=emails, **employee, **{ENTERPRISE: {"employeeNumber": "E7"}})
    with connection.cursor() as cursor:
        cursor.execute(f"ANALYZE {User._meta.db_table}, {DirectoryUser._meta.db_table}")
    before = people_read()
    ada = directory.person("ada", **employee, **{ENTERPRISE: {"manager": "e7"}})
    directory.person("new", **employee, **{ENTERPRISE: {"manager": "not sent yet"}})
    for condition in (
        'emails[type eq "work"].value eq "boss@example.org"',
        'emails.value eq "B@home.example"',
        'emails eq "boss@example.org" or userName eq "nobody"',
        f'{ENTERPRISE}:employeeNumber eq "e7"',
    ):
        assert directory.found("Users", condition) == [boss], condition
    assert people_read() - before < 200
    assert (account(ada), profiles.manager_of(account(ada))) == (known, account(boss))
