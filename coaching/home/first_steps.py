"""Leading a trainer from an empty service to their first learners."""

from dataclasses import dataclass

from django.contrib.auth.models import User
from django.urls import reverse

from assessments.models import PUBLISH, Assessment
from assessments.studio.models import Draft, Tryout
from coaching.core import teams
from documents.models import Document, Edition


@dataclass(frozen=True)
class FirstStep:
    title: str
    why: str
    action: str
    link: str
    is_done: bool


@dataclass(frozen=True)
class Guide:
    steps: list[FirstStep]

    @property
    def done(self) -> int:
        return sum(step.is_done for step in self.steps)

    @property
    def next(self) -> FirstStep:
        """Trying out can be skipped. Someone who has published is not sent back to it."""
        *_, publish, invite = self.steps
        return invite if publish.is_done else next(step for step in self.steps if not step.is_done)


def guide_for(user: User) -> Guide | None:
    """None once there is something to take and someone to take it."""
    if not user.has_perm(PUBLISH):
        return None
    assessment = teams.within(user, Assessment.objects.order_by("pk")).last()
    has_learners = teams.within(user, User.objects.filter(groups__name="learner")).exclude(pk=user.pk).exists()
    if assessment and has_learners:
        return None
    drafts = teams.within(user, Draft.objects.all())
    draft = drafts.first()
    inviting = reverse("admin:plumbline_coaching_learner_add") + (
        f"?assessment={assessment.slug}" if assessment else ""
    )
    return Guide(
        [
            _uploading(user),
            FirstStep(
                "Draft questions",
                "Plumbline proposes questions from your document. Keep the ones you like, and add your own.",
                "Draft questions",
                reverse("admin:plumbline_assessments_draft_add"),
                is_done=bool(draft or assessment),
            ),
            FirstStep(
                "Try them out",
                "Answer as a learner would, and see how each answer is marked.",
                "Try out",
                reverse("admin:studio_try", args=[draft.pk]) if draft else "",
                is_done=Tryout.objects.filter(draft__in=drafts).exists(),
            ),
            FirstStep(
                "Publish",
                "Each right answer is checked against your document. Then you get a link to send.",
                "Publish",
                reverse("admin:studio_publish", args=[draft.pk]) if draft else "",
                is_done=bool(assessment),
            ),
            FirstStep(
                "Invite people",
                "Paste their addresses, or upload a spreadsheet.",
                "Invite people",
                inviting,
                is_done=has_learners,
            ),
        ]
    )


def _uploading(user: User) -> FirstStep:
    """A file that could not be read is not yet a document to draft from."""
    editions = Edition.objects.filter(document__in=teams.within(user, Document.objects.all()))
    return FirstStep(
        "Upload a document",
        "A handbook, policy or slide deck that people need to know.",
        "Upload documents",
        reverse("admin:plumbline_documents_document_add"),
        is_done=(editions.ready() | editions.unfinished()).exists(),
    )
