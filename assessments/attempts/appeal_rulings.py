"""How a learner's appeals ended. It says which way a mark moved and never what it is, so any `feedback` allows it."""

from collections.abc import Iterable
from dataclasses import replace

from assessments.attempts.log import Log
from assessments.attempts.records import AppealOutcome, AppealRuling
from assessments.engine import events
from assessments.engine.graph import Graph
from assessments.engine.scoring import share_of
from assessments.engine.state import fold
from assessments.models import Case
from coaching.core.text.lines import line, say

# What may move a mark once it has been given.
LATE = ("ruled", "unruled", "regraded", "reread")
OUTCOMES = {
    "raised": line("Your appeal was upheld, and the mark has gone up."),
    "stands": line("A reviewer has looked at your appeal, and the mark stands."),
    "lowered": line("A reviewer has looked at your appeal, and has lowered the mark."),
    "void": line("A reviewer has looked at your appeal, and has taken the question out of the score."),
}


def among(cases: Iterable[Case], graph: Graph, log: Log) -> dict[str, AppealRuling]:
    """By node, for each appeal that has been decided."""
    decided = (case for case in cases if case.kind == Case.Kind.APPEAL and case.status == Case.Status.RESOLVED)
    return {case.node: _ending_of(case, graph, log) for case in decided}


def _ending_of(appeal: Case, graph: Graph, log: Log) -> AppealRuling:
    timed = enumerate(zip(log.events, log.times, strict=True))
    since = next((place for place, (event, at) in timed if at >= appeal.created_at and event.kind in LATE), None)
    visit = fold(log.events[:since]).visits[appeal.node]
    # The answer may have been ruled on again in a later case.
    ruling = next(
        event
        for event in reversed(log.events)
        if isinstance(event, events.Ruled)
        and (event.node, event.verdict, event.precedent) == (appeal.node, appeal.ruled_verdict, None)
    )
    before, after = share_of(graph, visit) or 0, share_of(graph, replace(visit, ruling=ruling))
    outcome: AppealOutcome = (
        "void" if after is None else "raised" if after > before else "lowered" if after < before else "stands"
    )
    return {"question": visit.asked, "outcome": outcome, "text": say(OUTCOMES[outcome]), "comment": ruling.comment}
