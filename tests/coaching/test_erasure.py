"""Erasing someone removes them from other people's rows too."""

from django.contrib.admin.models import CHANGE, LogEntry
from django.contrib.auth.models import User
from django.contrib.sessions.models import Session

from coaching.accounts import privacy, profiles
from coaching.accounts.scim.models import DirectoryUser
from coaching.core.background.remote import valkey
from tests.coaching.pages import INVITE
from tests.coaching.personal_data import tables_holding
from tests.coaching.test_directory import ENTERPRISE, account, directory  # noqa: F401
from tests.course import LOAN, form_in, sit

NAME, ADDRESS = "Zebedee Quokka", "zebedee@example.org"


def places_holding(*words):
    """Every column of every table, the sessions, which are packed, and the lists in Valkey."""
    kept = {"sessions": [each.get_decoded() for each in Session.objects.all()]}
    kept |= {key.decode(): valkey().lrange(key, 0, -1) for key in valkey().scan_iter("plumbline:*", _type="list")}
    return tables_holding(*words) | {name for name in kept if any(word in str(kept[name]).lower() for word in words)}


def erase(client, user):
    assert client.post(f"/admin/plumbline_coaching/learner/{user.pk}/change/", {"erase": ""}).status_code == 302


def reporting_to(value):
    return {ENTERPRISE: {"employeeNumber": "", "manager": {"value": value}}}


def test_nothing_anywhere_names_an_erased_manager(directory, admin_client, admin_user):  # noqa: F811
    emails = [{"value": ADDRESS, "primary": True}, {"value": "quokka@home.example"}]
    boss = directory.person("zebedee", displayName=NAME, emails=emails, **{ENTERPRISE: {"employeeNumber": "E-4711"}})
    for number, value in enumerate([ADDRESS.upper(), boss, "E-4711", "quokka@home.example"]):
        directory.person(f"report{number}", **reporting_to(value))
    directory.person("bo")
    others = directory.person("cy", **reporting_to("bo@example.org"))
    for name in ("zebedee", "bo"):
        directory.person(name, status=409)
    listed = admin_client.post(INVITE, {"rows": f"Name,Email\nDi,di@example.org\n{NAME},{ADDRESS} or so"})
    admin_client.post(INVITE, form_in(listed) | {"confirm": ""})
    LogEntry.objects.log_actions(admin_user.pk, [DirectoryUser.objects.get(pk=boss)], CHANGE)
    traces = ("zebedee", "quokka", "e-4711", boss)
    assert {"sessions", "plumbline:directory:refusals", "django_admin_log"} < places_holding(*traces)

    erase(admin_client, account(boss))
    assert places_holding(*traces) == set()
    assert directory.send("GET", f"Users/{others}")[ENTERPRISE]["manager"] == {"value": "bo@example.org"}
    assert len(directory.send("GET", "Users")["Resources"]) == 6
    assert "bo@example.org" in admin_client.get("/admin/plumbline_coaching/directoryuser/").text


def test_a_managers_earlier_address_goes_too_unless_it_is_now_someone_elses(directory, admin_client):  # noqa: F811
    boss, leaver = directory.person("zebedee"), directory.person("desk")
    directory.person("ada", **reporting_to(ADDRESS))
    directory.patch(f"Users/{boss}", ("replace", "userName", "zed@example.org"))
    directory.send("DELETE", f"Users/{leaver}")
    successor, report = directory.person("desk"), directory.person("bo", **reporting_to("desk@example.org"))
    for each in (boss, leaver):
        erase(admin_client, account(each))
    assert places_holding("zebedee") == set()
    assert directory.send("GET", f"Users/{report}")[ENTERPRISE]["manager"] == {"value": "desk@example.org"}
    assert profiles.manager_of(account(report)) == account(successor)


def test_erasing_a_learner_keeps_the_audit_entries_of_a_namesake(publish, client_for, admin_client):
    publish([LOAN])
    twins = [client_for(name, "learner") for name in ("one", "two")]
    User.objects.filter(username__in=["one", "two"]).update(first_name="Ada King")
    for twin in twins:
        admin_client.post(f"/admin/plumbline_assessments/attempt/{sit(twin, '21')['id']}/delete/", {"post": "yes"})
    privacy.erase(twins[0].user)
    assert [entry.change_message for entry in LogEntry.objects.all()] == [f"learner {twins[1].user.pk}"]
