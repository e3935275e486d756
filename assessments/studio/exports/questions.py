"""An assessment as the flat list of one-answer questions that other systems hold, and what is lost on the way."""

from dataclasses import dataclass, field
from decimal import Decimal

from assessments.engine.fields.base import BaseField
from assessments.engine.fields.explanation import ExplanationField
from assessments.engine.fields.items import ListField
from assessments.engine.fields.number import NumberField
from assessments.engine.fields.term import TermField
from assessments.engine.graph import Graph
from assessments.engine.nodes.info import InfoNode
from assessments.engine.nodes.strict import StrictNode
from assessments.engine.placeholders import PLACEHOLDER
from assessments.studio import drafts
from assessments.studio.banks.building import FORMS

ALWAYS = (
    "Only questions, keys and points are carried. Documents, sources, clarifications, the pass mark and other "
    "settings are not. Other systems want a typed answer to match a wording exactly."
)
# Moodle gives these a meaning within a gap.
GAP_SIGNS = set("{}#~\\*")


@dataclass(frozen=True)
class Question:
    id: str
    ask: str
    # None for a text that is only said.
    field: BaseField | None = None
    points: Decimal = Decimal(0)

    @property
    def blanks(self) -> tuple[tuple[str, ...], ...]:
        """The wordings for each blank, if it is a list that can be asked as numbered blanks."""
        field = self.field
        if not isinstance(field, ListField) or not field.ordered or not 1 < field.needed == len(field.expect):
            return ()
        has_signs = "{" in self.ask or any(GAP_SIGNS & set(text) for each in field.expect for text in each)
        return () if has_signs else field.expect

    @property
    def unit_line(self) -> str:
        """Names a number's unit, unless an earlier export has put that in the question already."""
        if not isinstance(self.field, NumberField) or not self.field.unit:
            return ""
        line = f"Give only the number. The unit is: {self.field.unit}."
        return "" if line in self.ask else line

    @property
    def wordings(self) -> tuple[str, ...]:
        """What is accepted, if it is asked as a short answer."""
        assert self.field
        return self.field.expect or () if isinstance(self.field, TermField) else (str(dict(self.field)["expect"]),)


@dataclass
class Losses:
    # For each thing that is lost, the ids of the nodes that lose it.
    nodes: dict[str, list[str]] = field(default_factory=dict)

    def add(self, what: str, id: str, applies: object = True) -> None:
        if applies:
            self.nodes.setdefault(what, []).append(id)

    def lines(self) -> list[str]:
        return [*(f"{what}: {', '.join(dict.fromkeys(ids))}." for what, ids in self.nodes.items()), ALWAYS]


def of(graph: Graph, losses: Losses) -> list[Question]:
    questions: list[Question] = []
    for node in graph.nodes:
        losses.add("Branches are left out, so every question is asked in order", node.id, node.next)
    for pool in graph.pools:
        losses.add("Pools are not drawn from, so all their questions are asked", pool.id)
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
        "A question with several fields becomes one question for each, and they share its points", node.id, is_split
    )
    for name, each in node.fields.items():
        lines = [node.ask, f"Answer only this part: {each.label or name.replace('_', ' ')}." if is_split else ""]
        id = drafts.unused(f"{node.id}-{name}", taken) if is_split else node.id
        points = round(node.points / len(node.fields), 7) if is_split else node.points
        questions.append(Question(id, "\n".join(filter(None, [*lines, FORMS.get(each.type)])), each, points))
    return questions


def _note_field(question: Question, losses: Losses) -> None:
    id, each = question.id, question.field
    if isinstance(each, ListField | ExplanationField) and not question.blanks:
        losses.add("Explanations and most lists become essays, which a person marks from the key", id)
    losses.add("A list in order becomes numbered blanks, each marked by itself", id, question.blanks)
    losses.add("A list's rejected items are left out", id, isinstance(each, ListField) and each.reject)
    losses.add("A date or time must be typed in the one form that the question names", id, each and each.type in FORMS)
    if isinstance(each, ExplanationField):
        losses.add("Sample answers are left out", id, each.right_answers or each.wrong_answers)
    if isinstance(each, NumberField):
        losses.add("An answer in another unit is not converted", id, each.unit)
