"""A regrade leaves what was right at the time, and says beforehand whose certificates it would revoke."""

import re
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from assessments import runs, tasks
from assessments.models import Assessment, Case, KeyChange, Run
from tests.coaching.programmes.campaign import complete, statuses
from tests.course import BOOKS, LOAN, POLICY, VAGUE, form_in, result, strict

SHORTER = strict("loan", LOAN["ask"], {"type": "number", "unit": "day", "expect": 14})
WRONG = BOOKS | {"fields": {"value": {"type": "integer", "expect": 40}}, "source": "costs 40 cents"}


@pytest.fixture
def people(campaign):
    found = [campaign.person(name, name=name.capitalize()) for name in ("ada", "bo")]
    campaign.assign()
    return found


@pytest.fixture
def regrade(trainer, campaign):
    """Sends the page's form as it stands, with these changes, and does the work."""
    path = f"/admin/plumbline_assessments/assessment/{Assessment.objects.get().pk}/regrade/"

    def submit(apply=False, **data):
        sent = form_in(trainer.get(path)) | data | ({"apply": Run.objects.first().pk} if apply else {})
        trainer.post(path, sent, format="multipart")
        runs.work_through(tasks.RUNS)
        return trainer.get(path).text

    return submit


@pytest.fixture
def new_edition(add_document, clock):
    def upload(old="21 days", new="14 days", compared=True):
        clock("2027-01-10T12:00")
        add_document(POLICY.replace(old, new))
        if compared:
            tasks.check_editions()

    return upload


def command(*flags, out=None):
    call_command("regrade", "library", *flags, stdout=(out := out or StringIO()), stderr=StringIO())
    return out.getvalue()


def rule(reviewer, verdict):
    case = Case.objects.open().exclude(kind="audit").get()
    assert reviewer.post(f"/api/v1/reviews/{case.pk}/resolve/", {"verdict": verdict}).status_code == 200


@pytest.mark.parametrize("compared", [True, False])
def test_answers_that_were_right_at_the_time_are_counted_and_lead_to_an_update(
    people, publish, new_edition, regrade, trainer, compared
):
    for each in people:
        complete(each)
    new_edition(compared=compared)
    publish([SHORTER, BOOKS], pass_mark=1)
    page, printed = regrade(), command("--apply")
    regrade(apply=True)
    assert statuses(people) == ["valid", "valid"]
    assert "2 answers to “loan” were right by the edition" in printed
    assert f"2 answers to “{LOAN['ask']}” were right by the edition" in page
    assert "/admin/plumbline_coaching/update/library/" in page
    due = trainer.get("/api/v1/assessments/library/updates/").json()["results"]
    assert [each["learner"] for each in due] == ["ada", "bo"]


def test_a_ruling_or_an_open_case_from_before_the_edition_is_left_too(people, publish, new_edition, reviewer, trainer):
    complete(people[0], *VAGUE[:1], "21 or so, or 22", "21 or 22", "12")
    rule(reviewer, "correct")
    waiting = complete(people[1], "21 days", *["12 or 13"] * 3)
    new_edition("21 days. A member can hold at most 12", "14 days. A member can hold at most 10")
    publish([SHORTER, strict("books", BOOKS["ask"], {"type": "integer", "expect": 10})], pass_mark=1)
    cases = list(Case.objects.open().exclude(kind="audit"))
    command("--apply", "--send-back")
    assert list(Case.objects.open().exclude(kind="audit")) == cases
    rule(reviewer, "correct")
    assert (result(trainer, waiting)["passed"], statuses(people)) == (True, ["valid", "valid"])


def test_a_key_that_was_never_right_is_lowered_though_another_part_has_a_new_edition(
    people, publish, new_edition, regrade
):
    publish([LOAN, WRONG], pass_mark=1)
    complete(people[0], "21 days", "40")
    new_edition("damage the books", "ruin the books")
    publish(pass_mark=1)
    assert "This revokes 1 certificate" in regrade()
    assert statuses(people) == ["valid", None]
    assert ("1 certificate was revoked" in regrade(apply=True), statuses(people)) == (True, ["revoked", None])


def test_a_trainer_can_say_that_the_earlier_edition_was_mistaken(people, publish, new_edition, regrade):
    complete(people[0])
    new_edition()
    publish([SHORTER, BOOKS], pass_mark=1)
    assert "This revokes" not in regrade()
    page = regrade(apply=True, never_right="loan")
    assert re.findall(r">(\w+)</a>\s*<span.*\s*Loses the certificate for Desk", page) == ["Ada"]
    assert statuses(people) == ["valid", None]
    regrade(apply=True)
    assert statuses(people) == ["revoked", None]


def test_a_certificate_that_was_issued_after_the_preview_is_not_revoked_unseen(campaign, people, publish, regrade):
    publish([LOAN, WRONG], pass_mark=1)
    complete(people[0], "21 days", "40")
    publish(pass_mark=1)
    regrade()
    campaign.define("other", steps=[{"kind": "pass", "slug": "library"}], counts_earlier_passes=True)
    campaign.assign("other")
    page = regrade(apply=True)
    assert statuses(people[:1]) == ["valid"]
    assert "changed since your preview" in page and "This revokes 2 certificates" in page


def test_the_command_names_whom_it_would_revoke_and_waits_to_be_told(people, publish):
    publish([LOAN, WRONG], pass_mark=1)
    complete(people[0], "21 days", "40")
    complete(people[1], "21 days")
    publish(pass_mark=1)
    with pytest.raises(CommandError, match="would revoke 1 certificate") as refused:
        command("--apply", out=(out := StringIO()))
    assert ("Ada would lose their certificate for Desk" in out.getvalue(), statuses(people)) == (True, ["valid", None])
    [code] = re.findall(r"--revoke (\w+)", str(refused.value))
    assert f"--revoke {code}" in command()
    complete(people[1], "40")
    with pytest.raises(CommandError, match="would revoke 2 certificates") as refused:
        command("--apply", "--revoke", code)
    command("--apply", "--revoke", *re.findall(r"--revoke (\w+)", str(refused.value)))
    assert statuses(people) == ["revoked", "revoked"]


@pytest.mark.parametrize("through", ["page", "command"])
def test_lowering_no_score_sends_back_only_the_rulings_that_can_gain(people, publish, regrade, reviewer, through):
    publish([LOAN, WRONG], pass_mark=1, audit_share=1)
    attempts = [complete(each, "21 days", text)["id"] for each, text in zip(people, ("40", "12"), strict=True)]
    for case in Case.objects.open():
        reviewer.post(f"/api/v1/reviews/{case.pk}/resolve/", {"verdict": case.engine_verdict})
    publish(pass_mark=1)
    if through == "page":
        page = regrade(never_lower="on")
        regrade(apply=True, send_back=[f"{each}/books" for each in attempts])
    else:
        command("--apply", "--never-lower", "--send-back")
    assert [str(case.attempt_id) for case in Case.objects.open()] == attempts[1:]
    assert through == "command" or re.findall(r'name="send_back" value="([^/]+)', page) == attempts[1:]


def test_a_pass_that_rests_on_a_precedents_points_is_not_lost_unlisted(people, publish, reviewer):
    def things(*items):
        return [strict("things", "What is the trouble with food?", {"type": "list", "expect": items})]

    publish(things("insects", "crumbs"), pass_mark=0.8)
    first, _ = (complete(each, "insects", "I don't know") for each in people)
    people[0].post(f"/api/v1/attempts/{first['id']}/appeals/", {"node": "things", "comment": "Please look."})
    case = Case.objects.get(kind="appeal")
    reviewer.post(f"/api/v1/reviews/{case.pk}/resolve/", {"verdict": "partial", "points": 0.9})
    assert statuses(people) == ["valid", "valid"]
    publish(things("insects", "damage"), pass_mark=0.8)
    assert "Bo would lose their certificate" in command()


def test_a_key_is_not_taken_for_a_changed_fact_because_the_sentence_beside_it_changed(people, publish, new_edition):
    complete(people[0])
    new_edition()
    publish([SHORTER, BOOKS], pass_mark=1)
    publish([SHORTER, WRONG], pass_mark=1)
    assert [each.node for each in KeyChange.objects.all()] == ["loan"]
    assert "books: correct → incorrect" in command()
