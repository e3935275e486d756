"""Telling reviewers by e-mail of the cases that wait."""

from collections import Counter
from datetime import timedelta

from django.conf import settings
from django.contrib.auth.models import User
from django.db import transaction
from django.urls import reverse
from django.utils import timezone

from coaching.notifications.mail import send
from reviews.models import RULE, Digest
from reviews.services import free_for


def send_due() -> None:
    if not settings.DIGEST_HOURS:
        return
    backend, since = (
        "django.contrib.auth.backends.ModelBackend",
        timezone.now() - timedelta(hours=settings.DIGEST_HOURS),
    )
    reviewers = User.objects.with_perm(RULE, include_superusers=False, backend=backend).filter(is_staff=True)
    for reviewer in reviewers.exclude(email="").exclude(digest__sent_at__gt=since):
        with transaction.atomic():
            # Two workers at once would otherwise both write.
            User.objects.select_for_update(no_key=True).get(pk=reviewer.pk)
            if not Digest.objects.filter(reviewer=reviewer, sent_at__gt=since).exists():
                write_to(reviewer)


def write_to(reviewer: User) -> None:
    waiting = list(free_for(reviewer).values_list("attempt__assessment__title", "created_at"))
    if waiting:
        context = {
            "count": len(waiting),
            "oldest": waiting[0][1],
            "assessments": Counter(title for title, _ in waiting).most_common(),
        }
        send(reviewer, "digest", reverse("admin:plumbline_reviews_case_changelist"), context)
        Digest.objects.update_or_create(reviewer=reviewer, defaults={"sent_at": timezone.now()})
