"""How many people each of the matrix's filters would show."""

from dataclasses import dataclass, replace

from django.db.models import Count, Q

from coaching.programmes import matrix
from coaching.programmes.models.standings import COMPLIANT, NOT_COMPLIANT, STATUSES
from coaching.programmes.sorting import MOST_URGENT_FIRST


@dataclass(frozen=True)
class HeadCounts:
    everyone: int
    # Those who must be compliant with something, and those of them who are with everything.
    required: int
    compliant: int
    # Each status that someone has, with its label and count.
    parts: list[tuple[str, str, int]]


def of(scope: matrix.Scope) -> HeadCounts:
    """Whatever status the scope asks for."""
    tests = {status: matrix.having(status) for status in (*MOST_URGENT_FIRST, "not_compliant")}
    tests |= {"everyone": Q(), "required": Q(status__in=[*COMPLIANT, *NOT_COMPLIANT])}
    counts = replace(scope, status="").standings.aggregate(
        **{name: Count("learner", distinct=True, filter=test) for name, test in tests.items()}
    )
    parts = [(status, STATUSES[status], counts[status]) for status in MOST_URGENT_FIRST if counts[status]]
    return HeadCounts(counts["everyone"], counts["required"], counts["required"] - counts["not_compliant"], parts)
