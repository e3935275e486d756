"""Sending a mark to a platform's gradebook."""

import json
from datetime import datetime, timedelta
from typing import Any
from urllib.parse import urlsplit

from django.db import transaction
from django.utils import timezone

from coaching.core.models import Delivery
from coaching.integrations.lms.lti import calling
from coaching.integrations.lms.lti.messages import SCORE_SCOPE
from coaching.integrations.lms.marks import Mark, answered_at, mark_of
from coaching.integrations.lms.models import Link, Platform, Seat

SCORE_TYPE = "application/vnd.ims.lis.v1.score+json"
SUBMISSION = "https://canvas.instructure.com/lti/submission"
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
        submitted_at = answered_at(seat.link, seat.user) if mark.stored else None
        # Moodle refuses a score that is not in a later second than the last.
        stamp = max(timezone.now(), seat.stamped_at + timedelta(seconds=1)) if seat.stamped_at else timezone.now()
        # Until it answers, we can't know what the LMS has.
        Seat.objects.filter(pk=seat.pk).update(stamped_at=stamp, told={})
    score = {"userId": seat.subject, "timestamp": _written(stamp)} | _score_of(mark, seat.link)
    if submitted_at:
        score["submission"] = {"submittedAt": _written(submitted_at)}
    # A ruling may move the mark back to an earlier attempt, and then forward again. Neither is new work.
    latest = max(filter(None, [submitted_at, seat.submitted_at]), default=None)
    _submit(platform, seat.link, score, is_new=latest != seat.submitted_at)
    Seat.objects.filter(pk=seat.pk, stamped_at=stamp).update(
        told=mark.stored, told_at=timezone.now(), submitted_at=latest
    )
    return True


def _submit(platform: Platform, link: Link, score: dict[str, Any], is_new: bool) -> None:
    """Canvas counts submissions. A ruling is not one, and when it allows no more, the last one takes the mark."""
    place = urlsplit(link.line_item)
    url = place._replace(path=f"{place.path.rstrip('/')}/scores").geturl()
    body = json.dumps(score | {SUBMISSION: {"new_submission": is_new}})
    try:
        calling.call(platform, SCORE_SCOPE, url, is_post=True, data=body, content_type=SCORE_TYPE)
    except calling.Unprocessable:
        if not is_new:
            raise
        _submit(platform, link, score, is_new=False)


def _score_of(mark: Mark, link: Link) -> dict[str, Any]:
    activity, grading = PROGRESS[mark.state]
    given, most = mark.score, mark.max_score
    if link.zeroes_fails and given is not None and bool(given) != mark.passed:
        given = most if mark.passed else 0
    points = {} if given is None else {"scoreGiven": given, "scoreMaximum": most}
    return {"activityProgress": activity, "gradingProgress": grading, "comment": f"{mark}.", **points}


def _written(moment: datetime) -> str:
    return moment.isoformat(timespec="milliseconds")
