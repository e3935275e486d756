"""Reading everything that people's standing in a programme depends on, in a few queries however many they are."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from django.db.models import Max
from django.db.models.functions import Coalesce

from assessments.models import Allowance, Attempt, Version
from assessments.models.attempts import FINAL
from coaching.core.database.bulk import among
from coaching.programmes.models import Certificate, Concession, Enrolment, Programme, Reading, Standing, Update
from coaching.programmes.models.standings import COMPLIANT


class Sitting(NamedTuple):
    id: UUID
    assessment_id: int
    version_id: int
    purpose: str
    status: str
    passed: bool | None
    created_at: datetime
    # The time of the last answer. A slow reviewer does not move it.
    answered_at: datetime


def attempt_numbers(sittings: Iterable[Sitting | Attempt]) -> dict[UUID, int]:
    """Which try each whole sitting was, given one person's in order. A pass starts the count again, for the renewal."""
    numbers, tries = {}, Counter[int]()
    for each in sittings:
        is_void = each.status in FINAL and each.passed is None
        if each.purpose == Attempt.Purpose.REAL and not is_void:
            numbers[each.id] = tries[each.assessment_id] + 1
            tries[each.assessment_id] = 0 if each.passed else numbers[each.id]
    return numbers


@dataclass
class Facts:
    """One person's records, each list with the oldest first."""

    sittings: list[Sitting] = field(default_factory=list)
    readings: list[Reading] = field(default_factory=list)
    certificates: list[Certificate] = field(default_factory=list)
    concessions: list[Concession] = field(default_factory=list)
    allowances: list[Allowance] = field(default_factory=list)
    updates: list[Update] = field(default_factory=list)
    prerequisites_met: set[int] = field(default_factory=set)

    @property
    def certificate(self) -> Certificate | None:
        """The newest that is not revoked. It may have expired."""
        return next((each for each in reversed(self.certificates) if not each.revoked_at), None)

    def concession(self, kind: str) -> Concession | None:
        return next((each for each in reversed(self.concessions) if each.kind == kind), None)


class Plan:
    """A programme, with what is the same for everyone in it."""

    def __init__(self, programme: Programme) -> None:
        self.programme = programme
        self.steps = list(programme.steps.select_related("document", "assessment"))
        self.requires = list(programme.requires.all())
        newest = (
            Version.objects.newest().filter(assessment__steps__programme=programme).only("assessment", "definition")
        )
        self.max_attempts = {version.assessment_id: version.graph.max_attempts for version in newest}

    def facts_of(self, enrolments: Sequence[Enrolment], former: "Plan | None" = None) -> defaultdict[int, Facts]:
        """By the learner's id. They serve for the plan as it was before an edit too, if that is given."""
        former = former or self
        found, learners = defaultdict[int, Facts](Facts), {each.pk: each.learner_id for each in enrolments}
        theirs, people = {"enrolment__in": among(learners)}, {"learner__in": among(learners.values())}
        for certificate in Certificate.objects.filter(**theirs):
            found[learners[certificate.enrolment_id]].certificates.append(certificate)
        for reading in Reading.objects.filter(**theirs).select_related("edition__document"):
            found[learners[reading.enrolment_id]].readings.append(reading)
        for concession in Concession.objects.filter(**theirs):
            found[learners[concession.enrolment_id]].concessions.append(concession)
        # A certificate may rest on an assessment that has since been taken out of the programme.
        held = (each for facts in found.values() for each in facts.certificates)
        assessments = {*self.max_attempts, *former.max_attempts, *(pk for each in held for pk in each.assessment_ids)}
        attempts = Attempt.objects.on_record().filter(assessment__in=assessments, **people).order_by("created_at")
        timed = attempts.annotate(answered_at=Coalesce(Max("turns__created_at"), "created_at"))
        for learner_id, *columns in timed.values_list("learner", *Sitting._fields):
            found[learner_id].sittings.append(Sitting(*columns))
        for allowance in Allowance.objects.filter(assessment__in=assessments, **people):
            found[allowance.learner_id].allowances.append(allowance)
        for update in Update.objects.filter(version__assessment__in=assessments, **people):
            found[update.learner_id].updates.append(update)
        required = {*self.requires, *former.requires}
        met = Standing.objects.at().filter(programme__in=required, status__in=[*COMPLIANT, "exempt"], **people)
        for learner_id, programme_id in met.values_list("learner", "programme"):
            found[learner_id].prerequisites_met.add(programme_id)
        return found
