"""Telling reviewers by e-mail of the cases that wait."""

from collections import Counter
from datetime import timedelta

from django.conf import settings
from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import QuerySet
from django.urls import reverse
from django.utils import timezone

from coaching.core.background import deliveries
from coaching.core.models import Delivery
from coaching.notifications import smtp
from reviews.models import RULE, Digest
from reviews.services import free_for

DIGEST = "digest"


def add_due() -> None:
    """Adds a delivery for each reviewer who has cases waiting and has not been told lately."""
    if not settings.DIGEST_HOURS:
        return
    since = timezone.now() - timedelta(hours=settings.DIGEST_HOURS)
    for reviewer in _reviewers().exclude(digest__sent_at__gt=since):
        with transaction.atomic():
            # Two workers at once would otherwise both write.
            User.objects.select_for_update(no_key=True).get(pk=reviewer.pk)
            if free_for(reviewer).exists() and not Digest.objects.filter(reviewer=reviewer, sent_at__gt=since).exists():
                deliveries.add([Delivery(kind=DIGEST, user=reviewer)])
                Digest.objects.update_or_create(reviewer=reviewer, defaults={"sent_at": timezone.now()})


def _reviewers() -> QuerySet[User]:
    backend = "django.contrib.auth.backends.ModelBackend"
    allowed = User.objects.with_perm(RULE, include_superusers=False, backend=backend)
    return allowed.filter(is_staff=True).exclude(email="")


def send(delivery: Delivery) -> bool:
    waiting = list(free_for(delivery.person).values_list("attempt__assessment__title", "created_at"))
    if not waiting or not _reviewers().filter(pk=delivery.person.pk).exists():
        # Nothing was said, so the next case need not wait for the next digest.
        Digest.objects.filter(reviewer=delivery.person).delete()
        return False
    oldest = min(created_at for _, created_at in waiting)
    return smtp.send(
        delivery.person,
        "digest",
        reverse("admin:plumbline_reviews_case_changelist"),
        count=len(waiting),
        oldest=oldest,
        is_fresh=timezone.now() - oldest < timedelta(minutes=1),
        assessments=Counter(title for title, _ in waiting).most_common(),
    )
