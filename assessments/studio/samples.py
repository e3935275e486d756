"""Rerunning answers whose right verdicts are known: a trainer's samples, and reviewers' examples."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from typing import Any

from django.db.models import QuerySet

from assessments.attempts import log, rehearsal, turns
from assessments.engine.graph import Graph
from assessments.models import Assessment, Case
from assessments.publishing import grounding
from assessments.publishing.basis import Basis
from assessments.publishing.records import Citations, Grounds
from assessments.studio.models import Draft, Sample
from coaching.core.errors import Invalid

VERDICTS = {"correct": "right", "partial": "partly right", "incorrect": "wrong", "unclear": "unclear"}
AS_A_SAMPLE = {"open": "unclear", "pending": "unclear", "skipped": "incorrect"}
LATEST_EXAMPLES = 50
# Well within the time for which the web process waits.
SECONDS = 60


@dataclass(frozen=True)
class Known:
    node: str
    texts: Sequence[str]
    wanted: str
    # None for a reviewer's example.
    sample: int | None = None


def save(draft: Draft, node: str, texts: Sequence[str], verdict: str) -> None:
    if verdict not in VERDICTS or not texts or not 0 < len(node) <= 64:
        raise Invalid("invalid_request", "A sample needs a question, an answer and a verdict.")
    for text in texts:
        turns.check_text(text)
    draft.samples.filter(node=node, texts=list(texts)).delete()
    draft.samples.create(node=node, texts=list(texts), verdict=verdict)


def remove(samples: QuerySet[Sample]) -> None:
    samples.delete()


def _known_answers(draft: Draft | None, assessment_id: int | None) -> Iterator[Known]:
    for sample in draft.samples.all() if draft else ():
        yield Known(sample.node, sample.texts, sample.verdict, sample.pk)
    cases = Case.objects.filter(examples__assessment=assessment_id, examples__in_use=True).distinct()
    for case in cases.order_by("-pk").select_related("attempt")[:LATEST_EXAMPLES] if assessment_id else ():
        visit = log.state_of(case.attempt).visits[case.node]
        yield Known(case.node, visit.said, visit.verdict)


def rerun(basis: Basis, draft: Draft | None) -> list[dict[str, Any]]:
    """Marks the known answers again, and says for each whether its verdict holds.

    A reviewer's example went to a reviewer in the first place, so only the opposite verdict is a failure.
    """
    results, deadline = [], time.monotonic() + SECONDS
    for known in _known_answers(draft, basis.assessment_id):
        node = basis.graph.by_id.get(known.node)
        if not (node and node.takes_an_answer) or time.monotonic() > deadline:
            got, holds = "not run, for lack of time" if node else "not run, since the question is gone", None
        else:
            verdict = rehearsal.verdict_on(basis, node, known.texts)
            got = AS_A_SAMPLE.get(verdict, verdict)
            holds = got == known.wanted or (known.sample is None and got == "unclear")
        results.append(asdict(known) | {"got": got, "holds": holds})
    return results


def ground_and_rerun(graph: Graph, edition_ids: Sequence[int], carried: Citations | None = None) -> Grounds:
    """The publishing check, with a warning for each known answer that would now get another verdict."""
    grounds = grounding.ground(graph, edition_ids, carried)
    if assessment := Assessment.objects.filter(slug=graph.slug).first():
        basis = Basis(graph, grounds["citations"], edition_ids, assessment.pk)
        grounds["warnings"] += [
            # Warnings are kept with the version, and so hold no learner's words.
            f"node “{each['node']}”: "
            + (f"the sample “{' / '.join(each['texts'])}”" if each["sample"] else "a reviewer's example")
            + f" should be {each['wanted']}, and is {each['got']}."
            for each in rerun(basis, Draft.objects.filter(assessment=assessment).first())
            if not each["holds"]
        ]
    return grounds
