"""The ids by which LMSs know people."""

from collections.abc import Collection

from django.db.models import OuterRef, Q, Subquery

from coaching.accounts.sso.models import SignOn
from coaching.core.database.bulk import among
from coaching.integrations.lms.models import Seat


def of(user_ids: Collection[int]) -> dict[int, list[dict[str, str]]]:
    """By the id of each user who has any."""
    # A package's account has one seat, in that package.
    package = Seat.objects.filter(user=OuterRef("user"), link__course=None).values("link__package_origins__0")[:1]
    from_an_lms = Q(issuer__startswith="lti:") | Q(issuer__startswith="package:")
    known = SignOn.objects.filter(from_an_lms, user__in=among(user_ids)).annotate(site=Subquery(package))
    found: dict[int, list[dict[str, str]]] = {}
    for user_id, issuer, subject, site in known.order_by("pk").values_list("user", "issuer", "subject", "site"):
        via, _, platform = issuer.partition(":")
        lms = platform if via == "lti" else site or ""
        found.setdefault(user_id, []).append({"via": via, "lms": lms, "id": subject})
    return found
