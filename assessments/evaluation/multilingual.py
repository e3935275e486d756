"""Fitting the multilingual grader to answers whose score is known, but not which key points earned it."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from django.conf import settings

from assessments import authoring
from assessments.engine.decide import play_alone
from assessments.engine.observations import Observations, Reading
from assessments.evaluation import corpus, fitting
from assessments.evaluation.corpus import Answer, Sample
from assessments.evaluation.marked import Marked
from assessments.evaluation.validation import look_at
from assessments.reading.explanation.evidence import Judge
from assessments.reading.explanation.grader import Coefficients, Grader, Graders
from assessments.reading.explanation.weighing import weigh

# In a reference answer, this follows each part that earns points: "(0.25 P)".
POINTS = re.compile(r"\s*\(\d[.,]?\d* P\)")
SENTENCE_END = re.compile(r"(?<=[^\W\d]{3})[.!]\s")
# There are few such questions, and they are the only ones that people marked.
WEIGHT = 3.0
# Fitted on two languages, the grader is otherwise unsure even of the key's own words in a third.
RESTATED = 2.0


class Scored(Marked):
    score: float


@dataclass(frozen=True)
class Paper:
    """One answer, with a sample for each key point."""

    row: Scored
    points: list[Sample]

    def labelled(self, grader: Grader) -> Iterator[Sample]:
        """Takes the points that were earned to be those that the grader finds likeliest."""
        earned = round(self.row.score * len(self.points))
        for place, sample in enumerate(sorted(self.points, key=lambda each: -grader.made.logit(each.first))):
            row = sample.row.model_copy(update={"label": "correct" if place < earned else "incorrect"})
            yield replace(sample, answer=replace(sample.answer, row=row), second=None)


def points_in(reference: str) -> list[str]:
    """What stands before each mark of points, from the start of its sentence or from the mark before."""
    return [SENTENCE_END.split(part)[-1].strip(" ,.") for part in POINTS.split(reference)[:-1]] or [reference]


def paper_of(row: Scored, language: str, judge: Judge, second: Judge | None) -> Paper:
    points = [(each,) for each in points_in(row.reference_answers[0])]
    answers = (
        Answer(
            "scored",
            row.model_copy(update={"reference_answers": point}),
            tuple(each for each in points if each != point),
            weight=WEIGHT,
        )
        for point in points
    )
    return Paper(row, [corpus.sample_of(each, language, judge, second) for each in answers])


def fit(papers: Sequence[Paper], invented: Sequence[Sample]) -> tuple[Coefficients, dict[str, Grader]]:
    """Gives the coefficients, and for each question a grader that was fitted and calibrated without it."""
    first = fitting.fit_graders(invented).first
    samples = [sample for paper in papers for sample in paper.labelled(first)]

    def without(*questions: str) -> list[Sample]:
        return [*invented, *(each for each in samples if each.row.question not in questions)]

    held_out = {each: fitting.fit_graders(without(each)) for each in {paper.row.question for paper in papers}}

    def slopes(besides: str = "") -> fitting.Slopes:
        rest = (each for each in samples if each.row.question != besides)
        return fitting.Slopes(
            fitting.slope([(held_out[each.row.question].first.made.logit(each.first), each.answer) for each in rest]), 1
        )

    full, portable = (_finished(fitting.fit_graders(without(), each), slopes()) for each in (True, False))
    name = f"multilingual/{hashlib.sha256(repr(full).encode()).hexdigest()[:8]}"
    fitted = Coefficients(
        format=2, name=name, entailer=settings.MULTILINGUAL_ENTAILMENT_MODEL, full=full, portable=portable
    )
    return fitted, {question: _finished(each, slopes(question)) for question, each in held_out.items()}


def _finished(graders: Graders, slopes: fitting.Slopes) -> Grader:
    return fitting.tempered(graders, slopes).first.model_copy(update={"restated": RESTATED})


def first_decision(paper: Paper, graders: Graders) -> str:
    """What the engine does on first hearing the answer."""
    fields = {"why": {"type": "explanation", "expect": [each.row.reference_answers for each in paper.points]}}
    node = {"id": "q", "type": "strict", "ask": paper.row.question, "fields": fields}
    graph = authoring.parse({"format": 1, "slug": "q", "title": "q", "nodes": [node]})
    likeness = max(each.first.features[name] for each in paper.points for name in ("similarity", "like_question"))
    reading = Reading(points=tuple(weigh(*look_at(each, graders)) for each in paper.points), similarity=likeness)
    visit = play_alone(graph, graph.steps[0], [(paper.row.answer, Observations(readings={"why": reading}))])
    if visit.verdict == "open":
        return "asked for the rest" if visit.progress.marks["why"].share else "asked again"
    return "accepted" if visit.verdict == "correct" else "marked wrong"


def decisions(papers: Iterable[Paper], held_out: dict[str, Grader], second: Grader | None) -> dict[str, Counter[str]]:
    """By the mark that people gave."""
    found: dict[str, Counter[str]] = {"full marks": Counter(), "some": Counter(), "none": Counter()}
    for paper in papers:
        given = "full marks" if paper.row.score == 1 else "some" if paper.row.score else "none"
        found[given][first_decision(paper, Graders("", held_out[paper.row.question], second))] += 1
    return found
