"""The routes that only the learner's pages need: one assessment before it starts, and a citation opened."""

from typing import cast

from django.urls import path
from drf_spectacular.utils import extend_schema, extend_schema_serializer
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from assessments.api.serializers import AssessmentSerializer
from assessments.attempts import access, before_starting, lifecycle
from assessments.models import TAKE
from coaching.core.errors import Problem
from coaching.core.web.views import ApiView, Serializer
from coaching.learn import citations
from documents.parsing.limits import MAX_PAGES
from documents.services.citations import Citation

LARGEST_NUMBER = 2**31 - 1


class CitationToOpenSerializer(Serializer):
    attempt = serializers.UUIDField(
        required=False, help_text="The one whose result has the citation. Leave it out for one from `practice/ask/`."
    )
    document = serializers.SlugField(max_length=100)
    edition = serializers.IntegerField(min_value=1, max_value=LARGEST_NUMBER)
    page = serializers.IntegerField(min_value=1, max_value=MAX_PAGES)
    text = serializers.CharField(allow_blank=True, trim_whitespace=False)
    section = serializers.CharField(required=False, allow_blank=True, trim_whitespace=False)


class OpenedCitationSerializer(Serializer):
    html = serializers.CharField(allow_blank=True, help_text="Its page or section, sanitised. Blank if not shown.")
    marked = serializers.BooleanField(help_text="Whether the passage is marked in it.")
    notes = serializers.ListField(child=serializers.CharField(), help_text="Words for the learner.")
    programme = serializers.CharField(allow_null=True, help_text="One in which the learner can read all of it.")


class Citations(ApiView):
    permissions = {"POST": [TAKE]}

    @extend_schema(request=CitationToOpenSerializer, responses=OpenedCitationSerializer)
    def post(self, request: Request) -> Response:
        """Open a citation that the caller has been shown, at its place."""
        body = self.body(CitationToOpenSerializer)
        attempt = body.pop("attempt", None)
        return Response(citations.open_for(self.user, cast(Citation, body), attempt))


@extend_schema_serializer(component_name="AssessmentToTake")
class AssessmentToTakeSerializer(AssessmentSerializer):
    refusal = serializers.CharField(allow_null=True, help_text="Why the caller can't start a new attempt, in words.")


class AssessmentToTake(ApiView):
    permissions = {"GET": [TAKE]}

    @extend_schema(responses=AssessmentToTakeSerializer)
    def get(self, request: Request, slug: str) -> Response:
        """What the caller would be starting, and whether they may. It starts nothing."""
        assessment = access.get_assessment(self.user, slug)
        [described] = before_starting.describe(self.user, [assessment])
        try:
            lifecycle.check_may_begin(self.user, assessment, described["attempts_left"])
        except Problem as problem:
            return Response({**described, "refusal": problem.detail})
        return Response({**described, "refusal": None})


urlpatterns = [
    path("me/assessments/<slug:slug>/", AssessmentToTake.as_view()),
    path("me/citations/", Citations.as_view()),
]
