"""The demo's programme, with one invented person in every state."""

import time
from datetime import date, timedelta
from pathlib import Path

from django.contrib.auth.models import User
from django.db.models import DateField, F
from django.utils import timezone

from assessments.attempts import access
from assessments.models import Attempt, Event, ResultChange, Turn
from assessments.publishing import versions
from assessments.studio.tasks import ground_in_worker
from coaching.accounts import profiles
from coaching.accounts.models import Membership
from coaching.ops.demo.client import Api
from coaching.programmes import enrolling, standings
from coaching.programmes.models import Certificate, Enrolment, ProgrammeAssignment, Reading, Standing

FOLDER = Path(__file__).parent
PROGRAMME, DOCUMENT, ASSESSMENT, GROUP = "fire-safety", "fire-rules", "fire-check", "Hire desk"
AGREED = "I have read the fire rules, and know where the exits are."
DEFINITION = {
    "title": "Fire safety",
    "description": "Everyone at the hire desk does this once a year. It takes five minutes.",
    "valid_months": 12,
    "steps": [{"kind": "read", "slug": DOCUMENT, "acknowledgement": AGREED}, {"kind": "pass", "slug": ASSESSMENT}],
}
# Each person, by the status that they end in.
CLASS = {
    "compliant": "Amara Nwosu",
    "renewal_due": "Bruno Keller",
    "update_due": "Carys Bevan",
    "in_progress": "Dev Malhotra",
    "waiting": "Elif Demir",
    "out_of_tries": "Finn Gallagher",
    "revoked": "Greta Lindqvist",
    "overdue": "Hamid Rahimi",
    "expired": "Ines Carvalho",
    "exempt": "Jonas Petraitis",
    "left": "Kavya Rao",
}
DAYS_AGO = {"renewal_due": 350, "expired": 380, "overdue": 40, "update_due": 60}


def set_up(url: str, trainer: Api, reviewer: Api, learner: Api) -> None:
    """`learner` has not started, and is the others' manager."""
    people = {status: Api(url, f"demo-{name.split()[0].lower()}", "learner") for status, name in CLASS.items()}
    for status, name in CLASS.items():
        User.objects.filter(pk=people[status].user.pk).update(first_name=name)
    _publish(trainer, hours=6)
    trainer.call("PUT", f"assessments/{ASSESSMENT}/groups/", json={"groups": [], "closed": True})
    group = access.cohort_named(GROUP)
    group.members.add(learner.user, *(each.user for each in people.values()))
    profiles.set_managers({each.user: learner.user for each in people.values()})
    trainer.call("PUT", f"programmes/{PROGRAMME}/", json=DEFINITION)
    trainer.call("POST", f"programmes/{PROGRAMME}/assignments/", json={"groups": [GROUP], "due_days": 30})

    for status in ("expired", "update_due"):
        _sit(people[status], "6 hours", edition=1)
    _publish(trainer, hours=4)
    for status, answer in (("compliant", "four hours"), ("renewal_due", "4h"), ("waiting", "I want a human")):
        _sit(people[status], answer)
    for answer in ("6 hours", "8 hours"):
        _sit(people["out_of_tries"], answer)
    _read(people["in_progress"], 2)
    _overturn(people["revoked"], reviewer)
    exemption = {"learner": people["exempt"].user.username, "reason": "Works from home, on the bookings line."}
    trainer.call("POST", f"programmes/{PROGRAMME}/exemptions/", json=exemption)
    group.members.remove(people["left"].user)

    ProgrammeAssignment.objects.filter(cohort=group).update(created_at=timezone.now() - timedelta(days=400))
    for status, days in DAYS_AGO.items():
        _move_back(people[status].user, timedelta(days=days))
    enrolling.catch_up()
    standings.refresh(Enrolment.objects.filter(programme__slug=PROGRAMME))
    due_on = timezone.localdate() + timedelta(days=14)
    trainer.call("POST", f"assessments/{ASSESSMENT}/updates/", json={"due_on": str(due_on)})


def _publish(trainer: Api, hours: int) -> None:
    rules, source = ((FOLDER / name).read_text(encoding="utf-8") for name in ("fire-rules.md", "fire.yaml"))
    trainer.upload(DOCUMENT, "fire-rules.md", rules.replace("6 hours", f"{hours} hours").encode())
    while trainer.call("GET", f"documents/{DOCUMENT}/changes/")["checking"]:
        time.sleep(0.2)
    source = source.replace("6 hours", f"{hours} hours").replace("expect: 6", f"expect: {hours}")
    versions.publish_text(source, ground_in_worker, trainer.user)


def _read(person: Api, edition: int) -> None:
    agreed = {"edition": edition, "acknowledgement": AGREED}
    person.call("POST", f"me/programmes/{PROGRAMME}/readings/{DOCUMENT}/", json=agreed)


def _sit(person: Api, answer: str, edition: int = 2) -> str:
    _read(person, edition)
    return person.play(ASSESSMENT, {"gathering": ["At the footbridge"], "charging": [answer]})


def _overturn(person: Api, reviewer: Api) -> None:
    plea = {"node": "charging", "comment": "To be honest, a colleague typed this one for me."}
    case = person.call("POST", f"attempts/{_sit(person, '4 hours')}/appeals/", json=plea)["id"]
    reviewer.call("POST", f"reviews/{case}/claim/")
    ruling = {"verdict": "incorrect", "comment": "Thank you for saying so. Please take it again yourself."}
    reviewer.call("POST", f"reviews/{case}/resolve/", json=ruling)


def _move_back(user: User, by: timedelta) -> None:
    """Makes a person's whole record older, since a demo can't wait a year for a certificate to expire."""
    owners = {
        Membership: "user",
        **dict.fromkeys((Enrolment, Standing, Attempt), "learner"),
        **dict.fromkeys((Reading, Certificate), "enrolment__learner"),
        **dict.fromkeys((Turn, Event, ResultChange), "attempt__learner"),
    }
    for model, owner in owners.items():
        dates = {each.name: F(each.name) - by for each in model._meta.fields if isinstance(each, DateField)}
        model._default_manager.filter(**{owner: user}).update(**dates)
    user.attempts.update(is_tallied=False)
    for certificate in Certificate.objects.filter(enrolment__learner=user):
        for ground in certificate.grounds:
            ground["on"] = str(date.fromisoformat(ground["on"]) - by)
        certificate.save()
