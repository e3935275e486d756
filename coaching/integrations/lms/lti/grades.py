"""Sending a mark to a platform's gradebook."""

import json
from datetime import timedelta
from typing import Any
from urllib.parse import urlsplit

from django.db import transaction
from django.utils import timezone

from coaching.core.models import Delivery
from coaching.integrations.lms.lti import calling
from coaching.integrations.lms.lti.messages import SCORE_SCOPE
from coaching.integrations.lms.marks import Mark, mark_of
from coaching.models import Platform, Seat

# No result is sent only to take back one that was sent before.
PROGRESS = {
    "none": ("Initialized", "NotReady"),
    "pending": ("Submitted", "PendingManual"),
    "final": ("Completed", "FullyGraded"),
}


def send(platform: Platform, delivery: Delivery) -> bool:
    # Under the lock, so that of two scores the later timestamp is on the later mark.
    with transaction.atomic():
        seat = Seat.objects.select_for_update(no_key=True).filter(pk=delivery.subject).first()
        if seat is None or (mark := mark_of(seat.link, seat.user)).stored == seat.told:
            return False
        # Moodle refuses a score that is not in a later second than the last.
        stamp = max(timezone.now(), seat.stamped_at + timedelta(seconds=1)) if seat.stamped_at else timezone.now()
        # Until it answers, we can't know what the LMS has.
        Seat.objects.filter(pk=seat.pk).update(stamped_at=stamp, told={})
    score = {"userId": seat.subject, "timestamp": stamp.isoformat(timespec="milliseconds")} | _score_of(mark)
    place = urlsplit(seat.link.line_item)
    url = place._replace(path=f"{place.path.rstrip('/')}/scores").geturl()
    kind = "application/vnd.ims.lis.v1.score+json"
    calling.call(platform, SCORE_SCOPE, url, is_post=True, data=json.dumps(score), content_type=kind)
    Seat.objects.filter(pk=seat.pk, stamped_at=stamp).update(told=mark.stored, told_at=timezone.now())
    return True


def _score_of(mark: Mark) -> dict[str, Any]:
    activity, grading = PROGRESS[mark.state]
    points = {} if mark.score is None else {"scoreGiven": mark.score, "scoreMaximum": mark.max_score}
    return {"activityProgress": activity, "gradingProgress": grading, "comment": f"{mark}.", **points}
