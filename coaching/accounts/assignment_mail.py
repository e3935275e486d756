"""Telling people that an assessment has been assigned to them, or that they have another try.

Opening an assessment to every learner assigns it to no one, so nobody is told of that.
"""

from collections.abc import Collection, Iterable
from typing import Any

from django.contrib.auth.models import User
from django.urls import reverse
from django.utils import timezone

from assessments.attempts import access
from assessments.models import TAKE, Allowance, Assessment, Assignment, Cohort
from coaching.accounts import password_mail, ways_in
from coaching.accounts.models import AssignmentNotice
from coaching.accounts.profiles import language_of
from coaching.core.background import deliveries
from coaching.core.database.bulk import among
from coaching.core.models import Delivery
from coaching.notifications import smtp

ASSIGNED, TRY_GRANTED = "assigned", "try_granted"


def assigned(assessment: Assessment, cohorts: Collection[Cohort], **details: Any) -> None:
    tell(User.objects.filter(cohorts__in=cohorts).values_list("pk", flat=True), [assessment.pk])


def group_changed(instance: User | Cohort, action: str, pk_set: Collection[int], **details: Any) -> None:
    if action == "post_add" and pk_set:
        user_ids, cohort_ids = ([instance.pk], pk_set) if isinstance(instance, User) else (pk_set, [instance.pk])
        theirs = Assignment.objects.filter(cohort__in=cohort_ids, assessment__is_closed=False)
        tell(user_ids, set(theirs.values_list("assessment", flat=True)))


def tell(user_ids: Iterable[int], assessment_ids: Collection[int]) -> None:
    """Each person hears once of each assessment, and of several in one e-mail."""
    if not assessment_ids or not (people := set(user_ids)):
        return
    known = AssignmentNotice.objects.filter(learner__in=among(people), assessment__in=assessment_ids)
    new = {(user, each) for user in people for each in assessment_ids} - set(known.values_list("learner", "assessment"))
    # An invitation that is about to go leads them to it.
    inviting = Delivery.objects.waiting().filter(kind=password_mail.INVITATION, user__in=among(people))
    invited = set(inviting.values_list("user", flat=True))
    notices = [AssignmentNotice(learner_id=user, assessment_id=each, is_settled=user in invited) for user, each in new]
    AssignmentNotice.objects.bulk_create(notices, 2000, ignore_conflicts=True)
    to_tell = {user for user, _ in new} - invited
    deliveries.add(Delivery(kind=ASSIGNED, user_id=user, priority=Delivery.Priority.BULK) for user in sorted(to_tell))


def send_assigned(delivery: Delivery) -> bool:
    user = delivery.person
    unsettled = user.assignment_notices.filter(is_settled=False)
    # What was taken back before they heard of it is news if it is given again.
    unsettled.exclude(assessment__in=access.open_to(user)).delete()
    notices = list(unsettled.select_related("assessment").order_by("pk"))
    # A programme tells its own people, with their date.
    in_programmes = user.enrolments.filter(left_at=None).values_list("programme__steps__assessment", flat=True)
    known = {*in_programmes, *user.attempts.real().values_list("assessment", flat=True)}
    news = [each for each in notices if each.assessment_id not in known]
    is_to_be_told = bool(news and user.email and user.has_perm(TAKE) and ways_in.signs_in_here(user))
    if is_to_be_told:
        _write(user, "assigned", [each.assessment for each in news])
        unsettled.filter(pk__in=[each.pk for each in news]).update(told_at=timezone.now())
    unsettled.filter(pk__in=[each.pk for each in notices]).update(is_settled=True)
    return is_to_be_told


def tries_granted(instance: Allowance, created: bool, **details: Any) -> None:
    if created and instance.attempts:
        deliveries.add([Delivery(kind=TRY_GRANTED, user=instance.learner, subject=str(instance.assessment_id))])


def send_try_granted(delivery: Delivery) -> bool:
    user = delivery.person
    assessment = access.open_to(user).filter(pk=delivery.subject).first()
    if not (assessment and user.has_perm(TAKE) and access.limits(user, [assessment.latest])[0].attempts_left):
        return False
    return _write(user, "try_granted", [assessment])


def _write(user: User, template: str, assessments: list[Assessment]) -> bool:
    wanted = reverse("learn:home") if assessments[1:] else reverse("learn:take", args=[assessments[0].slug])
    path = ways_in.path_for(user, wanted)
    titles = [each.latest.graph.title_in(language_of(user)) for each in assessments]
    return smtp.send(
        user,
        template,
        path or "",
        team_id=assessments[0].team_id,
        titles=titles,
        signs_in=path is not None,
        needs_a_password=ways_in.needs_a_password(user),
    )
