"""Routes for the matrix, certificates and evidence packs."""

from typing import Any

from django.contrib.auth.models import User
from django.http.response import HttpResponseBase
from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from coaching.accounts.profiles import people_named
from coaching.core import teams
from coaching.core.files.spreadsheets import MEDIA_TYPES
from coaching.core.web.views import ApiView, Download
from coaching.programmes import assigning, certificates, definitions, evidence, exports, revoking
from coaching.programmes.api import serializers
from coaching.programmes.matrix import Scope
from coaching.programmes.models import RUN_PROGRAMMES, SEE_COMPLIANCE, Certificate


def _scope_of(asked: dict[str, Any], by: User) -> Scope:
    return Scope(
        programme=definitions.by_slug(asked["programme"], by) if "programme" in asked else None,
        group=assigning.cohorts_named([asked["group"]], by)[0] if "group" in asked else None,
        manager=people_named([asked["manager"]])[0] if "manager" in asked else None,
        learner=people_named([asked["learner"]], by)[0] if "learner" in asked else None,
        status=asked.get("status", ""),
        on=asked.get("on"),
        by=by,
    )


class Compliance(ApiView):
    permissions = {"GET": [SEE_COMPLIANCE]}

    @extend_schema(parameters=[serializers.ScopeSerializer], responses=serializers.StandingSerializer(many=True))
    def get(self, request: Request) -> Response:
        return self.page(
            _scope_of(self.query(serializers.ScopeSerializer), self.user).listed, serializers.StandingSerializer
        )


class Export(Download):
    permissions = {"GET": [SEE_COMPLIANCE]}

    @extend_schema(
        parameters=[serializers.ExportSerializer],
        responses={(200, each.partition(";")[0]): bytes for each in MEDIA_TYPES.values()},
    )
    def get(self, request: Request) -> HttpResponseBase:
        asked = self.query(serializers.ExportSerializer)
        return exports.response(_scope_of(asked, self.user), asked["type"])


class Evidence(Download):
    permissions = {"GET": [SEE_COMPLIANCE]}

    @extend_schema(parameters=[serializers.WhoseSerializer], responses={(200, "application/zip"): bytes})
    def get(self, request: Request) -> HttpResponseBase:
        """The evidence pack of a programme, of a learner, or of a learner in a programme."""
        scope = _scope_of(self.query(serializers.WhoseSerializer), self.user)
        return evidence.response(scope.programme, scope.learner, self.user)


class Certificates(ApiView):
    permissions = {"GET": [SEE_COMPLIANCE]}

    @extend_schema(parameters=[serializers.WhoseSerializer], responses=serializers.CertificateSerializer(many=True))
    def get(self, request: Request) -> Response:
        scope = _scope_of(self.query(serializers.WhoseSerializer), self.user)
        chosen = {"enrolment__programme": scope.programme, "enrolment__learner": scope.learner}
        found = teams.within(self.user, Certificate.objects.all()).filter(
            **{name: each for name, each in chosen.items() if each}
        )
        page = self.paginate_queryset(found.select_related("enrolment__learner__identity")) or ()
        rows = [certificates.described(each) for each in page]
        return self.get_paginated_response(serializers.CertificateSerializer(rows, many=True).data)


class Revocation(ApiView):
    permissions = {"POST": [RUN_PROGRAMMES]}

    @extend_schema(request=serializers.RevocationSerializer, responses={201: serializers.CertificateSerializer})
    def post(self, request: Request, code: str) -> Response:
        """Revoke a certificate. If it is their newest, its holder has every step to do again."""
        certificate = revoking.by_code(code, self.user)
        revoking.revoke(self.user, certificate, self.body(serializers.RevocationSerializer)["reason"])
        return Response(serializers.CertificateSerializer(certificates.described(certificate)).data, 201)


urlpatterns = [
    path("compliance/", Compliance.as_view()),
    path("compliance/export/", Export.as_view()),
    path("evidence/", Evidence.as_view()),
    path("certificates/", Certificates.as_view()),
    path("certificates/<slug:code>/revocation/", Revocation.as_view()),
]
