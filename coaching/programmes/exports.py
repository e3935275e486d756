"""The compliance matrix as CSV or XLSX."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from django.conf import settings
from django.http import HttpResponse
from django.utils import timezone

from assessments.models.people import display_name, public_id
from coaching.accounts.profiles import manager_of
from coaching.core.days import day_of
from coaching.core.files import spreadsheets
from coaching.programmes.matrix import Scope
from coaching.programmes.models import Standing

TYPES = ("csv", "xlsx")
PERSON = ["name", "id", "email", "manager"]
DETAILS = ["programme", "on", "status", "compliant", "due", "completed", "valid until", "revoked later", "certificate"]


def response(scope: Scope, kind: str) -> HttpResponse:
    day = scope.on or day_of(timezone.now())
    standings, filename = list(scope.listed.defer("certificate__grounds")), f"compliance-{day}.{kind}"
    details = [[*_person(each), each.programme.title, day, *_details(each)] for each in standings]
    if kind == "csv":
        written = spreadsheets.first_line(PERSON + DETAILS) + spreadsheets.lines(details)
    else:
        written = spreadsheets.workbook({"Matrix": list(_grid(standings)), "Details": [PERSON + DETAILS, *details]})
    return HttpResponse(written, headers=spreadsheets.headers(filename))


def _person(standing: Standing) -> list[str]:
    user, manager = standing.learner, manager_of(standing.learner)
    return [display_name(user), public_id(user), user.email, display_name(manager) if manager else ""]


def _details(standing: Standing) -> list[Any]:
    common = [standing.label, {True: "yes", False: "no", None: None}[standing.is_compliant], standing.next_date]
    if (held := standing.certificate) is None:
        return [*common, None, None, None, None]
    revoked_on = held.revoked_at and day_of(held.revoked_at)
    return [*common, held.completed_on, held.expires_on, revoked_on, settings.URL + held.path]


def _grid(standings: Sequence[Standing]) -> Iterator[list[str]]:
    programmes = sorted({each.programme for each in standings}, key=str)
    yield [*PERSON, *map(str, programmes)]
    for _, theirs in groupby(standings, lambda each: each.learner_id):
        cells = {each.programme: each for each in theirs}
        labels = (cells[each].label if each in cells else "" for each in programmes)
        yield [*_person(next(iter(cells.values()))), *labels]
