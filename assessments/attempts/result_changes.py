"""Recording each change of a result, and turning those records into deliveries such as e-mails."""

from collections.abc import Callable, Iterable, Sequence

from django.db import transaction

from assessments.models import Attempt, ResultChange
from coaching.core.background import deliveries
from coaching.core.models import Delivery

# Says who is to be told of a change.
Receiver = Callable[[ResultChange], Iterable[Delivery]]

AT_ONCE = 500


def record(attempt: Attempt) -> None:
    """Records the current result of an attempt that is on record, for notifications to be sent from.

    The caller holds the attempt's lock, so the change and its record are stored together or not at all.
    """
    if attempt.is_on_record:
        columns = ("revision", "status", "passed", "score", "max_score")
        attempt.result_changes.create(**{column: getattr(attempt, column) for column in columns})


@transaction.atomic
def fan_out(receivers: Sequence[Receiver]) -> None:
    due = ResultChange.objects.filter(is_fanned_out=False).select_related("attempt__learner")
    if changes := list(due.select_for_update(of=["self"], skip_locked=True)[:AT_ONCE]):
        deliveries.add(delivery for change in changes for receiver in receivers for delivery in receiver(change))
        ResultChange.objects.filter(pk__in=[change.pk for change in changes]).update(is_fanned_out=True)
