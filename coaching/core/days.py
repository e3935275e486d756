"""Days as they fall in someone's time zone. A blank zone is the service's own."""

from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from django.conf import settings
from django.utils import timezone

from coaching.core.errors import Invalid

FURTHEST = timedelta(days=3660)


def day_of(moment: datetime, zone: str = "") -> date:
    return moment.astimezone(ZoneInfo(zone or settings.TIME_ZONE)).date()


def hour_of(moment: datetime, zone: str = "") -> int:
    return moment.astimezone(ZoneInfo(zone or settings.TIME_ZONE)).hour


def end_of(day: date, zone: str = "") -> datetime:
    """The first moment that is no longer that day."""
    return datetime.combine(day + timedelta(days=1), time(), ZoneInfo(zone or settings.TIME_ZONE))


def in_words(day: date) -> str:
    return f"{day.day} {day:%B %Y}"


def check_ahead(day: date, zone: str = "") -> None:
    today = day_of(timezone.now(), zone)
    if day < today:
        raise Invalid("date_in_past", f"{in_words(day)} is in the past. Choose today or a later day.")
    if day > today + FURTHEST:
        raise Invalid("date_too_far", f"{in_words(day)} is over ten years away. Check the year.")
