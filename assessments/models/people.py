"""Who learners are, and what they may take."""

from django.conf import settings
from django.contrib.auth.models import User
from django.db import models

from assessments.models.versions import Assessment
from coaching.core.models import Team


class Identity(models.Model):
    """The id by which a portal knows a learner. It is no user name, so it can never name a trainer."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, related_name="identity")
    external_id = models.CharField(max_length=200, unique=True)

    def __str__(self) -> str:
        return self.external_id


class Guest(models.Model):
    """Someone known only on an LMS's word. What is open to every learner is not open to them."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="guest")

    def __str__(self) -> str:
        return str(self.user)


def public_id(user: User) -> str:
    return user.identity.external_id if hasattr(user, "identity") else user.username


def display_name(user: User) -> str:
    return user.get_full_name() or public_id(user)


def marked_name(user: User) -> str:
    """The name for pages on which staff or a manager see someone. Certificates, e-mail and data take `display_name`."""
    return display_name(user) if user.is_active else f"{display_name(user)} (inactive)"


class Cohort(models.Model):
    """A group of learners. It is apart from Django's groups, which are roles, so joining one grants no permission."""

    name = models.CharField(max_length=100, unique=True)
    members = models.ManyToManyField(settings.AUTH_USER_MODEL, related_name="cohorts")
    teams = models.ManyToManyField(Team, related_name="cohorts")

    team_path = "teams"

    class Meta:
        ordering = ["name"]
        verbose_name = "group"

    def __str__(self) -> str:
        return self.name


class Assignment(models.Model):
    assessment = models.ForeignKey(Assessment, models.CASCADE, related_name="assignments", db_index=False)
    # Losing its last group would open an assessment to everyone.
    cohort = models.ForeignKey(Cohort, models.PROTECT, related_name="assignments")

    team_path = "assessment__team"

    class Meta:
        constraints = [models.UniqueConstraint(fields=["assessment", "cohort"], name="one_assignment_per_group")]

    def __str__(self) -> str:
        return f"{self.assessment} for {self.cohort}"


class Allowance(models.Model):
    """More time or more tries for one person. Several add up."""

    learner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="allowances")
    assessment = models.ForeignKey(Assessment, models.CASCADE, related_name="allowances")
    minutes = models.PositiveIntegerField(default=0)
    attempts = models.PositiveIntegerField(default=0)
    granted_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    created_at = models.DateTimeField(auto_now_add=True)

    team_path = "assessment__team"

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        granted = {"more minute": self.minutes, "more attempt": self.attempts}
        return " and ".join(f"{count} {what}{'s' if count > 1 else ''}" for what, count in granted.items() if count)
