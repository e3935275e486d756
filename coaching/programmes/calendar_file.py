"""Due dates as an iCalendar file."""

from collections.abc import Iterable
from datetime import date, timedelta
from urllib.parse import urlsplit

from django.conf import settings
from django.urls import reverse
from django.utils import timezone
from icalendar import Calendar, Event

from coaching.core.text.lines import say
from coaching.notifications.mime import Attachment


def of(dates: Iterable[tuple[str, str, date]]) -> Attachment:
    """Takes an id, a title and a day for each entry. A later file moves the entry that has the same id."""
    calendar, now = Calendar({"prodid": "-//Plumbline//EN", "version": "2.0", "method": "PUBLISH"}), timezone.now()
    for uid, title, day in dates:
        event = Event()
        details = {
            "uid": f"{uid}@{urlsplit(settings.URL).hostname}",
            # A calendar takes only a higher number for a change.
            "sequence": int(now.timestamp() // 60),
            "dtstamp": now,
            "dtstart": day,
            "dtend": day + timedelta(days=1),
            "summary": say("Due: {title}", title=title),
            "url": settings.URL + reverse("learn:home"),
            "transp": "TRANSPARENT",
        }
        for name, value in details.items():
            event.add(name, value)
        calendar.add_component(event)
    return "training.ics", calendar.to_ical().decode(), "text/calendar"
