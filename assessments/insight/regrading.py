"""Applying the newest version's keys to past attempts. Reviewers' rulings and the questions asked stay as they are."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, dataclass, field, replace
from difflib import SequenceMatcher
from typing import Any

from django.db import transaction

from assessments.attempts import certificates, log, observing, rehearsal
from assessments.attempts.results import citations_at, in_points
from assessments.engine import events
from assessments.engine.decide import state_after
from assessments.engine.fields.choice import ChoiceField
from assessments.engine.graph import Graph, corrected_node
from assessments.engine.nodes.strict import StrictNode
from assessments.engine.observations import Correction, Observations
from assessments.engine.scoring import Score, score, share_of
from assessments.engine.state import State, Visit, observations_at
from assessments.insight import kept_rulings
from assessments.insight.kept_rulings import KeptRuling
from assessments.models import Assessment, Attempt
from assessments.models.people import display_name
from assessments.publishing.basis import Basis
from assessments.publishing.changed_facts import ChangedFacts

SAME_QUESTION = 0.8
SPARED = "marks that are kept, since they would fall"
EARLIER_EDITION = "other answers that are left to the edition in force at the time"
UNDER_WAY = "attempts still under way, to regrade once they have ended"
NOT_PREVIEWED = "attempts that changed after the preview, to regrade again"


@dataclass
class Move:
    attempt: str
    learner: str
    before: dict[str, Any]
    after: dict[str, Any]
    changes: list[str]
    # The id and title of each certificate that goes with the pass.
    revokes: list[dict[str, Any]]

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
    # Those whose old key the trainer says was never right, though its passage has changed since.
    never_right: list[str]
    regraded: int = 0
    moves: list[Move] = field(default_factory=list)
    rulings: list[KeptRuling] = field(default_factory=list)
    # By node, the old and the new wording of a question that seems to ask something else now.
    reworded: dict[str, tuple[str, str]] = field(default_factory=dict)
    # By node, the answers that the new key would lower, and that were right by the edition in force at the time.
    right_then: Counter[str] = field(default_factory=Counter)
    # By reason, how many were left as they are.
    left: Counter[str] = field(default_factory=Counter)


def _key_of(node: StrictNode) -> dict[str, Any]:
    fields = {name: each.model_dump(exclude={"label", "feedback"}) for name, each in node.fields.items()}
    return fields | {"": node.must_not}


def _corrected(old: StrictNode, new: StrictNode) -> StrictNode | str:
    """The old question with the new key, or why there can be none. Letters keep the options that they stood for."""
    fields, options_offered = (
        dict(new.fields),
        next((each.options for each in old.fields.values() if isinstance(each, ChoiceField)), ()),
    )
    for name, each in new.fields.items():
        if isinstance(each, ChoiceField):
            if not set(each.key()) <= set(options_offered):
                return f"answers to “{old.id}” that are left, since its right option was not on offer"
            fields[name] = each.model_copy(update={"options": options_offered})
    kept = {name: getattr(new, name) for name in ("source", "derived", "on_wrong", "must_not", "feedback")}
    return old.model_copy(update={"fields": fields, **kept})


class Regrade:
    def __init__(
        self,
        assessment: Assessment,
        apply: bool,
        never_lower: bool,
        same: Sequence[str] = (),
        never_right: Sequence[str] = (),
    ) -> None:
        self.latest = assessment.latest
        self.basis, self.facts = Basis.of(self.latest), ChangedFacts(self.latest)
        self.report = Report(self.latest.number, apply, never_lower, sorted(same), sorted(never_right))
        self.sends_back: Callable[[KeptRuling], bool] = lambda ruling: False
        self.read: dict[tuple[object, ...], tuple[Observations, ...]] = {}
        # If set, no result moves but in one of these ways.
        self.previewed: dict[str, dict[str, Any]] | None = None

    def run(self, report: Callable[[float], object] = bool) -> Report:
        earlier = self.latest.assessment.attempts.on_record().filter(version__number__lt=self.latest.number)
        ids = list(earlier.exclude(status=Attempt.Status.CANCELLED).order_by("created_at").values_list("pk", flat=True))
        # Those under a certificate go last, or a new one would be issued on a pass that is about to fall too.
        certified = {held.attempt.pk for held in certificates.resting_on(earlier)}
        for done, attempt_id in enumerate(sorted(ids, key=lambda pk: pk in certified)):
            if attempt := Attempt.objects.select_related("version", "learner").filter(pk=attempt_id).first():
                self.take(attempt)
            report(done / len(ids))
        return self.report

    def apply_preview(self, report: Callable[[float], object] = bool) -> Report:
        """Makes the moves that `run` has just found, and no others. The models read nothing a second time."""
        preview = self.report
        self.previewed = {move.attempt: move.nameless() for move in preview.moves}
        self.report = Report(preview.version, True, preview.never_lower, preview.same, preview.never_right)
        return self.run(report)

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
            due = [each for each in given if not is_under(state.visits[each.node], each.version)]
            for each in self.weigh(attempt, state, [each for each in due if each.node not in ruled]):
                if self.report.applied:
                    log.advance(attempt, each)
            for each in (each for each in due if each.node in ruled):
                self.keep_ruling(attempt, state, each)

    def keep_ruling(self, attempt: Attempt, state: State, given: events.Regraded) -> None:
        visit, now = state.visits[given.node], kept_rulings.verdict_under(attempt, state, given)
        ruling = KeptRuling(str(attempt.pk), display_name(attempt.learner), given.node, visit.verdict, now)
        if ruling.could_fall and now != "correct" and self.is_left_to_its_edition(attempt, visit):
            return
        if ruling.could_fall and self.report.never_lower:
            ruling = replace(ruling, is_spared=True)
        elif self.report.applied and self.sends_back(ruling):
            kept_rulings.send_back(attempt, given)
            ruling = replace(ruling, is_sent_back=True)
        self.report.rulings.append(ruling)

    def is_left_to_its_edition(self, attempt: Attempt, visit: Visit) -> bool:
        """Whether the key has changed with the documents since the attempt began. It counts the answer if so."""
        then = self.facts.in_force(attempt.version, attempt.created_at)
        old = (
            corrected_node(visit.regraded.definition) if visit.regraded else attempt.version.graph.questions[visit.node]
        )
        if not self.facts.have_moved(old, citations_at(attempt.version, visit), then):
            return False
        is_left = visit.node not in self.report.never_right
        if visit.verdict in ("correct", "partial"):
            self.report.right_then[visit.node] += 1
        elif is_left:
            self.report.left[EARLIER_EDITION] += 1
        return is_left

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
            visit, tried = after.visits[each.node], state_after(graph, after, each)
            is_lower = _is_lower(graph, after, tried, each.node)
            # A reviewer may yet find it right by the old key.
            is_cut_off = visit.verdict == "pending" and tried.visits[each.node].verdict != "correct"
            if (is_lower or is_cut_off) and self.is_left_to_its_edition(attempt, visit):
                continue
            if self.report.never_lower and (is_lower or certificates.lost_in(attempt, tried)):
                self.report.left[SPARED] += 1
            else:
                after, kept = tried, [*kept, each]
        pairs = ((name, visit, after.visits[name]) for name, visit in before.visits.items())
        met = graph.met_in(before)
        if changes := [
            f"{name}: {old.verdict} → {new.verdict}"
            for name, old, new in pairs
            if (old.verdict, share_of(met, old)) != (new.verdict, share_of(met, new))
        ]:
            was, now = (_result_of(score(graph, state), state) for state in (before, after))
            revokes = [{"id": held.id, "title": held.title} for held in certificates.lost_in(attempt, after)]
            move = Move(str(attempt.pk), display_name(attempt.learner), was, now, changes, revokes)
            if self.previewed is not None and move.nameless() != self.previewed.get(move.attempt):
                self.report.left[NOT_PREVIEWED] += 1
                return []
            self.report.moves.append(move)
        self.report.regraded += bool(kept)
        return kept


def is_under(visit: Visit, version: int) -> bool:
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


def _result_of(scored: Score, state: State) -> dict[str, Any]:
    undecided = "with a reviewer" if state.ended else "has more questions to answer"
    outcome = {True: "passed", False: "not passed", None: undecided}[scored.passed]
    return {"score": in_points(scored.points), "max_score": in_points(scored.max_points), "outcome": outcome}
