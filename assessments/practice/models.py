"""What may be practised, and when each learner is to meet each question again."""

from django.conf import settings
from django.db import models

from assessments.models.versions import Assessment


class Practice(models.Model):
    """A trainer's choice for one assessment. A question that it does not name is kept for the real sitting."""

    assessment = models.OneToOneField(Assessment, models.CASCADE, related_name="practice")
    is_open = models.BooleanField(default=False)
    questions = models.JSONField(default=dict, help_text="By id, a digest of each question's wording when ticked.")

    def __str__(self) -> str:
        return f"Practice for {self.assessment}"


class PracticeCard(models.Model):
    """One question's place in one learner's schedule. It holds no answer and no verdict."""

    learner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="practice_cards", db_index=False)
    assessment = models.ForeignKey(Assessment, models.CASCADE, related_name="+")
    node = models.CharField(max_length=64)
    key = models.CharField(max_length=16, help_text="A digest of the question and the key that were learnt.")
    stability = models.FloatField()
    difficulty = models.FloatField()
    met_at = models.DateTimeField(help_text="When it was last practised, or missed in a real attempt.")
    # In days and not as a time, so that it falls due with the learner's morning, wherever they are.
    days_to_wait = models.PositiveIntegerField()

    class Meta:
        # Its index is how a learner's cards are found.
        constraints = [models.UniqueConstraint(fields=["learner", "assessment", "node"], name="one_card_per_question")]

    def __str__(self) -> str:
        return f"Card for {self.node}"
