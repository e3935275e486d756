"""The review queue, and the page on which a case is settled."""

from dataclasses import replace
from typing import Any
from urllib.parse import urlencode

from django import forms
from django.contrib import admin, messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.text import Truncator

from assessments.models import Assessment
from assessments.models.cases import CaseQuerySet
from coaching.core import teams
from coaching.core.errors import Problem
from coaching.core.web import confirming
from coaching.core.web.pages import cleaned, ids_in, require, user_of
from reviews import groups, highlights, services, unsafe_answers
from reviews.bulk_pages import PLAIN_VERDICTS, QUEUE, BulkRulingAdmin, agreed_in, report_rulings
from reviews.casefile import REASONS, CaseFile, casefile, learner_of, reason_of
from reviews.models import Case
from reviews.revoking import WouldRevoke
from reviews.summary import queue_summary

# Importing a module registers its pages.
__all__ = ["unsafe_answers"]

# Each with the key that picks it.
VERDICTS = PLAIN_VERDICTS | {"unsafe": "u", "void": "v"}
KINDS = {"escalation": "Sent to a reviewer", "appeal": "Appeal", "audit": "Audit"}
TITLES = {"escalation": "Review an answer", "appeal": "Hear an appeal", "audit": "Audit an answer"}
STATUSES = {"open": "Waiting", "resolved": "Ruled", "withdrawn": "Withdrawn"}


class QueueFilter(forms.Form):
    status = forms.ChoiceField(choices=Case.Status.choices, required=False, widget=forms.HiddenInput)
    assessment = forms.ModelChoiceField(
        Assessment.objects.all(), required=False, empty_label="All", to_field_name="slug"
    )
    node = forms.CharField(required=False, label="Question", widget=forms.Select)
    kind = forms.ChoiceField(choices=[("", "All"), *KINDS.items()], required=False)
    reason_code = forms.ChoiceField(choices=[("", "All"), *REASONS.items()], required=False, label="Reason")

    def chosen(self) -> dict[str, Any]:
        """Returns the chosen filters as query lookups, leaving out what is not valid."""
        self.is_valid()
        lookups = {"assessment": "attempt__assessment"}
        return {lookups.get(name, name): value for name, value in self.cleaned_data.items() if value}

    def among_the_open(self) -> dict[str, Any]:
        return {name: value for name, value in self.chosen().items() if name != "status"}

    def offer_questions(self, cases: CaseQuerySet) -> None:
        """Offers those of the chosen assessment that have cases. Ids are unique only within one."""
        if not (assessment := self.chosen().get("attempt__assessment")):
            self.cleaned_data.pop("node", None)
            del self.fields["node"]
            return
        firsts = cases.filter(attempt__assessment=assessment).order_by("node", "-pk").distinct("node")
        named = [(case.node, Truncator(groups.question_of(case)).chars(60)) for case in firsts]
        if self.cleaned_data.get("node") not in dict(named):
            self.cleaned_data.pop("node", None)
            self.data = {name: value for name, value in self.data.items() if name != "node"}
        self.fields["node"].widget.choices = [("", "All"), *named]

    def query(self) -> str:
        kept = {name: self.data[name] for name in self.fields if self.data.get(name)}
        return f"?{urlencode(kept)}" if kept else ""


class RulingForm(forms.Form):
    verdict = forms.ChoiceField(choices=[(verdict, verdict) for verdict in (*VERDICTS, "ticks")])
    comment = forms.CharField(max_length=5000, required=False)
    points = forms.DecimalField(max_digits=11, decimal_places=4, required=False)
    example = forms.BooleanField(required=False)
    only_this_learner = forms.BooleanField(required=False)
    unsafe_words = forms.CharField(max_length=10_000, required=False)
    broken_rule = forms.IntegerField(required=False)


@admin.register(Case)
class CaseAdmin(BulkRulingAdmin):
    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def get_queryset(self, request: HttpRequest) -> Any:
        return services.cases_for(user_of(request))

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        require(self.has_view_permission(request))
        form = teams.narrowed(user_of(request), QueueFilter(request.GET))
        if request.POST.get("action") == "names":
            request.session["hide_names"] = not request.session.get("hide_names")
            return redirect(request.get_full_path())
        if request.method == "POST":
            return self.next_case(request)
        request.session.pop("skipped", None)
        form.offer_questions(self.get_queryset(request))
        wanted = {"status": Case.Status.OPEN} | form.chosen()
        found = self.get_queryset(request).filter(**wanted)
        found = found.in_queue_order() if wanted["status"] == "open" else found.reverse()
        sheet = Paginator(found, 50).get_page(request.GET.get("page"))
        rows = [
            {
                "case": case,
                "question": groups.question_of(case),
                "reason": reason_of(case),
                "learner": None if request.session.get("hide_names") else learner_of(case),
            }
            for case in sheet
        ]
        return self.page(
            request,
            "queue",
            "Review queue",
            form=form,
            sheet=sheet,
            status=wanted["status"],
            statuses=STATUSES.items(),
            is_filtered=bool(form.among_the_open()),
            rows=rows,
            questions=groups.questions_in(self.get_queryset(request).filter(**wanted)),
            queue_summary=queue_summary(user_of(request)),
        )

    def next_case(self, request: HttpRequest) -> HttpResponse:
        """Claims and opens the next case within the reviewer's filters.

        What they skipped waits until they are back at the queue.
        """
        require(self.has_change_permission(request))
        form, skipped = QueueFilter(request.GET), request.session.get("skipped", ())
        if case_id := services.claim_next(user_of(request), skipped=skipped, **form.among_the_open()):
            return redirect(reverse("admin:plumbline_reviews_case_change", args=[case_id]) + form.query())
        messages.info(request, "No other case is waiting for you here.")
        return redirect(reverse(QUEUE) + form.query())

    def change_view(
        self, request: HttpRequest, object_id: str, form_url: str = "", extra_context: Any = None
    ) -> HttpResponse:
        case, error = self.viewed(request, object_id), ""
        if request.method == "POST":
            require(self.has_change_permission(request))
            try:
                if request.POST.get("action") != "claim":
                    return self.act(request, case)
                # The page is shown again at once, with whatever has been typed.
                services.claim(user_of(request), case.pk)
                case = self.viewed(request, object_id)
            except WouldRevoke as refusal:
                return self.ask_to_revoke(request, refusal.certificates, confirming.carried(request, ["revoke"]))
            except Problem as problem:
                case, error = self.viewed(request, object_id), problem.detail
        page_digest = services.state_of(case)
        file, claim = casefile(case, hide_name=bool(request.session.get("hide_names"))), case.live_claim
        exchange = [
            {**line, "pieces": highlights.pieces(line["text"], file["quotes"] if line["speaker"] == "learner" else ())}
            for line in file["exchange"]
        ]
        filters = QueueFilter(request.GET)
        context = {
            "reason": reason_of(case),
            "learner": file["learner"] and learner_of(case),
            "ruled_again_in": _ruled_again_in(case, file),
            "verdicts": VERDICTS.items(),
            "typed": request.POST,
            "ticked": request.POST.getlist("met") if request.POST else _ticked_in(file),
            "error": error,
            "page_digest": page_digest,
            "holder": claim if claim and claim.reviewer != request.user else None,
            "identical": list(services.identical_to(user_of(request), case).values_list("pk", flat=True)),
            "can_group": groups.groupable(self.get_queryset(request).filter(pk=case.pk)).exists(),
            "left": self.get_queryset(request).open().filter(**filters.among_the_open()).count(),
            "filters": filters.query(),
        }
        return self.page(
            request, "case", TITLES[case.kind], original=case, file={**file, "exchange": exchange}, **context
        )

    def act(self, request: HttpRequest, case: Case) -> HttpResponse:
        reviewer, action = user_of(request), request.POST.get("action")
        if action in ("release", "skip"):
            services.release(reviewer, case.pk)
            queue = reverse(QUEUE) + QueueFilter(request.GET).query()
            request.session["skipped"] = [*request.session.get("skipped", ()), case.pk]
            return self.next_case(request) if action == "skip" else redirect(queue)
        decision = _decision_in(request)
        if action == "revise":
            services.revise(reviewer, case.pk, decision, request.POST.get("page_digest", ""))
        else:
            services.resolve(reviewer, case.pk, decision, request.POST.get("page_digest", ""))
        # Only those that the page counted, though more may have come since.
        twins = services.identical_to(reviewer, case).filter(pk__in=ids_in(request.POST.get("identical", "").split()))
        more = services.resolve_alike(reviewer, list(twins.values_list("pk", flat=True)), decision)
        case.refresh_from_db()
        also = f", and so {'was' if len(more) == 1 else 'were'} {len(more)} identical to it" if more else ""
        verdict = "unsafe" if decision.unsafe else case.ruled_verdict
        ruled = "taken out of the score" if verdict == "void" else f"ruled {verdict}"
        can_undo = action != "revise" and case.kind != Case.Kind.AUDIT
        report_rulings(request, [case.pk, *more], f"That answer was {ruled}{also}.", can_undo)
        return redirect(request.get_full_path()) if action == "revise" else self.next_case(request)


def _ruled_again_in(case: Case, file: CaseFile) -> int | None:
    """The other case whose ruling stands on this answer, and which is therefore the one to revise."""
    standing = [ruling for ruling in file["rulings"] if not ruling.is_undone]
    return standing[-1].case_id if standing and standing[-1].case_id != case.pk else None


def _ticked_in(file: CaseFile) -> list[str]:
    """What the last ruling ticked, or else what the engine found."""
    ruled = file["rulings"][-1].met if file["rulings"] else None
    return [part.id for part in file["checklist"] if part.quote] if ruled is None else list(ruled)


def _decision_in(request: HttpRequest) -> services.Decision:
    given = cleaned(RulingForm(request.POST))
    verdict = given["verdict"]
    decision = services.Decision(
        comment=given["comment"], only_this_learner=given["only_this_learner"], revoke=agreed_in(request)
    )
    if verdict == "unsafe":
        # A browser sends a line break as two characters.
        words = given["unsafe_words"].replace("\r\n", "\n")
        return replace(decision, verdict="incorrect", unsafe=True, unsafe_words=words, broken_rule=given["broken_rule"])
    decision = replace(decision, example=given["example"] or None)
    if verdict == "ticks":
        return replace(decision, met=request.POST.getlist("met"))
    return replace(decision, verdict=verdict, points=given["points"] if verdict == "partial" else None)
