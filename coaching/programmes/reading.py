"""Showing a learner a document of their programme, and recording that they have read that edition."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.contrib.auth.models import User
from django.db import transaction
from django.utils import timezone

from coaching.core.errors import Conflict, Invalid, NotFound, Problem
from coaching.core.text.lines import say
from coaching.programmes import gate, standings
from coaching.programmes.facts import Plan
from coaching.programmes.models import Enrolment, Step
from coaching.programmes.progress import progress_of
from documents.models import Edition
from documents.services import catalogue, stored_text
from documents.services.viewer import LearnersViewer


@dataclass(frozen=True)
class ToRead:
    enrolment: Enrolment
    step: Step
    edition: Edition
    is_done: bool

    @property
    def read_edition(self) -> int | None:
        last = self.enrolment.readings.filter(edition__document=self.edition.document_id).last()
        return last.edition.number if last and self.is_done else None

    @property
    def blocks(self) -> list[dict[str, Any]]:
        pages = stored_text.laid_out(self.edition, list(self.edition.pages.all()))
        return [block for blocks in pages.values() for block in blocks]

    @cached_property
    def viewer(self) -> LearnersViewer:
        return LearnersViewer(self.edition, offers_original=True)

    @property
    def html(self) -> str:
        return self.viewer.html_of(self.viewer.shown(self.viewer.numbers))


def to_read(learner: User, programme: str, document: str) -> ToRead:
    enrolment = learner.enrolments.filter(programme__slug=programme, left_at=None).select_related("programme").first()
    plan = Plan(enrolment.programme) if enrolment else None
    step = next((each for each in plan.steps if (each.kind, each.slug) == ("read", document)), None) if plan else None
    if enrolment is None or plan is None or step is None:
        raise NotFound("unknown_document", say("That document is not in a programme of yours."))
    progress = progress_of(plan, enrolment, plan.facts_of([enrolment])[learner.pk], timezone.now())
    state = next(each.state for each in progress.steps if each.step == step)
    if state == "locked":
        raise gate.refusal(progress)
    return ToRead(enrolment, step, catalogue.current_edition(document), state == "done")


def programme_with(learner: User, document: str) -> str | None:
    """The slug of a programme in which the learner may read the document now."""
    theirs = learner.enrolments.filter(programme__steps__document__slug=document, left_at=None)
    for slug in theirs.values_list("programme__slug", flat=True):
        with suppress(Problem):
            return to_read(learner, slug, document).enrolment.programme.slug
    return None


@transaction.atomic
def record(learner: User, programme: str, document: str, edition: int, acknowledgement: str) -> None:
    """`edition` and `acknowledgement` are what the learner was shown. Saying it twice records it once."""
    locked = list(learner.enrolments.filter(programme__slug=programme).select_for_update(of=["self"], no_key=True))
    shown = to_read(learner, programme, document)
    if edition != shown.edition.number:
        raise Conflict(
            "page_outdated", say("Edition {edition} has come out. Please read that one.", edition=shown.edition.number)
        )
    if acknowledgement.split() != shown.step.acknowledgement.split():
        raise Invalid("not_acknowledged", say("To go on, agree to this: “{words}”", words=shown.step.acknowledgement))
    if shown.read_edition != edition:
        shown.enrolment.readings.create(edition=shown.edition, acknowledgement=shown.step.acknowledgement)
        standings.refresh_held(shown.enrolment.programme, locked)
