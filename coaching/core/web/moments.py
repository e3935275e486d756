from datetime import datetime

from django.utils import dateformat, timezone


def moment(at: datetime | None) -> str:
    """As the admin's templates write it, for a list's column."""
    return dateformat.format(timezone.localtime(at), "j M Y, H:i") if at else "Never"
