"""The pages on which several cases are ruled at once, and taking back whatever was ruled last."""

from collections.abc import Sequence
from typing import Any, cast
from uuid import UUID

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.defaultfilters import pluralize
from django.urls import path, reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_POST

from assessments.engine.events import RuledVerdict
from coaching.core.errors import Problem
from coaching.core.web import confirming
from coaching.core.web.pages import PageAdmin, ids_in, require, user_of
from reviews import groups, papers, services, tasks
from reviews.casefile import learner_of
from reviews.models import Case
from reviews.revoking import AtStake, WouldRevoke

QUEUE = "admin:plumbline_reviews_case_changelist"
# Each with the key that picks it.
PLAIN_VERDICTS = {"correct": "c", "partial": "p", "incorrect": "i"}
# The name and value of a hidden field.
Field = tuple[str, str]


def report_rulings(request: HttpRequest, ruled: Sequence[int], told: str, can_undo: bool = True) -> None:
    """Has the rulings carried to other answers, says what came of them, and keeps them for Undo."""
    tasks.spread()
    if more := Case.objects.filter(settled_by__in=ruled).count():
        told += f" That settled {more} more case{pluralize(more)}."
    messages.success(request, told)
    request.session["last_ruled"] = list(ruled) if can_undo else []


class BulkRulingAdmin(PageAdmin):
    def get_urls(self) -> list[Any]:
        view = self.admin_site.admin_view
        return [
            path("question/<slug:slug>/<str:node>/", view(self.question_view), name="review_question"),
            path("paper/<uuid:attempt_id>/", view(self.paper_view), name="review_paper"),
            path("undo/", view(require_POST(self.undo_view)), name="review_undo"),
            *super().get_urls(),
        ]

    def question_view(self, request: HttpRequest, slug: str, node: str) -> HttpResponse:
        require(self.has_change_permission(request))
        reviewer, at_question = user_of(request), {"attempt__assessment__slug": slug, "node": node}
        if not services.cases_for(reviewer).filter(**at_question).exists():
            raise Http404
        if request.method == "POST":
            return self.rule_on_groups(request)
        sheet = groups.sheet_of(services.free_for(reviewer).filter(**at_question))
        left = services.cases_for(reviewer).open().filter(**at_question).count()
        here = sum(len(wording.cases) for group in sheet.groups for wording in group) if sheet else 0
        context = {"sheet": sheet, "left": left, "elsewhere": left - here, "slug": slug, "node": node}
        return self.page(request, "question", "Review by question", verdicts=PLAIN_VERDICTS.items(), **context)

    def rule_on_groups(self, request: HttpRequest) -> HttpResponse:
        """Wordings whose ruling would revoke a certificate are held back, and asked about together."""
        wanted, ruled, held, lost = _verdicts_by_wording(request), list[int](), list[Field](), list[AtStake]()
        for cases, verdict in wanted.items():
            try:
                ruled += groups.rule_on(user_of(request), cases, services.Decision(verdict, revoke=agreed_in(request)))
            except WouldRevoke as refusal:
                name = "-".join(map(str, cases))
                held += [(f"group:{name}", ""), (f"own:{name}", verdict)]
                lost += refusal.certificates
            except Problem as problem:
                messages.error(request, f"One wording was not ruled on. {problem.detail}")
        self.report(request, ruled, is_refused=bool(wanted))
        return self.ask_to_revoke(request, lost, held) if held else redirect(request.path)

    def ask_to_revoke(
        self, request: HttpRequest, lost: Sequence[AtStake], again: Sequence[Field], back: str = ""
    ) -> HttpResponse:
        """Names the certificates, on a page that sends the fields in `again` with the reviewer's agreement."""
        once = {each["id"]: each for each in lost}
        context = {
            "carried": [*again, ("revoke", " ".join(map(str, {*agreed_in(request), *once})))],
            "certificates": list(once.values()),
            "hide_names": request.session.get("hide_names"),
            "back": back or request.get_full_path(),
        }
        return self.page(request, "revoking", "Revoke certificates?", **context)

    def paper_view(self, request: HttpRequest, attempt_id: UUID) -> HttpResponse:
        require(self.has_change_permission(request))
        reviewer, error = user_of(request), ""
        if (case := services.cases_for(reviewer).filter(attempt=attempt_id).first()) is None:
            raise Http404
        if request.method == "POST":
            verdicts = {
                name: verdict
                for name in _named(request, "verdict:")
                if (verdict := _verdict(request, f"verdict:{name}"))
            }
            try:
                page_digests, agreed = _named(request, "page_digest:"), agreed_in(request)
                self.report(request, papers.rule_on(reviewer, case.attempt, verdicts, page_digests, agreed))
                return redirect(request.path)
            except WouldRevoke as refusal:
                return self.ask_to_revoke(request, refusal.certificates, confirming.carried(request, ["revoke"]))
            except Problem as problem:
                error = f"{problem.detail} Nothing was ruled."
        entries = papers.entries_of(reviewer, case.attempt)
        return self.page(
            request,
            "paper",
            "One learner's answers",
            entries=[(each, request.POST.get(f"verdict:{each.case.node}")) for each in entries],
            attempt=case.attempt,
            learner=None if request.session.get("hide_names") else learner_of(case),
            verdicts=PLAIN_VERDICTS.items(),
            error=error,
        )

    def report(self, request: HttpRequest, ruled: Sequence[int], is_refused: bool = False) -> None:
        if ruled:
            report_rulings(request, ruled, f"You ruled on {len(ruled)} case{pluralize(ruled)}.")
        elif not is_refused:
            messages.info(request, "No verdict was picked, so nothing was ruled.")

    def undo_view(self, request: HttpRequest) -> HttpResponse:
        """The page names the cases, so that one left open in another tab undoes only what it says."""
        require(self.has_change_permission(request))
        undone, held, lost = [], list[int](), list[AtStake]()
        for case_id in reversed(ids_in(request.POST.getlist("case"))):
            try:
                services.undo(user_of(request), case_id, agreed_in(request))
                undone.append(case_id)
            except WouldRevoke as refusal:
                held, lost = [case_id, *held], [*lost, *refusal.certificates]
            except Problem as problem:
                messages.error(request, problem.detail)
        request.session["last_ruled"] = held
        tasks.spread()
        if undone:
            messages.info(
                request, f"{len(undone)} ruling{pluralize(undone, ' was,s were')} undone, with all that followed."
            )
        back = request.POST.get("back", "")
        if held:
            return self.ask_to_revoke(
                request, lost, [*(("case", str(each)) for each in held), ("back", back)], reverse(QUEUE)
            )
        if url_has_allowed_host_and_scheme(back, None):
            return redirect(back if back.startswith("/") else QUEUE)
        return redirect("admin:plumbline_reviews_case_change", undone[0]) if len(undone) == 1 else redirect(QUEUE)


def agreed_in(request: HttpRequest) -> list[int]:
    """The certificates that the reviewer has been shown, and has agreed to revoke."""
    return ids_in(request.POST.get("revoke", "").split())


def _named(request: HttpRequest, prefix: str) -> dict[str, str]:
    return {name.removeprefix(prefix): str(value) for name, value in request.POST.items() if name.startswith(prefix)}


def _verdict(request: HttpRequest, name: str) -> RuledVerdict | None:
    picked = request.POST.get(name)
    return cast(RuledVerdict, picked) if picked in PLAIN_VERDICTS else None


def _verdicts_by_wording(request: HttpRequest) -> dict[tuple[int, ...], RuledVerdict]:
    """A wording takes its own verdict, or else its group's."""
    found = {}
    for name, group in _named(request, "group:").items():
        verdict = _verdict(request, f"own:{name}" if request.POST.get(f"own:{name}") else f"verdict:{group}")
        if verdict and (cases := tuple(ids_in(name.split("-")))):
            found[cases] = verdict
    return found
