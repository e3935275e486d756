"""Routes for assessments and attempts."""

from uuid import UUID

from django.conf import settings
from django.contrib.auth.models import User
from django.http.response import HttpResponseBase
from drf_spectacular.utils import extend_schema
from rest_framework.renderers import JSONRenderer
from rest_framework.request import Request
from rest_framework.response import Response

from assessments.api import lms_ids, serializers, stream
from assessments.attempts import (
    access,
    appeals,
    before_starting,
    conversation,
    disclosure,
    expiry,
    lifecycle,
    results,
    turns,
)
from assessments.models import PUBLISH, SEE_ALL_ATTEMPTS, TAKE, Attempt
from assessments.practice import feedback, retries, sets
from assessments.publishing import versions
from assessments.studio.tasks import ground_in_worker
from coaching.core import teams
from coaching.core.web.views import ApiView

FILTERS = {
    "learner": "learner",
    "assessment": "assessment__slug",
    "status": "status",
    "updated_since": "updated_at__gte",
}


def _usable(user: User, attempt_id: UUID, *, own: bool = False) -> Attempt:
    attempt = lifecycle.get_attempt(user, attempt_id, own=own)
    if attempt.is_practice:
        sets.check_usable(user, attempt)
    if attempt.is_retry:
        retries.check_usable(user, attempt)
    return attempt


def _sees_all(user: User, attempt: Attempt) -> bool:
    return user.has_perm(SEE_ALL_ATTEMPTS) and teams.reaches(user, attempt.assessment.team_id)


class Assessments(ApiView):
    permissions = {"GET": [], "POST": [PUBLISH]}

    @extend_schema(responses=serializers.AssessmentSerializer(many=True))
    def get(self, request: Request) -> Response:
        page = list(self.paginate_queryset(access.open_to(self.user)) or ())
        return self.get_paginated_response(before_starting.describe(self.user, page))

    @extend_schema(request=dict, responses={201: serializers.PublishedSerializer})
    def post(self, request: Request) -> Response:
        return Response(
            serializers.PublishedSerializer(versions.publish(request.data, ground_in_worker, self.user)).data, 201
        )


class Attempts(ApiView):
    permissions = {"GET": [TAKE, SEE_ALL_ATTEMPTS], "POST": [TAKE]}

    @extend_schema(
        operation_id="attempts_list",
        parameters=[serializers.AttemptQuerySerializer],
        responses=lms_ids.ListedAttemptSerializer(many=True),
    )
    def get(self, request: Request) -> Response:
        wanted = {FILTERS[name]: value for name, value in self.query(serializers.AttemptQuerySerializer).items()}
        if "learner" in wanted:
            wanted["learner"] = access.find_learner(wanted["learner"])
        found = (
            lifecycle.visible_to(self.user)
            .real()
            .filter(**wanted)
            .defer("version__definition", "version__source", "version__citations")
        )
        page = list(self.paginate_queryset(found) or ())
        context = {"lms_ids": lms_ids.finder.get()([each.learner_id for each in page])}
        return self.get_paginated_response(lms_ids.ListedAttemptSerializer(page, many=True, context=context).data)

    @extend_schema(
        request=serializers.StartSerializer,
        responses={200: serializers.AttemptSerializer, 201: serializers.AttemptSerializer},
    )
    def post(self, request: Request) -> Response:
        body = self.body(serializers.StartSerializer)
        attempt, is_new = lifecycle.start(self.user, body["assessment"], body.get("context"), language=body["language"])
        return Response(conversation.describe(attempt), 201 if is_new else 200)


class OneAttempt(ApiView):
    permissions = {"GET": [TAKE, SEE_ALL_ATTEMPTS]}

    @extend_schema(responses=serializers.AttemptSerializer)
    def get(self, request: Request, id: UUID) -> Response:
        attempt = _usable(self.user, id)
        if _sees_all(self.user, attempt):
            return Response(conversation.describe(attempt, with_transcript=True))
        return Response(disclosure.learner_view(attempt))


class Turns(ApiView):
    renderer_classes = [JSONRenderer, stream.EventStreamRenderer]
    permissions = {"POST": [TAKE]}

    @extend_schema(
        request=serializers.MessageSerializer,
        responses={200: serializers.AttemptSerializer, 202: serializers.AttemptSerializer},
    )
    def post(self, request: Request, id: UUID) -> HttpResponseBase:
        attempt, body = _usable(self.user, id, own=True), self.body(serializers.MessageSerializer)
        access.check_still_open(self.user, attempt)
        turn = turns.store(id, body["turn"], body["text"])
        if isinstance(request.accepted_renderer, stream.EventStreamRenderer):
            return stream.respond(attempt, turn)
        length = turns.wait(turn, settings.TURN_WAIT_SECONDS)
        if length is not None:
            return Response(turns.answer_to(attempt, turn, length)["attempt"])
        attempt.refresh_from_db()
        view = conversation.describe(attempt)
        return Response(view, 202, headers={"Retry-After": "5"}) if view["processing"] else Response(view)


class Cancel(ApiView):
    permissions = {"POST": [TAKE]}

    @extend_schema(request=None, responses=serializers.AttemptSerializer)
    def post(self, request: Request, id: UUID) -> Response:
        attempt = _usable(self.user, id, own=True)
        expiry.expire_if_due(attempt)
        for unanswered in attempt.turns.unanswered():
            turns.wait(unanswered, settings.TURN_WAIT_SECONDS)
        return Response(disclosure.learner_view(lifecycle.cancel(id)))


class AttemptResult(ApiView):
    permissions = {"GET": [TAKE, SEE_ALL_ATTEMPTS]}

    @extend_schema(responses=serializers.ResultSerializer)
    def get(self, request: Request, id: UUID) -> Response:
        attempt = _usable(self.user, id)
        if attempt.is_practice:
            return Response(feedback.result_of(attempt))
        sees_all = _sees_all(self.user, attempt)
        return Response((results.full_result if sees_all else disclosure.learner_result)(attempt))


class Retries(ApiView):
    permissions = {"POST": [TAKE]}

    @extend_schema(request=serializers.RetrySerializer, responses={201: serializers.AttemptSerializer})
    def post(self, request: Request, id: UUID) -> Response:
        attempt, body = _usable(self.user, id, own=True), self.body(serializers.RetrySerializer)
        return Response(conversation.describe(retries.start(self.user, attempt, body["turn"])), 201)


class Appeals(ApiView):
    permissions = {"POST": [TAKE]}

    @extend_schema(request=serializers.AppealSerializer, responses={201: serializers.AppealSerializer})
    def post(self, request: Request, id: UUID) -> Response:
        attempt, body = lifecycle.get_attempt(self.user, id, own=True), self.body(serializers.AppealSerializer)
        expiry.expire_if_due(attempt)
        return Response(serializers.AppealSerializer(appeals.appeal(attempt.pk, body["node"], body["plea"])).data, 201)
