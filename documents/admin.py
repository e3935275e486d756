"""The trainer's pages for documents: upload, watch, read and search."""

from typing import Any

from django.contrib import admin, messages
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.db.models.functions import Lower
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import URLPattern, path, reverse

from coaching.core import teams
from coaching.core.errors import Problem
from coaching.core.text.plain import counted, storable
from coaching.core.web.consequences import Consequence
from coaching.core.web.deleting import DeletingAdmin
from coaching.core.web.pages import ids_in, reporting, require, user_of
from documents.models import Document, Edition
from documents.pages import listing, searching, showing, uploading
from documents.parsing.limits import MAX_FILE_BYTES, MAX_PAGES, MEGABYTE
from documents.services import catalogue, dependents, namesakes, titling, uploads, withdrawing
from documents.services.viewer import Viewer
from documents.titles import LONGEST_TITLE

LIST, ONE = "admin:plumbline_documents_document_changelist", "admin:plumbline_documents_document_change"


@admin.register(Document)
class DocumentAdmin(DeletingAdmin):
    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view
        return [
            path("read/<slug:slug>/<int:edition>/<int:page>/", view(self.passage_view), name="passage"),
            path("<int:pk>/withdraw/<int:edition>/", view(self.withdraw_view), name="edition_withdraw"),
            *super().get_urls(),
        ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Document]:
        return super().get_queryset(request).prefetch_related("editions")

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        require(self.has_view_permission(request))
        user, query = user_of(request), searching.query_in(request)
        documents = self.get_queryset(request).filter(editions__isnull=False).distinct().order_by(Lower("title"), "pk")
        sheet = Paginator(documents.filter(title__icontains=query), self.list_per_page).get_page(
            request.GET.get("page")
        )
        just_uploaded = list(documents.filter(pk__in=ids_in(request.GET.getlist("new"))))
        context = {
            "sheet": sheet,
            "rows": listing.summaries_of(list(sheet), user),
            "searched": searching.searched(request, catalogue.current_edition_ids([], user) if query else []),
            "unread": [each for each in just_uploaded if each.latest.is_unfinished],
            "readable": [each for each in just_uploaded if each.latest.status == Edition.Status.READY],
        }
        return self.page(request, "documents/list", "Documents", **context)

    def add_view(self, request: HttpRequest, form_url: str = "", extra_context: Any = None) -> HttpResponse:
        require(self.has_add_permission(request))
        replaced, error = self.viewed(request, request.GET["of"]) if request.GET.get("of") else None, ""
        if names := [storable(each) for each in request.POST.getlist("chosen")]:
            alike = namesakes.of(names, user_of(request))
            context = {"files": list(zip(names, alike, strict=True)), "replaced": replaced}
            return render(request, "plumbline/documents/chosen_files.html", context)
        if request.method == "POST":
            try:
                return self.take_files(request)
            except Problem as problem:
                error = problem.detail
        title = f"New edition of {replaced}" if replaced else "Upload documents"
        limits = {"most_bytes": MAX_FILE_BYTES, "megabytes": MAX_FILE_BYTES // MEGABYTE, "most_pages": f"{MAX_PAGES:,}"}
        return self.page(request, "documents/upload", title, replaced=replaced, error=error, **limits)

    def take_files(self, request: HttpRequest) -> HttpResponse:
        files = uploading.files_in(request)
        choices = uploading.choices_for(request, files)
        if len(files) == 1:
            only = uploading.take(request, files[0], choices[0])
            messages.success(request, str(only))
            return redirect(ONE, only.edition.document_id)
        taken = []
        for file, choice in zip(files, choices, strict=True):
            with reporting(request):
                taken.append(uploading.take(request, file, choice))
        new = [each for each in taken if each.edition.number == 1 and not each.is_known]
        if new:
            messages.success(request, f"Uploaded {counted(len(new), 'new document')}.")
        for each in taken:
            if each not in new:
                messages.success(request, str(each))
        return redirect(reverse(LIST, query={"new": [each.edition.document_id for each in taken]}))

    def change_view(
        self, request: HttpRequest, object_id: str, form_url: str = "", extra_context: Any = None
    ) -> HttpResponse:
        document, error = self.viewed(request, object_id), ""
        if request.method == "POST":
            require(self.has_change_permission(request))
            try:
                titling.rename(document, request.POST.get("title", ""))
                messages.success(request, "The title was saved.")
                return redirect(request.get_full_path())
            except Problem as problem:
                error = problem.detail
        [summary] = listing.summaries_of([document], user_of(request))
        ready = [each for each in document.editions.all() if each.status == Edition.Status.READY]
        shown = next((each for each in ready if str(each.number) == request.GET.get("edition")), summary.in_force)
        context = {
            "summary": summary,
            "shown": shown,
            "has_a_spare": len(ready) > 1,
            "searched": searching.searched(request, [shown.pk] if shown else [], names_documents=False),
            "error": error,
            "longest_title": LONGEST_TITLE,
            **(showing.as_asked(request, shown) if shown else {}),
        }
        return self.page(request, "documents/document", document.title, original=document, **context)

    def passage_view(self, request: HttpRequest, slug: str, edition: int, page: int) -> HttpResponse:
        """Shows a cited page. Reviewers may read it, though they have no other use of documents."""
        require(self.has_view_permission(request) or request.user.has_perm("plumbline_documents.view_page"))
        readable = teams.within(user_of(request), Edition.objects.with_text())
        shown = get_object_or_404(readable, document__slug=slug, number=edition)
        viewer = Viewer(shown, offers_original=self.has_view_permission(request))
        sheet = Paginator(shown.pages.all(), 1).get_page(request.GET.get("page", page))
        text = storable(request.GET.get("text", "")) if sheet.number == page else ""
        context = showing.at_passage(viewer, sheet.number, text)
        return self.page(request, "documents/passage", str(shown), shown=shown, sheet=sheet, opts=None, **context)

    def withdraw_view(self, request: HttpRequest, pk: int, edition: int) -> HttpResponse:
        require(request.user.has_perm(withdrawing.WITHDRAW))
        document, user = self.viewed(request, str(pk)), user_of(request)
        back = redirect(ONE, pk)
        with reporting(request):
            if request.method != "POST":
                planned = withdrawing.preview(document, edition, user)
                return self.page(request, "documents/withdraw", f"Withdraw {planned.edition}", planned=planned)
            withdrawn = withdrawing.withdraw(document, edition, user, request.POST.get("page_digest", ""))
            messages.success(request, f"{withdrawn} has been withdrawn.")
            return back
        return redirect(request.path) if request.method == "POST" else back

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
