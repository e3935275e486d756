"""Applying the newest version's keys to past attempts. Reviewers' rulings and the path taken stay as they are."""

from collections import Counter
from collections.abc import Callable, Iterator
from copy import deepcopy
from dataclasses import asdict, dataclass, field, replace
from difflib import SequenceMatcher
from typing import Any

from django.db import transaction

from assessments.attempts import log, rehearsal
from assessments.attempts.results import in_points
from assessments.engine import events
from assessments.engine.decide import decide
from assessments.engine.fields.choice import ChoiceField
from assessments.engine.graph import Graph
from assessments.engine.nodes.strict import StrictNode
from assessments.engine.observations import Observations
from assessments.engine.scoring import Score, score
from assessments.engine.state import State, observations_at
from assessments.models import Assessment, Attempt, Run
from assessments.models.people import display_name
from assessments.publishing.basis import Basis
from coaching.core.errors import Conflict

SAME_QUESTION = 0.8
RULED, SPARED = "rulings by reviewers that are kept", "lower marks that are not applied"
UNDER_WAY = "attempts still under way, to regrade once they have ended"
NOT_PREVIEWED = "attempts that changed after the preview, to regrade again"


@dataclass
class Move:
    attempt: str
    learner: str
    before: dict[str, Any]
    after: dict[str, Any]
    changes: list[str]

    def nameless(self) -> dict[str, Any]:
        """A run is kept, so it holds no names: the page looks them up, and an erased learner's are gone."""
        return asdict(self) | {"learner": ""}


@dataclass
class Report:
    version: int
    applied: bool
    never_lower: bool
    regraded: int = 0
    moves: list[Move] = field(default_factory=list)
    # By reason, how many were left as they are.
    left: Counter[str] = field(default_factory=Counter)


def _key_of(node: StrictNode) -> dict[str, Any]:
    return {name: each.model_dump(exclude={"label"}) for name, each in node.fields.items()}


def _corrected(old: StrictNode, new: StrictNode) -> StrictNode | str:
    """The old question with the new key, or why there can be none. Letters keep the options that they stood for."""
    if SequenceMatcher(None, old.ask, new.ask, autojunk=False).ratio() < SAME_QUESTION:
        return f"answers to “{old.id}” that are left, since it now asks something else"
    fields, shown = (
        dict(new.fields),
        next((each.options for each in old.fields.values() if isinstance(each, ChoiceField)), ()),
    )
    for name, each in new.fields.items():
        if isinstance(each, ChoiceField):
            if not set(each.key()) <= set(shown):
                return f"answers to “{old.id}” that are left, since its right option was not on offer"
            fields[name] = each.model_copy(update={"options": shown})
    return old.model_copy(
        update={"fields": fields, "source": new.source, "derived": new.derived, "on_wrong": new.on_wrong}
    )


class Regrade:
    def __init__(self, assessment: Assessment, apply: bool, never_lower: bool) -> None:
        self.latest = assessment.latest
        self.basis, self.report = Basis.of(self.latest), Report(self.latest.number, apply, never_lower)
        self.read: dict[tuple[object, ...], tuple[Observations, ...]] = {}
        # If set, no result moves but in one of these ways.
        self.previewed: list[dict[str, Any]] | None = None

    def run(self, report: Callable[[float], object] = bool) -> Report:
        earlier = self.latest.assessment.attempts.real().filter(version__number__lt=self.latest.number)
        ids = list(earlier.exclude(status=Attempt.Status.CANCELLED).order_by("created_at").values_list("pk", flat=True))
        for done, attempt_id in enumerate(ids):
            if attempt := Attempt.objects.select_related("version", "learner").filter(pk=attempt_id).first():
                self.take(attempt)
            report(done / len(ids))
        return self.report

    def take(self, attempt: Attempt) -> None:
        """Regrades one attempt. The models read before the lock is taken, and what they read is weighed under it."""
        state = log.state_of(attempt)
        if not (nodes := list(self.corrections(attempt.version.graph.met_in(state), state))):
            return
        if not state.ended:
            self.report.left[UNDER_WAY] += 1
            return
        given = [self.reread(node, state.visits[node.id].said, attempt.version.graph.rules) for node in nodes]
        with transaction.atomic():
            attempt = log.lock(attempt.pk) if self.report.applied else attempt
            for each in self.weigh(attempt, given):
                if self.report.applied:
                    log.advance(attempt, each)

    def corrections(self, graph: Graph, state: State) -> Iterator[StrictNode]:
        for name, visit in state.visits.items() if state.ended else ((name, None) for name in graph.by_id):
            old, new = graph.questions.get(name), self.latest.graph.questions.get(name)
            if old is None or new is None or _key_of(old) == _key_of(new):
                continue
            if isinstance(node := _corrected(old, new), str):
                self.report.left[node] += 1
            elif _key_of(node) != _key_of(old) and (visit is None or visit.said):
                yield node

    def reread(self, node: StrictNode, texts: list[str], rules: int) -> events.Regraded:
        """Reads a node's messages again with the newest version's key, under the attempt's own rules of marking."""
        definition = node.model_dump_json()
        if (asked := (rules, definition, *texts)) not in self.read:
            basis = replace(self.basis, graph=self.basis.graph.replaced(rules=rules))
            self.read[asked] = tuple(observations_at(rehearsal.play_node(basis, node, texts), node.id))
        citations, seen = self.latest.citations[node.id], self.read[asked]
        return events.Regraded(
            node=node.id, version=self.latest.number, definition=definition, citations=citations, seen=seen
        )

    def weigh(self, attempt: Attempt, given: list[events.Regraded]) -> list[events.Regraded]:
        graph, before = attempt.version.graph, log.state_of(attempt)
        after, kept = before, list[events.Regraded]()
        for each in given:
            visit = before.visits[each.node]
            if visit.ruling:
                self.report.left[RULED] += 1
            elif not (visit.regraded and visit.regraded.version >= each.version):
                tried = deepcopy(after)
                for event in decide(graph, after, each):
                    tried.apply(event)
                if self.report.never_lower and _is_lower(graph, after, tried, each.node):
                    self.report.left[SPARED] += 1
                else:
                    after, kept = tried, [*kept, each]
        pairs = ((name, before.visits[name], visit) for name, visit in after.visits.items())
        if changes := [
            f"{name}: {old.verdict} → {new.verdict}"
            for name, old, new in pairs
            if (old.verdict, old.share) != (new.verdict, new.share)
        ]:
            standings = (_standing(score(graph, state)) for state in (before, after))
            move = Move(str(attempt.pk), display_name(attempt.learner), next(standings), next(standings), changes)
            if self.previewed is not None and move.nameless() not in self.previewed:
                self.report.left[NOT_PREVIEWED] += 1
                return []
            self.report.moves.append(move)
        self.report.regraded += bool(kept)
        return kept


def _is_lower(graph: Graph, before: State, after: State, node: str) -> bool:
    """Whether a regrade lowers the result, or might.

    A mark that would go to a reviewer might be lowered there, and a better one may take a later node out.
    """
    old, new, visit = score(graph, before), score(graph, after), before.visits[node]
    is_at_risk = (
        after.visits[node].verdict == "pending" and visit.verdict != "pending" and (visit.share > 0 or bool(old.passed))
    )
    is_smaller = new.points < old.points or new.points * old.max_points < old.points * new.max_points
    return is_at_risk or is_smaller or after.visits[node].share < visit.share or (bool(old.passed) and not new.passed)


def _standing(scored: Score) -> dict[str, Any]:
    outcome = {True: "passed", False: "not passed", None: "with a reviewer"}[scored.passed]
    return {"score": in_points(scored.points), "max_score": in_points(scored.max_points), "outcome": outcome}


def carry_out(run: Run, report: Callable[[float], object]) -> dict[str, Any]:
    regrade = Regrade(Assessment.objects.get(pk=run.subject), run.arguments["apply"], run.arguments["never_lower"])
    if regrade.latest.number != run.arguments["version"]:
        raise Conflict("version_changed", "A newer version has been published since. Preview it again.")
    if (preview := Run.objects.filter(pk=run.arguments.get("preview")).first()) is None or preview.result is None:
        return _stored(regrade.run(report))
    return _apply_as_previewed(regrade, preview.result, report)


def _apply_as_previewed(regrade: Regrade, preview: dict[str, Any], report: Callable[[float], object]) -> dict[str, Any]:
    """Applies a preview if it still holds, and otherwise returns a fresh one. The models read each answer only once."""
    applying, regrade.report = regrade.report, replace(regrade.report, applied=False, moves=[], left=Counter())
    fresh = _stored(regrade.run(lambda done: report(done / 2)))
    # After a crash, some of the preview's moves have been made already.
    gone = [move for move in preview["moves"] if move not in fresh["moves"]]
    made = [move for move in gone if _is_regraded(move["attempt"], applying.version)]
    if fresh["moves"] != [move for move in preview["moves"] if move not in made]:
        return fresh | {"is_outdated": True}
    regrade.report, regrade.previewed = applying, fresh["moves"]
    done = _stored(regrade.run(lambda done: report((1 + done) / 2)))
    resumed = preview["regraded"] - fresh["regraded"] if made else 0
    return done | {"moves": [*made, *done["moves"]], "regraded": done["regraded"] + resumed}


def _is_regraded(attempt_id: str, version: int) -> bool:
    visits = (visit for each in Attempt.objects.filter(pk=attempt_id) for visit in log.state_of(each).visits.values())
    return any(visit.regraded and visit.regraded.version == version for visit in visits)


def _stored(report: Report) -> dict[str, Any]:
    return vars(report) | {"moves": [move.nameless() for move in report.moves], "left": report.left.most_common()}
