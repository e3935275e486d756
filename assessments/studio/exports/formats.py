"""The formats that questions can be exported in."""

from collections.abc import Callable
from dataclasses import dataclass

from django.http import HttpResponse
from django.utils.http import content_disposition_header

from assessments.engine.graph import Graph
from assessments.studio.exports import moodle, qti, questions
from assessments.studio.exports.questions import Losses, Question
from coaching.core.errors import Invalid


@dataclass(frozen=True)
class Format:
    title: str
    ending: str
    media_type: str
    write: Callable[[Graph, list[Question]], bytes]
    # Adds what only this format loses of a question.
    note: Callable[[Question, Losses], None]


FORMATS = {
    "qti": Format("QTI 2.1", "qti.zip", "application/zip", qti.write, qti.note),
    "moodle": Format("Moodle XML", "moodle.xml", "application/xml", moodle.write, moodle.note),
}


class Export:
    def __init__(self, graph: Graph, name: str) -> None:
        self.graph, self.name, self.format, losses = graph, name, FORMATS[name], Losses()
        self.questions = questions.of(graph, losses)
        for question in self.questions:
            self.format.note(question, losses)
        self.losses, self.losses_in_words = losses.lines(), losses.in_words(graph)
        self.count = sum(question.field is not None for question in self.questions)

    def content(self) -> bytes:
        if not self.count:
            raise Invalid("nothing_to_export", "This assessment has no question that another system can hold.")
        return self.format.write(self.graph, self.questions)

    def download(self) -> HttpResponse:
        disposition = content_disposition_header(True, f"{self.graph.slug}.{self.format.ending}")
        return HttpResponse(self.content(), self.format.media_type, headers={"Content-Disposition": disposition})
