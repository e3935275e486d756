"""A question's waiting answers together: the same words as one, and similar words side by side."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from django.contrib.auth.models import User
from django.db.models import Count, Min, Q

from assessments.attempts.log import Log
from assessments.engine.state import SUSPECT
from assessments.models.cases import CaseQuerySet
from assessments.reading.scoring.learning import grams_of, in_common
from reviews import services
from reviews.casefile import CaseFile, casefile, exchange_at, key_lines, without_name
from reviews.key_warnings import warning_about
from reviews.models import Case

WORDINGS_ON_A_PAGE = 40
SIDE_BY_SIDE = 0.45
# A plea, a blind look, the nearest rules and a learner's request each need the case's own page.
TAKEN_SINGLY = ~Q(kind=Case.Kind.ESCALATION) | Q(reason_code__in=(SUSPECT, "asked_for_human")) | Q(fingerprint="")


@dataclass(frozen=True)
class Wording:
    cases: list[int]
    messages: list[str]
    # The question, options, key and key's warning, which all on one sheet must share.
    asked: tuple[object, ...]

    @property
    def name(self) -> str:
        return "-".join(map(str, self.cases))


@dataclass(frozen=True)
class Sheet:
    # Of the first case. Its question and key are those of all.
    file: CaseFile
    groups: list[list[Wording]]


def groupable(cases: CaseQuerySet) -> CaseQuerySet:
    return cases.open().exclude(TAKEN_SINGLY)


def questions_in(cases: CaseQuerySet) -> list[dict[str, object]]:
    """The questions that have answers to group, those with most first."""
    counted = (
        groupable(cases).values("attempt__assessment__slug", "node").annotate(waiting=Count("pk"), first=Min("pk"))
    )
    rows = list(counted.order_by("-waiting", "first"))
    firsts = cases.in_bulk([row["first"] for row in rows])
    return [row | {"case": firsts[row["first"]], "question": question_of(firsts[row["first"]])} for row in rows]


def question_of(case: Case) -> str:
    return case.attempt.version.graph.by_id[case.node].words


def sheet_of(cases: CaseQuerySet) -> Sheet | None:
    """The first wordings in the queue's order. Any that were given under another key wait for a sheet of their own."""
    by_words: dict[str, list[int]] = defaultdict(list)
    for fingerprint, case_id in groupable(cases).in_queue_order().values_list("fingerprint", "pk"):
        by_words[fingerprint].append(case_id)
    on_the_page = list(by_words.values())[:WORDINGS_ON_A_PAGE]
    firsts = cases.in_bulk([ids[0] for ids in on_the_page])
    found = [_wording_of(firsts[ids[0]], ids) for ids in on_the_page if ids[0] in firsts]
    if not found:
        return None
    wordings = [each for each in found if each.asked == found[0].asked]
    first = firsts[wordings[0].cases[0]]
    language = first.attempt.language or first.attempt.version.graph.language
    return Sheet(casefile(first, hide_name=True), _side_by_side(wordings, language))


def _wording_of(first: Case, cases: list[int]) -> Wording:
    log = Log.of(first.attempt)
    node, exchange = first.attempt.version.graph.met_in(log.state).by_id[first.node], exchange_at(first.node, log)
    messages = [text for text, _ in groupby(line["text"] for line in exchange if line["speaker"] == "learner")]
    question = without_name(first, log.state.visits[first.node].asked)
    asked = question, exchange[0].get("options"), key_lines(node), warning_about(first.attempt, node)
    return Wording(cases, messages, asked)


def _side_by_side(wordings: Sequence[Wording], language: str) -> list[list[Wording]]:
    """Each wording joins the group whose first it is most like, or starts one."""
    groups: dict[frozenset[str], list[Wording]] = {}
    for wording in wordings:
        grams = grams_of(" ".join(wording.messages), language)
        likeness = {lead: in_common(grams, lead) for lead in groups}
        nearest = max(likeness, key=likeness.__getitem__, default=grams)
        groups.setdefault(nearest if likeness.get(nearest, 0) >= SIDE_BY_SIDE else grams, []).append(wording)
    return list(groups.values())


def rule_on(reviewer: User, cases: Sequence[int], decision: services.Decision) -> list[int]:
    """Rules on one wording, given by the cases that were shown for it. Returns the cases ruled."""
    first, *others = cases
    is_precedent = services.resolve(reviewer, first, decision).precedent
    return [first, *([] if is_precedent else services.resolve_alike(reviewer, others, decision))]
