"""Routes for practice. A set is answered, and its verdicts are read, through the routes for attempts."""

from datetime import tzinfo
from typing import Any
from zoneinfo import ZoneInfo

from django.urls import path
from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from assessments.api.serializers import AttemptSerializer, CitationSerializer
from assessments.attempts import access, conversation
from assessments.models import PUBLISH, TAKE, Assessment
from assessments.practice import asking, choosing, offers, sets, tasks
from coaching.core.background import remote
from coaching.core.text.lines import say
from coaching.core.web.views import ApiView, Serializer
from coaching.core.zones import checked_zone
from documents.services import catalogue
from documents.tasks import SEARCH_SECONDS


class PracticeChoiceSerializer(Serializer):
    open = serializers.BooleanField()
    questions = serializers.ListField(
        child=serializers.CharField(max_length=64), max_length=5000, help_text="The ids that may be practised."
    )
    version = serializers.IntegerField(required=False, help_text="If given, it must be the newest version.")
    kept = serializers.ListField(child=serializers.CharField(), read_only=True)
    notes = serializers.DictField(child=serializers.CharField(), read_only=True, help_text="By question.")
    warnings = serializers.ListField(child=serializers.CharField(), read_only=True)


class PracticeDaySerializer(Serializer):
    time_zone = serializers.CharField(
        max_length=64, required=False, help_text="The learner's, such as Europe/Berlin. Default: the service's."
    )


class PracticeStartSerializer(PracticeDaySerializer):
    assessment = serializers.SlugField(max_length=100)


class PracticeSummarySerializer(Serializer):
    assessment = serializers.CharField()
    title = serializers.CharField()
    due = serializers.IntegerField(help_text="Questions of today's set that are coming back.")
    new = serializers.IntegerField(help_text="Questions of today's set that have not been practised yet.")
    next_on = serializers.DateField(allow_null=True, help_text="When a set is next due. Null if none is on offer.")
    attempt = serializers.UUIDField(allow_null=True, help_text="The set that is under way.")
    paused = serializers.CharField(allow_null=True, help_text="Why it can't be practised now, in words.")


class PracticeListSerializer(Serializer):
    today = serializers.DateField()
    results = PracticeSummarySerializer(many=True)
    next = serializers.CharField(allow_null=True)


class PracticeQuestionSerializer(Serializer):
    question = serializers.CharField(max_length=500)
    assessment = serializers.SlugField(max_length=100, required=False, help_text="Ask only this one's documents.")


class PracticeAnswerSerializer(Serializer):
    passages = CitationSerializer(many=True)
    nearest = CitationSerializer(allow_null=True, help_text="If there is no passage, one that may be worth a look.")
    documents = serializers.ListField(child=serializers.CharField(), help_text="Those that were searched.")
    titles = serializers.ListField(child=serializers.CharField(), help_text="The titles of those.")
    detail = serializers.CharField(allow_null=True, help_text="Words for the learner, if there is no passage.")


class Choice(ApiView):
    permissions = {"GET": [PUBLISH], "PUT": [PUBLISH]}

    @extend_schema(responses=PracticeChoiceSerializer)
    def get(self, request: Request, slug: str) -> Response:
        return _choice_of(access.managed_by(self.user, slug))

    @extend_schema(request=PracticeChoiceSerializer, responses=PracticeChoiceSerializer)
    def put(self, request: Request, slug: str) -> Response:
        """Open or close practice. Every question that is not named is kept for the real sitting."""
        assessment, body = access.managed_by(self.user, slug), self.body(PracticeChoiceSerializer)
        choosing.save(assessment, body["open"], body["questions"], version=body.get("version"))
        return _choice_of(assessment)


def _choice_of(assessment: Assessment) -> Response:
    offer = offers.of(assessment.pk)
    rows = choosing.rows_of(offer)
    return Response(
        {
            "open": offer.practice.is_open,
            "version": offer.version.number,
            "questions": [row.id for row in rows if row.is_ticked],
            "kept": [row.id for row in rows if not row.is_ticked],
            "notes": {row.id: row.note for row in rows if row.note},
            "warnings": list(choosing.warnings_about(offer)),
        }
    )


class Today(ApiView):
    permissions = {"GET": [TAKE]}

    @extend_schema(parameters=[PracticeDaySerializer], responses=PracticeListSerializer)
    def get(self, request: Request) -> Response:
        """What the caller has to practise today."""
        zone = _zone_in(self.query(PracticeDaySerializer))
        found = sets.summaries(self.user, zone)
        return Response({"today": timezone.localdate(timezone=zone), "results": found, "next": None})


class Sets(ApiView):
    permissions = {"POST": [TAKE]}

    @extend_schema(request=PracticeStartSerializer, responses={200: AttemptSerializer, 201: AttemptSerializer})
    def post(self, request: Request) -> Response:
        """Start today's set, or resume the one under way."""
        body = self.body(PracticeStartSerializer)
        attempt, is_new = sets.start(self.user, body["assessment"], _zone_in(body))
        return Response(conversation.describe(attempt), 201 if is_new else 200)


def _zone_in(given: dict[str, Any]) -> tzinfo:
    name = checked_zone(given.get("time_zone", ""))
    return ZoneInfo(name) if name else timezone.get_default_timezone()


class Ask(ApiView):
    permissions = {"POST": [TAKE]}

    @extend_schema(request=PracticeQuestionSerializer, responses=PracticeAnswerSerializer)
    def post(self, request: Request) -> Response:
        """Ask the documents a question."""
        body = self.body(PracticeQuestionSerializer)
        documents = asking.documents_for(self.user, body.get("assessment"))
        asking.count_question(self.user)
        editions, titles = catalogue.current_edition_ids(documents), list(catalogue.titles_of(documents).values())
        found = remote.ask(tasks.answer_question, body["question"], editions, timeout=SEARCH_SECONDS)
        return Response(
            found
            | {
                "documents": documents,
                "titles": titles,
                "detail": None if found["passages"] else say(asking.NOTHING_FOUND),
            }
        )


urlpatterns = [
    path("assessments/<slug:slug>/practice/", Choice.as_view()),
    path("practice/", Today.as_view()),
    path("practice/sets/", Sets.as_view()),
    path("practice/ask/", Ask.as_view()),
]
