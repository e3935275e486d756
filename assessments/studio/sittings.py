"""A draft's history as people remember it: each run of one person's saves is one sitting."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from difflib import unified_diff
from itertools import pairwise

from assessments.models import Version
from assessments.studio import changes, drafts, history
from assessments.studio.models import Draft, DraftState

LONGEST_PAUSE = timedelta(minutes=15)
LINES_SHOWN = 200


@dataclass
class Sitting:
    before: DraftState
    after: DraftState

    @property
    def at(self) -> datetime:
        return self.after.saved_at

    def changes(self) -> list[changes.Change]:
        return changes.between(drafts.data_in(self.before.source), drafts.data_in(self.after.source))

    def lines(self) -> list[tuple[str, str]]:
        """Each line of the source that was changed, after its sign."""
        old, new = self.before.source.splitlines(), self.after.source.splitlines()
        lines = list(unified_diff(old, new, n=1, lineterm=""))[3:]
        return [("@", "⋯") if line.startswith("@@") else (line[0], line[1:]) for line in lines[:LINES_SHOWN]]


def of(draft: Draft, published: Sequence[Version]) -> list[Sitting]:
    """The newest first. A save that takes something out starts a sitting, so that what it took can be put back."""
    present = DraftState(source=draft.source, saved_by=draft.updated_by, saved_at=draft.updated_at)
    sittings: list[Sitting] = []
    for old, new in pairwise([*draft.history.select_related("saved_by").reverse(), present]):
        goes_on = (
            old.saved_by_id == new.saved_by_id
            and new.saved_at - old.saved_at < LONGEST_PAUSE
            and not history.takes_something_out(old.source, new.source)
            and not any(old.saved_at < version.created_at < new.saved_at for version in published)
        )
        if sittings and goes_on and new.source != sittings[-1].before.source:
            sittings[-1].after = new
        else:
            sittings.append(Sitting(old, new))
    return sittings[::-1]
