"""What both tabs of a person's page begin with."""

from typing import Any

from django.contrib.auth.models import Group, User
from django.db.models import Exists, OuterRef, Q

from assessments.models import Attempt
from coaching.accounts import failed_mail, invitations
from coaching.core import teams


def is_a_learner() -> Q:
    """For users. Someone who has lost the role still has their attempts."""
    has_role = Exists(Group.objects.filter(name="learner", user=OuterRef("pk")))
    return Q(has_role | Exists(Attempt.objects.real().filter(learner=OuterRef("pk"))))


def context_for(person: User, by: User) -> dict[str, Any]:
    is_listed = teams.within(by, User.objects.filter(is_a_learner(), pk=person.pk)).exists()
    has_details = is_listed and by.has_perm("plumbline_coaching.view_learner")
    failed = failed_mail.unresolved().filter(user=person) if has_details and person.is_active else ()
    return {
        "person": person,
        "has_details": has_details,
        "cohorts": teams.within(by, person.cohorts.all()),
        "is_new": invitations.newcomers().filter(pk=person.pk).exists(),
        "failures": [(failed_mail.described(each), each) for each in failed],
    }
