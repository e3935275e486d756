"""Routes for setting programmes up and running them."""

from collections.abc import Callable
from functools import partial

from django.urls import path
from drf_spectacular.utils import PolymorphicProxySerializer, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from assessments.attempts import access
from assessments.models.people import public_id
from coaching.accounts.profiles import people_named
from coaching.core import teams
from coaching.core.errors import Invalid
from coaching.core.web.views import ApiView
from coaching.programmes import assigning, concessions, consequences, definitions, recipients, updates
from coaching.programmes.api import serializers
from coaching.programmes.definitions import Definition, StepDefinition, by_slug
from coaching.programmes.models import RUN_PROGRAMMES, SEE_PROGRAMMES, SEND_UPDATES, Programme

PROGRAMME_OR_PREVIEW = PolymorphicProxySerializer(
    "ProgrammeOrPreview", [serializers.ProgrammeSerializer, serializers.ConsequencesSerializer], None
)


def _previewed(slug: str, change: Callable[[], object]) -> Response:
    return Response(serializers.ConsequencesSerializer({"consequences": consequences.preview(slug, change)}).data)


class Programmes(ApiView):
    permissions = {"GET": [SEE_PROGRAMMES]}

    @extend_schema(operation_id="programmes_list", responses=serializers.ProgrammeSerializer(many=True))
    def get(self, request: Request) -> Response:
        found = Programme.objects.prefetch_related("requires", "steps__document", "steps__assessment")
        return self.page(teams.within(self.user, found), serializers.ProgrammeSerializer)


class OneProgramme(ApiView):
    permissions = {"GET": [SEE_PROGRAMMES], "PUT": [RUN_PROGRAMMES], "DELETE": [RUN_PROGRAMMES]}

    @extend_schema(responses=serializers.ProgrammeSerializer)
    def get(self, request: Request, slug: str) -> Response:
        return Response(serializers.ProgrammeSerializer(by_slug(slug, self.user)).data)

    @extend_schema(
        parameters=[serializers.PreviewSerializer],
        request=serializers.ProgrammeSerializer,
        responses={200: PROGRAMME_OR_PREVIEW, 201: serializers.ProgrammeSerializer},
    )
    def put(self, request: Request, slug: str) -> Response:
        """Create or replace a programme. Its assignments and certificates stay. A preview gives `consequences`."""
        if len(slug) > 100:
            raise Invalid("invalid_request", "A slug has up to 100 characters.")
        body = self.body(serializers.ProgrammeSerializer)
        steps = [StepDefinition(**step) for step in body.pop("steps")]
        change = partial(definitions.save, slug, Definition(steps=steps, **body), by=self.user)
        if self.query(serializers.PreviewSerializer)["preview"]:
            return _previewed(slug, change)
        saved = change()
        return Response(serializers.ProgrammeSerializer(saved.programme).data, 201 if saved.is_new else 200)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, slug: str) -> Response:
        """Delete a programme in which nobody has a record."""
        definitions.delete(by_slug(slug, self.user))
        return Response(status=204)


class Assignments(ApiView):
    permissions = {"GET": [SEE_PROGRAMMES], "POST": [RUN_PROGRAMMES]}

    @extend_schema(responses=serializers.AssignmentSerializer(many=True))
    def get(self, request: Request, slug: str) -> Response:
        found = by_slug(slug, self.user).assignments.select_related("cohort", "learner__identity")
        return self.page(found, serializers.AssignmentSerializer)

    @extend_schema(
        parameters=[serializers.PreviewSerializer],
        request=serializers.AssignSerializer,
        responses={200: serializers.ConsequencesSerializer, 201: serializers.AssignSerializer},
    )
    def post(self, request: Request, slug: str) -> Response:
        """Assign it to groups and people. For those who have it already, this changes the date."""
        programme, body = by_slug(slug, self.user), self.body(serializers.AssignSerializer)
        cohorts, learners = (
            assigning.cohorts_named(body["groups"], self.user),
            people_named(body["learners"], self.user),
        )
        change = partial(assigning.assign, programme, cohorts, learners, body["due_on"], body["due_days"])
        if self.query(serializers.PreviewSerializer)["preview"]:
            return _previewed(slug, change)
        change()
        return Response(body, 201)


class OneAssignment(ApiView):
    permissions = {"DELETE": [RUN_PROGRAMMES]}

    @extend_schema(
        parameters=[serializers.PreviewSerializer], responses={200: serializers.ConsequencesSerializer, 204: None}
    )
    def delete(self, request: Request, slug: str, id: int) -> Response:
        change = partial(assigning.withdraw, by_slug(slug, self.user), id)
        if self.query(serializers.PreviewSerializer)["preview"]:
            return _previewed(slug, change)
        change()
        return Response(status=204)


class Exemptions(ApiView):
    permissions = {"POST": [RUN_PROGRAMMES], "DELETE": [RUN_PROGRAMMES]}

    @extend_schema(request=serializers.ExemptionSerializer, responses={201: serializers.ExemptionSerializer})
    def post(self, request: Request, slug: str) -> Response:
        programme, body = by_slug(slug, self.user), self.body(serializers.ExemptionSerializer)
        concessions.exempt(
            self.user, programme, people_named([body["learner"]], self.user)[0], body["until"], body["reason"]
        )
        return Response(body, 201)

    @extend_schema(parameters=[serializers.WhoSerializer], responses={204: None})
    def delete(self, request: Request, slug: str) -> Response:
        """End someone's exemption. It stays on their record."""
        programme, query = by_slug(slug, self.user), self.query(serializers.WhoSerializer)
        concessions.end_exemption(programme, people_named([query["learner"]], self.user)[0])
        return Response(status=204)


class Extensions(ApiView):
    permissions = {"POST": [RUN_PROGRAMMES]}

    @extend_schema(request=serializers.ExtensionSerializer, responses={201: serializers.ExtensionSerializer})
    def post(self, request: Request, slug: str) -> Response:
        programme, body = by_slug(slug, self.user), self.body(serializers.ExtensionSerializer)
        concessions.extend(
            self.user, programme, people_named([body["learner"]], self.user)[0], body["until"], body["reason"]
        )
        return Response(body, 201)


class Updates(ApiView):
    permissions = {"GET": [SEND_UPDATES], "POST": [SEND_UPDATES]}

    @extend_schema(responses=serializers.RecipientSerializer(many=True))
    def get(self, request: Request, slug: str) -> Response:
        """Who would get an update, and about what."""
        page = self.paginate_queryset(recipients.of(access.managed_by(self.user, slug))) or ()
        rows = [{"learner": public_id(each.attempt.learner), "changes": each.changes} for each in page]
        return self.get_paginated_response(serializers.RecipientSerializer(rows, many=True).data)

    @extend_schema(request=serializers.SendUpdateSerializer, responses={201: serializers.SendUpdateSerializer})
    def post(self, request: Request, slug: str) -> Response:
        assessment, body = access.managed_by(self.user, slug), self.body(serializers.SendUpdateSerializer)
        return Response(body | {"sent": updates.send(self.user, assessment, body["due_on"])}, 201)


urlpatterns = [
    path("programmes/", Programmes.as_view()),
    path("programmes/<slug:slug>/", OneProgramme.as_view()),
    path("programmes/<slug:slug>/assignments/", Assignments.as_view()),
    path("programmes/<slug:slug>/assignments/<int:id>/", OneAssignment.as_view()),
    path("programmes/<slug:slug>/exemptions/", Exemptions.as_view()),
    path("programmes/<slug:slug>/extensions/", Extensions.as_view()),
    path("assessments/<slug:slug>/updates/", Updates.as_view()),
]
