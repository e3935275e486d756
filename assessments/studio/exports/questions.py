"""An assessment as the flat list of one-answer questions that other systems hold, and what is lost on the way."""

from dataclasses import dataclass, field, replace
from decimal import Decimal

from django.utils.text import Truncator

from assessments.engine.fields.base import BaseField, FieldWithFeedback
from assessments.engine.fields.choice import ChoiceField
from assessments.engine.fields.explanation import ExplanationField
from assessments.engine.fields.items import ListField
from assessments.engine.fields.number import NumberField
from assessments.engine.fields.term import TermField
from assessments.engine.graph import Graph
from assessments.engine.nodes.info import InfoNode
from assessments.engine.nodes.strict import StrictNode
from assessments.engine.placeholders import PLACEHOLDER
from assessments.engine.verdict_feedback import VerdictFeedback
from assessments.reading.lexicon import lexicon
from assessments.reading.typed import units
from assessments.studio import drafts
from assessments.studio.banks import own_export
from assessments.studio.banks.building import FORMS, asks_for_several

ALWAYS = (
    "Only questions, right answers, points and feedback are carried. Documents, sources, clarifications, translations, "
    "the pass mark and other settings are not. Other systems want a typed answer to match a wording exactly."
)
# Moodle gives these a meaning within a gap.
GAP_SIGNS = set("{}#~\\*")
NO_FEEDBACK = VerdictFeedback()
LONGEST_NAME = 40


@dataclass(frozen=True)
class Question:
    id: str
    ask: str
    # None for a text that is only said.
    field: BaseField | None = None
    points: Decimal = Decimal(0)
    feedback: VerdictFeedback = NO_FEEDBACK

    @property
    def blanks(self) -> tuple[tuple[str, ...], ...]:
        """The wordings for each blank, if it is a list that can be asked as numbered blanks."""
        field = self.field
        if not isinstance(field, ListField) or not field.ordered or not 1 < field.needed == len(field.expect):
            return ()
        has_signs = "{" in self.ask or any(GAP_SIGNS & set(text) for each in field.expect for text in each)
        return () if has_signs else field.expect

    @property
    def unit(self) -> str:
        has_unit = isinstance(self.field, NumberField) and self.field.unit
        return units.for_people(has_unit, lexicon("en")) if has_unit else ""

    @property
    def text(self) -> str:
        """The question, with a line on how to answer where the other system would not make that plain."""
        if self.unit and not own_export.UNIT_LINE.search(self.ask):
            return f"{self.ask}\n{own_export.UNIT.format(self.unit)}"
        if isinstance(self.field, ChoiceField) and self.field.several and not asks_for_several(self.ask):
            return f"{self.ask}\n{own_export.SEVERAL}"
        return f"{self.ask}\n{own_export.BLANKS}" if self.blanks else self.ask

    @property
    def on_answers(self) -> dict[str, str]:
        """Feedback by the answer that it is for. Other systems can't tell a list's items apart as we do."""
        field = self.field
        return field.feedback if isinstance(field, FieldWithFeedback) and not isinstance(field, ListField) else {}

    @property
    def has_verdict_feedback(self) -> bool:
        return bool(self.feedback.right or self.feedback.partial or self.feedback.wrong)

    @property
    def is_essay(self) -> bool:
        return isinstance(self.field, ListField | ExplanationField) and not self.blanks

    @property
    def wordings(self) -> tuple[str, ...]:
        """What is accepted, if it is asked as a short answer."""
        assert self.field
        return self.field.expect or () if isinstance(self.field, TermField) else (str(dict(self.field)["expect"]),)


@dataclass
class Losses:
    # For each thing that is lost, the ids of the nodes that lose it.
    nodes: dict[str, list[str]] = field(default_factory=dict)
    # By the id of a part that became a question, that of its node.
    split_from: dict[str, str] = field(default_factory=dict)

    def add(self, what: str, id: str, applies: object = True) -> None:
        if applies:
            self.nodes.setdefault(what, []).append(id)

    def in_words(self, graph: Graph) -> list[str]:
        """For a page, where ids would mean nothing."""

        def named(id: str) -> str:
            node = graph.by_id.get(self.split_from.get(id, id))
            return f"“{Truncator(node.words).chars(LONGEST_NAME)}”" if node else "a random set"

        return [*(f"{what}: {', '.join(dict.fromkeys(map(named, ids)))}." for what, ids in self.nodes.items()), ALWAYS]

    def lines(self) -> list[str]:
        return [*(f"{what}: {', '.join(dict.fromkeys(ids))}." for what, ids in self.nodes.items()), ALWAYS]


def of(graph: Graph, losses: Losses) -> list[Question]:
    questions: list[Question] = []
    for node in graph.nodes:
        losses.add("Branches are left out, so every question is asked in order", node.id, node.next)
    for pool in graph.pools:
        losses.add("Random sets are not drawn from, so all their questions are asked", pool.id)
    for step in graph.steps:
        if not isinstance(step, StrictNode | InfoNode):
            losses.add("Role-play, guided conversations and intake are left out", step.id)
        elif PLACEHOLDER.search(step.lines()[0]):
            losses.add("Texts that quote an earlier answer or the attempt's context are left out", step.id)
        elif isinstance(step, InfoNode):
            questions.append(Question(step.id, step.say))
        else:
            questions += _split(step, [*graph.by_id, *(each.id for each in questions)], losses)
            losses.add("A question that must be passed becomes an ordinary one", step.id, step.must_pass)
    for question in questions:
        _note_field(question, losses)
    return questions


def _split(node: StrictNode, taken: list[str], losses: Losses) -> list[Question]:
    questions, is_split = [], len(node.fields) > 1
    losses.add(
        "A question with several parts becomes one question for each, and they share its points", node.id, is_split
    )
    for name, each in node.fields.items():
        lines = [node.ask, own_export.PART.format(each.label or name.replace("_", " ")) if is_split else ""]
        id = drafts.unused(f"{node.id}-{name}", taken) if is_split else node.id
        losses.split_from[id] = node.id
        points = round(node.points / len(node.fields), 7) if is_split else node.points
        questions.append(Question(id, "\n".join(filter(None, [*lines, FORMS.get(each.type)])), each, points))
    losses.add(
        "The feedback on a question with several parts goes with its last", node.id, is_split and node.feedback.texts
    )
    return [*questions[:-1], replace(questions[-1], feedback=node.feedback)]


def _note_field(question: Question, losses: Losses) -> None:
    id, each = question.id, question.field
    losses.add(
        "Explanations and most lists become essays, which a person marks from the right answer", id, question.is_essay
    )
    losses.add("An essay keeps only its general feedback", id, question.is_essay and question.has_verdict_feedback)
    losses.add("Feedback on a list's items is left out", id, isinstance(each, ListField) and each.feedback)
    losses.add("A list in order becomes numbered blanks, each marked by itself", id, question.blanks)
    losses.add("A list's rejected items are left out", id, isinstance(each, ListField) and each.reject)
    losses.add("A date or time must be typed in the one form that the question names", id, each and each.type in FORMS)
    if isinstance(each, ExplanationField):
        losses.add("Sample answers are left out", id, each.right_answers or each.wrong_answers)
    if isinstance(each, NumberField):
        losses.add("An answer in another unit is not converted", id, each.unit)
