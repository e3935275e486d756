"""Identity providers, what their claims grant, and who is known through them."""

from typing import Self

from django.conf import settings
from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX
from django.contrib.auth.models import User
from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.db.models import Q

from assessments.models import Cohort
from coaching.core.models import Team


def domain_of(address: str) -> str:
    return address.rpartition("@")[2].lower() if "@" in address else ""


class ProviderQuerySet(models.QuerySet["Provider"]):
    def offered(self) -> Self:
        return self.filter(is_offered=True)

    def required_of(self, user: User) -> "Provider | None":
        """The provider that this user must sign in with, if they may not use a password."""
        covers = Q(domains__contains=[domain_of(user.email)]) | Q(issuer__in=user.sign_ons.values("issuer"))
        is_exempt = models.Exists(SignInPolicy.objects.filter(emergency_account=user))
        return self.offered().filter(covers, ~is_exempt, is_required=True).first()

    def instead_of_a_password(self, user: User) -> "Provider | None":
        """Also the one that they use, if they have no password. Giving them one would outlast their account there."""
        used = self.offered().filter(issuer__in=user.sign_ons.values("issuer"))
        return self.required_of(user) or (None if user.has_usable_password() else used.first())


class Provider(models.Model):
    class Kind(models.TextChoices):
        OIDC = "oidc", "OpenID Connect"
        SAML = "saml", "SAML 2"

    slug = models.SlugField(unique=True)
    name = models.CharField(max_length=40)
    kind = models.CharField(max_length=8, choices=Kind)
    issuer = models.CharField(max_length=500, blank=True, help_text="Blank until it has been set up.")
    client_id = models.CharField(max_length=500, blank=True)
    sealed_secret = models.TextField(blank=True)
    scopes = models.CharField(max_length=500, blank=True)
    metadata_url = models.CharField(max_length=1000, blank=True)
    metadata = models.JSONField(default=dict, help_text="A SAML provider's address and certificates.")
    has_slash = models.BooleanField(default=False, help_text="It knows us by a SAML entity ID that ends in a slash.")
    domains = ArrayField(models.CharField(max_length=253), default=list)
    trusts_addresses = models.BooleanField(default=False)
    creates_accounts = models.BooleanField(default=True)
    group_claims = models.CharField(max_length=500, blank=True, default="groups")
    is_offered = models.BooleanField(default=False)
    is_required = models.BooleanField(default=False)
    tried_at = models.DateTimeField(null=True, help_text="When a trial with these settings last let someone in.")
    revision = models.PositiveIntegerField(default=0)

    objects = ProviderQuerySet.as_manager()

    class Meta:
        ordering = ["name", "pk"]
        # Two clients of one issuer may be given different subjects for the same person.
        constraints = [models.UniqueConstraint(fields=["issuer"], condition=~Q(issuer=""), name="one_per_issuer")]

    def __str__(self) -> str:
        return self.name

    def dependants(self) -> models.QuerySet[User]:
        """Those who have no other way to sign in."""
        others = Provider.objects.offered().exclude(pk=self.pk).values("issuer")
        linked = User.objects.filter(sign_ons__issuer=self.issuer, is_active=True)
        return linked.filter(password__startswith=UNUSABLE_PASSWORD_PREFIX).exclude(sign_ons__issuer__in=others)


class ClaimRule(models.Model):
    """What someone is given while their provider lists them in a group."""

    EVERYONE = "*"

    provider = models.ForeignKey(Provider, models.CASCADE, related_name="rules")
    value = models.CharField(max_length=500)
    role = models.CharField(max_length=20, blank=True)
    # Losing its team would make it grant more.
    team = models.ForeignKey(Team, models.PROTECT, null=True, related_name="rules")
    cohort = models.ForeignKey(Cohort, models.PROTECT, null=True, related_name="+")

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        role = self.role and f"the role {self.role}" + (f" in {self.team}" if self.team else "")
        return " and ".join(filter(None, [role, f"the group “{self.cohort}”" if self.cohort else ""])) or "nothing"

    def holders(self) -> models.QuerySet[User]:
        """Those to whom signing in has given its role or its group, by this rule or by another."""
        given = Q(roles__contains=[self.role]) | Q(cohort_ids__contains=[self.cohort_id or 0])
        links = SignOn.objects.filter(given, issuer=self.provider.issuer)
        return User.objects.filter(pk__in=links.values("user"), is_active=True)


class SignOn(models.Model):
    """A person as an issuer knows them. Addresses change and are reused, so they are no part of it."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="sign_ons")
    issuer = models.CharField(max_length=500)
    subject = models.CharField(max_length=255)
    # What signing in has given, which is all that it may take back, even if the rule has gone.
    roles = ArrayField(models.CharField(max_length=20), default=list)
    cohort_ids = ArrayField(models.BigIntegerField(), default=list)
    team = models.ForeignKey(
        Team, models.SET_NULL, null=True, related_name="+", help_text="The last that a rule named."
    )
    created_at = models.DateTimeField("linked", auto_now_add=True)
    used_at = models.DateTimeField("last used", auto_now=True)

    class Meta:
        ordering = ["-used_at"]
        verbose_name = "linked account"
        constraints = [
            models.UniqueConstraint(fields=["issuer", "subject"], name="one_account_per_subject"),
            models.UniqueConstraint(fields=["user", "issuer"], name="one_subject_per_account"),
        ]

    def __str__(self) -> str:
        return f"Link {self.pk}"


class SignInPolicy(models.Model):
    """It has one row, or none until an operator saves it."""

    emergency_account = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+")
    requires_second_factor = models.BooleanField(default=False)

    def __str__(self) -> str:
        return "Sign-in policy"
