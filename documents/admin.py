"""The trainer's pages for documents: upload, watch, read and search."""

from typing import Any

from django.contrib import admin, messages
from django.contrib.auth.models import User
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.template.loader import render_to_string
from django.urls import URLPattern, path

from coaching.core import teams
from coaching.core.background import remote
from coaching.core.errors import Invalid, Problem
from coaching.core.text.plain import storable
from coaching.core.web.consequences import Consequence
from coaching.core.web.deleting import DeletingAdmin
from coaching.core.web.pages import reporting, require, user_of
from documents import tasks
from documents.models import Document, Edition
from documents.parsing.limits import MAX_FILE_BYTES, MAX_PAGES, MEGABYTE, SUPPORTED
from documents.services import catalogue, dependents, uploads, withdrawing
from documents.services.citations import Citation, Places, place_of
from documents.services.search import Hit
from documents.services.viewer import Viewer


def _page_as_it_looks(viewer: Viewer, cited: Citation) -> dict[str, Any]:
    pages = viewer.at_passage(cited["page"], cited["text"], cited.get("section", ""))
    return {
        "place": place_of(cited),
        "quote": cited["text"],
        "is_marked": any(page.is_marked for page in pages),
        "html": viewer.html_of(pages) if pages else "",
        "viewer": viewer,
    }


@admin.register(Document)
class DocumentAdmin(DeletingAdmin):
    list_display = ["slug", "file", "edition", "status", "uploaded"]
    search_fields = ["slug"]

    class Media:
        js = ["plumbline/refresh.js"]

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view
        return [
            path("read/<slug:slug>/<int:edition>/<int:page>/", view(self.passage_view), name="passage"),
            path("<int:pk>/withdraw/<int:edition>/", view(self.withdraw_view), name="edition_withdraw"),
            *super().get_urls(),
        ]

    def passage_view(self, request: HttpRequest, slug: str, edition: int, page: int) -> HttpResponse:
        """Shows a cited page. Reviewers may read it, though they have no other use of documents."""
        require(self.has_view_permission(request) or request.user.has_perm("plumbline_documents.view_page"))
        readable = teams.within(user_of(request), Edition.objects.with_text())
        shown = get_object_or_404(readable, document__slug=slug, number=edition)
        viewer = Viewer(shown, offers_original=self.has_view_permission(request))
        sheet = Paginator(shown.pages.all(), 1).get_page(request.GET.get("page", page))
        text = storable(request.GET.get("text", "")) if sheet.number == page else ""
        cited = Places().added_to(Citation(document=slug, edition=edition, page=sheet.number, text=text))
        context = _page_as_it_looks(viewer, cited)
        return self.page(request, "passage", str(shown), shown=shown, sheet=sheet, opts=None, **context)

    def withdraw_view(self, request: HttpRequest, pk: int, edition: int) -> HttpResponse:
        require(request.user.has_perm(withdrawing.WITHDRAW))
        document, user = self.viewed(request, str(pk)), user_of(request)
        back = redirect("admin:plumbline_documents_document_change", pk)
        with reporting(request):
            if request.method != "POST":
                planned = withdrawing.preview(document, edition, user)
                return self.page(request, "withdraw", f"Withdraw {planned.edition}", planned=planned)
            withdrawn = withdrawing.withdraw(document, edition, user, request.POST.get("page_digest", ""))
            messages.success(request, f"{withdrawn} has been withdrawn.")
            return back
        return redirect(request.path) if request.method == "POST" else back

    def get_queryset(self, request: HttpRequest) -> QuerySet[Document]:
        return super().get_queryset(request).prefetch_related("editions")

    def file(self, document: Document) -> str:
        return document.latest.filename

    def edition(self, document: Document) -> int:
        return document.latest.number

    def status(self, document: Document) -> str:
        return render_to_string("plumbline/edition_status.html", {"edition": document.latest, "brief": True})

    def uploaded(self, document: Document) -> Any:
        return document.latest.created_at

    def add_view(self, request: HttpRequest, form_url: str = "", extra_context: Any = None) -> HttpResponse:
        require(self.has_add_permission(request))
        slug, error = storable(request.POST.get("slug", request.GET.get("slug", ""))).strip(), ""
        if request.method == "POST":
            try:
                self.take_files(request, slug)
                return redirect("admin:plumbline_documents_document_changelist")
            except Problem as problem:
                error = problem.detail
        limits = {"formats": SUPPORTED, "megabytes": MAX_FILE_BYTES // MEGABYTE, "most_pages": f"{MAX_PAGES:,}"}
        return self.page(request, "upload", "Upload documents", slug=slug, error=error, **limits)

    def take_files(self, request: HttpRequest, slug: str) -> None:
        files = request.FILES.getlist("files")
        if not files or (slug and len(files) > 1):
            raise Invalid("invalid_request", "A slug is for a single file." if files else "Choose a file to upload.")
        uploads.check_distinct([file.name or "" for file in files])
        assert isinstance(request.user, User)
        for file in files:
            try:
                if not slug:
                    uploads.check_is_no_stranger(file.name or "", request.user)
                edition = uploads.upload(file, slug, request.user)
            except Problem as problem:
                if len(files) == 1:
                    raise
                messages.error(request, problem.detail)
            else:
                is_known = edition.status == Edition.Status.READY
                messages.success(request, f"{file.name} {'is the same as' if is_known else 'was stored as'} {edition}.")

    def change_view(
        self, request: HttpRequest, object_id: str, form_url: str = "", extra_context: Any = None
    ) -> HttpResponse:
        document = self.viewed(request, object_id)
        ready = [edition for edition in document.editions.all() if edition.status == Edition.Status.READY]
        shown = next(
            (edition for edition in ready if str(edition.number) == request.GET.get("edition")),
            ready[0] if ready else None,
        )
        query, hits = storable(request.GET.get("q", "")).strip()[:2000], []
        if query and shown:
            try:
                hits = remote.ask(tasks.answer_search, query, [shown.pk], 5, timeout=tasks.SEARCH_SECONDS)
            except Problem as problem:
                messages.error(request, problem.detail)
        sheet = Paginator(shown.pages.all(), 1).get_page(request.GET.get("page")) if shown else None
        places = Places()
        found = [places.of_hit(Hit(**hit), hit["text"]) for hit in hits]
        context: dict[str, Any] = {"shown": shown, "sheet": sheet, "query": query, "hits": found}
        context["has_a_spare"] = len(ready) > 1
        if shown and sheet:
            viewer, text = Viewer(shown, offers_original=True), storable(request.GET.get("text", ""))
            # Text that reflows is shown whole, so its page's first words say where that page begins.
            opening = sheet[0].text.partition("\n")[0] if viewer.is_continuous and sheet.number > 1 else ""
            cited = Citation(document=document.slug, edition=shown.number, page=sheet.number, text=text or opening)
            context |= _page_as_it_looks(viewer, Places().added_to(cited)) | {"quote": text}
        return self.page(request, "document", document.slug, original=document, **context)

    def consequences_of_deleting(self, request: HttpRequest, row: Document) -> list[Consequence]:
        return list(dependents.of_deleting.get()(row, user_of(request)))

    def get_deleted_objects(
        self, objs: Any, request: HttpRequest
    ) -> tuple[list[str], dict[str, int], set[str], list[str]]:
        """Lists the editions that a deletion would remove, and those that block it.

        Editions go with their document, and need no permission of their own.
        """
        editions = [edition for document in objs for edition in document.editions.all()]
        protected = [
            f"{edition}, which a published assessment or a learner's record rests on"
            for edition in editions
            if catalogue.is_in_use(edition)
        ]
        protected += [
            f"{document}, which a programme has people read" for document in objs if catalogue.is_in_use(document)
        ]
        return [str(edition) for edition in editions], {"editions": len(editions)}, set(), protected

    def delete_model(self, request: HttpRequest, obj: Document) -> None:
        uploads.delete(obj)
