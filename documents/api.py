"""Routes for documents and search."""

from django.db import transaction
from django.urls import path
from drf_spectacular.utils import extend_schema, extend_schema_serializer
from rest_framework import serializers
from rest_framework.exceptions import PermissionDenied
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from coaching.core import teams
from coaching.core.background import remote
from coaching.core.web.views import ApiView, Serializer
from documents import tasks
from documents.models import Document, Edition
from documents.parsing.blocks import tidy
from documents.services import catalogue, titling, uploads, withdrawing
from documents.titles import LONGEST_TITLE

READ, UPLOAD = ["plumbline_documents.view_document"], ["plumbline_documents.add_document"]
RENAME = ["plumbline_documents.change_document"]


class UploadSerializer(Serializer):
    file = serializers.FileField(allow_empty_file=True)
    slug = serializers.SlugField(max_length=100, default="", allow_blank=True)
    title = serializers.CharField(
        max_length=LONGEST_TITLE, default="", allow_blank=True, help_text="Default: the file's own, or else its name."
    )


class DocumentTitleSerializer(Serializer):
    title = serializers.CharField(max_length=LONGEST_TITLE)


@extend_schema_serializer(component_name="DocumentShape")
class DocumentSerializer(Serializer):
    slug = serializers.CharField(source="document.slug")
    title = serializers.CharField(source="document.title")
    edition = serializers.IntegerField(source="number")
    filename = serializers.CharField()
    status = serializers.ChoiceField(Edition.Status.choices)
    progress = serializers.FloatField(help_text="From 0 to 1.")
    warnings = serializers.ListField(child=serializers.CharField())
    error = serializers.SerializerMethodField()

    def get_error(self, edition: Edition) -> str | None:
        return edition.error or None


@extend_schema_serializer(component_name="PageShape")
class PageSerializer(Serializer):
    page = serializers.IntegerField(source="number")
    text = serializers.CharField()


class DocumentTextSerializer(Serializer):
    edition = serializers.IntegerField(source="number")
    pages = PageSerializer(many=True)


class ConsequenceSerializer(Serializer):
    text = serializers.CharField()
    names = serializers.ListField(child=serializers.CharField())


class WithdrawalSerializer(Serializer):
    in_force = serializers.IntegerField(source="in_force.number", read_only=True, help_text="The edition, afterwards.")
    consequences = ConsequenceSerializer(many=True, read_only=True)
    shown = serializers.CharField(
        source="page_digest", help_text="Send it back to withdraw. That is refused if the consequences have moved."
    )


class SearchQuerySerializer(Serializer):
    q = serializers.CharField(max_length=2000)
    documents = serializers.CharField(
        default="", allow_blank=True, help_text="Slugs, with commas between. Default: all."
    )
    k = serializers.IntegerField(min_value=1, max_value=100, default=5)


@extend_schema_serializer(component_name="HitShape")
class HitSerializer(Serializer):
    document = serializers.CharField()
    edition = serializers.IntegerField()
    page = serializers.IntegerField()
    heading = serializers.CharField()
    text = serializers.CharField()
    score = serializers.FloatField()


class SearchResultsSerializer(Serializer):
    results = HitSerializer(many=True)
    next = serializers.CharField(allow_null=True)


class Documents(ApiView):
    permissions = {"GET": READ, "POST": UPLOAD}
    parser_classes = [MultiPartParser]

    @extend_schema(operation_id="documents_list", responses=DocumentSerializer(many=True))
    def get(self, request: Request) -> Response:
        newest = Edition.objects.filter(withdrawn_at=None).select_related("document").distinct("document_id")
        return self.page(teams.within(self.user, newest), DocumentSerializer)

    @extend_schema(request=UploadSerializer, responses={202: DocumentSerializer})
    def post(self, request: Request) -> Response:
        body = self.body(UploadSerializer)
        title = self.title_to_give(body["slug"] or uploads.slug_for(body["file"].name), body["title"])
        with transaction.atomic():
            edition = uploads.upload(body["file"], body["slug"], self.user)
            if title:
                titling.rename(edition.document, title)
        return Response(DocumentSerializer(edition).data, 202)

    def title_to_give(self, slug: str, title: str) -> str:
        """Whoever may upload names a new document. They may repeat a known one's title, but not change it."""
        known = teams.within(self.user, Document.objects.filter(slug=slug)).first()
        if not title or known is None or self.user.has_perms(RENAME):
            return title
        if tidy(title) != known.title:
            raise PermissionDenied("You may not rename a document. Leave out `title` to upload its next edition.")
        return ""


class OneDocument(ApiView):
    permissions = {"GET": READ, "PATCH": RENAME}

    @extend_schema(responses=DocumentSerializer)
    def get(self, request: Request, slug: str) -> Response:
        return Response(DocumentSerializer(catalogue.get_document(slug, self.user).latest).data)

    @extend_schema(request=DocumentTitleSerializer, responses=DocumentSerializer)
    def patch(self, request: Request, slug: str) -> Response:
        """Gives it a title, which later editions leave as it is."""
        document = catalogue.get_document(slug, self.user)
        titling.rename(document, self.body(DocumentTitleSerializer)["title"])
        return Response(DocumentSerializer(document.latest).data)


class Text(ApiView):
    permissions = {"GET": READ}

    @extend_schema(responses=DocumentTextSerializer)
    def get(self, request: Request, slug: str) -> Response:
        return Response(DocumentTextSerializer(catalogue.current_edition(slug, self.user)).data)


class Withdrawal(ApiView):
    permissions = {"GET": [withdrawing.WITHDRAW], "POST": [withdrawing.WITHDRAW]}

    @extend_schema(responses=WithdrawalSerializer)
    def get(self, request: Request, slug: str, number: int) -> Response:
        """What withdrawing this edition would do."""
        planned = withdrawing.preview(catalogue.get_document(slug, self.user), number, self.user)
        return Response(WithdrawalSerializer(planned).data)

    @extend_schema(request=WithdrawalSerializer, responses=DocumentSerializer)
    def post(self, request: Request, slug: str, number: int) -> Response:
        document = catalogue.get_document(slug, self.user)
        edition = withdrawing.withdraw(document, number, self.user, self.body(WithdrawalSerializer)["page_digest"])
        return Response(DocumentSerializer(edition).data)


class Search(ApiView):
    permissions = {"GET": READ}

    @extend_schema(parameters=[SearchQuerySerializer], responses=SearchResultsSerializer)
    def get(self, request: Request) -> Response:
        query = self.query(SearchQuerySerializer)
        editions = catalogue.current_edition_ids(query["documents"].replace(",", " ").split(), self.user)
        hits = remote.ask(tasks.answer_search, query["q"], editions, query["k"], timeout=tasks.SEARCH_SECONDS)
        return Response({"results": hits, "next": None})


urlpatterns = [
    path("documents/", Documents.as_view()),
    path("documents/<slug:slug>/", OneDocument.as_view()),
    path("documents/<slug:slug>/text/", Text.as_view()),
    path("documents/<slug:slug>/editions/<int:number>/withdrawal/", Withdrawal.as_view()),
    path("search/", Search.as_view()),
]
