"""The trainer's side: opening practice, ticking its questions, and what that would give away."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from django.db import transaction

from assessments.attempts import key_passages
from assessments.engine.nodes.strict import StrictNode
from assessments.models import Assessment
from assessments.practice import offers
from assessments.practice.models import Practice
from assessments.practice.offers import Offer
from coaching.core.errors import Conflict, Invalid
from coaching.core.web import stale_pages

NOT_ALONE = "It quotes an earlier answer or something about the learner, so it can't be asked by itself."


@dataclass(frozen=True)
class Row:
    id: str
    ask: str
    is_ticked: bool
    can_be_ticked: bool
    note: str


def state_of(offer: Offer) -> str:
    return stale_pages.digest(offer.version.number, offer.practice.is_open, sorted(offer.practice.questions.items()))


@transaction.atomic
def save(
    assessment: Assessment,
    is_open: bool,
    ticked: Sequence[str],
    page_digest: str | None = None,
    version: int | None = None,
) -> None:
    """Lets just these questions be practised. `page_digest` or `version` names what they were chosen from."""
    # The lock that publishing takes, so that an id can't come to mean another question meanwhile.
    Assessment.objects.select_for_update(no_key=True).get(pk=assessment.pk)
    offer = offers.of(assessment.pk)
    stale_pages.check(
        page_digest, state_of(offer), "The assessment or its practice has changed since you opened the page."
    )
    if version not in (None, offer.version.number):
        raise Conflict("version_outdated", f"The assessment is at version {offer.version.number}. Nothing was changed.")
    questions = offer.version.graph.questions
    for name in ticked:
        if name not in questions:
            raise Invalid("unknown_node", f"The newest version has no question “{name}” with a key.")
        if not offers.stands_alone(questions[name]):
            raise Invalid("not_for_practice", f"“{name}” can't be practised. {NOT_ALONE}")
    if is_open and not ticked:
        raise Invalid("no_questions", "Choose at least one question to practise, or keep practice closed.")
    wordings = {name: offers.wording_of(questions[name]) for name in ticked}
    Practice.objects.update_or_create(assessment=assessment, defaults={"is_open": is_open, "questions": wordings})


def rows_of(offer: Offer) -> list[Row]:
    return [
        Row(name, node.ask, offer.is_ticked(node), offers.stands_alone(node), _note_on(offer, node))
        for name, node in offer.version.graph.questions.items()
    ]


def _note_on(offer: Offer, node: StrictNode) -> str:
    if not offers.stands_alone(node):
        return NOT_ALONE
    if offer.is_stale(node):
        return "Its document has changed. It is not practised until you have rechecked its answer."
    if not offer.is_ticked(node):
        was_ticked = node.id in offer.practice.questions
        return "It was reworded after it was ticked, so it is kept until you tick it again." if was_ticked else ""
    cited = offer.version.citations[node.id]
    if (left := key_passages.trimmed(cited, offer.kept)) == cited:
        return ""
    told = "only the rest of it" if any(each["text"] for each in left) else "only its page number"
    return f"Its passage also answers a kept question, so learners get {told}."


def warnings_about(offer: Offer) -> Iterator[str]:
    marked = [node for node in offer.version.graph.steps if node.is_marked]
    if marked and all(isinstance(node, StrictNode) and offer.is_ticked(node) for node in marked):
        yield (
            "No question is kept for the real sitting. Learners can see every question and its answer beforehand, "
            "so a pass may show only that they remember them."
        )
    for node in offer.questions.values():
        key = ". ".join(line for field in node.fields.values() for line in field.key())
        for version, kept in offer.kept:
            if key_passages.answers(f"{node.ask} {key}", version, kept):
                yield f"Practising “{node.ask}” may give away the answer to the kept question “{kept.ask}”"
