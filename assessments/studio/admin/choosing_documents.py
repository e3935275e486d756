"""Asking which documents hold a draft's answers, where it names none."""

from typing import Any

from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpRequest

from assessments.studio import drafts, importing
from assessments.studio.models import Draft
from coaching.core import teams
from coaching.core.errors import Invalid
from coaching.core.text.plain import storable
from coaching.core.web.pages import require, user_of
from documents.models import Document, Edition
from documents.services import uploads


def choices(request: HttpRequest) -> QuerySet[Document]:
    return teams.within(user_of(request), Document.objects.order_by("title"))


def context_for(request: HttpRequest, draft: Draft) -> dict[str, Any]:
    named = list(_named_by(request, draft))
    unread = [each.latest for each in named if not _is_ready(each)]
    return {
        "documents": () if named else choices(request),
        "has_documents": bool(named),
        "being_read": [each for each in unread if each.status != Edition.Status.FAILED],
        "unreadable": [each for each in unread if each.status == Edition.Status.FAILED],
        "unanswered": importing.count_waiting(draft),
    }


def use(request: HttpRequest, draft: Draft) -> None:
    """Gives the draft the ticked documents and the uploaded one, and looks in them for any answers that are missing."""
    user, ticked = user_of(request), list(map(storable, request.POST.getlist("documents")))
    slugs = list(choices(request).filter(slug__in=ticked).values_list("slug", flat=True))
    if file := request.FILES.get("document"):
        require(user.has_perm("plumbline_documents.add_document"))
        slugs.append(uploads.add(file, user).document.slug)
    if not slugs:
        raise Invalid("no_documents", "Choose the document that holds the answers, or upload it.")
    draft = importing.add_documents(draft, user, slugs)
    messages.success(request, "The answers will be checked against that.")
    if importing.count_waiting(draft) and all(map(_is_ready, _named_by(request, draft))):
        importing.find_missing_answers(draft, user)


def _named_by(request: HttpRequest, draft: Draft) -> QuerySet[Document]:
    return (
        choices(request).filter(slug__in=drafts.documents_in(drafts.data_in(draft.source))).prefetch_related("editions")
    )


def _is_ready(document: Document) -> bool:
    return any(each.status == Edition.Status.READY for each in document.editions.all())
