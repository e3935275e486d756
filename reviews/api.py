"""Routes for the review queue."""

from typing import get_args

from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from assessments.api.shapes import Citation, Line
from assessments.engine.events import RuledVerdict
from documents.views import Shape, View
from reviews import services
from reviews.casefile import casefile, reason_of
from reviews.models import RULE, SEE_CASES, Case


class CaseQuery(Shape):
    status = serializers.ChoiceField(Case.Status.choices, required=False)
    attempt = serializers.UUIDField(required=False)


class CaseSummary(Shape):
    id = serializers.IntegerField()
    attempt = serializers.UUIDField(source="attempt_id")
    assessment = serializers.CharField(source="attempt.assessment.slug")
    node = serializers.CharField()
    status = serializers.ChoiceField(Case.Status.choices)
    reason_code = serializers.CharField()
    reason = serializers.SerializerMethodField()
    claimed_by = serializers.CharField(source="live_claim.reviewer.username", allow_null=True)
    claimed_until = serializers.DateTimeField(source="live_claim.expires_at", allow_null=True)
    created_at = serializers.DateTimeField()

    def get_reason(self, case: Case) -> str:
        return reason_of(case)


class RulingShape(Shape):
    verdict = serializers.ChoiceField(get_args(RuledVerdict))
    comment = serializers.CharField(max_length=5000, default="", allow_blank=True, help_text="The learner sees this.")
    points = serializers.DecimalField(11, 4, default=None, allow_null=True, coerce_to_string=False)
    example = serializers.BooleanField(default=False, help_text="Let the grader of explanations learn from this.")
    reviewer = serializers.CharField(read_only=True)
    created_at = serializers.DateTimeField(read_only=True)


class CaseFile(Shape):
    question = serializers.CharField()
    exchange = Line(many=True)
    key = serializers.DictField(child=serializers.ListField(child=serializers.CharField()))
    passage = Citation(allow_null=True)
    passages = Citation(many=True)
    answer = serializers.DictField()
    points_so_far = serializers.FloatField()
    max_points = serializers.FloatField()
    can_be_example = serializers.BooleanField()
    rulings = RulingShape(many=True)


class CaseDetail(CaseSummary, CaseFile):
    """For the schema: a case is answered as its summary and its file together."""


class CaseView(View):
    def answer(self, case_id: int) -> Response:
        case = services.get_case(self.user, case_id)
        return Response({**CaseSummary(case).data, **CaseFile(casefile(case)).data})


class Cases(View):
    permissions = {"GET": [SEE_CASES]}

    @extend_schema(operation_id="reviews_list", parameters=[CaseQuery], responses=CaseSummary(many=True))
    def get(self, request: Request) -> Response:
        return self.page(services.cases_for(self.user).filter(**self.query(CaseQuery)), CaseSummary)


class OneCase(CaseView):
    permissions = {"GET": [SEE_CASES]}

    @extend_schema(responses=CaseDetail)
    def get(self, request: Request, id: int) -> Response:
        return self.answer(id)


class ClaimCase(CaseView):
    permissions = {"POST": [RULE]}

    @extend_schema(request=None, responses=CaseDetail)
    def post(self, request: Request, id: int) -> Response:
        services.claim(self.user, id)
        return self.answer(id)


class ReleaseCase(CaseView):
    permissions = {"POST": [RULE]}

    @extend_schema(request=None, responses=CaseDetail)
    def post(self, request: Request, id: int) -> Response:
        services.release(self.user, id)
        return self.answer(id)


class ResolveCase(CaseView):
    permissions = {"POST": [RULE]}

    @extend_schema(request=RulingShape, responses=CaseDetail)
    def post(self, request: Request, id: int) -> Response:
        services.resolve(self.user, id, services.Decision(**self.body(RulingShape)))
        return self.answer(id)


class ReviseCase(CaseView):
    permissions = {"POST": [RULE]}

    @extend_schema(request=RulingShape, responses=CaseDetail)
    def post(self, request: Request, id: int) -> Response:
        services.revise(self.user, id, services.Decision(**self.body(RulingShape)))
        return self.answer(id)


urlpatterns = [
    path("reviews/", Cases.as_view()),
    path("reviews/<int:id>/", OneCase.as_view()),
    path("reviews/<int:id>/claim/", ClaimCase.as_view()),
    path("reviews/<int:id>/release/", ReleaseCase.as_view()),
    path("reviews/<int:id>/resolve/", ResolveCase.as_view()),
    path("reviews/<int:id>/revise/", ReviseCase.as_view()),
]
