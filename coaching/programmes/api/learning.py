"""Routes for a learner's own programmes and updates, and a manager's own team."""

from django.urls import path
from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from assessments.api.serializers import AttemptSerializer
from assessments.attempts import conversation
from assessments.models import TAKE
from coaching.accounts import profiles
from coaching.core.days import day_of
from coaching.core.errors import Conflict
from coaching.core.web.views import ApiView
from coaching.programmes import overview, reading, updates
from coaching.programmes.api import serializers
from coaching.programmes.matrix import Scope


class Training(ApiView):
    permissions = {"GET": [TAKE]}

    @extend_schema(responses=serializers.TrainingSerializer)
    def get(self, request: Request) -> Response:
        """What is due from the caller, what is next and what is done."""
        zone = profiles.zone_of(self.user)
        training = {
            "today": day_of(timezone.now(), zone),
            "time_zone": zone,
            "is_manager": self.user.reports.exists(),
            "programmes": overview.programmes_of(self.user),
            "updates": overview.updates_of(self.user),
        }
        return Response(serializers.TrainingSerializer(training).data)


class TimeZone(ApiView):
    permissions = {"POST": [TAKE]}

    @extend_schema(request=serializers.ZoneSerializer, responses=serializers.ZoneSerializer)
    def post(self, request: Request) -> Response:
        """Say where the caller is. It works once, or a learner could move their own due dates."""
        body = self.body(serializers.ZoneSerializer)
        if profiles.zone_of(self.user):
            raise Conflict("time_zone_set", "You have a time zone already. A trainer can change it.")
        profiles.set_time_zones({self.user: body["time_zone"]})
        return Response(body)


class Readings(ApiView):
    permissions = {"GET": [TAKE], "POST": [TAKE]}

    @extend_schema(responses=serializers.ToReadSerializer)
    def get(self, request: Request, slug: str, document: str) -> Response:
        return Response(serializers.ToReadSerializer(reading.to_read(self.user, slug, document)).data)

    @extend_schema(request=serializers.ReadSerializer, responses={201: serializers.ReadSerializer})
    def post(self, request: Request, slug: str, document: str) -> Response:
        """Record that the caller has read this edition."""
        body = self.body(serializers.ReadSerializer)
        reading.record(self.user, slug, document, **body)
        return Response(body, 201)


class UpdateAttempts(ApiView):
    permissions = {"POST": [TAKE]}

    @extend_schema(request=None, responses={200: AttemptSerializer, 201: AttemptSerializer})
    def post(self, request: Request, id: int) -> Response:
        """Start or resume an attempt at the changed questions. It goes on under `attempts/`."""
        attempt, is_new = updates.start(self.user, id)
        return Response(conversation.describe(attempt), 201 if is_new else 200)


class Team(ApiView):
    permissions = {"GET": []}

    @extend_schema(responses=serializers.TeamStandingSerializer(many=True))
    def get(self, request: Request) -> Response:
        """The status of those who report to the caller."""
        return self.page(Scope(manager=self.user, by=self.user).listed, serializers.TeamStandingSerializer)


urlpatterns = [
    path("me/training/", Training.as_view()),
    path("me/time-zone/", TimeZone.as_view()),
    path("me/programmes/<slug:slug>/readings/<slug:document>/", Readings.as_view()),
    path("me/updates/<int:id>/attempts/", UpdateAttempts.as_view()),
    path("me/team/", Team.as_view()),
]
