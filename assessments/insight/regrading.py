"""Applying the newest version's keys to past attempts. Reviewers' rulings and the questions asked stay as they are."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from copy import deepcopy
from dataclasses import asdict, dataclass, field, replace
from difflib import SequenceMatcher
from typing import Any

from django.db import transaction

from assessments.attempts import log, observing, rehearsal
from assessments.attempts.results import in_points
from assessments.engine import events
from assessments.engine.decide import decide
from assessments.engine.fields.choice import ChoiceField
from assessments.engine.graph import Graph
from assessments.engine.nodes.strict import StrictNode
from assessments.engine.observations import Correction, Observations
from assessments.engine.scoring import Score, score
from assessments.engine.state import State, Visit, observations_at
from assessments.insight import kept_rulings
from assessments.insight.kept_rulings import KeptRuling
from assessments.models import Assessment, Attempt, Run
from assessments.models.people import display_name
from assessments.publishing.basis import Basis
from coaching.core.errors import Conflict

SAME_QUESTION = 0.8
SPARED = "lower marks that are not applied"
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
    # The reworded questions that the trainer says still ask the same.
    same: list[str]
    regraded: int = 0
    moves: list[Move] = field(default_factory=list)
    rulings: list[KeptRuling] = field(default_factory=list)
    # By node, the old and the new wording of a question that seems to ask something else now.
    reworded: dict[str, tuple[str, str]] = field(default_factory=dict)
    # By reason, how many were left as they are.
    left: Counter[str] = field(default_factory=Counter)


def _key_of(node: StrictNode) -> dict[str, Any]:
    return {name: each.model_dump(exclude={"label"}) for name, each in node.fields.items()} | {"": node.must_not}


def _corrected(old: StrictNode, new: StrictNode) -> StrictNode | str:
    """The old question with the new key, or why there can be none. Letters keep the options that they stood for."""
    fields, shown = (
        dict(new.fields),
        next((each.options for each in old.fields.values() if isinstance(each, ChoiceField)), ()),
    )
    for name, each in new.fields.items():
        if isinstance(each, ChoiceField):
            if not set(each.key()) <= set(shown):
                return f"answers to “{old.id}” that are left, since its right option was not on offer"
            fields[name] = each.model_copy(update={"options": shown})
    kept = {name: getattr(new, name) for name in ("source", "derived", "on_wrong", "must_not")}
    return old.model_copy(update={"fields": fields, **kept})


class Regrade:
    def __init__(self, assessment: Assessment, apply: bool, never_lower: bool, same: Sequence[str] = ()) -> None:
        self.latest = assessment.latest
        self.basis, self.report = Basis.of(self.latest), Report(self.latest.number, apply, never_lower, sorted(same))
        self.sends_back: Callable[[KeptRuling], bool] = lambda ruling: False
        self.read: dict[tuple[object, ...], tuple[Observations, ...]] = {}
        # If set, no result moves but in one of these ways.
        self.previewed: dict[str, dict[str, Any]] | None = None

    def run(self, report: Callable[[float], object] = bool) -> Report:
        earlier = self.latest.assessment.attempts.on_record().filter(version__number__lt=self.latest.number)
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
        given = [self.reread(node, state.visits[node.id], attempt.language) for node in nodes]
        with transaction.atomic():
            attempt = log.lock(attempt.pk) if self.report.applied else attempt
            state = log.state_of(attempt)
            ruled = kept_rulings.ruled_nodes(attempt, state)
            due = [each for each in given if not _is_under(state.visits[each.node], each.version)]
            for each in self.weigh(attempt, state, [each for each in due if each.node not in ruled]):
                if self.report.applied:
                    log.advance(attempt, each)
            for each in (each for each in due if each.node in ruled):
                self.keep_ruling(attempt, state, each)

    def keep_ruling(self, attempt: Attempt, state: State, given: events.Regraded) -> None:
        ruled, now = state.visits[given.node].verdict, kept_rulings.verdict_under(attempt, state, given)
        ruling = KeptRuling(str(attempt.pk), display_name(attempt.learner), given.node, ruled, now)
        if self.report.applied and self.sends_back(ruling):
            kept_rulings.send_back(attempt, given)
            ruling = replace(ruling, is_sent_back=True)
        self.report.rulings.append(ruling)

    def corrections(self, graph: Graph, state: State) -> Iterator[StrictNode]:
        for name, visit in state.visits.items() if state.ended else ((name, None) for name in graph.by_id):
            old, new = graph.questions.get(name), self.latest.graph.questions.get(name)
            if old is None or new is None or _key_of(old) == _key_of(new):
                continue
            if SequenceMatcher(None, old.ask, new.ask, autojunk=False).ratio() < SAME_QUESTION:
                self.report.reworded[name] = (old.ask, new.ask)
                if name not in self.report.same:
                    self.report.left[f"answers to “{name}” that are left, since it seems to ask something else"] += 1
                    continue
            if isinstance(node := _corrected(old, new), str):
                self.report.left[node] += 1
            elif _key_of(node) != _key_of(old) and (visit is None or visit.said):
                yield node

    def reread(self, node: StrictNode, visit: Visit, language: str) -> events.Regraded:
        """Reads a node's messages again with the newest version's key."""
        definition = node.model_dump_json()
        if (asked := (language, definition, visit.is_corrected, *visit.said)) not in self.read:
            texts = visit.said[:-1] if visit.is_corrected else visit.said
            read = observations_at(rehearsal.play_node(self.basis, node, texts, language=language), node.id)
            if visit.is_corrected:
                alone = replace(self.basis, graph=self.basis.graph.only(node))
                read.append(observing.observe_correction(alone, Correction(node=node.id), visit.said[-1], language))
            self.read[asked] = tuple(read)
        citations, seen = self.latest.citations[node.id], self.read[asked]
        return events.Regraded(
            node=node.id, version=self.latest.number, definition=definition, citations=citations, seen=seen
        )

    def weigh(self, attempt: Attempt, before: State, given: list[events.Regraded]) -> list[events.Regraded]:
        graph, after, kept = attempt.version.graph, before, list[events.Regraded]()
        for each in given:
            tried = deepcopy(after)
            for event in decide(graph, after, each):
                tried.apply(event)
            if self.report.never_lower and _is_lower(graph, after, tried, each.node):
                self.report.left[SPARED] += 1
            else:
                after, kept = tried, [*kept, each]
        pairs = ((name, visit, after.visits[name]) for name, visit in before.visits.items())
        if changes := [
            f"{name}: {old.verdict} → {new.verdict}"
            for name, old, new in pairs
            if (old.verdict, old.share) != (new.verdict, new.share)
        ]:
            standings = (_standing(score(graph, state), state) for state in (before, after))
            move = Move(str(attempt.pk), display_name(attempt.learner), next(standings), next(standings), changes)
            if self.previewed is not None and move.nameless() != self.previewed.get(move.attempt):
                self.report.left[NOT_PREVIEWED] += 1
                return []
            self.report.moves.append(move)
        self.report.regraded += bool(kept)
        return kept


def _is_under(visit: Visit, version: int) -> bool:
    return bool(visit.regraded and visit.regraded.version >= version)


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


def _standing(scored: Score, state: State) -> dict[str, Any]:
    undecided = "with a reviewer" if state.ended else "has more questions to answer"
    outcome = {True: "passed", False: "not passed", None: undecided}[scored.passed]
    return {"score": in_points(scored.points), "max_score": in_points(scored.max_points), "outcome": outcome}


def carry_out(run: Run, report: Callable[[float], object]) -> dict[str, Any]:
    asked = run.arguments
    regrade = Regrade(
        Assessment.objects.get(pk=run.subject), asked["apply"], asked["never_lower"], asked.get("same", ())
    )
    chosen = set(asked.get("send_back", ()))
    regrade.sends_back = lambda ruling: ruling.name in chosen
    if regrade.latest.number != run.arguments["version"]:
        raise Conflict("version_changed", "A newer version has been published since. Preview it again.")
    if (preview := Run.objects.filter(pk=run.arguments.get("preview")).first()) is None or preview.result is None:
        return _stored(regrade.run(report))
    return _apply_as_previewed(regrade, preview.result, report)


def _apply_as_previewed(regrade: Regrade, preview: dict[str, Any], report: Callable[[float], object]) -> dict[str, Any]:
    """Applies a preview if it still holds, and otherwise returns a fresh one. The models read each answer only once."""
    applying, regrade.report = (
        regrade.report,
        replace(regrade.report, applied=False, moves=[], rulings=[], left=Counter()),
    )
    fresh = _stored(regrade.run(lambda done: report(done / 2)))
    # After a crash, some of the preview's moves have been made already.
    shown, due = _by_attempt(preview["moves"]), _by_attempt(fresh["moves"])
    made = [move for attempt, move in shown.items() if attempt not in due and _is_regraded(attempt, applying.version)]
    if due | _by_attempt(made) != shown:
        return fresh | {"is_outdated": True}
    regrade.report, regrade.previewed = applying, _by_attempt(fresh["moves"])
    done = _stored(regrade.run(lambda done: report((1 + done) / 2)))
    resumed = preview["regraded"] - fresh["regraded"] if made else 0
    return done | {"moves": [*made, *done["moves"]], "regraded": done["regraded"] + resumed}


def _by_attempt(moves: list[dict[str, Any]]) -> dict[str, dict[str, Any]]:
    return {move["attempt"]: move for move in moves}


def _is_regraded(attempt_id: str, version: int) -> bool:
    visits = (visit for each in Attempt.objects.filter(pk=attempt_id) for visit in log.state_of(each).visits.values())
    return any(_is_under(visit, version) for visit in visits)


def _stored(report: Report) -> dict[str, Any]:
    return vars(report) | {
        "moves": [move.nameless() for move in report.moves],
        "rulings": [asdict(ruling) | {"learner": ""} for ruling in report.rulings],
        "left": report.left.most_common(),
    }
