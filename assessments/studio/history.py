"""Keeping the earlier states of a draft."""

from datetime import timedelta

from django.utils import timezone

from assessments.studio.models import Draft

MOST_KEPT = 200
# The editor saves twice a second. One person's typing within this time is one entry.
ONE_SITTING = timedelta(minutes=2)
# Unless it takes out this many characters.
A_DELETION = 25


def is_same_sitting(draft: Draft, user_id: int, source: str) -> bool:
    """Whether the draft's present source is a mere step in someone's typing of `source`."""
    last = draft.history.defer("source").first()
    if last is None or timezone.now() - last.saved_at >= ONE_SITTING or user_id != draft.updated_by_id:
        return False
    is_published = draft.assessment and draft.assessment.versions.filter(created_at__gt=draft.updated_at).exists()
    return not is_published and not takes_something_out(draft.source, source)


def keep(draft: Draft) -> None:
    """Keeps the draft's present source. The caller holds the draft's lock."""
    draft.history.create(source=draft.source, saved_by_id=draft.updated_by_id, saved_at=draft.updated_at)
    draft.history.filter(pk__in=list(draft.history.values_list("pk", flat=True)[MOST_KEPT:])).delete()


def takes_something_out(old: str, new: str) -> bool:
    gone = set(old.splitlines()) - set(new.splitlines())
    return (len(old) - len(new) if len(gone) < 3 else sum(map(len, gone))) >= A_DELETION
