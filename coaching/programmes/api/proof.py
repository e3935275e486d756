"""Routes for the matrix, certificates and evidence packs."""

from typing import Any

from django.http.response import HttpResponseBase
from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from coaching.accounts.profiles import people_named
from coaching.core.spreadsheets import MEDIA_TYPES
from coaching.core.views import ApiView, Download
from coaching.models import SEE_COMPLIANCE, Certificate
from coaching.programmes import assigning, certificates, definitions, evidence, exports
from coaching.programmes.api import serializers
from coaching.programmes.matrix import Scope


def _scope_of(asked: dict[str, Any]) -> Scope:
    people = {name: people_named([asked[name]])[0] for name in ("learner", "manager") if name in asked}
    return Scope(
        programme=definitions.by_slug(asked["programme"]) if "programme" in asked else None,
        group=assigning.cohorts_named([asked["group"]])[0] if "group" in asked else None,
        manager=people.get("manager"),
        learner=people.get("learner"),
        status=asked.get("status", ""),
        on=asked.get("on"),
    )


class Compliance(ApiView):
    permissions = {"GET": [SEE_COMPLIANCE]}

    @extend_schema(parameters=[serializers.ScopeSerializer], responses=serializers.StandingSerializer(many=True))
    def get(self, request: Request) -> Response:
        return self.page(_scope_of(self.query(serializers.ScopeSerializer)).listed, serializers.StandingSerializer)


class Export(Download):
    permissions = {"GET": [SEE_COMPLIANCE]}

    @extend_schema(
        parameters=[serializers.ExportSerializer],
        responses={(200, each.partition(";")[0]): bytes for each in MEDIA_TYPES.values()},
    )
    def get(self, request: Request) -> HttpResponseBase:
        asked = self.query(serializers.ExportSerializer)
        return exports.response(_scope_of(asked), asked["type"])


class Evidence(Download):
    permissions = {"GET": [SEE_COMPLIANCE]}

    @extend_schema(parameters=[serializers.WhoseSerializer], responses={(200, "application/zip"): bytes})
    def get(self, request: Request) -> HttpResponseBase:
        """The evidence pack of a programme, of a learner, or of a learner in a programme."""
        scope = _scope_of(self.query(serializers.WhoseSerializer))
        return evidence.response(scope.programme, scope.learner)


class Certificates(ApiView):
    permissions = {"GET": [SEE_COMPLIANCE]}

    @extend_schema(parameters=[serializers.WhoseSerializer], responses=serializers.CertificateSerializer(many=True))
    def get(self, request: Request) -> Response:
        scope = _scope_of(self.query(serializers.WhoseSerializer))
        chosen = {"enrolment__programme": scope.programme, "enrolment__learner": scope.learner}
        found = Certificate.objects.filter(**{name: each for name, each in chosen.items() if each})
        page = self.paginate_queryset(found.select_related("enrolment__learner__identity")) or ()
        rows = [certificates.described(each) for each in page]
        return self.get_paginated_response(serializers.CertificateSerializer(rows, many=True).data)


urlpatterns = [
    path("compliance/", Compliance.as_view()),
    path("compliance/export/", Export.as_view()),
    path("evidence/", Evidence.as_view()),
    path("certificates/", Certificates.as_view()),
]
