"""Routes for who may take an assessment, how often and for how long."""

from drf_spectacular.utils import extend_schema, extend_schema_serializer
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from assessments.attempts import access
from assessments.models import GRANT, MANAGE_GROUPS, Assessment
from coaching.core.errors import NotFound
from coaching.core.web.views import ApiView, Serializer


class GroupNamesSerializer(Serializer):
    groups = serializers.ListField(child=serializers.CharField(max_length=100), max_length=500)
    closed = serializers.BooleanField(required=False, help_text="Learners can take it only through a programme.")


@extend_schema_serializer(component_name="AllowanceShape")
class AllowanceSerializer(Serializer):
    learner = serializers.CharField(help_text="A portal's id, or a user name.")
    minutes = serializers.IntegerField(min_value=0, max_value=100_000, default=0)
    attempts = serializers.IntegerField(min_value=0, max_value=1000, default=0)


class Groups(ApiView):
    permissions = {"GET": [MANAGE_GROUPS], "PUT": [MANAGE_GROUPS]}

    @extend_schema(responses=GroupNamesSerializer)
    def get(self, request: Request, slug: str) -> Response:
        return _groups_of(access.managed_by(self.user, slug))

    @extend_schema(request=GroupNamesSerializer, responses=GroupNamesSerializer)
    def put(self, request: Request, slug: str) -> Response:
        """Assign the assessment to these groups and no other. With none, it is open to every learner."""
        assessment = access.managed_by(self.user, slug)
        body = self.body(GroupNamesSerializer)
        cohorts = [access.cohort_named(name, self.user) for name in body["groups"]]
        access.assign(assessment, cohorts, body.get("closed", False))
        return _groups_of(assessment)


def _groups_of(assessment: Assessment) -> Response:
    return Response({"groups": access.audience_of(assessment)[1]} | ({"closed": True} if assessment.is_closed else {}))


class Allowances(ApiView):
    permissions = {"POST": [GRANT]}

    @extend_schema(request=AllowanceSerializer, responses={201: AllowanceSerializer})
    def post(self, request: Request, slug: str) -> Response:
        """Grant one person more time or more tries."""
        assessment, body = access.managed_by(self.user, slug), self.body(AllowanceSerializer)
        if (learner := access.find_learner(body["learner"], self.user)) is None:
            raise NotFound("unknown_user", f"There is no learner “{body['learner']}”.")
        access.grant(self.user, learner, assessment, body["minutes"], body["attempts"])
        return Response(body, 201)
