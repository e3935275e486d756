"""What the API's views of every app share."""

from typing import Any, ClassVar

from django.contrib.auth.models import User
from django.db.models import QuerySet
from rest_framework import serializers
from rest_framework.generics import GenericAPIView
from rest_framework.permissions import BasePermission
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

# Some subclasses name their OpenAPI component, since generated clients know it by that name.
Serializer = serializers.Serializer[Any]


class HasPermission(BasePermission):
    """Checks a request against the view's `permissions`. A method that they leave out is closed to everyone."""

    message = "Your role does not allow this."

    def has_permission(self, request: Request, view: APIView) -> bool:
        if not request.user.is_authenticated:
            return False
        method = "GET" if request.method == "HEAD" else str(request.method)
        if not isinstance(view, ApiView) or not hasattr(view, method.lower()):
            # DRF goes on to answer 405.
            return isinstance(view, ApiView)
        needed = view.permissions.get(method)
        return needed is not None and (not needed or any(map(request.user.has_perm, needed)))


class ApiView(GenericAPIView[Any]):
    # For each method, the permissions of which any one will do. An empty list admits anyone signed in.
    permissions: ClassVar[dict[str, list[str]]] = {}
    permission_classes = [HasPermission]
    metadata_class = None

    @property
    def user(self) -> User:
        assert isinstance(self.request.user, User)
        return self.request.user

    def body(self, serializer: type[Serializer]) -> dict[str, Any]:
        return _validated(serializer(data=self.request.data))

    def query(self, serializer: type[Serializer]) -> dict[str, Any]:
        return _validated(serializer(data=self.request.query_params))

    def page(self, rows: QuerySet[Any], serializer: type[Serializer]) -> Response:
        return self.get_paginated_response(serializer(self.paginate_queryset(rows), many=True).data)


class Download(ApiView):
    """A route that gives a file. Only its errors are JSON, so it takes any `Accept`."""

    def perform_content_negotiation(self, request: Request, force: bool = False) -> tuple[BaseRenderer, str]:
        return super().perform_content_negotiation(request, force=True)


def _validated(serializer: Serializer) -> dict[str, Any]:
    serializer.is_valid(raise_exception=True)
    return dict(serializer.validated_data)
