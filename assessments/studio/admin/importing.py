"""Importing a question bank. A spreadsheet's columns are shown first, so that the trainer can change them."""

from collections.abc import Callable
from typing import Any

from django.contrib import admin
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from assessments import authoring
from assessments.engine.graph import Graph
from assessments.studio import controls, drafts, importing, right_answers
from assessments.studio.banks import reading, table_columns
from assessments.studio.models import Draft
from coaching.core.errors import Invalid, Problem
from coaching.core.web import previews
from coaching.core.web.pages import user_of

FIRST_ROWS = 8


def respond(request: HttpRequest, language: str, draft_for: Callable[[str], Draft]) -> HttpResponse:
    """`draft_for` takes the file's name, and is called only once the import goes ahead."""
    authoring.check_language(language)
    if (upload := previews.upload_in(request)) is None:
        raise Invalid("invalid_request", "Choose the file to import.")
    read = reading.read_upload(upload.data, language, upload.chosen)
    found, context = read.tables, dict[str, Any]()
    try:
        bank = read.result()
        context = _as_read(bank)
        if upload.is_confirmed or not found:
            with transaction.atomic():
                importing.take(draft := draft_for(upload.name), user_of(request), bank)
            previews.release(request, upload)
            return redirect("admin:studio_proposals", draft.pk)
    except Problem as problem:
        if not found:
            raise
        context["error"] = problem.detail
    context |= previews.hold(request, upload, found, table_columns.KINDS)
    page = admin.site.each_context(request) | {"opts": Draft._meta, "title": "Import questions"}
    return render(request, "plumbline/columns.html", page | context)


def _as_read(bank: reading.Bank) -> dict[str, Any]:
    rows = [_row(node, note) for node, note in bank.nodes[:FIRST_ROWS]]
    rows += [(node["ask"], "To be found in the documents", "", "") for _, node, _ in bank.keyless[:FIRST_ROWS]]
    return {
        "count": len(bank.nodes) + len(bank.keyless),
        "skipped": [f"{line}." for line in bank.skipped],
        "warnings": bank.warnings,
        "headings": ["Question", "Right answer", "Kind", "Note"],
        "first_rows": rows[:FIRST_ROWS],
        "action": "Import",
    }


def _row(node: dict[str, Any], note: str) -> tuple[str, str, str, str]:
    [step] = Graph.model_validate(drafts.heading("Draft", []) | {"nodes": [node]}).steps
    key = "; ".join(line for _, lines in right_answers.of(step) for line in lines)
    kinds = ", ".join(controls.field_forms()[field.type][0] for field in step.captures.values())
    return step.words, key, kinds or "A note", note
