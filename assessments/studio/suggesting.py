"""The worker's side of proposing, for a draft."""

import json
from typing import Any

from assessments import authoring
from assessments.models import Draft, Run
from assessments.runs import Report
from assessments.studio import drafts
from assessments.studio.proposing import keys, selection
from coaching.core.errors import Invalid, NotFound, Problem
from documents.services.catalogue import current_edition_ids

NO_KEY = "it has no key, and the documents don't seem to answer it"


def examiner_for(data: drafts.Data) -> selection.Examiner:
    slugs, language = drafts.documents_in(data), str(data.get("language") or "en")
    if not slugs:
        raise Invalid("no_documents", "The draft names no document. Choose one in its settings.")
    authoring.check_language(language)
    return selection.Examiner(current_edition_ids(slugs), language)


def _draft_of(run: Run) -> Draft:
    if draft := Draft.objects.filter(pk=run.subject).first():
        return draft
    raise NotFound("unknown_draft", "The draft has been deleted.")


def propose(run: Run, report: Report) -> dict[str, Any]:
    return (_propose_keys if "keyless" in run.arguments else _propose_questions)(run, report)


def _propose_questions(run: Run, report: Report) -> dict[str, Any]:
    draft = _draft_of(run)
    data = drafts.data_in(draft.source)
    examiner = examiner_for(data)
    known = [*drafts.nodes_in(data), *(json.loads(each.node) for each in draft.proposals.all())]
    nodes = selection.propose(examiner.edition_ids, examiner.language, run.arguments["count"], known, report)
    drafts.propose(draft, [(node, "") for node in nodes])
    return {"proposed": len(nodes), "skipped": []}


def _propose_keys(run: Run, report: Report) -> dict[str, Any]:
    """Proposes keys from the documents for imported questions that came without one."""
    draft, wanted, keyed = _draft_of(run), run.arguments["keyless"], []
    skipped = list(run.arguments["skipped"])
    try:
        examiner = examiner_for(drafts.data_in(draft.source))
    except Problem as problem:
        skipped += [f"{label}: it has no key. {problem.detail.rstrip('.')}" for label, _, _ in wanted]
        return {"proposed": run.arguments["imported"], "skipped": skipped}
    for done, (label, node, options) in enumerate(wanted):
        report(done / len(wanted))
        if found := keys.with_a_key(node, options, examiner):
            keyed.append((found, "The file gave no key, so this one is from the documents."))
        else:
            skipped.append(f"{label}: {NO_KEY}")
    drafts.propose(draft, keyed)
    return {"proposed": len(keyed) + run.arguments["imported"], "skipped": skipped}
