"""Routes for the review queue."""

from typing import Any, get_args

from django.urls import path
from drf_spectacular.utils import extend_schema, extend_schema_serializer
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from assessments.api.serializers import CitationSerializer, LineSerializer
from assessments.attempts import certificates
from assessments.engine.events import RuledVerdict
from coaching.core.web import problems
from coaching.core.web.views import ApiView, Serializer
from reviews import revoking, services, tasks
from reviews.casefile import casefile, reason_of
from reviews.models import RULE, SEE_CASES, Case
from reviews.summary import queue_summary


class CaseFilterSerializer(Serializer):
    attempt = serializers.UUIDField(required=False)
    assessment = serializers.CharField(source="attempt__assessment__slug", required=False)
    kind = serializers.ChoiceField(Case.Kind.choices, required=False)
    node = serializers.CharField(required=False)
    reason_code = serializers.CharField(required=False)


class CaseQuerySerializer(CaseFilterSerializer):
    status = serializers.ChoiceField(Case.Status.choices, required=False)


class CaseSummarySerializer(Serializer):
    id = serializers.IntegerField()
    attempt = serializers.UUIDField(source="attempt_id")
    assessment = serializers.CharField(source="attempt.assessment.slug")
    node = serializers.CharField()
    status = serializers.ChoiceField(Case.Status.choices)
    kind = serializers.ChoiceField(Case.Kind.choices)
    reason_code = serializers.CharField()
    reason = serializers.SerializerMethodField()
    holds_result = serializers.BooleanField(help_text="A learner's result waits for this ruling.")
    settled_by = serializers.IntegerField(allow_null=True, help_text="The case whose ruling settled this one too.")
    claimed_by = serializers.CharField(source="live_claim.reviewer.username", allow_null=True)
    claimed_until = serializers.DateTimeField(source="live_claim.expires_at", allow_null=True)
    created_at = serializers.DateTimeField()

    def get_reason(self, case: Case) -> str:
        return reason_of(case)


class RevokingSerializer(Serializer):
    revoke = serializers.ListField(
        child=serializers.IntegerField(),
        default=None,
        write_only=True,
        help_text="The ids of the certificates that a 409 `revokes_certificates` has listed, to go ahead.",
    )


class AtStakeSerializer(Serializer):
    id = serializers.IntegerField()
    learner = serializers.CharField(allow_null=True, help_text="Null where names are hidden.")
    title = serializers.CharField()


@extend_schema_serializer(component_name="RulingShape")
class RulingSerializer(RevokingSerializer):
    verdict = serializers.ChoiceField(get_args(RuledVerdict), required=False, help_text="It may be left to `met`.")
    met = serializers.ListField(
        child=serializers.CharField(),
        default=None,
        allow_null=True,
        max_length=1000,
        help_text="Ids from the checklist.",
    )
    comment = serializers.CharField(max_length=5000, default="", allow_blank=True, help_text="The learner sees this.")
    points = serializers.DecimalField(11, 4, default=None, allow_null=True, coerce_to_string=False)
    example = serializers.BooleanField(
        default=None,
        allow_null=True,
        help_text="By default the grader learns where it can. True also adds a term's wording.",
    )
    only_this_learner = serializers.BooleanField(
        default=False, write_only=True, help_text="The ruling is no precedent, and teaches nothing."
    )
    precedent = serializers.BooleanField(read_only=True, help_text="It held for others who gave the same words.")
    is_undone = serializers.BooleanField(read_only=True)
    unsafe = serializers.BooleanField(default=False, help_text="It is incorrect, and is recorded as unsafe.")
    unsafe_words = serializers.CharField(
        max_length=10_000, default="", allow_blank=True, help_text="The learner's own. By default, those of `suspect`."
    )
    broken_rule = serializers.IntegerField(
        default=None, allow_null=True, write_only=True, help_text="Which of the rules of `suspect` they break, from 1."
    )
    shown = serializers.CharField(
        default=None, write_only=True, help_text="The case's own. The ruling is refused if the case has changed since."
    )
    reviewer = serializers.CharField(read_only=True)
    created_at = serializers.DateTimeField(read_only=True)


@extend_schema_serializer(component_name="Resolution")
class ResolutionSerializer(RulingSerializer):
    identical = serializers.BooleanField(
        default=False, help_text="Rule on the identical open cases too, with the same comment."
    )


@extend_schema_serializer(component_name="PartShape")
class PartSerializer(Serializer):
    id = serializers.CharField()
    text = serializers.CharField()
    quote = serializers.CharField(allow_null=True, help_text="The words with which the engine found it met.")
    forbidden = serializers.BooleanField()


class AgreementSerializer(Serializer):
    audits = serializers.IntegerField()
    agreed = serializers.IntegerField()
    share = serializers.FloatField(allow_null=True)
    low = serializers.FloatField(help_text="Of a 95% interval.")
    high = serializers.FloatField()


@extend_schema_serializer(component_name="Standing")
class QueueSummarySerializer(Serializer):
    open = serializers.IntegerField()
    escalations = serializers.IntegerField()
    appeals = serializers.IntegerField()
    audits = serializers.IntegerField()
    holding_results = serializers.IntegerField(help_text="Open cases for which a result waits.")
    oldest = serializers.DateTimeField(allow_null=True)
    agreement = AgreementSerializer()


@extend_schema_serializer(component_name="SuspectShape")
class SuspectSerializer(Serializer):
    words = serializers.CharField(source="quote")
    probability = serializers.FloatField()
    rules = CitationSerializer(many=True, help_text="The nearest. One with a blank `document` is from `must_not`.")


@extend_schema_serializer(component_name="KeyWarningShape")
class KeyWarningSerializer(Serializer):
    kind = serializers.CharField(help_text="`superseded` by a newer version, or `changed` by a later edition.")
    key = serializers.DictField(child=serializers.ListField(child=serializers.CharField()), help_text="The newer key.")
    passages = CitationSerializer(many=True, help_text="What the documents say now.")


class CaseFileSerializer(Serializer):
    shown = serializers.CharField(help_text="Send it back with the ruling.")
    suspect = SuspectSerializer(allow_null=True, help_text="Words that may be unsafe or dishonest.")
    key_warning = KeyWarningSerializer(allow_null=True)
    learner = serializers.CharField(allow_null=True, help_text="Null where names are hidden.")
    plea = serializers.CharField(help_text="What the learner wrote with an appeal.")
    verdict = serializers.CharField(allow_null=True, help_text="As it stands. Null for an open audit.")
    quotes = serializers.ListField(child=serializers.CharField())
    doubts = serializers.ListField(child=serializers.CharField())
    scores = serializers.ListField(child=serializers.CharField(), help_text="The models' figures behind the doubts.")
    checklist = PartSerializer(many=True)
    identical = serializers.IntegerField(help_text="Other open cases with the same answer.")
    precedent = serializers.IntegerField(allow_null=True, help_text="The case whose ruling gave the verdict.")
    sets_precedent = serializers.BooleanField(help_text="A ruling will hold for the same words from anyone.")
    same_words = serializers.IntegerField(help_text="Other answers, marked or not, that such a ruling holds for.")
    question = serializers.CharField()
    exchange = LineSerializer(many=True)
    key = serializers.DictField(child=serializers.ListField(child=serializers.CharField()))
    passage = CitationSerializer(allow_null=True)
    passages = CitationSerializer(many=True)
    answer = serializers.DictField()
    points_so_far = serializers.FloatField()
    max_points = serializers.FloatField()
    can_be_example = serializers.BooleanField()
    new_wordings = serializers.ListField(
        child=serializers.CharField(), help_text="What `example` with `correct` would add to the wordings of a term."
    )
    rulings = RulingSerializer(many=True)
    certificates = AtStakeSerializer(many=True, help_text="Those that rest on this attempt, and go if its pass does.")


class CaseDetailSerializer(CaseSummarySerializer, CaseFileSerializer):
    """For the schema: a case is answered as its summary and its file together."""


class CaseView(ApiView):
    def answer(self, case_id: int) -> Response:
        case = services.get_case(self.user, case_id)
        # Read first, so that it is never newer than what it stands for.
        page_digest = services.state_of(case)
        file = {**casefile(case), "identical": services.identical_to(self.user, case).count(), "shown": page_digest}
        file["certificates"] = revoking.described(certificates.of(case.attempt))
        return Response({**CaseSummarySerializer(case).data, **CaseFileSerializer(file).data})

    def handle_exception(self, exc: Exception) -> Any:
        if isinstance(exc, revoking.WouldRevoke):
            return problems.document_of(exc, certificates=exc.certificates)
        return super().handle_exception(exc)


class Cases(ApiView):
    permissions = {"GET": [SEE_CASES]}

    @extend_schema(
        operation_id="reviews_list", parameters=[CaseQuerySerializer], responses=CaseSummarySerializer(many=True)
    )
    def get(self, request: Request) -> Response:
        wanted = self.query(CaseQuerySerializer)
        cases = services.cases_for(self.user).filter(**wanted)
        return self.page(cases.in_queue_order() if wanted.get("status") == "open" else cases, CaseSummarySerializer)


class OneCase(CaseView):
    permissions = {"GET": [SEE_CASES]}

    @extend_schema(responses=CaseDetailSerializer)
    def get(self, request: Request, id: int) -> Response:
        return self.answer(id)


class ClaimCase(CaseView):
    permissions = {"POST": [RULE]}

    @extend_schema(request=None, responses=CaseDetailSerializer)
    def post(self, request: Request, id: int) -> Response:
        services.claim(self.user, id)
        return self.answer(id)


class ReleaseCase(CaseView):
    permissions = {"POST": [RULE]}

    @extend_schema(request=None, responses=CaseDetailSerializer)
    def post(self, request: Request, id: int) -> Response:
        services.release(self.user, id)
        return self.answer(id)


class ResolveCase(CaseView):
    permissions = {"POST": [RULE]}

    @extend_schema(request=ResolutionSerializer, responses=CaseDetailSerializer)
    def post(self, request: Request, id: int) -> Response:
        body = self.body(ResolutionSerializer)
        with_identical, page_digest = body.pop("identical"), body.pop("shown")
        decision = services.Decision(**body)
        services.resolve(self.user, id, decision, page_digest)
        if with_identical:
            twins = services.identical_to(self.user, services.get_case(self.user, id))
            services.resolve_alike(self.user, list(twins.values_list("pk", flat=True)), decision)
        tasks.spread()
        return self.answer(id)


class ReviseCase(CaseView):
    permissions = {"POST": [RULE]}

    @extend_schema(request=RulingSerializer, responses=CaseDetailSerializer)
    def post(self, request: Request, id: int) -> Response:
        body = self.body(RulingSerializer)
        page_digest = body.pop("shown")
        services.revise(self.user, id, services.Decision(**body), page_digest)
        tasks.spread()
        return self.answer(id)


class UndoCase(CaseView):
    permissions = {"POST": [RULE]}

    @extend_schema(request=RevokingSerializer, responses=CaseDetailSerializer)
    def post(self, request: Request, id: int) -> Response:
        """Take back your ruling, and all that followed from it."""
        services.undo(self.user, id, self.body(RevokingSerializer)["revoke"])
        tasks.spread()
        return self.answer(id)


class NextCase(CaseView):
    permissions = {"POST": [RULE]}

    @extend_schema(request=None, parameters=[CaseFilterSerializer], responses={200: CaseDetailSerializer, 204: None})
    def post(self, request: Request) -> Response:
        """Claim the first case in the queue that nobody else holds."""
        case_id = services.claim_next(self.user, **self.query(CaseFilterSerializer))
        return self.answer(case_id) if case_id else Response(status=204)


class Summary(ApiView):
    permissions = {"GET": [SEE_CASES]}

    @extend_schema(responses=QueueSummarySerializer)
    def get(self, request: Request) -> Response:
        """What is waiting, and how far the latest audits agree with the engine."""
        return Response(QueueSummarySerializer(queue_summary(self.user)).data)


urlpatterns = [
    path("reviews/next/", NextCase.as_view()),
    path("reviews/summary/", Summary.as_view()),
    path("reviews/", Cases.as_view()),
    path("reviews/<int:id>/", OneCase.as_view()),
    path("reviews/<int:id>/claim/", ClaimCase.as_view()),
    path("reviews/<int:id>/release/", ReleaseCase.as_view()),
    path("reviews/<int:id>/resolve/", ResolveCase.as_view()),
    path("reviews/<int:id>/revise/", ReviseCase.as_view()),
    path("reviews/<int:id>/undo/", UndoCase.as_view()),
]
