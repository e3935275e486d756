"""Figures in templates. One that there is no data for is a dash."""

from datetime import timedelta

from django import template

register = template.Library()
NOTHING = "–"


@register.filter
def percent(share: object) -> str:
    return f"{share:.0%}" if isinstance(share, int | float) else NOTHING


@register.filter
def per_hundred(share: float) -> str:
    return f"{100 * share:.1f}"


@register.filter
def duration(length: object) -> str:
    if not isinstance(length, timedelta):
        return NOTHING
    seconds = length.total_seconds()
    size, unit = next(
        (size, unit)
        for size, unit in ((86400, "days"), (3600, "h"), (60, "min"), (1, "s"))
        if seconds >= 2 * size or size == 1
    )
    return f"{seconds / size:.0f} {unit}"
