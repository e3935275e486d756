"""Fitting the multilingual grader to answers whose score is known, but not which key points earned it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from assessments import authoring
from assessments.engine.decide import play_alone
from assessments.engine.observations import Observations, Reading
from assessments.evaluation.fitting import explanations
from assessments.evaluation.fitting.explanation_answers import Answer, Sample, sample_of
from assessments.evaluation.fitting.figures import Figures
from assessments.evaluation.marked import Marked
from assessments.reading.explanation.grader import Grader, Graders
from assessments.reading.scoring.heads import Weights
from documents.encoders import Models

# In a reference answer, this follows each part that earns points: "(0.25 P)".
POINTS = re.compile(r"\s*\(\d[.,]?\d* P\)")
SENTENCE_END = re.compile(r"(?<=[^\W\d]{3})[.!]\s")
# There are few such questions, and they are the only ones that people marked.
WEIGHT = 3.0
DECISIONS = ("accepted", "asked for the rest", "asked again", "marked wrong")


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


def paper_of(row: Scored, language: str, models: Models) -> Paper:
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
    return Paper(row, [sample_of(each, language, models) for each in answers])


def fit(
    papers: Sequence[Paper], invented: Sequence[Sample], models: Models, second: Grader | None, figures: Figures
) -> Weights:
    """`second` is the English grader of both readers' evidence, which is used as it is."""
    first = explanations.graders_of(explanations.fit(invented, models), {}, models).first
    samples = [sample for paper in papers for sample in paper.labelled(first)]
    questions = sorted({paper.row.question for paper in papers})
    folds = [questions.index(each.row.question) for each in samples]
    held_out, slopes = explanations.held_out_graders(samples, folds, models, besides=invented)
    _add_figures(figures, "first reader alone", papers, held_out)
    if second:
        both = {question: replace(graders, second=second) for question, graders in held_out.items()}
        _add_figures(figures, "with the second reader", papers, both)
    fitted = explanations.fit([*invented, *samples], models, with_portable=True)
    return explanations.tempered("multilingual", fitted, slopes)


def first_decision(paper: Paper, graders: Graders) -> str:
    """What the engine does on first hearing the answer."""
    fields = {"why": {"type": "explanation", "expect": [each.row.reference_answers for each in paper.points]}}
    node = {"id": "q", "type": "strict", "ask": paper.row.question, "fields": fields}
    graph = authoring.parse({"format": 1, "slug": "q", "title": "q", "nodes": [node]})
    likeness = max(each.first.features[name] for each in paper.points for name in ("similarity", "like_question"))
    reading = Reading(points=tuple(each.graded(graders).point for each in paper.points), similarity=likeness)
    visit = play_alone(graph, graph.steps[0], [(paper.row.answer, Observations(readings={"why": reading}))])
    if visit.verdict == "open":
        return "asked for the rest" if visit.progress.marks["why"].share else "asked again"
    return "accepted" if visit.verdict == "correct" else "marked wrong"


def _add_figures(figures: Figures, readers: str, papers: Sequence[Paper], held_out: dict[str, Graders]) -> None:
    by_mark: dict[str, list[str]] = {"full marks": [], "some marks": [], "no marks": []}
    for paper in papers:
        given = "full marks" if paper.row.score == 1 else "some marks" if paper.row.score else "no marks"
        by_mark[given].append(first_decision(paper, held_out[paper.row.question]))
    for given, made in by_mark.items():
        figures.add_shares(f"{given}, {readers}", {name: [each == name for each in made] for name in DECISIONS})
