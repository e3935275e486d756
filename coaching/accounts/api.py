"""Routes for a portal's learners."""

from datetime import timedelta

from django.contrib.auth.models import User
from django.urls import re_path
from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from assessments.models import ENROL
from assessments.models.people import public_id
from coaching.accounts import portal, privacy, profiles, tokens
from coaching.core import teams
from coaching.core.errors import Conflict
from coaching.core.web.views import ApiView, Serializer


class PersonSerializer(Serializer):
    external_id = serializers.CharField(read_only=True)
    name = serializers.CharField(max_length=150, allow_blank=True, allow_null=True, default=None)
    email = serializers.EmailField(max_length=254, allow_blank=True, allow_null=True, default=None)
    active = serializers.BooleanField(allow_null=True, default=None, help_text="False also revokes their tokens.")
    groups = serializers.ListField(
        child=serializers.CharField(max_length=100), max_length=100, allow_null=True, default=None
    )
    manager = serializers.CharField(
        max_length=200, allow_blank=True, allow_null=True, default=None, help_text="Their id. Blank for none."
    )
    time_zone = serializers.CharField(max_length=64, allow_blank=True, allow_null=True, default=None)
    language = serializers.CharField(
        max_length=20, allow_blank=True, allow_null=True, default=None, help_text="Of their pages and e-mail."
    )


class LifetimeSerializer(Serializer):
    minutes = serializers.IntegerField(min_value=1, max_value=7 * 24 * 60, default=120)


class IssuedSerializer(Serializer):
    token = serializers.CharField()
    expires_at = serializers.DateTimeField()


def _described(user: User) -> dict[str, object]:
    return {
        "external_id": user.identity.external_id,
        "name": user.get_full_name(),
        "email": user.email,
        "active": user.is_active,
        "groups": [cohort.name for cohort in user.cohorts.all()],
        "manager": public_id(manager) if (manager := profiles.manager_of(user)) else "",
        "time_zone": profiles.zone_of(user),
        "language": profiles.language_of(user),
    }


class PortalView(ApiView):
    def check_permissions(self, request: Request) -> None:
        super().check_permissions(request)
        teams.refuse_if_limited(self.user)


class OnePerson(PortalView):
    permissions = {"GET": [ENROL], "PUT": [ENROL], "DELETE": [ENROL]}

    @extend_schema(responses=PersonSerializer)
    def get(self, request: Request, external_id: str) -> Response:
        return Response(_described(portal.get_learner(external_id)))

    @extend_schema(request=PersonSerializer, responses={200: PersonSerializer, 201: PersonSerializer})
    def put(self, request: Request, external_id: str) -> Response:
        """Create or update a learner. A key that is left out stays as it was."""
        user, is_new = portal.upsert(external_id, **self.body(PersonSerializer))
        return Response(_described(user), 201 if is_new else 200)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, external_id: str) -> Response:
        """Erase the learner, with their attempts and all that came from them."""
        privacy.erase(portal.get_learner(external_id))
        return Response(status=204)


class Export(PortalView):
    permissions = {"GET": [ENROL]}

    @extend_schema(responses=dict)
    def get(self, request: Request, external_id: str) -> Response:
        """Everything that is held about the learner."""
        return Response(privacy.export(portal.get_learner(external_id)))


class Tokens(PortalView):
    permissions = {"POST": [ENROL], "DELETE": [ENROL]}

    @extend_schema(request=LifetimeSerializer, responses={201: IssuedSerializer})
    def post(self, request: Request, external_id: str) -> Response:
        """A token with which this learner's browser can call the API."""
        user, minutes = portal.get_learner(external_id), self.body(LifetimeSerializer)["minutes"]
        if not user.is_active:
            raise Conflict("user_inactive", "This learner is not active.")
        expires_at = timezone.now() + timedelta(minutes=minutes)
        return Response({"token": tokens.issue_until(user, expires_at), "expires_at": expires_at}, 201)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, external_id: str) -> Response:
        """Revoke all of this learner's tokens."""
        tokens.revoke_all(portal.get_learner(external_id))
        return Response(status=204)


PERSON = r"^users/(?P<external_id>[^/\x00]{1,200})/"
urlpatterns = [
    re_path(f"{PERSON}export/$", Export.as_view()),
    re_path(f"{PERSON}$", OnePerson.as_view()),
    re_path(f"{PERSON}tokens/$", Tokens.as_view()),
]
