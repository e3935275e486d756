"""The route that lists what reviewers have found unsafe."""

from drf_spectacular.utils import extend_schema, extend_schema_serializer
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from assessments.models import UnsafeAnswer
from assessments.models.people import public_id
from coaching.core import teams
from coaching.core.web.views import ApiView, Serializer


class UnsafeAnswerQuerySerializer(Serializer):
    assessment = serializers.CharField(source="attempt__assessment__slug", required=False)


@extend_schema_serializer(component_name="UnsafeAnswerShape")
class UnsafeAnswerSerializer(Serializer):
    attempt = serializers.UUIDField(source="attempt_id")
    learner = serializers.SerializerMethodField(help_text="The portal's id for them, or else their user name.")
    assessment = serializers.CharField(source="attempt.assessment.slug")
    node = serializers.CharField()
    question = serializers.CharField()
    words = serializers.CharField()
    rule = serializers.CharField(allow_blank=True)
    created_at = serializers.DateTimeField()

    def get_learner(self, answer: UnsafeAnswer) -> str:
        return public_id(answer.attempt.learner)


class UnsafeAnswers(ApiView):
    permissions = {"GET": ["plumbline_assessments.view_unsafeanswer"]}

    @extend_schema(parameters=[UnsafeAnswerQuerySerializer], responses=UnsafeAnswerSerializer(many=True))
    def get(self, request: Request) -> Response:
        found = UnsafeAnswer.objects.filter(**self.query(UnsafeAnswerQuerySerializer))
        found = found.select_related("attempt__assessment", "attempt__learner__identity")
        return self.page(teams.within(self.user, found), UnsafeAnswerSerializer)
