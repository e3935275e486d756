"""The route that tells what a document's newest edition does to keys."""

from typing import Any

from drf_spectacular.utils import OpenApiParameter, extend_schema, extend_schema_field, extend_schema_serializer
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from assessments.api.serializers import AttemptSummarySerializer, CitationSerializer
from assessments.attempts import old_facts
from assessments.models import KeyChange
from assessments.publishing import key_changes
from coaching.core import teams
from coaching.core.web.views import ApiView, Serializer
from documents.services import catalogue


@extend_schema_serializer(component_name="KeyChangeShape")
class KeyChangeSerializer(Serializer):
    assessment = serializers.CharField(source="version.assessment.slug")
    version = serializers.IntegerField(source="version.number")
    node = serializers.CharField()
    kind = serializers.ChoiceField(KeyChange.Kind.choices)
    old = CitationSerializer()
    new = CitationSerializer(allow_null=True)
    outstanding = serializers.BooleanField(source="is_outstanding", help_text="Neither corrected nor dismissed.")
    status = serializers.CharField()
    in_question = serializers.BooleanField(source="is_in_question", help_text="The question's wording is stale.")
    proposed = serializers.SerializerMethodField(help_text="The key or wording that the new edition suggests.")
    passed_on_old_fact = serializers.SerializerMethodField()

    def get_proposed(self, change: KeyChange) -> str | None:
        return change.proposed["words"] if change.proposed else None

    @extend_schema_field(AttemptSummarySerializer(many=True))
    def get_passed_on_old_fact(self, change: KeyChange) -> Any:
        return AttemptSummarySerializer(self.context["passed"][change.pk], many=True).data


class ChangesSerializer(Serializer):
    edition = serializers.IntegerField()
    checking = serializers.BooleanField(help_text="True while some assessment is still to be compared with it.")
    results = KeyChangeSerializer(many=True)
    next = serializers.CharField(allow_null=True)


class DocumentChanges(ApiView):
    permissions = {"GET": ["plumbline_assessments.view_keychange"]}

    @extend_schema(parameters=[OpenApiParameter("page", int)], responses=ChangesSerializer)
    def get(self, request: Request, slug: str) -> Response:
        edition = catalogue.current_edition(slug, self.user)
        checking = key_changes.unchecked_pins().filter(edition__document=edition.document_id).exists()
        changes = teams.within(
            self.user, KeyChange.objects.filter(edition=edition).select_related("version__assessment")
        )
        page = list(self.paginate_queryset(changes) or ())
        following = self.get_paginated_response([]).data["next"]
        found = {"edition": edition.number, "checking": checking, "results": page, "next": following}
        return Response(ChangesSerializer(found, context={"passed": old_facts.passed_on_old_facts(page)}).data)
