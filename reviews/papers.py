"""One learner's cases together, with the marks that would be checked after them."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from django.contrib.auth.models import User
from django.db import transaction

from assessments.attempts import log
from assessments.engine.events import RuledVerdict
from assessments.engine.outcome import confidence
from assessments.models import Attempt
from coaching.core.errors import Conflict
from reviews import services
from reviews.casefile import CaseFile, casefile
from reviews.groups import groupable
from reviews.models import Case

# A mark whose chance of being wrong is under this share of `outcome_risk` is seldom checked.
WORTH_CHECKING = 0.4


@dataclass(frozen=True)
class Entry:
    # Unsaved, for a mark that no check has been opened on.
    case: Case
    file: CaseFile
    page_digest: str


def entries_of(reviewer: User, attempt: Attempt) -> list[Entry]:
    cases = _cases_of(reviewer, attempt).values()
    return [Entry(case, casefile(case, hide_name=True), services.state_of(case)) for case in cases]


def _cases_of(reviewer: User, attempt: Attempt) -> dict[str, Case]:
    state = log.state_of(attempt)
    graph, busy = attempt.version.graph.met_in(state), set(attempt.cases.open().values_list("node", flat=True))
    waiting = {case.node: case for case in groupable(services.free_for(reviewer).filter(attempt=attempt))}
    found = {}
    for name, visit in state.visits.items():
        is_unsure = 1 - (confidence(graph.by_id[name], visit) or 1) > WORTH_CHECKING * graph.outcome_risk
        if name in waiting:
            found[name] = waiting[name]
        elif state.waits_for and is_unsure and name not in busy:
            found[name] = Case(attempt=attempt, node=name, reason_code=Case.CHECK, engine_verdict=visit.verdict)
    return found


@transaction.atomic
def rule_on(
    reviewer: User,
    attempt: Attempt,
    verdicts: Mapping[str, RuledVerdict],
    page_digests: Mapping[str, str],
    revoke: Collection[int],
) -> list[int]:
    """Makes all the rulings or none, and returns their cases."""
    attempt = log.lock(attempt.pk)
    cases, revision, ruled = _cases_of(reviewer, attempt), attempt.revision, []
    if not verdicts.keys() <= cases.keys():
        raise Conflict("page_outdated", "Some of these answers have been settled or claimed since you opened the page.")
    # Those that change a mark go first, or one that agrees could let a result out that the next overturns.
    for name in sorted(verdicts, key=lambda name: verdicts[name] == cases[name].engine_verdict):
        # An earlier ruling may have withdrawn this check, or opened it.
        case = groupable(attempt.cases.filter(node=name)).first() or attempt.cases.create(
            node=name, reason_code=cases[name].reason_code, engine_verdict=cases[name].engine_verdict
        )
        services.resolve(
            reviewer, case.pk, services.Decision(verdicts[name], revoke=revoke), page_digests.get(name, "")
        )
        ruled.append(case.pk)
    # Nobody is to be told of a result that stood only between two of these rulings.
    passing = attempt.result_changes.filter(revision__gt=revision).order_by("-revision")[1:]
    attempt.result_changes.filter(pk__in=list(passing.values_list("pk", flat=True))).delete()
    return ruled
