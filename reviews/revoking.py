"""No ruling, and no undoing of one, revokes a certificate until its reviewer has been told whose it is."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from typing import TypedDict

from assessments.attempts import certificates, log
from assessments.attempts.certificates import Held
from assessments.models import Precedent, PrecedentChange
from coaching.core.errors import Conflict
from coaching.core.text.plain import counted
from reviews import spreading
from reviews.casefile import name_on
from reviews.models import Case


class AtStake(TypedDict):
    id: int
    # None where names are hidden.
    learner: str | None
    title: str


def described(held: Iterable[Held]) -> list[AtStake]:
    once = sorted({each.id: each for each in held}.values(), key=lambda each: each.id)
    return [{"id": each.id, "learner": name_on(each.attempt), "title": each.title} for each in once]


class WouldRevoke(Conflict):
    def __init__(self, held: Iterable[Held]) -> None:
        self.certificates = described(held)
        super().__init__(
            "revokes_certificates",
            f"That would revoke {counted(len(self.certificates), 'certificate')}, so nothing was changed. "
            "To go ahead, send it again with their ids in `revoke`.",
        )


@contextmanager
def only(agreed: Collection[int] | None, case: Case) -> Iterator[None]:
    """Refuses what is done within it, if that would revoke any certificate but these, here or through a precedent.

    None is for a caller that has no page. It agrees to the learner's own, which the case names.
    The caller holds the attempt's lock, in a transaction that the refusal rolls back.
    """
    attempt, own = case.attempt, certificates.of(case.attempt)
    words = {
        *attempt.given_answers.filter(node=case.node).values_list("fingerprint", flat=True),
        *Precedent.objects.filter(case__attempt=attempt, case__node=case.node).values_list("fingerprint", flat=True),
    }
    changes = PrecedentChange.objects.filter(fingerprint__in=words)
    made = changes.exclude(pk__in=list(changes.values_list("pk", flat=True)))
    yield
    lost = [] if not own or certificates.would_stand(attempt, log.state_of(attempt)) else list(own)
    for fingerprint in set(made.values_list("fingerprint", flat=True)):
        lost += spreading.would_revoke(fingerprint)
    ids = {each.id for each in lost}
    if ids.difference([each.id for each in own] if agreed is None else agreed):
        raise WouldRevoke(lost)
    if ids:
        made.update(may_revoke=sorted(ids))
