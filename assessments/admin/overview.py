"""An assessment's own page: the link to send, who may take it, its questions and its versions."""

from typing import Any

from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse

from assessments.admin import audience
from assessments.models import PUBLISH, Assessment, KeyChange, Version
from assessments.studio import changes, drafts, form_wording, right_answers, version_notes
from assessments.studio.exports.formats import FORMATS, Export
from assessments.studio.models import Draft
from assessments.studio.naming import Names

VERSIONS_AT_FIRST = 5


def context_for(request: HttpRequest, assessment: Assessment, version: Version) -> dict[str, Any]:
    graph, data = version.graph, changes.data_of(version.graph)
    names, sets = Names(drafts.nodes_in(data)), version_notes.sets_in(graph)
    listed = version.number if "all_versions" in request.GET else VERSIONS_AT_FIRST
    return {
        "version": version,
        "link": settings.URL + reverse("learn:take", args=[assessment.slug]),
        "summary": version_notes.summary_of(graph),
        "steps": [
            {
                "words": names.readable(node.words),
                "is_note": not node.takes_an_answer,
                "set": sets.get(node.id),
                "key": right_answers.of(node),
                "passages": version.citations.get(node.id, ()),
            }
            for node in graph.steps
        ],
        # The page may be shown to a class, for its QR code.
        "answers_are_folded": True,
        "warnings": form_wording.findings(version.warnings, data),
        "stale": KeyChange.objects.outstanding(assessment.pk),
        "notes": version_notes.latest_of(assessment, listed),
        "has_more_versions": version.number > listed,
        "has_unpublished": Draft.objects.filter(drafts.differs_from_its_version(), assessment=assessment).exists(),
        "exports": [Export(graph, name) for name in FORMATS] if request.user.has_perm(PUBLISH) else (),
        **audience.fields_for(request, assessment),
    }
