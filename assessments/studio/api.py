"""The route that gives an assessment's questions in another system's format."""

from django.http import HttpResponse
from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request

from assessments.attempts import access
from assessments.models import PUBLISH
from assessments.studio.exports.formats import FORMATS, Export
from coaching.core.web.views import Download, Serializer


class QuestionExportSerializer(Serializer):
    type = serializers.ChoiceField(list(FORMATS))


class QuestionExport(Download):
    permissions = {"GET": [PUBLISH]}

    @extend_schema(
        parameters=[QuestionExportSerializer], responses={(200, each.media_type): bytes for each in FORMATS.values()}
    )
    def get(self, request: Request, slug: str) -> HttpResponse:
        """The newest version's questions with their keys, as a QTI 2.1 package or Moodle XML."""
        assessment = access.managed_by(self.user, slug)
        return Export(assessment.latest.graph, self.query(QuestionExportSerializer)["type"]).download()


urlpatterns = [path("assessments/<slug:slug>/export/", QuestionExport.as_view())]
